from dataclasses import replace
from functools import cache

import pytest

from engine import Game
from engine.analysis import analyse
from engine.search.player import choose_move
from engine.solution import Solutions, values_in_game
from tests.support.naive_solver import solve_naively
from tests.support.small_board import SMALL, solved_folder

HASTY = replace(SMALL, no_progress_plies=5)


@pytest.fixture(scope="module")
def solution():
    return Solutions(solved_folder()).find(SMALL)


@cache
def is_won_in_time(position, left, winner):
    """By the plain rules, with the count."""
    if position.result or not left:
        return bool(position.result) and position.result.winner is winner
    return (any if position.turn is winner else all)(
        is_won_in_time(position.after(move), 5 if move.is_progress else left - 1, winner)
        for move in position.legal_moves()
    )


def won_games(every):
    """Each with its winner, after 0 to 4 quiet plies."""
    values = solve_naively(SMALL).items()
    won = [(p, winner) for p, (winner, plies) in values if plies and not p.goats_in_shed]
    for number, (position, winner) in enumerate(won[::every]):
        earlier = tuple(map(str, range(number % 5)))
        yield Game(replace(position, ruleset=HASTY), earlier), winner


def test_the_mark_agrees_with_the_rules_played_out(solution):
    marks = []
    for game, _ in won_games(3):
        for move, value in values_in_game(solution, game).items():
            if value.winner:
                left = 5 if move.is_progress else 4 - len(game.earlier)
                in_time = is_won_in_time(game.position.after(move), left, value.winner)
                marks.append((value.drawn_by_no_progress, not in_time))

    assert set(marks) == {(True, True), (False, False)}


def test_level_8_wins_what_can_be_won_in_time_and_draws_the_rest(solution):
    results = set()
    for game, winner in won_games(17):
        in_time = is_won_in_time(game.position, 5 - len(game.earlier), winner)
        assert analyse(game, solution=solution, time_ms=1).drawn_by_no_progress is not in_time
        while game.result is None:
            game = game.play(choose_move(game, 8, solution=solution, time_ms=1).move)

        assert game.result.winner is (winner if in_time else None)
        results.add(in_time)
    assert results == {True, False}
