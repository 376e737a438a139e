"""The `companion` command. Only the command that is called is imported, so all start quickly."""

import gc
import io
import logging
import pkgutil
import sys
from typing import Any

import click

from companion import __version__
from companion.commands import GameCommands
from companion.commands.output import unwritable
from companion.engine.errors import Refusal

COMMANDS = {
    "run": "box:run",
    "doctor": "box:doctor",
    "card": "card:card",
    "teach": "teach:teach",
    "kit": "kit:kit",
    "replay": "records:replay",
    "import": "records:import_record",
    "export": "records:export",
    "discard": "records:discard",
    "history": "book:history",
    "backup": "book:backup",
    "restore": "book:restore",
    "players": "players:players",
    "board": "board:board",
    "lab": "lab:lab",
}


class StandardOutput(io.FileIO):
    """Turns a failed write into one message, whichever command or library made it."""

    failed = False

    def write(self, content: Any) -> int:
        if self.failed:  # Python tries what is left again as it exits
            return len(content)
        try:
            return super().write(content)
        except OSError as error:
            self.failed = True
            if isinstance(error, BrokenPipeError):
                raise  # the reader has had enough, and click leaves quietly
            raise click.ClickException(str(unwritable("standard output", error))) from None


class Commands(GameCommands):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        if (out := sys.__stdout__) and out is sys.stdout:
            buffer = io.BufferedWriter(StandardOutput(out.fileno(), "w", closefd=False))
            sys.stdout = io.TextIOWrapper(buffer, out.encoding, out.errors, line_buffering=True)
        return super().main(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS, *super().list_commands(ctx)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return super().get_command(ctx, cmd_name)
        command: click.Command = pkgutil.resolve_name(f"companion.commands.{COMMANDS[cmd_name]}")
        return command

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(10_000)  # collecting while the imports pile up only slows the start
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from None


@click.group("companion", cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="companion")
def main() -> None:
    """Keeps score beside Zombieland and other board games.

    Try it without a Raspberry Pi: companion run --sim
    """
    logging.basicConfig(format="%(levelname)s: %(message)s")
