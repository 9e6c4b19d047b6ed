import random
from dataclasses import replace
from statistics import fmean

import pytest

from engine import BAGH_BAKRI, BAGH_CHAL, GOAT, TIGER, Game, Position, Side, parse_position
from engine.review import Judgement, NoDecidingMove, review_game
from engine.review.summary import Weight, deciding_ply
from engine.search.player import choose_move
from engine.solution import values_in_game
from tests.support.naive_solver import solve_naively
from tests.support.small_board import SMALL


def accuracy_against_level_3(side, ai_level, seed):
    game, chance = Game.start(BAGH_BAKRI), random.Random(seed)
    while game.result is None and len(game.moves) < 24:
        level = ai_level if game.position.turn is side else 3
        chosen = level and choose_move(game, level, seed=seed).move
        game = game.play(chosen or chance.choice(game.legal_moves()))
    return review_game(Position.start(BAGH_BAKRI), game.moves, nodes=3000).accuracy[side]


@pytest.mark.parametrize("side", Side)
def test_random_play_is_far_less_accurate_than_a_club_players(side):
    by_chance, by_skill = (
        fmean(accuracy_against_level_3(side, ai_level, seed) for seed in range(5))
        for ai_level in (None, 4)
    )

    assert by_chance < 40
    assert by_skill > 55


def test_giving_up_a_goat_is_a_fault_even_when_the_game_is_as_good_as_lost():
    lost = Game.start().play("b2", "c5", "d1", "c3", "e1xc1").position

    review = review_game(lost, ["a2"], nodes=4000)

    assert review.graph[0].advantage < -0.8
    assert review.moves[0].judgement is Judgement.MISTAKE


def won(side, ruleset=SMALL):
    values = solve_naively(SMALL).items()
    in_three = (p for p, value in values if value == (side, 3) and not p.goats_in_shed)
    return [replace(position, ruleset=ruleset) for position in in_three]


def test_a_review_says_why_no_move_decided_the_game(solution):
    def reason(start, winner):
        move = choose_move(Game(start), 8, solution=solution, time_ms=1).move
        review = review_game(start, [move], solution=solution, winner=winner, nodes=500)
        assert review.deciding_ply is None
        return review.to_data()["no_deciding_move"]

    assert reason(Position.start(SMALL), None) == "no_blunder"
    assert reason(Position.start(SMALL), TIGER) == "ended_early"
    assert reason(won(GOAT)[0], GOAT) == "won_from_start"
    assert reason(won(GOAT)[0], TIGER) == "ended_early"


def test_by_search_a_game_can_be_lost_without_one_fault():
    graph = review_game(parse_position("T3T/5/5/5/T3T g 17 3", BAGH_CHAL), ["c1"], nodes=500).graph
    slip = Weight(GOAT, Judgement.GOOD, False, False, 0.1, 0.3, chances=0.3, best_chances=0.36)

    assert deciding_ply([slip], graph, TIGER, exact=False) is NoDecidingMove.GRADUAL
    assert deciding_ply([slip], graph, GOAT, exact=False) is NoDecidingMove.ENDED_EARLY


def test_a_win_that_is_put_off_past_no_progress_is_thrown_away(solution):
    start, move = next(
        (position, move)
        for position in won(TIGER, replace(SMALL, no_progress_plies=3))
        for move, value in values_in_game(solution, Game(position)).items()
        if value.winner is TIGER and value.drawn_by_no_progress
    )

    review = review_game(start, [move], solution=solution, nodes=500)

    [slow] = review.moves
    assert (slow.judgement, slow.exact, review.deciding_ply) == (Judgement.BLUNDER, True, 1)
    assert (slow.outcome_after, slow.drawn_by_no_progress, slow.best_plies) == (TIGER, True, 3)
    assert "the tigers' win would take too long" in slow.comment
    assert [point.drawn_by_no_progress for point in review.graph] == [False, True]
    assert -review.graph[0].advantage > 0.75 > 0.5 >= abs(review.graph[1].advantage)


def test_when_every_move_runs_the_count_out_none_is_marked_down(solution):
    starts = won(GOAT, replace(SMALL, no_progress_plies=1))
    moves = [(start, move) for start in starts[:4] for move in start.legal_moves()]

    for start, move in moves:
        [last] = review_game(start, [move], solution=solution, nodes=500).moves
        assert (last.judgement, last.comment_code) == (Judgement.BEST, "no_progress")
    assert len(moves) > 4
