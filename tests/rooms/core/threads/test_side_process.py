import os
import signal

import pytest

from rooms.core.problems import Unavailable
from rooms.core.threads.side_process import SideProcess


def test_work_happens_in_another_process_which_is_replaced_if_it_dies():
    process = SideProcess()
    first = process.run(os.getpid)
    assert first != os.getpid()

    os.kill(first, signal.SIGKILL)

    assert process.run(os.getpid) not in (first, os.getpid())


def test_work_that_kills_its_process_is_given_up():
    with pytest.raises(Unavailable):
        SideProcess().run(os._exit, 1)
