from functools import partial

import pytest

from tests.support.tournaments import Cup


@pytest.fixture
def host(time, api):
    return api.register("host")


@pytest.fixture
def carol(api):
    return api.register("carol")


@pytest.fixture
def dan(api):
    return api.register("dan")


@pytest.fixture
def cup(host, time):
    """Makes a Swiss of these players, unless told otherwise."""
    return partial(Cup, host, time=time)
