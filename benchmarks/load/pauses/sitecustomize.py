"""With this folder on its path, a Python of any checkout logs its collector's longer pauses."""

import gc
import os
import time

began = [0.0]


def note(phase, details):
    if phase == "start":
        began[0] = time.thread_time()
    elif (seconds := time.thread_time() - began[0]) > 0.001:
        with open(os.environ["PAUSES_FILE"], "a") as file:  # noqa: PTH123
            print(os.getpid(), time.time(), seconds, details["generation"], file=file)


gc.callbacks.append(note)
