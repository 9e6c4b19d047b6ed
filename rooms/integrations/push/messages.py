"""Which events are worth a notification, and its words.

Each is written from the game or the challenge as it is now, so a late one is never stale.
"""

import unicodedata
from datetime import datetime, timedelta
from typing import NamedTuple

from engine import GOAT, Side
from rooms.core.callers import User
from rooms.core.languages import say
from rooms.core.words import Words, counted_words, words
from rooms.matchmaking.challenges.models import Challenge, ChallengeStatus
from rooms.play.clocks.clock import time_control_of
from rooms.play.games.board import both_have_moved, turn_of
from rooms.play.games.models import Game, Kind, Status
from rooms.play.games.terms import StoredTerms
from rooms.play.inbox.models import InboxEvent
from rooms.play.rulesets.selectors import find_ruleset, shown_name

_WITHOUT_DEADLINE = timedelta(days=1)


class Message(NamedTuple):
    title: str
    body: str
    # A path on this site.
    url: str
    # A notification replaces an earlier one with the same tag.
    tag: str
    useful_until: datetime
    urgent: bool


def message_for(event: InboxEvent, now: datetime) -> Message | None:
    """In the active language."""
    match event.type, event.data:
        case "game_started", {"game_id": game_id, "side": side}:
            return _game_started(game_id, Side(side), now)
        case "your_turn", {"game_id": game_id, "side": side, "ply": ply} if ply:
            return _your_move(game_id, Side(side), ply, now)
        case "challenge", {"challenge_id": pk, "direction": "incoming", "status": "pending"}:
            return _challenge(pk, now)
    return None


def _game_started(game_id: str, side: Side, now: datetime) -> Message | None:
    game = _running_game(game_id)
    if game is None or both_have_moved(game) or (opponent := game.user_on(side.opponent)) is None:
        return None
    title = words("Your game with %(name)s has started", name=_name(opponent))
    lines = [
        _terms(game),
        say(words("You play the goats.") if side is GOAT else words("You play the tigers.")),
    ]
    if turn_of(game) is side:
        lines.append(say(words("It is your move.")))
    return _about_game(game, title, lines, now)


def _your_move(game_id: str, side: Side, ply: int, now: datetime) -> Message | None:
    game = _running_game(game_id, ply=ply, clock__has_key="days_per_move")
    if game is None or (opponent := game.user_on(side.opponent)) is None:
        return None
    title = words("Your move against %(name)s", name=_name(opponent))
    lines = [say(words("The last move was %(move)s.", move=game.moves[-1]))]
    if game.deadline is not None:
        lines.append(say(_time_to_move(game.deadline - now)))
    return _about_game(game, title, lines, now)


def _challenge(challenge_id: str, now: datetime) -> Message | None:
    pending = Challenge.objects.filter(status=ChallengeStatus.PENDING, expires_at__gt=now)
    challenge = pending.select_related("challenger").filter(pk=challenge_id).first()
    if challenge is None:
        return None
    return Message(
        title=say(words("%(name)s challenges you", name=_name(challenge.challenger))),
        body=_terms(challenge),
        url="/inbox",
        tag=f"challenge-{challenge.id}",
        useful_until=challenge.expires_at or now + _WITHOUT_DEADLINE,
        urgent=challenge.is_live,
    )


def _running_game(game_id: str, **conditions: object) -> Game | None:
    """Against a person or a bot. The AI answers at once, to a player who is still there."""
    games = Game.objects.filter(pk=game_id, kind=Kind.ONLINE, status=Status.ACTIVE, **conditions)
    return games.first()


def _about_game(game: Game, title: Words, lines: list[str], now: datetime) -> Message:
    return Message(
        title=say(title),
        body="\n".join(lines),
        url=f"/games/{game.id}",
        tag=f"game-{game.id}",
        useful_until=game.deadline or now + _WITHOUT_DEADLINE,
        urgent=game.is_live,
    )


def _name(user: User) -> str:
    """With the username, so that nobody can pose as another."""
    name = user.display_name
    if any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        name = f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    # The username comes first, since a phone cuts a long title short.
    return f"{user.username} ({name})" if name else user.username


def _terms(terms: StoredTerms) -> str:
    control = time_control_of(terms.clock)
    if control is None:
        clock = say(words("No clock"))
    elif days := control.days_per_move:
        clock = say(counted_words("%(count)s day a move", "%(count)s days a move", days))
    else:
        clock = f"{round(control.initial_ms / 60_000, 2):g}+{control.increment_seconds or 0}"
    stakes = words("Rated") if terms.rated else words("Casual")
    return " · ".join([shown_name(find_ruleset(terms.ruleset)), clock, say(stakes)])


def _time_to_move(left: timedelta) -> Words:
    """A span, since the server doesn't know the player's time zone."""
    hours = max(1, round(left / timedelta(hours=1)))
    if hours >= 48:
        return counted_words(
            "You have %(count)s day to move.", "You have %(count)s days to move.", hours // 24
        )
    return counted_words(
        "You have %(count)s hour to move.", "You have %(count)s hours to move.", hours
    )
