"""Distances in the placement phase, where a solution file holds only who wins.

A bounded search asks "does it end within so many plies?" for rising limits. The winner tries only
moves that keep the win, and a line stops at the sliding phase, whose distances are stored.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from engine.move import Move
from engine.position import Position
from engine.side import GOAT, TIGER, Side
from engine.solution.lookup import Solution, Value
from engine.symmetry import canonical

NODES = 20_000


def measured_moves(
    solution: Solution, position: Position, nodes: int = NODES, *, keeping_only: bool = False
) -> dict[Move, Value]:
    """`solution.move_values`, with the plies that a search of `nodes` positions proves.

    A move left without plies takes at least as long as any that has them and the same winner.
    Symmetric positions get the same answer. `keeping_only` spares the search of moves that
    worsen the outcome.
    """
    values = solution.move_values(position)
    if not position.goats_in_shed:
        return values
    wanted = [solution.value(position)] if keeping_only else values.values()
    for winner in {value.winner for value in wanted if value.winner}:
        after = {
            move: canonical(position.after(move))[0]
            for move, value in values.items()
            if value.winner is winner
        }
        plies = _Search(solution, winner, nodes).nearest(set(after.values()))
        values |= {move: Value(winner, plies.get(reached)) for move, reached in after.items()}
    return values


def measured_value(solution: Solution, position: Position, nodes: int = NODES) -> Value:
    """`solution.value`, with the plies if a search of `nodes` positions proves them."""
    value = solution.value(position)
    if value.winner is None or not position.goats_in_shed:
        return value
    image, _ = canonical(position)
    return Value(value.winner, _Search(solution, value.winner, nodes).nearest({image}).get(image))


def measured_line(solution: Solution, position: Position, nodes: int = NODES) -> list[Move]:
    """The play that `measured_value` counts, as far as the sliding phase. Empty if unproven."""
    winner, (image, symmetry) = solution.value(position).winner, canonical(position)
    if winner is None:
        return []
    search = _Search(solution, winner, nodes)
    return list(map(symmetry.inverse.move, search.line(image))) if search.nearest({image}) else []


class _OutOfNodes(Exception):
    pass


@dataclass(slots=True)
class _Node:
    """The end is from `least` to `most` plies away; never, if the winner has let the win go."""

    position: Position
    least: float
    most: float = inf
    is_looked_up: bool = False
    children: "list[_Node] | None" = None


class _Search:
    def __init__(self, solution: Solution, winner: Side, nodes: int) -> None:
        self._solution, self._winner, self._most_nodes = solution, winner, nodes
        self._nodes: dict[Position, _Node] = {}

    def nearest(self, positions: set[Position]) -> dict[Position, int]:
        """The distances of those that end soonest, for as long as the nodes last."""
        roots = [self._node(position) for position in sorted(positions, key=str)]
        for root in roots:
            self._look_up(root)
        with suppress(_OutOfNodes):
            while unsettled := [root for root in roots if root.least < root.most]:
                root = min(unsettled, key=_least)
                self._ends_within(root, root.least)
        horizon = min((root.least for root in roots if root.least < root.most), default=inf)
        return {r.position: int(r.most) for r in roots if r.most <= horizon and r.most < inf}

    def line(self, position: Position) -> Iterator[Move]:
        node = self._node(position)
        while node.children:
            position, plies = node.position, node.most - 1
            reached = {move: self._node(position.after(move)) for move in position.legal_moves()}
            bound = _most if position.turn is self._winner else _least
            move = next((move for move in reached if bound(reached[move]) == plies), None)
            if move is None:
                return
            yield move
            node = reached[move]

    def _ends_within(self, node: _Node, limit: float) -> bool:
        if node.least <= limit and not node.is_looked_up:
            self._look_up(node)
        if not node.least <= limit < node.most:
            return node.most <= limit
        children = self._children(node)
        hurries = node.position.turn is self._winner
        children.sort(key=_least, reverse=not hurries)
        some, choose = (any, min) if hurries else (all, max)
        ends = some(self._ends_within(child, limit - 1) for child in children)
        node.least = max(node.least, 1 + choose(child.least for child in children))
        node.most = 1 + choose(child.most for child in children)
        return ends

    def _children(self, node: _Node) -> list[_Node]:
        if node.children is None:
            if len(self._nodes) >= self._most_nodes:
                raise _OutOfNodes
            position = node.position
            node.children = [self._node(position.after(move)) for move in position.legal_moves()]
        return node.children

    def _node(self, position: Position) -> _Node:
        if (node := self._nodes.get(position)) is None:
            node = self._nodes[position] = _Node(position, self._soonest(position))
        return node

    def _look_up(self, node: _Node) -> None:
        value, node.is_looked_up = self._solution.value(node.position), True
        if value.winner is not self._winner:
            node.least = inf
        elif value.plies is not None:
            node.least = node.most = value.plies

    def _soonest(self, position: Position) -> int:
        """Tigers must make their kills, or wait for the shed to empty and trap the goats."""
        if self._winner is GOAT:
            return int(position.turn is GOAT)
        kills = position.ruleset.kills_to_win - position.goats_killed
        tigers_turn = position.turn is TIGER
        by_trapping = position.goats_in_shed * 2 + tigers_turn - position.opening_goats_left
        return max(0, min(kills * 2 - tigers_turn, by_trapping))


def _least(node: _Node) -> float:
    return node.least


def _most(node: _Node) -> float:
    return node.most
