from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import GOAT, TIGER
from rooms.competition.ratings.glicko import Encounter, Skill, updated
from rooms.competition.ratings.system import (
    NEWCOMER,
    after_game,
    after_idling,
    is_provisional,
    time_until_provisional,
)

SETTLED = Skill(1500, 60, 0.09)
SECOND = timedelta(seconds=1)
skills = st.builds(Skill, st.floats(100, 4000), st.floats(45, 500), st.floats(0.01, 0.1))


def test_the_worked_example_of_glickmans_paper_comes_out():
    games = [Encounter(1400, 30, 1), Encounter(1550, 100, 0), Encounter(1700, 300, 0)]

    after = updated(Skill(1500, 200, 0.06), games, tau=0.5)

    # The paper rounds its intermediate values.
    assert after.rating == pytest.approx(1464.06, abs=0.01)
    assert after.deviation == pytest.approx(151.52, abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)
    assert after.volatility < 0.06


@given(skills, skills, st.sampled_from([GOAT, TIGER, None]), st.floats(-600, 600))
def test_any_game_leaves_both_within_bounds_and_never_rewards_a_loss(goat, tiger, winner, edge):
    before = {GOAT: goat, TIGER: tiger}

    after = after_game(before, winner=winner, goat_advantage=edge)

    for side, skill in after.items():
        assert 100 <= skill.rating <= 4000
        assert 45 <= skill.deviation <= before[side].deviation + 1e-9
    if winner:
        assert after[winner].rating >= before[winner].rating
        assert after[winner.opponent].rating <= before[winner.opponent].rating


def test_a_draw_on_the_easier_side_costs_points():
    after = after_game({GOAT: SETTLED, TIGER: SETTLED}, winner=None, goat_advantage=100)

    assert after[GOAT].rating < 1500 < after[TIGER].rating


def test_a_draw_moves_nobody_when_the_side_makes_up_for_the_gap():
    stronger = SETTLED._replace(rating=1600)

    after = after_game({GOAT: SETTLED, TIGER: stronger}, winner=None, goat_advantage=100)

    assert (after[GOAT].rating, after[TIGER].rating) == (1500, 1600)


def test_idleness_makes_a_rating_provisional_at_the_predicted_time():
    idle = time_until_provisional(SETTLED)

    assert not is_provisional(after_idling(SETTLED, idle - SECOND))
    assert is_provisional(after_idling(SETTLED, idle + SECOND))


def test_idleness_never_takes_the_deviation_past_500():
    assert after_idling(NEWCOMER, timedelta(days=9999)) == NEWCOMER
