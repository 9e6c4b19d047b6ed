from dataclasses import replace

import pytest

from engine import Game
from engine.search.perfect import DRAWN, LOST, WON, standing
from engine.search.player import choose_move
from engine.solution import DamagedSolution, Solutions
from tests.support.positions import random_game
from tests.support.small_board import SMALL, solved_folder


@pytest.fixture(scope="module")
def solution():
    return Solutions(solved_folder()).find(SMALL)


@pytest.fixture(scope="module")
def positions(solution):
    """Positions of random games, by how they stand for the side to move."""
    found = {WON: [], DRAWN: [], LOST: []}
    for position in dict.fromkeys(random_game(SMALL, s, s % 20).position for s in range(1500)):
        if position.result is None:
            found[standing(solution.value(position), position.turn)].append(position)
    assert all(len(some) > 5 for some in found.values())
    return found


def perfect_move(game, solution):
    choice = choose_move(game, 8, solution=solution)
    assert choice.exact
    return choice.move


def test_it_converts_every_win_against_the_longest_resistance(solution, positions):
    for position in positions[WON] + positions[LOST]:
        value, game = solution.value(position), Game(position)
        while game.result is None:
            game = game.play(perfect_move(game, solution))

        assert game.result.winner is value.winner
        assert value.plies in (None, len(game.moves))


def test_it_holds_a_draw_with_the_move_that_leaves_most_ways_to_go_wrong(solution, positions):
    for position in positions[DRAWN]:
        traps = {
            move: [
                reply.winner for reply in solution.move_values(position.after(move)).values()
            ].count(position.turn)
            for move, value in solution.move_values(position).items()
            if value.winner is None
        }

        assert traps[perfect_move(Game(position), solution)] == max(traps.values())


def test_when_lost_it_takes_a_draw_by_repetition(solution, positions):
    position = next(p for p in positions[LOST] if not p.goats_in_shed and len(p.legal_moves()) > 1)
    slides = [move for move in position.legal_moves() if not move.is_progress]
    for slide in slides:
        game = Game(position, (str(position.after(slide)),) * 2)
        assert perfect_move(game, solution) == slide
    assert slides


def test_when_winning_it_steps_around_a_repetition(solution, positions):
    checked = 0
    for position in positions[WON]:
        usual, values = perfect_move(Game(position), solution), solution.move_values(position)
        winning = [move for move in values if values[move].winner is position.turn]
        if len(winning) > 1 and not usual.is_progress and values[usual].plies != 0:
            game = Game(position, (str(position.after(usual)),) * 2)
            assert perfect_move(game, solution) in set(winning) - {usual}
            checked += 1
    assert checked


def test_it_plays_an_opening_of_several_goats(solution):
    start = Game.start(replace(SMALL, opening_goats=3))

    following = start.play(perfect_move(start, solution))

    assert solution.value(following.position).winner is solution.value(start.position).winner


def test_lower_levels_leave_the_solution_alone(solution):
    assert not choose_move(Game.start(SMALL), 7, solution=solution).exact


def test_search_takes_over_when_a_look_up_finds_damage(solution, monkeypatch):
    def damaged(position):
        raise DamagedSolution(solution.path, "a block is damaged")

    monkeypatch.setattr(solution, "move_values", damaged)

    assert not choose_move(Game.start(SMALL), 8, time_ms=10, solution=solution).exact
