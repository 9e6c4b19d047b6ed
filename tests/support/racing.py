from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connections


def race(*calls):
    """Start the calls at the same moment, each on its own thread, and return their results."""
    gun = Barrier(len(calls))

    def run(call):
        gun.wait()
        try:
            return call()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))
