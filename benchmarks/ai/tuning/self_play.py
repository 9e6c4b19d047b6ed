"""Adapts the general weights to rulesets without a solution, by playing them.

On the square board a kill also makes room for the goats, so the fit rates it too low for others.
"""

from dataclasses import replace

from benchmarks.ai.games import Player, points
from benchmarks.ai.tuning.samples import KILLS, THREATS, Array
from engine import AADU_PULI, BAGH_BAKRI, GOAT, TIGER, Game, Move
from engine.search.encoding import encode_ruleset
from engine.search.player import with_noise
from engine.search.searching import Limits, search
from engine.search.weights import Weights

RULESETS = [
    replace(ruleset, no_progress_plies=30)
    for ruleset in (
        AADU_PULI,
        BAGH_BAKRI.with_purple("a1 b2 c3 d4 e5"),
        replace(BAGH_BAKRI.with_purple("a3 b3 c3 d3 e3", "a1 b1 c1 d1 e1", id="few"), goats=17),
    )
]
OPENINGS = 25


def adapt(general: Weights) -> Weights:
    fitted = general["weights"]
    trials = {factor: _with_dearer_kills(fitted, factor) for factor in (1.5, 2, 3)}
    shares = {factor: _share_of_points(trial, fitted) for factor, trial in trials.items()}
    for factor, share in shares.items():
        print(f"Kills {factor} times as dear score {share:.0%} against the fit.")
    best = max(shares, key=shares.__getitem__)
    return {"weights": trials[best] if shares[best] > 0.5 else fitted}


def _with_dearer_kills(fitted: Array, factor: float) -> Array:
    trial = fitted.copy()
    extra = round(fitted[0, KILLS] * (factor - 1))
    trial[:, KILLS] += extra
    trial[::2, THREATS] += [extra // 4, extra * 3 // 4]
    return trial


def _share_of_points(weights: Array, rival: Array) -> float:
    scored = [
        points(Game.start(ruleset), side, _player(weights, seed), _player(rival, seed))
        for ruleset in RULESETS
        for side in (GOAT, TIGER)
        for seed in range(OPENINGS)
    ]
    return sum(scored) / len(scored)


def _player(weights: Array, seed: int) -> Player:
    def play(game: Game) -> Move:
        # Nothing else searches these rulesets, so the shared record can be lent.
        encode_ruleset(game.position.ruleset)["weights"] = weights
        noise = 150 if len(game.moves) < 8 else 10
        candidates = with_noise(game, game.legal_moves(), seed, noise)
        return search(game, Limits(nodes=2000), candidates=candidates).moves[0].move

    return play
