"""Finds a win against each level's opponent, for the tests to replay. Good ones are kept."""

import json
from itertools import count
from pathlib import Path

from benchmarks.ai.games import Player, play_out
from benchmarks.ai.games import level as player_at
from engine import TIGER, Game, IllegalMove, Move
from engine.data_folder import data_folder
from engine.search.perfect import best_moves
from engine.search.player import with_noise
from engine.search.searching import Limits, search
from engine.solution import Solution, Solutions
from rooms.competition.campaign.levels import LEVELS, CampaignLevel

FILE = Path(__file__).parents[2] / "tests/rooms/competition/campaign/wins.json"
LIMITS = Limits(nodes=30_000)
NOISE = 20
HOPELESS_PLIES = 90


def opponent_of(level: CampaignLevel) -> Player:
    return player_at(level.ai_level, level.seed)


def still_wins(level: CampaignLevel, moves: str) -> bool:
    game, opponent = Game.start(level.ruleset), opponent_of(level)
    for move in moves.split():
        try:
            if game.position.turn is not level.side and str(opponent(game)) != move:
                return False
            game = game.play(move)
        except IllegalMove:
            return False
    return game.result is not None and game.result.winner is level.side


def exploiter(level: CampaignLevel, solution: Solution, seed: int) -> Player:
    """Never errs, and prefers a move that this very opponent answers wrongly."""
    opponent, side = opponent_of(level), level.side

    def provokes_an_error(game: Game) -> bool:
        if game.result is not None or game.position.turn is side:
            return False
        reply = game.play(opponent(game))
        return solution.value(reply.position).winner is side

    def play(game: Game) -> Move:
        values = solution.move_values(game.position)
        safe = [move for move, value in values.items() if value.winner is None]
        won = any(value.winner is side for value in values.values())
        for move in [] if won else safe:
            if provokes_an_error(game.play(move)):
                return move
        # Tigers win by traps, which the solution sees. Goats win by pressure, which search sees.
        if won or side is TIGER:
            safe = best_moves(game, solution)
        return search(game, LIMITS, candidates=with_noise(game, safe, seed, NOISE)).moves[0].move

    return play


def attempt(level: CampaignLevel, solution: Solution | None, seed: int) -> str | None:
    player = exploiter(level, solution, seed) if solution else player_at(level.ai_level + 1, seed)
    players = {level.side: player, level.side.opponent: opponent_of(level)}
    for game in play_out(Game.start(level.ruleset), players):
        if game.result is not None and game.result.winner is level.side:
            return " ".join(map(str, game.moves))
        late = len(game.moves) > HOPELESS_PLIES
        if late and solution and solution.value(game.position).winner is not level.side:
            break
    return None


def find_win(level: CampaignLevel) -> str:
    """Goes on until it has one."""
    solution = Solutions(data_folder()).find(level.ruleset)
    return next(moves for seed in count() if (moves := attempt(level, solution, seed)))


def main() -> None:
    recorded = json.loads(FILE.read_text())
    for side, levels in LEVELS.items():
        wins = recorded[side] = [*recorded[side], *[""] * len(levels)][: len(levels)]
        for index, level in enumerate(levels):
            if not still_wins(level, wins[index]):
                wins[index] = find_win(level)
                FILE.write_text(json.dumps(recorded, indent=2) + "\n")
            plies = len(wins[index].split())
            print(f"{side} {level.campaign_level}: won in {plies} plies", flush=True)


if __name__ == "__main__":
    main()
