"""Holds the kernels to the plain rules."""

from collections import Counter
from dataclasses import replace

import numba
import numpy as np
import pytest
from hypothesis import assume, example, given

from engine import (
    BAGH_BONDI,
    BAGH_CHAL,
    GOAT,
    SHER_BAKAR,
    Board,
    Game,
    InvalidRuleset,
    Ruleset,
)
from engine.records import Record
from engine.search.encoding import decode_move, encode_position, encode_ruleset
from engine.search.kernels.evaluation import GOAT_VALUE
from engine.search.kernels.layout import WORK
from engine.search.kernels.moves import after, has_lost, list_moves
from engine.search.scores import WIN
from engine.search.searching import Limits, search
from tests.support.positions import diagram, games, random_game, stacking_rulesets
from tests.support.small_board import SMALL, grid

STACKED = replace(
    SMALL,
    goats=6,
    kills_to_win=3,
    start_goats={"b1": 2, "c2": 2, "b3": 1},
    restack_points=frozenset({"b1", "b2"}),
    chains=True,
)


def forced_score(game, depth, ply=0):
    """Plain minimax for the side to move: a forced win or loss within the depth, or else 0."""
    if game.result is not None:
        return ply - WIN if game.result.winner else 0
    if depth == 0:
        return 0
    return max(forced_move_score(game, move, depth, ply) for move in game.legal_moves())


def forced_move_score(game, move, depth, ply=0):
    following = game.play(move)
    score = forced_score(following, depth - 1, ply + 1)
    return score if following.position.turn is game.position.turn else -score


@numba.njit
def kernel_options(rules, work, state):
    listed = 0 if has_lost(rules, state) else list_moves(rules, work, state, 0)
    return [(move, after(rules, state, np.int64(move))) for move in work.moves[0, :listed]]


@given(games(stacking_rulesets))
@example(random_game(SHER_BAKAR, seed=1))
@example(random_game(BAGH_BONDI, seed=1))
def test_the_kernels_make_the_same_moves_as_the_plain_rules_with_stacks_and_chains(game):
    ruleset = game.position.ruleset
    rules, work = encode_ruleset(ruleset)[0], np.zeros(1, WORK)[0]
    for position in Record.from_game(game).positions():
        options = kernel_options(rules, work, encode_position(position))

        assert Counter(
            (decode_move(move, ruleset.board), state) for move, state in options
        ) == Counter(
            (move, encode_position(position.after(move))) for move in position.legal_moves()
        )


@given(games())
def test_every_line_that_the_search_expects_is_legal(game):
    assume(game.result is None)

    found = search(game, Limits(nodes=20_000), score_all=True)

    assert sorted(map(str, game.legal_moves())) == sorted(str(s.move) for s in found.moves)
    assert [s.score for s in found.moves] == sorted((s.score for s in found.moves), reverse=True)
    for scored in found.moves:
        assert game.play(*scored.line).moves[len(game.moves) :] == scored.line


@given(games())
def test_a_move_scores_as_the_best_reply_to_it_by_the_plain_rules(game):
    game = Game(game.position)
    assume(game.result is None)

    for scored in search(game, Limits(depth=2), score_all=True, selective=False).moves[:4]:
        following = Game(game.position.after(scored.move))
        if following.result is not None:
            assert scored.score == WIN - 1
            continue
        # The kernels listed the replies in the first search, and the plain rules do in this one.
        best = search(following, Limits(depth=1)).moves[0].score
        best -= (best > WIN - 9) - (best < 9 - WIN)
        assert scored.score == (best if following.position.turn is game.position.turn else -best)


@pytest.mark.parametrize(
    "ruleset", [SMALL, replace(SMALL, opening_goats=3), SMALL.with_purple("a2 b2 c2"), STACKED]
)
def test_forced_wins_agree_with_plain_minimax(ruleset):
    depth, decided = 5, 0
    for seed in range(25):
        game = Game(random_game(ruleset, seed, plies=2 + seed % 9).position)
        if game.result is not None:
            continue
        for scored in search(game, Limits(depth=depth), score_all=True, selective=False).moves:
            expected = forced_move_score(game, scored.move, depth)
            decided += expected != 0
            assert (scored.score if abs(scored.score) >= WIN - depth else 0) == expected
    assert decided > 5


def test_goats_that_move_again_keep_their_point_of_view():
    # Only b1 and a2 together trap the tiger, and no jump is possible on this board.
    ruleset = Ruleset("corner", grid(2, 2), ("a1",), goats=2, opening_goats=2, kills_to_win=1)

    found = search(Game.start(ruleset), Limits(depth=2), score_all=True)

    assert {str(s.move) for s in found.moves if s.score == WIN - 2} == {"b1", "a2"}
    assert found.moves[0].line[1].origin is None
    assert Game.start(ruleset).play(*found.moves[0].line).result.winner is GOAT


def test_goats_see_a_whole_chain_behind_the_horizon():
    position = diagram(
        """
        T G . G .
        . . . . G
        . . . . .
        . . . . .
        T . . G .
        """,
        killed=16,
        ruleset=BAGH_BONDI,
    )

    found = search(Game(position), Limits(depth=1), score_all=True, kills_only=True)

    assert {str(s.move): s.score for s in found.moves}["d5-e5"] == -GOAT_VALUE * (16 + 3)


def test_a_board_that_bitboards_cannot_hold_is_refused():
    board = Board.from_rows([[(0, 0)] * 9] * 9, ["a1 b1 c1"])

    with pytest.raises(InvalidRuleset, match="up to 62 points"):
        search(Game.start(replace(BAGH_CHAL, board=board)), Limits(depth=1))
