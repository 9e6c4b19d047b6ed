import pytest

from engine.solution import Solutions
from tests.support.small_board import SMALL, solved_folder


@pytest.fixture(scope="module")
def solution():
    return Solutions(solved_folder()).find(SMALL)
