"""`companion card`: preparing a memory card, on any computer."""

import sys
from pathlib import Path

import click
from babel.languages import get_official_languages

from companion.card import partition, payload
from companion.commands import FILE, echo_text, language_option
from companion.devices.profiles import PROFILES
from companion.engine.errors import Refusal
from companion.engine.messages import Wording

_PROFILE = click.Choice(list(PROFILES), case_sensitive=False)
_WIRINGS = """\
  panel-spi        twelve buttons, and a display with seven pins
  panel            twelve buttons, and a display with four pins
  adafruit-bonnet  the Adafruit OLED Bonnet
  waveshare-hat    the Waveshare OLED HAT
Which of these is your box? Type its name"""


def _country(typed: str | None) -> str:
    code = (typed or "").upper().replace("UK", "GB")
    # Babel's territories include the world's regions, in which no language is official.
    if code and not get_official_languages(code, de_facto=True):
        raise click.BadParameter(f"{code[:40]!r} is not a country's two letters, such as GB or US")
    return code


@click.command(short_help="Prepare an SD card, so that a Pi installs the box.")
@click.argument("path", type=FILE, required=False)
@click.option("--profile", type=_PROFILE, help="How the box is wired. An upgrade keeps its own.")
@click.option(
    "--country",
    metavar="XX",
    callback=lambda _, __, typed: _country(typed),
    help="For the Wi-Fi, if Imager was not told.",
)
@language_option("The language that the box begins in.", default=None)
@click.option("--bluetooth", is_flag=True, default=None, help="Add what Bluetooth dice need.")
@click.option(
    "--voice/--no-voice", default=None, help="Add the voice, once the Pi has the internet."
)
@click.option("--tv/--no-tv", default=None, help="Add the TV view, once the Pi has the internet.")
def card(
    path: Path | None, profile: str | None, country: str, say: Wording | None, **extras: bool | None
) -> None:
    """Put the box on a card that has 64-bit Raspberry Pi OS Lite, or upgrade the one that is there.

    PATH is the card's boot partition, which is the drive called bootfs. Without it, this lists the
    cards that it finds.
    """
    if path is None:
        _list_cards()
        return
    try:
        partition.check(path)
        payload.check_folder(path)
        options = _options(path, profile or "", country, say.language.code if say else "", extras)
        echo_text("Fetching the Pi's libraries. This can take a few minutes.")
        payload.put_on(path, payload.gather(options))
    except OSError as error:
        raise Refusal(
            f"{error.filename or path}: {error.strerror}. Is the card locked or loose?"
        ) from None
    wiring = options["profile"] or "the one that the Pi has already, or else panel"
    echo_text(
        f"The wiring is {wiring}. If that is wrong, run this again with --profile.\n"
        "The card is ready. Eject it, put it in the Pi, and plug the Pi in.\n"
        "It restarts by itself a few times, and then shows the home screen.\n"
        f"If it does not, put the card back in this computer and read {payload.NOTE}."
    )
    for key, extra in {"voice": "the voice", "tv": "the TV view"}.items():
        if options[key]:
            echo_text(f"The Pi fetches {extra} at its first start that has the internet.")
    if not (options["country"] or partition.has_country(path)):
        echo_text("Its Wi-Fi stays off, since it has no country. For that, add --country.")


def _list_cards() -> None:
    if not (found := partition.find_cards()):
        raise Refusal("no card was found. If Imager has ejected it, take it out and put it back in")
    echo_text("To prepare a card, run its line:")
    for each in found:
        echo_text(f'  companion card "{each}"' if " " in str(each) else f"  companion card {each}")


def _options(
    boot: Path, profile: str, country: str, language: str, extras: dict[str, bool | None]
) -> dict[str, str]:
    """A card that has been prepared or installed before has its answers."""
    before = payload.options_on(boot)
    if sys.stdin.isatty() and not (before.get("profile") or (boot / payload.NOTE).exists()):
        profile = profile or click.prompt(_WIRINGS, type=_PROFILE, show_choices=False)
        if not (country or partition.has_country(boot)):
            asked = (
                "Which country is its Wi-Fi in? Type two letters, such as GB or US, or just Enter"
            )
            country = click.prompt(asked, "", show_default=False, value_proc=_country)
    chosen = {"profile": profile, "country": country, "language": language}
    return {key: value or before.get(key, "") for key, value in chosen.items()} | {
        key: before.get(key, "") if wanted is None else "yes" * wanted
        for key, wanted in sorted(extras.items())
    }
