from pathlib import Path

import pytest

from tests.support.processes import Missing


@pytest.fixture
def node_modules():
    folder = Path(__file__).parent / "node_modules"
    if not folder.exists():
        raise Missing("Node.js is missing: `apt install nodejs npm`, then run scripts/test again.")
    return folder
