from functools import partial

import pytest

from engine.review.steps import review_step


@pytest.fixture(autouse=True)
def _quick_searches(monkeypatch, tmp_path):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(tmp_path))
    monkeypatch.setattr("aiworker.answers.review_step", partial(review_step, nodes=2000))
    monkeypatch.setattr("engine.analysis.ANALYSIS_MS", 20)
