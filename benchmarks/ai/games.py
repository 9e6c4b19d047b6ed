"""Plays the games that the measurements and the tuning draw on."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from engine import (
    AADU_PULI,
    BAGH_BAKRI,
    BAGH_CHAL,
    GOAT,
    TIGER,
    Game,
    Move,
    Position,
    Ruleset,
    Side,
)
from engine.data_folder import data_folder
from engine.search.player import choose_move
from engine.solution import Solution, Solutions

CLASSICS = (BAGH_BAKRI, BAGH_CHAL, AADU_PULI)

SAMPLED_PLIES = 70
"""A longer game is mostly shuffling in a dead draw."""

Player = Callable[[Game], Move]


def square_solution() -> Solution:
    solution = Solutions(data_folder()).find(BAGH_CHAL)
    if solution is None:
        raise SystemExit("This needs the solution of the square board: run `baghbakri solve`.")
    return solution


def level(
    ai_level: int, seed: int, *, time_ms: float | None = None, solution: Solution | None = None
) -> Player:
    return lambda game: (
        choose_move(game, ai_level, seed=seed, time_ms=time_ms, solution=solution).move
    )


def play_out(game: Game, players: dict[Side, Player]) -> Iterator[Game]:
    """The game as it stands before each move, and at its end."""
    yield game
    while game.result is None:
        game = game.play(players[game.position.turn](game))
        yield game


def points(game: Game, side: Side, player: Player, opponent: Player) -> float:
    """What the player scores from here, with this side."""
    *_, finished = play_out(game, {side: player, side.opponent: opponent})
    assert finished.result is not None
    return {side: 1, None: 0.5, side.opponent: 0}[finished.result.winner]


def mixed_games(ruleset: Ruleset, levels: range, seed: int) -> Iterator[list[Game]]:
    """Without end: the first plies of a game between two levels that are drawn at random."""
    chance = random.Random(seed)
    while True:
        players = {
            side: level(chance.choice(levels), chance.getrandbits(32)) for side in (GOAT, TIGER)
        }
        course = islice(play_out(Game.start(ruleset), players), SAMPLED_PLIES)
        yield [game for game in course if game.result is None]


def drawn_openings(solution: Solution, wanted: int, plies: int, seed: int) -> list[Game]:
    """Different `bagh-chal` positions, reached by random moves that keep the draw."""
    chance = random.Random(seed)
    openings: dict[Position, Game] = {}
    while len(openings) < wanted:
        game = Game.start(BAGH_CHAL)
        for _ in range(plies):
            values = solution.move_values(game.position)
            game = game.play(chance.choice([m for m in values if values[m].winner is None]))
        openings[game.position] = game
    return list(openings.values())


def beginner(seed: int) -> Player:
    """Kills when it can and leaves no goat hanging if it can help it, but is otherwise random."""
    chance = random.Random(seed)

    def play(game: Game) -> Move:
        moves, position = game.legal_moves(), game.position
        if position.turn is TIGER:
            sensible = [move for move in moves if move.killed]
        else:
            sensible = [move for move in moves if not can_kill(position.after(move))]
        return chance.choice(sensible or moves)

    return play


def can_kill(position: Position) -> bool:
    return any(move.killed for move in replace(position, turn=TIGER).legal_moves())
