"""How two users stand to each other."""

from collections import Counter
from datetime import datetime
from typing import Any

from django.db.models import Count

from engine import Side
from rooms.community.people.follows import follows_by
from rooms.community.people.online import games_to_watch, online_user_ids
from rooms.community.people.privacy import may_challenge
from rooms.core.callers import User
from rooms.matchmaking.blocks.services import blocks_by, kept_apart
from rooms.play.games.models import Game, Kind, Status


def relation(*, user: User, other: User, now: datetime) -> dict[str, Any]:
    online = online_user_ids(now) & {other.pk}
    apart = other == user or not other.is_active or kept_apart(user.pk, [other.pk])
    return {
        "user": other,
        "online": bool(online),
        "game_id": games_to_watch(online).get(other.pk),
        "following": follows_by(user.pk).filter(followed=other).exists(),
        "blocked": blocks_by(user.pk).filter(blocked=other).exists(),
        "may_challenge": not apart and may_challenge(user.pk, other.pk),
        "score": score_against(user.pk, other.pk),
    }


def score_against(user_id: str, other_id: str) -> dict[str, int]:
    score = Counter(wins=0, draws=0, losses=0)
    finished = Game.objects.filter(kind=Kind.ONLINE, status=Status.FINISHED)
    for side in Side:
        games = finished.filter(**{f"{side}_user": user_id, f"{side.opponent}_user": other_id})
        for winner, count in games.values_list("winner").annotate(Count("pk")):
            score["wins" if winner == side else "losses" if winner else "draws"] += count
    return score
