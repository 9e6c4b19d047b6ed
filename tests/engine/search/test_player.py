import hashlib

import pytest

from engine import (
    AADU_PULI,
    BAGH_BAKRI,
    BAGH_CHAL,
    GOAT,
    SHER_BAKAR,
    TIGER,
    EngineError,
    Game,
    parse_position,
)
from engine.regional_rulesets import REGIONAL_RULESETS
from engine.search.levels import ALL_LEVELS, LEVELS
from engine.search.player import choose_move
from tests.support.positions import diagram

PURPLE = BAGH_BAKRI.with_purple("a1 b2 c3 d4 e5")


def play(ruleset, levels, seed, plies=120):
    game = Game.start(ruleset)
    while game.result is None and len(game.moves) < plies:
        game = game.play(choose_move(game, levels[game.position.turn], seed=seed).move)
    return game


def test_the_levels_run_from_one_to_eight_and_only_the_last_is_bounded_by_time():
    assert [level.ai_level for level in LEVELS] == list(range(1, 9))
    assert [level.ai_level for level in LEVELS if level.nodes is None] == [8]
    with pytest.raises(EngineError, match="from 0 to 8"):
        choose_move(Game.start(), -1)


@pytest.mark.parametrize(
    ("ruleset", "digest"),
    [(BAGH_BAKRI, "c0f84fcfba8b"), (AADU_PULI, "52cde19ea8f4"), (PURPLE, "7fd1f904f414")],
)
def test_a_seed_gives_the_same_games_on_every_machine(ruleset, digest):
    # A deliberate change to the search changes these, and every game recorded against a level.
    pairs = [(1, 2, 60), (3, 4, 60), (6, 5, 30), (7, 1, 2)]
    games = [play(ruleset, {GOAT: goat, TIGER: tiger}, 7, plies) for goat, tiger, plies in pairs]
    moves = " ".join(str(move) for game in games for move in game.moves)

    assert hashlib.sha256(moves.encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize("ai_level", [1, 3, 6])
def test_games_vary_with_the_seed(ai_level):
    levels = {GOAT: ai_level, TIGER: ai_level}

    assert len({play(BAGH_CHAL, levels, seed, plies=6).moves for seed in range(6)}) >= 5


def test_level_one_usually_takes_a_kill_but_not_always():
    game = Game.start(BAGH_CHAL).play("b1")

    kills = sum(choose_move(game, 1, seed=seed).move.killed is not None for seed in range(100))

    assert 60 < kills < 90


@pytest.mark.parametrize("ai_level", [4, 5, 6])
def test_a_goat_counts_even_where_losing_it_would_still_draw(ai_level):
    start = Game.start(BAGH_CHAL)
    for seed in range(5):
        opened = start.play(choose_move(start, ai_level, seed=seed).move)

        assert not any(move.killed for move in opened.legal_moves())
        assert choose_move(start.play("b1"), ai_level, seed=seed).move.killed == "b1"


def test_no_level_overlooks_a_win_in_one():
    position = diagram(
        """
        T G G G T
        G G . G G
        G G G G G
        G G . G G
        T G . G T
        """
    )

    for level in LEVELS:
        for seed in range(10):
            move = choose_move(Game(position), level.ai_level, seed=seed).move
            assert Game(position).play(move).result.winner is GOAT


@pytest.mark.parametrize("ruleset", REGIONAL_RULESETS, ids=lambda ruleset: ruleset.id)
def test_every_level_plays_both_sides_of_the_regional_games(ruleset):
    game = play(ruleset, {GOAT: 2, TIGER: 2}, seed=1, plies=4)
    for level in ALL_LEVELS:
        for turn in (game, game.play(game.legal_moves()[0])):
            assert choose_move(turn, level.ai_level, time_ms=10).move in turn.legal_moves()


def test_tigers_go_on_with_a_chain_that_costs_them_nothing():
    game = Game(parse_position("5/1(3)1(5)1/TG3/1(5)1(4)1/2T2 t 0 1 c1xa3", SHER_BAKAR))

    assert {str(choose_move(game, ai_level).move) for ai_level in (3, 4, 5, 6)} == {"a3xc3"}


@pytest.mark.parametrize("ruleset", [BAGH_BAKRI, AADU_PULI, PURPLE], ids=lambda ruleset: ruleset.id)
def test_a_middle_level_beats_the_first_with_either_side(ruleset):
    for side in (GOAT, TIGER):
        results = [play(ruleset, {side: 4, side.opponent: 1}, seed).result for seed in range(4)]
        winners = [result and result.winner for result in results]

        assert winners.count(side) >= 2
        assert side.opponent not in winners
