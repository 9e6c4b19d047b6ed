"""The tigers' arrangements up to symmetry, and how tigers' moves lead from one to another."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from engine.board import indices
from engine.ruleset import Ruleset
from engine.symmetry import symmetries


@dataclass(frozen=True, slots=True)
class TigerMove:
    """A slide or a jump, in terms of subsets (see `engine.solution.layout`).

    `target` and `over` are one-member subsets, or 0 for the `over` of a slide. Bit `i` of a subset
    becomes bit `bits[i]` in the arrangement `leads_to`; the target's becomes the origin's.
    """

    leads_to: int
    target: int
    over: int
    bits: tuple[int, ...]


class Arrangements:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.symmetries = [symmetry.images for symmetry in symmetries(ruleset)]
        neighbours = ruleset.board.neighbours
        # A word spans the first few points of an order. Keeping symmetric points together makes
        # them much the same points in every arrangement, so that few bits cross between words.
        points = sorted(
            range(len(neighbours)),
            key=lambda p: (neighbours[p].bit_count(), min(s[p] for s in self.symmetries)),
        )
        self.tigers: list[int] = []
        self.orders: list[list[int]] = []
        # For every set of tigers: its arrangement, and the points that its subsets' bits stand for.
        self._seen_as: dict[int, tuple[int, list[int]]] = {}
        for chosen in combinations(points, len(ruleset.tigers)):
            tigers = sum(1 << point for point in chosen)
            if tigers in self._seen_as:
                continue
            order = [point for point in points if point not in chosen]
            for symmetry in self.symmetries:
                image = sum(1 << symmetry[point] for point in chosen)
                self._seen_as.setdefault(image, (len(self.orders), [symmetry[p] for p in order]))
            self.tigers.append(tigers)
            self.orders.append(order)

    def __len__(self) -> int:
        return len(self.orders)

    def goat_neighbours(self, arrangement: int) -> list[int]:
        """For each bit, the subset one step away."""
        order, neighbours = self.orders[arrangement], self.ruleset.board.neighbours
        return [
            sum(1 << bit for bit, other in enumerate(order) if neighbours[point] >> other & 1)
            for point in order
        ]

    def tiger_moves(self, arrangement: int) -> Iterator[TigerMove]:
        """Every move that no other tiger blocks, jumps first."""
        tigers, order = self.tigers[arrangement], self.orders[arrangement]
        subset = {point: 1 << bit for bit, point in enumerate(order)}
        jumps = [
            (origin, subset[over], target)
            for origin in indices(tigers)
            for over, target in self.ruleset.jumps[origin]
            if over in subset and target in subset
        ]
        slides = [
            (origin, 0, target)
            for origin in indices(tigers)
            for target in indices(self.ruleset.board.neighbours[origin] & ~tigers)
        ]
        for origin, over, target in jumps + slides:
            leads_to, points = self._seen_as[tigers ^ 1 << origin ^ 1 << target]
            bit_of = {point: bit for bit, point in enumerate(points)}
            bits = tuple(bit_of[origin if point == target else point] for point in order)
            yield TigerMove(leads_to, subset[target], over, bits)
