"""Starting a level, and counting its result."""

from collections.abc import Iterable
from datetime import datetime

from engine import Side
from rooms.competition.campaign.levels import LEVELS, CampaignLevel
from rooms.competition.campaign.models import Progress
from rooms.core.callers import User
from rooms.core.problems import Problem
from rooms.core.words import words
from rooms.play.games.models import Game, Status
from rooms.play.games.starting import Ai, start_game
from rooms.play.games.terms import GameTerms


class LevelLocked(Problem):
    """That level is locked. Win the one before it, with the same side."""

    status, code = 403, "level_locked"


def highest_unlocked(campaign: Iterable[Progress]) -> int:
    return 1 + max((each.campaign_level for each in campaign if each.wins), default=0)


def campaign_of(user: User | None, side: Side) -> list[Progress]:
    """For each of that side's levels. Those that the user has not played are unsaved."""
    stored = Progress.objects.filter(user=user, side=side) if user else ()
    played = {each.campaign_level: each for each in stored}
    numbers = range(1, len(LEVELS[side]) + 1)
    return [played.get(n) or Progress(side=side.value, campaign_level=n) for n in numbers]


def start_level(
    *, user: User, level: CampaignLevel, private: bool, now: datetime, unrated_reason: str = ""
) -> Game:
    highest = highest_unlocked(campaign_of(user, level.side))
    if level.campaign_level > highest:
        raise LevelLocked(
            f"The {level.side}'s level {level.campaign_level} is locked. "
            f"Win level {highest} as the {level.side} to go on.",
            message=words("That level is locked. Win level %(level)s first.", level=highest),
        )
    return start_game(
        players={level.side: user, level.side.opponent: Ai(level.ai_level, level.seed)},
        terms=GameTerms(level.ruleset, private=private, unrated_reason=unrated_reason),
        asker=user,
        campaign_level=level.campaign_level,
        now=now,
    )


def count_result(game: Game, now: datetime) -> None:
    if game.campaign_level is None or game.status != Status.FINISHED:
        return
    side = Side(game.ai_side).opponent
    if (user_id := game.user_id_on(side)) is None:
        return
    progress, _ = Progress.objects.select_for_update().get_or_create(
        user_id=user_id, side=side.value, campaign_level=game.campaign_level
    )
    if game.winner == side:
        _keep_if_best(progress, game)
        progress.wins += 1
    elif game.winner:
        progress.losses += 1
    else:
        progress.draws += 1
    progress.save()


def _keep_if_best(progress: Progress, game: Game) -> None:
    """Fewer takebacks count first, then fewer plies. Of equal wins, the earlier stands."""
    takebacks = game.events.filter(type="takeback").count()
    if not progress.wins or (takebacks, game.ply) < (progress.best_takebacks, progress.best_plies):
        progress.best_game, progress.best_won_at = game, game.ended_at
        progress.best_takebacks, progress.best_plies = takebacks, game.ply
