"""`--quick` leaves out every test that starts a server, a browser or a command."""

from tests.support.commands import baghbakri, python
from tests.support.processes import Process

SLOW_FIXTURES = {"embedded", "production", "sites", "postgres", "redis"}
SLOW_FOLDERS = {"browser", "clients", "docker", "end_to_end", "examples", "faults"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only tests that run in this process")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=list(filter(_starts_something, items)))
        items[:] = [item for item in items if not _starts_something(item)]


def _starts_something(item):
    chosen = item.callspec.params.values() if hasattr(item, "callspec") else ()
    helpers = [getattr(item.module, name, None) for name in item.function.__code__.co_names]
    return bool(
        SLOW_FIXTURES.intersection(item.fixturenames)
        or SLOW_FOLDERS.intersection(item.path.relative_to(item.config.rootpath).parts)
        or any(each in ("postgres_api", "postgres") for each in chosen if isinstance(each, str))
        or any(each is baghbakri or each is python for each in vars(item.module).values())
        or any(isinstance(each, type) and issubclass(each, Process) for each in helpers)
        or item.get_closest_marker("slow")
    )
