import pytest

from tests.support.oauth import App, Browser


@pytest.fixture
def app(bob):
    """Bob's app, which has no secret."""
    return App(bob)


@pytest.fixture
def browser(api):
    return Browser(api)
