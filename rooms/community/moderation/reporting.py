"""Takes a player's report, with what a moderator will need to judge it."""

from datetime import datetime, timedelta

from django.db import transaction

from rooms.community.chat.models import Message, Place
from rooms.community.chat.presets import PRESETS
from rooms.community.chat.selectors import messages_in
from rooms.community.moderation.models import AttachedMessage, Report
from rooms.core.callers import User, lock_users
from rooms.core.limits.budgets import Budget
from rooms.core.problems import AccountRequired, InvalidRequest, NotFound
from rooms.core.sweeper import delete_some
from rooms.core.words import words
from rooms.play.games.selectors import visible_game

REPORTS = Budget("reports", 10, 86400, "reports by one user")
REPORTS_BY_ADDRESS = Budget("reports_by_address", 50, 86400, "reports from one address")

KEPT_FOR = timedelta(days=90)
_GAME_MESSAGES, _TOURNAMENT_MESSAGES = 200, 20


@transaction.atomic
def report_user(
    *,
    reporter: User,
    user: User,
    reason: str,
    text: str,
    game_id: str | None,
    address: str,
    now: datetime,
) -> Report:
    """Saying it again while it waits brings that report up to date, and adds none."""
    if user == reporter:
        raise InvalidRequest.on("username", "yourself", words("You can't report yourself."))
    game = visible_game(game_id, reporter) if game_id else None
    if game and not game.sides_of(user.pk):
        raise InvalidRequest.on("game_id", "not_their_game", detail="They didn't play that game.")
    is_opponent = bool(game and game.sides_of(reporter.pk))
    if reporter.is_guest and not is_opponent:
        raise AccountRequired(words("A guest can report only an opponent, from their game."))
    if len(lock_users(reporter.pk, user.pk)) < 2:
        raise NotFound(words("There is no user of that name."))
    REPORTS.spend(reporter.pk)
    REPORTS_BY_ADDRESS.spend(address)

    same = {"reporter": reporter, "user": user, "reason": reason, "game": game, "closed_at": None}
    report = Report.objects.filter(**same).first() or Report(**same, created_at=now)
    if text not in report.text:
        report.text = f"{report.text}\n{text}".strip()
    report.display_name = report.display_name or user.display_name
    report.save()
    # A game's chat is its players' own, so a spectator can't bring it before a moderator.
    _attach_messages(report, with_game=is_opponent)
    return report


def _attach_messages(report: Report, *, with_game: bool) -> None:
    in_tournaments = Message.objects.filter(user=report.user, chat__place=Place.TOURNAMENT)
    messages = list(in_tournaments.order_by("-sent_at")[:_TOURNAMENT_MESSAGES])
    if with_game:
        messages += messages_in(str(report.game_id)).reverse()[:_GAME_MESSAGES]
    attached = set(report.messages.values_list("message", flat=True))
    AttachedMessage.objects.bulk_create(
        AttachedMessage(
            report=report,
            message=message,
            user_id=message.user_id,
            text=message.text or str(PRESETS.get(message.preset, message.preset)),
            sent_at=message.sent_at,
        )
        for message in messages
        if message.pk not in attached
    )


def forget_closed_reports(now: datetime) -> None:
    delete_some(Report.objects.filter(closed_at__lte=now - KEPT_FOR))
