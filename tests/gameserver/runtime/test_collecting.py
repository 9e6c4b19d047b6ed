import gc
import sys
import weakref

import pytest

from gameserver.runtime.collecting import Collector


class Circle:
    def __init__(self):
        self.next = self


@pytest.fixture(autouse=True)
def only_our_collections():
    gc.disable()
    yield
    gc.enable()


def test_young_garbage_goes_at_once_and_old_garbage_when_memory_has_grown(monkeypatch):
    collector, lasting = Collector(), Circle()
    young, old = weakref.ref(Circle()), weakref.ref(lasting)
    collector.collect(None)
    del lasting
    collector.collect(None)
    assert (young(), old() is None) == (None, False)

    doubled = 2 * sys.getallocatedblocks()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: doubled)
    collector.collect(None)

    assert old() is None
