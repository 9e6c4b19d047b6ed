from functools import partial

import pytest

from engine.review import review_game


@pytest.fixture(autouse=True)
def _quick_searches(monkeypatch, tmp_path):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(tmp_path))
    monkeypatch.setattr("aiworker.reviewing.review_game", partial(review_game, nodes=2000))
    monkeypatch.setattr("engine.analysis.ANALYSIS_MS", 20)
