from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings

from engine import BAGH_CHAL, HULI_MANE, RULESETS, TIGER, Game, IllegalMove, InvalidMove, Reason
from engine.learning import Batch
from engine.result import worth
from tests.support.positions import rulesets
from tests.support.small_board import SMALL


def follow(ruleset, *, size, steps):
    """Holds a batch to the plain rules at every step, and gives the reasons of the endings."""
    batch, start, reasons = Batch(ruleset, size, seed=1), Game.start(ruleset), set()
    encoding, games = batch.encoding, [start] * size
    for _ in range(steps):
        positions = [game.position for game in games]
        assert list(map(batch.position, range(size))) == positions
        assert batch.tigers_turn().tolist() == [each.turn is TIGER for each in positions]
        assert np.array_equal(batch.masks(), list(map(encoding.mask, games)))
        assert np.array_equal(batch.observations(), list(map(encoding.observation, positions)))
        actions = batch.random_actions()
        for number, (reward, ended) in enumerate(zip(*batch.step(actions), strict=True)):
            game = games[number].play(encoding.move(actions[number]))
            assert ended == bool(game.result)
            assert reward == (worth(game.result.winner, positions[number].turn) if ended else 0)
            games[number] = start if ended else game
            reasons |= {game.result.reason} if ended else set()
    return reasons


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_a_batch_plays_by_the_plain_rules(ruleset):
    follow(ruleset, size=3, steps=150)


@settings(max_examples=15)
@given(rulesets())
def test_it_does_so_by_house_rules_too(ruleset):
    if Game.start(ruleset).result is None:
        follow(ruleset, size=2, steps=80)


def test_it_knows_every_ending():
    cramped = replace(SMALL, goats=6, kills_to_win=3, no_progress_plies=14)

    assert follow(cramped, size=19, steps=200) >= {
        Reason.GOATS_KILLED,
        Reason.TIGERS_TRAPPED,
        Reason.GOATS_TRAPPED,
        Reason.REPETITION,
        Reason.NO_PROGRESS,
    }


def test_random_actions_are_equally_likely_and_repeat_with_the_seed():
    batch = Batch(BAGH_CHAL, 6000, seed=5)
    batch.step([batch.encoding.action("b2")] * 6000)
    actions = batch.random_actions()
    counts = Counter(map(batch.encoding.move, actions))

    assert set(counts) == set(batch.position(0).legal_moves())
    assert max(counts.values()) < 1.25 * min(counts.values())
    assert np.array_equal(*(Batch(size=50, seed=2).random_actions() for _ in range(2)))


@pytest.mark.parametrize(
    ("actions", "error", "reason"),
    [
        ([1, 0], IllegalMove, "Game 1: a1 is not legal in T/3/3/3 g 5 0"),
        ([1, -1], InvalidMove, "from 0 to"),
        ([1, 10**6], InvalidMove, "from 0 to"),
        ([1], InvalidMove, "Give 2 whole numbers"),
        ([1.0, 2.0], InvalidMove, "not float64"),
    ],
)
def test_a_bad_action_is_named_and_changes_no_game(actions, error, reason):
    batch = Batch(HULI_MANE, 2)

    with pytest.raises(error, match=reason):
        batch.step(actions)
    assert batch.position(0) == Game.start(HULI_MANE).position


def test_chosen_games_start_again():
    batch = Batch(HULI_MANE, 3)
    batch.step([1, 2, 3])
    batch.reset([1])

    assert batch.tigers_turn().tolist() == [True, False, True]
    assert batch.masks()[1].sum() == 9
