"""Finds puzzles in games between AI levels. The same seed gives the same puzzles."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from engine.game import Game
from engine.position import Position
from engine.puzzles.checking import likeness
from engine.puzzles.composing import Composer
from engine.puzzles.difficulty import beginner_finds, first_rating
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.themes import themes_of
from engine.ruleset import Ruleset
from engine.search.player import choose_move
from engine.side import GOAT, Side
from engine.solution import Solution

# Levels of the goats and the tigers: they play sensibly, and still err.
_PAIRINGS = list(product((2, 3, 4, 5), (2, 3, 4)))
_LONGEST_GAME = 70
# Games for each puzzle of a kind: while the miner holds out for a mix, and in all.
_CHOOSY_GAMES, _MOST_GAMES = 20, 60
_SHARES = {"win": 0.7, "draw": 0.7, "short": 0.4}

Kind = tuple[Side, bool]
"""The solver's side, and whether goats are still being placed."""
KINDS: list[Kind] = list(product(Side, (True, False)))


class _Quotas:
    """While it is choosy, wins, draws and puzzles of one move each fill only a share of a kind."""

    def __init__(self, each: int) -> None:
        self.is_choosy = True
        self._each = each
        self._counts: Counter[tuple[Kind, str]] = Counter()

    def wants(self, kind: Kind, trait: str = "any") -> bool:
        share = _SHARES.get(trait, 1) if self.is_choosy else 1
        return self._counts[kind, trait] < share * self._each

    def count(self, kind: Kind, puzzle: Puzzle) -> None:
        length = "short" if len(puzzle.solution) == 1 else "long"
        self._counts.update((kind, trait) for trait in ("any", puzzle.goal, length))


class Miner:
    """No position comes twice among one miner's puzzles, whether at the start or on the way."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._used: set[str] = set()

    def mine(self, ruleset: Ruleset, solution: Solution, each: int) -> Iterator[Puzzle]:
        """`each` puzzles of each kind, or fewer if the games don't yield them."""
        composer, quotas = Composer(solution), _Quotas(each)
        for number in range(_MOST_GAMES * each):
            quotas.is_choosy = number < _CHOOSY_GAMES * each
            # A game gives one puzzle of a kind, since its positions are much alike.
            wanted = set(filter(quotas.wants, KINDS))
            if not wanted:
                return
            for position in self._positions(ruleset, number):
                kind = position.turn, position.goats_in_shed > 0
                if kind in wanted and (puzzle := self._find(position, kind, composer, quotas)):
                    wanted.remove(kind)
                    quotas.count(kind, puzzle)
                    yield replace(puzzle, themes=themes_of(puzzle), rating=first_rating(puzzle))
                if not position.goats_in_shed and all(is_placing for _, is_placing in wanted):
                    break

    def _find(
        self, position: Position, kind: Kind, composer: Composer, quotas: _Quotas
    ) -> Puzzle | None:
        if (goal := composer.goal(position)) is None or not quotas.wants(kind, goal):
            return None
        puzzle = composer.puzzle(position, fewest_steps=1 if quotas.wants(kind, "short") else 2)
        if puzzle is None or beginner_finds(puzzle):
            return None
        positions = {likeness(position) for position, _ in puzzle.steps()}
        if positions & self._used:
            return None
        self._used |= positions
        return puzzle

    def _positions(self, ruleset: Ruleset, number: int) -> Iterator[Position]:
        goat_level, tiger_level = _PAIRINGS[number % len(_PAIRINGS)]
        game, seed = Game.start(ruleset), self._seed << 32 | number
        while game.result is None and len(game.moves) < _LONGEST_GAME:
            yield game.position
            ai_level = goat_level if game.position.turn is GOAT else tiger_level
            game = game.play(choose_move(game, ai_level, seed=seed).move)
