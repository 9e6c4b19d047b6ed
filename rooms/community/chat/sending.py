"""Sending a message, and forgetting it in time."""

from datetime import UTC, datetime, timedelta

from django.contrib.auth import get_user_model
from django.db import transaction

from rooms.community.chat.companies import Company
from rooms.community.chat.models import Chat, Message, Place
from rooms.community.chat.reading import CHAT_LOG
from rooms.community.people.privacy import readers_of, settings_of
from rooms.core.callers import User, lock_users
from rooms.core.limits.budgets import Budget
from rooms.core.problems import AccountRequired, Forbidden, InvalidToken, Problem
from rooms.core.realtime.many_keys import Among
from rooms.core.realtime.wakeups import announce
from rooms.core.sweeper import delete_some
from rooms.core.times import iso
from rooms.core.words import words
from rooms.play.inbox.notices import Notice, notify
from rooms.play.players import user_player

MESSAGES = Budget("messages", 20, 60, "chat messages by one user")
KEPT_FOR = timedelta(days=30)
# After a personal event about a message, the time in which further ones bring none.
_QUIET = {Place.GAME: timedelta(minutes=10), Place.TOURNAMENT: timedelta(hours=1)}


class Muted(Problem):
    """A moderator has muted you until `muted_until`. You can still send a `preset`."""

    status, code = 403, "muted"
    plainly = words("You are muted. You can still send the ready phrases.")


class ChatClosed(Problem):
    """A chat closes a day after its game or tournament has ended."""

    status, code = 409, "chat_closed"
    plainly = words("This chat has closed.")


@transaction.atomic
def send_message(
    *, company: Company, user: User, text: str = "", preset: str = "", now: datetime
) -> Message:
    if not lock_users(user.pk):
        raise InvalidToken
    readers = readers_of([user.pk], company.user_ids)[user.pk] - {user.pk}
    _require_someone_to_read(company, readers, now)
    if text:
        _require_own_words_allowed(user)
    chat, _ = Chat.objects.select_for_update().get_or_create(
        id=company.chat_id, defaults={"place": company.place}
    )
    chat.last_event_id += 1
    chat.save(update_fields=["last_event_id"])
    message = Message(
        chat=chat, number=chat.last_event_id, user=user, text=text, preset=preset, sent_at=now
    )
    message.notified = bool(readers) and _is_worth_a_notice(message)
    message.save()
    announce(CHAT_LOG.topic(chat.id), message.number)
    if message.notified:
        notify((_notice(message, reader) for reader in _staying(readers)), now)
    return message


def may_send(*, company: Company, user: User, now: datetime) -> str:
    """`text`, `presets` or `nothing`."""
    readers = readers_of([user.pk], company.user_ids)[user.pk] - {user.pk}
    try:
        _require_someone_to_read(company, readers, now)
        _require_own_words_allowed(user)
    except (AccountRequired, Muted):
        return "presets"
    except (ChatClosed, Forbidden):
        return "nothing"
    return "text"


def _require_someone_to_read(company: Company, readers: set[str], now: datetime) -> None:
    """A tournament may yet gain readers."""
    if not company.is_open(now):
        raise ChatClosed
    if company.place == Place.GAME and not readers:
        raise Forbidden(words("Your opponent doesn't take messages from you."))


def _require_own_words_allowed(user: User) -> None:
    if user.is_guest:
        raise AccountRequired(
            "Guests can send a `preset` only. Register with POST /api/v1/users.",
            message=words("Create an account to write your own messages."),
        )
    if until := settings_of(user.pk).current_mute:
        raise Muted(
            message=words(
                "You are muted until %(time)s. You can still send the ready phrases.",
                time=f"{until.astimezone(UTC):%Y-%m-%d %H:%M} UTC",
            ),
            muted_until=iso(until),
        )


def _is_worth_a_notice(message: Message) -> bool:
    place = Place(message.chat.place)
    recent = message.chat.messages.filter(
        notified=True, sent_at__gt=message.sent_at - _QUIET[place]
    )
    return not (recent.filter(user=message.user) if place == Place.GAME else recent).exists()


def _staying(user_ids: set[str]) -> list[str]:
    """The company was read before this transaction, and a deleted account can take no event."""
    users = get_user_model().objects.filter(Among("pk", user_ids), delete_at=None)
    return list(users.values_list("pk", flat=True))


def _notice(message: Message, reader_id: str) -> Notice:
    if message.chat.place == Place.GAME:
        where = {"game_id": message.chat_id, "tournament_id": None}
        return Notice(reader_id, "message", where, user_player(message.user))
    return Notice(reader_id, "message", {"game_id": None, "tournament_id": message.chat_id})


def forget_old_messages(now: datetime) -> None:
    delete_some(Message.objects.filter(sent_at__lte=now - KEPT_FOR))
