"""Rotten LeggZ's pictures for the OLED."""

from companion.engine.icons import icon

BITE = icon("bite")
NO_SLAP = icon("no-slap")
