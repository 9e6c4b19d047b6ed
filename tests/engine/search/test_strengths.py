import subprocess
import sys

import pytest

from benchmarks.ai.games import CLASSICS, beginner, level, points
from benchmarks.ai.house_ratings import fit, play
from benchmarks.ai.variety import moves_repeated
from engine import AADU_PULI, BAGH_CHAL, GOAT, Game, Side
from engine.search.strengths import RATINGS, SCORES

each_ruleset = pytest.mark.parametrize("ruleset", CLASSICS, ids=lambda ruleset: ruleset.id)


@each_ruleset
def test_the_ratings_are_the_fit_of_the_stored_scores_and_rise_with_the_level(ruleset):
    ratings = RATINGS[ruleset.id]

    assert ratings == fit(SCORES[ruleset.id])[0]
    assert (list(ratings), ratings[3]) == (list(range(1, 8)), 1500)
    assert list(ratings.values()) == sorted(set(ratings.values()))


def test_the_fit_finds_a_known_gap():
    ratings, errors = fit({(4, 3): ((9000, 0, 1000), (8000, 2000, 0))})

    assert ratings[4] == pytest.approx(1500 + 382, abs=1)  # Odds of 9 to 1.
    assert errors[4] < 5 < 100 < errors[5]


def test_the_stored_scores_are_what_the_levels_still_play():
    assert play(BAGH_CHAL, 3, 1) == SCORES["bagh-chal"][3, 1]


def test_a_server_reads_ratings_and_sentences_without_numba():
    code = (
        "import sys, engine.search.strengths, engine.commentary; sys.exit('numba' in sys.modules)"
    )

    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("ai_level", range(1, 8))
def test_another_seed_soon_leaves_a_remembered_game(ai_level):
    assert max(moves_repeated(BAGH_CHAL, GOAT, ai_level, range(1, 3))) <= 3


@each_ruleset
@pytest.mark.parametrize("side", Side)
def test_a_beginner_can_beat_level_zero_and_does_not_lose(ruleset, side):
    scores = [points(Game.start(ruleset), side, beginner(n), level(0, n)) for n in range(12)]

    # On the triangle, a beginner's goats draw more games than they win.
    assert scores.count(1) >= (3 if (ruleset, side) == (AADU_PULI, GOAT) else 9)
    assert 0 not in scores
