import argparse

HELP = "Fit what having the goats is worth from the rated games, and rate new results with it."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dry-run", action="store_true", help="print the fit, but don't store it")


def run(arguments: argparse.Namespace) -> int:
    from gameserver.runtime.migrating import migrate
    from gameserver.runtime.startup import set_up_django

    set_up_django()
    migrate()
    fit_sides(store=not arguments.dry_run)
    return 0


def fit_sides(*, store: bool) -> None:
    from django.utils import timezone

    from rooms.competition.ratings.eligibility import RATED_RULESETS
    from rooms.competition.ratings.selectors import goat_advantage
    from rooms.competition.ratings.sides import measure_side_advantage

    for ruleset in RATED_RULESETS:
        fitted = measure_side_advantage(ruleset=ruleset, now=timezone.now())
        print(
            f"{ruleset}: the goats are worth {fitted.goat_advantage:+.0f} rating points "
            f"(was {goat_advantage(ruleset):+.0f}; games: {fitted.games:,})."
        )
        if store:
            fitted.save()
    print("Stored. It applies to games that end from now on." if store else "Nothing was stored.")
