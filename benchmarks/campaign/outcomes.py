"""Compares the campaign's recorded outcomes with the solutions in the data folder."""

from engine import Position
from engine.data_folder import data_folder
from engine.solution import Solutions
from rooms.competition.campaign.levels import LEVELS, OUTCOMES


def main() -> None:
    solutions, wrong = Solutions(data_folder()), []
    for ruleset in dict.fromkeys(level.ruleset for side in LEVELS.values() for level in side):
        recorded = OUTCOMES.get(ruleset.id, "unknown")
        if (solution := solutions.find(ruleset)) is None:
            print(f"{ruleset.id}: {recorded}. To check: baghbakri solve --ruleset {ruleset.id}")
            continue
        solved = str(solution.value(Position.start(ruleset)).winner or "draw")
        print(f"{ruleset.id}: {recorded}, and the solution says {solved}.")
        if solved != recorded:
            wrong.append(ruleset.id)
    if wrong:
        raise SystemExit(f"Correct {', '.join(wrong)} in rooms/competition/campaign/levels.py.")


if __name__ == "__main__":
    main()
