from datetime import datetime

from engine import Side
from rooms.callers import User
from rooms.campaign.levels import CampaignLevel
from rooms.campaign.models import Progress
from rooms.campaign.problems import LevelLocked
from rooms.campaign.selectors import highest_unlocked, progress_of
from rooms.games.models import Game
from rooms.games.starting import Ai, start_game


def start_level(*, user: User, level: CampaignLevel, private: bool, now: datetime) -> Game:
    highest = highest_unlocked(progress_of(user, level.side))
    if level.campaign_level > highest:
        raise LevelLocked(
            f"The {level.side}'s level {level.campaign_level} is locked. "
            f"Win level {highest} as the {level.side} to go on."
        )
    return start_game(
        players={level.side: user, level.side.opponent: Ai(level.ai_level, level.seed)},
        ruleset=level.ruleset,
        private=private,
        campaign_level=level.campaign_level,
        now=now,
    )


def record_result(game: Game) -> None:
    """Call it in the transaction that finishes a campaign game."""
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
