"""The garbage collector rests only while the box starts."""

import gc
import subprocess
import sys

from tests.test_cli import refusal

LOOK = """
import gc, sys
from companion import cli
from companion.runtime.loop import Loop

Loop.run = lambda *_: print(gc.isenabled(), gc.get_freeze_count() > 0)
cli.main(["run", "--sim", "--no-browser", "--port=0", "--data", sys.argv[1]], standalone_mode=False)
print(gc.isenabled(), gc.get_freeze_count() > 0)
"""


def test_it_runs_with_the_loop_and_passes_over_what_the_start_made(tmp_path):
    told = subprocess.check_output([sys.executable, "-c", LOOK, tmp_path], text=True)
    assert told.splitlines()[1:] == ["True True", "True False"]


def test_a_start_that_is_refused_leaves_it_on(tmp_path):
    assert "absent.toml" in refusal("run", "--config", tmp_path / "absent.toml", "--data", tmp_path)
    assert gc.isenabled()
