"""Running the box, and checking it."""

import gc
import threading
from pathlib import Path

import click

from companion.commands import config_option, data_option, language_option
from companion.engine.messages import Wording


@click.command()
@click.option("--sim", is_flag=True, help="Play in a browser, with no Raspberry Pi.")
@data_option
@config_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8420,
    show_default=True,
    help="The simulator's port; 0 picks a free one.",
)
@click.option(
    "--no-browser", is_flag=True, help="Print the simulator's address without opening it."
)
@click.option(
    "--dice-port", metavar="PATH", help="The serial port of home-made dice; overrides the config."
)
@language_option("Begin in this language, whatever the box or its config says.", default=None)
def run(
    sim: bool,
    data: Path,
    config: Path | None,
    port: int,
    no_browser: bool,
    dice_port: str | None,
    say: Wording | None,
) -> None:
    """Run the box. An unfinished game carries on where it stopped."""
    gc.disable()  # until the loop runs: starting makes little garbage, and much that lasts
    click.get_current_context().call_on_close(gc.enable)
    from msgspec.structs import replace

    from companion.devices.config import DiceConfig
    from companion.devices.config_file import load_config
    from companion.runtime import wiring

    def ready(url: str) -> None:
        click.echo(f"The box is at {url} (Ctrl-C stops it)")
        if not no_browser:
            import webbrowser

            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    wired = load_config(config)
    if dice_port:
        wired = replace(wired, dice=DiceConfig(dice_port))
    if sim:
        wiring.run_simulator(wired, data, port, ready, say, config)
    else:
        wiring.run_box(wired, data, config, say)


@click.command()
@data_option
@config_option
def doctor(data: Path, config: Path | None) -> None:
    """Check the box, and say how to fix what is wrong."""
    from companion.doctor import examine

    if not examine(config, data):
        raise SystemExit(1)
