"""How fast a `Batch` steps, beside the `baghchal` package: `python -m benchmarks.batch`.

Both play random games of Bagh Chal on one core, in the processor's time. Each step lists the
legal moves, picks one, plays it, looks for the end, and starts again after it.
"""

import random
from collections.abc import Callable
from statistics import median
from time import process_time

from benchmarks.ai.peer import Board
from engine.learning import Batch

SIZE = 4096
ROUNDS = 5
SECONDS = 0.5
TARGET = 1000

Stepper = Callable[[], int]
"""Makes some steps, and says how many."""


def ours(*, observing: bool = False) -> Stepper:
    batch = Batch("bagh-chal", SIZE, seed=1)

    def step() -> int:
        if observing:
            batch.observations()
            batch.masks()
        batch.step(batch.random_actions())
        return SIZE

    # Past the compiler, and past the opening, which all games would otherwise be in at once.
    for _ in range(300):
        step()
    return step


def theirs() -> Stepper:
    chance = random.Random(1)

    def game() -> int:
        board, steps = Board(), 0
        while not board.is_game_over():
            board.safe_move(chance.choice(sorted(board.possible_moves())))
            steps += 1
        return steps

    return game


def rate(step: Stepper) -> float:
    started, steps = process_time(), 0
    while (spent := process_time() - started) < SECONDS:
        steps += step()
    return steps / spent


def main() -> None:
    steppers = {
        "baghchal": theirs(),
        "Batch": ours(),
        "Batch, with observations and masks": ours(observing=True),
    }
    rounds = [{name: rate(step) for name, step in steppers.items()} for _ in range(ROUNDS)]
    for name in steppers:
        steps = median(each[name] for each in rounds)
        ratio = median(each[name] / each["baghchal"] for each in rounds)
        print(f"{name}: {steps:,.0f} positions a second, {ratio:,.0f} times baghchal")
    print(f"The target is {TARGET:,} times.")


if __name__ == "__main__":
    main()
