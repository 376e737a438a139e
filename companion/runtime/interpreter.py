"""Python's settings for a running box, so that no other work keeps a press waiting for long."""

import gc
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

# A collection stops every thread. These are the new objects that set one off, and then how many
# of each age come before one of the next.
THRESHOLDS = 10_000, 1, 100
# Behind a busy thread, the loop waits this long after each system call. Python's own is 5 ms.
SWITCH_SECONDS = 0.001


@contextmanager
def settled() -> Iterator[None]:
    """All that exists by now is there for good, and is left out of every collection."""
    with ExitStack() as undo:
        undo.callback(gc.unfreeze)
        undo.callback(gc.set_threshold, *gc.get_threshold())
        undo.callback(sys.setswitchinterval, sys.getswitchinterval())
        gc.freeze()
        gc.set_threshold(*THRESHOLDS)
        gc.enable()
        sys.setswitchinterval(SWITCH_SECONDS)
        yield
