"""Python's garbage collector stops every thread, so a running box gives it little to look at."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# New objects, then how many collections of each age come before one of the next.
THRESHOLDS = 10_000, 1, 100


@contextmanager
def settled() -> Iterator[None]:
    """All that exists by now is there for good, and is left out of every collection."""
    before = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(*THRESHOLDS)
    gc.enable()
    try:
        yield
    finally:
        gc.set_threshold(*before)
        gc.unfreeze()
