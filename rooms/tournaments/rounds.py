"""Pairs the next round outside any transaction, and stores it if nothing has overtaken it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any, TypeVar

from django.db.models import Q

from rooms.competition.ratings.models import Rating
from rooms.competition.ratings.system import NEWCOMER
from rooms.core.threads.side_process import SideProcess
from rooms.matchmaking.blocks.models import Block
from rooms.matchmaking.house import house_bots
from rooms.play.games.models import Game, Kind, Status
from rooms.tournaments.change import locked_tournament
from rooms.tournaments.lifecycle import end
from rooms.tournaments.models import (
    EndReason,
    EntrantStatus,
    Format,
    Leg,
    Tournament,
    TournamentStatus,
)
from rooms.tournaments.pairing.arena import pair_arena
from rooms.tournaments.pairing.contenders import NOBODY, Contender, Pair
from rooms.tournaments.pairing.round_robin import pair_round_robin
from rooms.tournaments.pairing.swiss import pair_swiss
from rooms.tournaments.selectors import undecided_legs
from rooms.tournaments.standings import listed

Answer = TypeVar("Answer")

# In an arena, two who have just met may meet again once both have waited so long.
MEET_AGAIN_AFTER = timedelta(minutes=1)
# A field up to this size is paired in about the time of a move.
_SMALL_FIELD = 40
_PAIRING_PROCESS = SideProcess()


@dataclass(frozen=True)
class Plan:
    round: int
    pairs: list[Pair]
    # Why there is none, and never will be.
    end_reason: EndReason | None = None


def plan_round(tournament: Tournament, now: datetime) -> Plan:
    round = tournament.round + 1
    if tournament.format == Format.ROUND_ROBIN:
        ids = list(listed(tournament).order_by("pk").values_list("pk", flat=True))
        return Plan(round, pair_round_robin(ids, round))
    if tournament.is_arena:
        return Plan(round, _paired(pair_arena, _waiting(tournament, now)))
    rows = _field_of(tournament)
    if len(rows) < 2:
        return Plan(round, [], EndReason.TOO_FEW_PLAYERS)
    pairs = _swiss_round(tournament, rows)
    return Plan(round, pairs or [], None if pairs else EndReason.NO_LEGAL_ROUND)


def store_round(*, tournament_id: str, plan: Plan, now: datetime) -> None:
    with locked_tournament(tournament_id, now) as change:
        tournament = change.tournament
        if not tournament.is_open or tournament.round + 1 != plan.round:
            return
        if plan.end_reason is not None:
            end(change, TournamentStatus.FINISHED, plan.end_reason)
            return
        if tournament.format == Format.SWISS and _has_left(tournament, plan):
            return
        Leg.objects.bulk_create(
            Leg(
                tournament_id=tournament_id,
                round=plan.round,
                board=board,
                goat_id=goat_id,
                tiger_id=None if tiger_id == NOBODY else tiger_id,
                created_at=now,
                due_at=now,
            )
            for board, (goat_id, tiger_id) in enumerate(plan.pairs, start=1)
        )
        tournament.round, tournament.next_round_at = plan.round, None
        change.add_event("round_started")


def _has_left(tournament: Tournament, plan: Plan) -> bool:
    gone = tournament.entrants.exclude(status=EntrantStatus.ACTIVE).values_list("pk", flat=True)
    return not set(gone).isdisjoint(each for pair in plan.pairs for each in pair)


def _field_of(tournament: Tournament) -> list[Any]:
    """The active entrants, with the house bot last if it is needed."""
    rows = tournament.entrants.filter(status=EntrantStatus.ACTIVE).order_by("fills_seat")
    field = list(
        rows.values_list(
            *("id", "user_id", "user__is_bot", "fills_seat", "free_at", "points"),
            *("side_balance", "last_sides", "last_opponent_id"),
            named=True,
        )
    )
    if field and field[-1].fills_seat:
        switched_off = not house_bots().filter(pk=field[-1].user_id).exists()
        if len(field) % 2 or switched_off:
            field.pop()
    return field


def _contenders(tournament: Tournament, rows: list[Any]) -> list[Contender]:
    id_of = {row.user_id: row.id for row in rows}
    rated = Rating.objects.filter(ruleset=tournament.ruleset, user__in=id_of)
    ratings = dict(rated.values_list("user", "rating"))
    blocks = defaultdict(set)
    for user, other in Block.objects.filter(user__in=id_of).values_list("user", "blocked"):
        if other in id_of:
            blocks[user].add(id_of[other])
    return [
        Contender(
            row.id,
            row.points,
            ratings.get(row.user_id, NEWCOMER.rating),
            row.side_balance,
            row.last_sides,
            blocks=frozenset(blocks[row.user_id]),
        )
        for row in rows
    ]


def _swiss_round(tournament: Tournament, rows: list[Any]) -> list[Pair] | None:
    met = defaultdict(set)
    for goat, tiger in tournament.legs.filter(number=1).values_list("goat", "tiger"):
        met[goat].add(tiger or NOBODY)
    field = [replace(each, met=frozenset(met[each.id])) for each in _contenders(tournament, rows)]
    pair = partial(pair_swiss, balance_sides=tournament.games_per_pairing == 1)
    pairs = _paired(pair, field)
    if pairs is None and rows[-1].fills_seat and len(field) > 2:
        return _paired(pair, field[:-1])
    return pairs


def _waiting(tournament: Tournament, now: datetime) -> list[Contender]:
    # In this order, so that whoever is seen to be free is seen with their last result.
    paired = {
        each for leg in undecided_legs(tournament).values_list("goat", "tiger") for each in leg
    }
    field = _field_of(tournament)
    rows = [row for row in field if row.id not in paired and row.free_at <= now]
    if len(rows) < 2:
        return []
    busy = _in_live_games([row.user_id for row in rows if not row.user__is_bot])
    rows = [row for row in rows if row.user_id not in busy]
    waiting = []
    for row, contender in zip(rows, _contenders(tournament, rows), strict=True):
        waited = now - row.free_at
        avoids = row.last_opponent_id and len(field) > 2 and waited < MEET_AGAIN_AFTER
        met = frozenset([row.last_opponent_id] if avoids else [])
        waiting.append(replace(contender, met=met, waited_seconds=int(waited.total_seconds())))
    return waiting


def _in_live_games(user_ids: list[str]) -> set[str | None]:
    games = Game.objects.filter(
        Q(goat_user__in=user_ids, status=Status.ACTIVE)
        | Q(tiger_user__in=user_ids, status=Status.ACTIVE),
        kind=Kind.ONLINE,
    ).only("clock", "goat_user", "tiger_user")
    live = [game for game in games if game.is_live]
    players = {each for game in live for each in (game.goat_user_id, game.tiger_user_id)}
    return players.intersection(user_ids)


def _paired(pair: Callable[[list[Contender]], Answer], field: list[Contender]) -> Answer:
    return pair(field) if len(field) <= _SMALL_FIELD else _PAIRING_PROCESS.run(pair, field)
