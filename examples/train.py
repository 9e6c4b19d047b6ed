"""Trains an agent, grades it, and puts it online: BAGHBAKRI_TOKEN=... python train.py [URL]"""

import os
import sys

import numpy as np

from baghbakri_client import Bot
from engine import HULI_MANE, Game, parse_position
from engine.data_folder import data_folder
from engine.learning import Batch, fixed_sample, grade
from engine.solution import Solution
from engine.solver import solve

batch = Batch(HULI_MANE, size=1024, seed=1)
encoding = batch.encoding
# What each action is worth to the side that moves. A larger board needs a network in its place.
values = np.zeros((10 * 2**10 * 2 * 2, len(encoding.moves)), np.float32)


def row_of(observation):
    tigers, goats, tigers_turn, _, killed, *_ = np.moveaxis(observation.astype(int), -1, 0)
    parts = tigers.argmax(-1), goats @ 2 ** np.arange(10), tigers_turn[..., 0], killed[..., 0]
    return np.ravel_multi_index(parts, (10, 2**10, 2, 2))


def train(steps):
    """Q-learning from random games."""
    for _ in range(steps):
        before, actions = row_of(batch.observations()), batch.random_actions()
        rewards, ended = batch.step(actions)
        reply = np.where(batch.masks(), values[row_of(batch.observations())], -1).max(-1)
        values[before, actions] = np.where(ended, rewards, -0.95 * reply)


def agent(game):
    worth = values[row_of(encoding.observation(game.position))]
    return encoding.move(np.where(encoding.mask(game), worth, -np.inf).argmax())


if __name__ == "__main__":
    sample = fixed_sample(HULI_MANE, Solution(solve(HULI_MANE, data_folder())), size=500)
    print(f"Untrained, {grade(agent, sample).share():.1%} of its moves lose value.")
    train(steps=3000)
    print(f"Trained, {grade(agent, sample).share():.1%} of its moves lose value.", flush=True)

    Bot(
        lambda game: agent(Game(parse_position(game["position"], HULI_MANE))),
        url=sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000",
        token=os.environ.get("BAGHBAKRI_TOKEN") or sys.exit("Set BAGHBAKRI_TOKEN to go online."),
        accepts=lambda challenge: challenge["ruleset"] == HULI_MANE.id or "ruleset",
    ).run()
