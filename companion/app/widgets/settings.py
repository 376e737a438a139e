"""A menu row, and the page behind it, for each kind of setting."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.app.input.events import NUMBERS
from companion.app.services.dice import Dice
from companion.app.services.lab_answers import NEVER_ENDS
from companion.app.services.language import ChosenLanguage
from companion.app.services.sound import Sound
from companion.app.widgets.pages import Dial, Go, Menu, Page, Reader, Result, Row
from companion.engine.icons import GLOBE, TICK
from companion.engine.languages import languages
from companion.engine.messages import (
    Capitalised,
    Joined,
    Sentence,
    Text,
    Varied,
    msg,
    on_or_off,
    yes_or_no,
)
from companion.engine.setting import Number, Pick, Setting, Several, Switch

Change = Callable[[Any], None]  # may refuse
Fits = Callable[[Any], bool]


def open_rows(setting: Setting, value: Any, change: Change, fits: Fits) -> list[Row]:
    """Its row, with only the values that the other rules allow, unless that leaves no choice."""
    match setting:
        case Switch():
            others = fits(not value)
        case Pick():
            setting = replace(setting, values=tuple(v for v in setting.values if fits(v[1])))
            others = len(setting.values) > 1
        case Number():
            setting = replace(setting, values=_trimmed(setting.values, value, fits))
            others = len(setting.values) > (value is not None and not setting.absent)
        case Several():
            others = any(fits(_toggled(value, number)) for _, number in setting.values)
    return [setting_row(setting, value, change, fits)] * others


def _trimmed(values: Sequence[int], value: int | None, fits: Fits) -> Sequence[int]:
    """Those that fit are all in one run, and trying every one would be slow."""
    inside = next(filter(fits, (value or values[0], values[0], values[-1])), None)
    if inside is None:
        return ()
    low = bisect_left(values, True, key=lambda each: each >= inside or fits(each))
    return values[low : bisect_left(values, True, key=lambda e: e > inside and not fits(e))]


def _toggled(chosen: Iterable[int], number: int) -> tuple[int, ...]:
    return tuple(sorted(set(chosen) ^ {number}))


def setting_row(setting: Setting, value: Any, change: Change, fits: Fits = lambda _: True) -> Row:
    def done(new: Any, _: float = 0.0) -> Result:
        change(new)
        return Go()

    page: Callable[[], Page]
    shown: Text
    match setting:
        case Switch():
            return Row(setting.label, lambda _: change(not value), yes_or_no(value))
        case Pick():
            return pick_row(setting.label, lambda: setting.values, value, change)
        case Number():
            shown = setting.absent if value is None else setting.show(value)
            page = partial(Dial, setting, value, done)
        case Several():
            ticked = Joined(*(label for label, n in setting.values if n in value), by=", ")
            shown = Varied(ticked, " ".join(map(str, value))) if value else msg("none")
            page = partial(_several, setting, value, change, fits)
    return Row(setting.label, lambda _: page(), shown)


def pick_row(
    title: Text,
    values: Callable[[], Sequence[tuple[Text, Any]]],
    value: Any,
    change: Change,
    unlisted: Text = "",
) -> Row:
    """`values` is asked again if they may have changed while its menu is open."""

    def row(label: Text, each: Any) -> Row:
        def pick(_: float) -> Go:
            change(each)
            return Go()

        return Row(label, pick, TICK if each == value else "")

    found = ((at, label) for at, (label, each) in enumerate(values()) if each == value)
    at, shown = next(found, (0, unlisted))
    return Row(title, lambda _: Menu(title, lambda: [row(*each) for each in values()], at), shown)


def _several(setting: Several, value: tuple[int, ...], change: Change, fits: Fits) -> Page:
    chosen = set(value)

    def toggle(number: int, _: float) -> None:
        change(_toggled(chosen, number))
        chosen.symmetric_difference_update({number})

    def rows() -> list[Row]:
        # A tick is taken back by the same press, so it need not wait for a second digit.
        ticks = [
            Row(label, partial(toggle, n), TICK * (n in chosen), str(n) * (str(n) in NUMBERS))
            for label, n in setting.values
            if n in chosen or fits(_toggled(chosen, n))
        ]
        return [*ticks, Row(msg("Done"), lambda _: Go())]

    return Menu(setting.label, rows)


def warning_rows(warnings: Sequence[Text]) -> list[Row]:
    """Why a game on some board may never end."""
    causes = (Sentence(Capitalised(each)) for each in warnings)
    reader = Reader(NEVER_ENDS, *causes)
    return [Row(NEVER_ENDS, lambda _: reader)] * bool(warnings)


def sound_row(sound: Sound) -> Row:
    return Row(msg("Sound"), lambda _: sound.toggle_mute(), on_or_off(not sound.muted))


def language_row(language: ChosenLanguage) -> Row:
    """Its globe, and each language's own name, are for somebody who cannot read the rest."""
    named = [(each.name, code) for code, each in languages().items()]
    title, now = Joined(GLOBE, msg("Language")), language.wording.language.code
    return pick_row(title, lambda: named, now, language.choose)


def dice_row(box_dice: bool, toggle: Callable[[float], None]) -> Row:
    return Row(msg("Dice"), toggle, msg("the box's") if box_dice else msg("ours"))


def stick_rows(dice: Dice) -> list[Row]:
    does = msg("is a die") if dice.on_stick else msg("scrolls")
    return [Row(msg("The stick"), lambda _: dice.toggle_stick(), does)] * dice.has_stick
