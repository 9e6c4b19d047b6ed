"""A tournament, and what its players and its organiser do to it."""

import re

from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.core.api.outputs import list_of
from rooms.core.api.paging import newest_first
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.callers import find_user
from rooms.core.limits.budgets import CREATIONS, CapReached
from rooms.core.problems import AccountRequired, Forbidden, NotFound, TokenRequired
from rooms.tournaments import entries, organising, problems
from rooms.tournaments.inputs import (
    AnnouncementInput,
    CorrectionInput,
    EntryInput,
    NewTournamentInput,
    TournamentChangeInput,
    TournamentsQuery,
)
from rooms.tournaments.models import Result, TournamentStatus
from rooms.tournaments.selectors import entered_or_organised_by, find_tournament, with_organisers
from rooms.tournaments.serializers import TournamentDetailSerializer, TournamentSerializer

_ORGANISER_ONLY = (NotFound, problems.NotTheOrganiser)
_BEFORE_THE_START = (*_ORGANISER_ONLY, problems.TournamentStarted, problems.TournamentOver)


def _answer(view: ApiView, tournament_id: str, status: int = 200) -> Response:
    tournament = find_tournament(tournament_id)
    shown = TournamentDetailSerializer(tournament, context={"user": view.viewer})
    return Response(shown.data, status)


class TournamentsView(ApiView):
    write_budget = CREATIONS

    @operation(
        "listTournaments",
        "List tournaments, newest first",
        query=[TournamentsQuery],
        responses={200: list_of(TournamentSerializer)},
        refusals=[TokenRequired],
        public=True,
    )
    def get(self, request: Request) -> Response:
        query, found = self.query(TournamentsQuery), with_organisers()
        if query["mine"]:
            found = found.filter(entered_or_organised_by(self.user.pk))
        statuses = [query["status"]] if "status" in query else TournamentStatus.values
        sets = [found.filter(status=status) for status in statuses]
        return newest_first(request, sets, TournamentSerializer)

    @operation(
        "createTournament",
        "Organise a tournament",
        body=NewTournamentInput,
        responses={201: TournamentDetailSerializer},
        refusals=[AccountRequired, Forbidden, CapReached],
    )
    def post(self, request: Request) -> Response:
        """The organiser plays only if they join it."""
        asked = self.body(NewTournamentInput)
        tournament = organising.create_tournament(user=self.user, asked=asked, now=timezone.now())
        return _answer(self, tournament.id, status=201)


class TournamentView(ApiView):
    @operation(
        "getTournament",
        "Get a tournament, with my place in it",
        responses={200: TournamentDetailSerializer},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, tournament_id: str) -> Response:
        return _answer(self, tournament_id)

    @operation(
        "editTournament",
        "Edit my tournament before its start",
        body=TournamentChangeInput,
        responses={200: TournamentDetailSerializer},
        refusals=[*_BEFORE_THE_START, Forbidden],
    )
    def patch(self, request: Request, tournament_id: str) -> Response:
        asked = self.body(TournamentChangeInput)
        cleared = {name: None for name in ("starts_at", "rounds") if name in (request.data or {})}
        organising.edit_tournament(
            tournament_id=tournament_id, user=self.user, asked=cleared | asked, now=timezone.now()
        )
        return _answer(self, tournament_id)


class JoinView(ApiView):
    write_budget = CREATIONS

    @operation(
        "joinTournament",
        "Join a tournament, or come back to it",
        body=EntryInput,
        responses={200: TournamentDetailSerializer},
        refusals=[
            NotFound,
            AccountRequired,
            Forbidden,
            CapReached,
            problems.WrongEntryCode,
            problems.RemovedFromTournament,
            problems.TournamentStarted,
            problems.TournamentOver,
            problems.TournamentFull,
        ],
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        code = self.body(EntryInput).get("entry_code", "")
        entries.join(
            tournament_id=tournament_id, user=self.user, entry_code=code, now=timezone.now()
        )
        return _answer(self, tournament_id)


class WithdrawView(ApiView):
    write_budget = CREATIONS

    @operation(
        "withdrawFromTournament",
        "Leave a tournament, or pause in an arena",
        responses={200: TournamentDetailSerializer},
        refusals=[NotFound, problems.TournamentOver],
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        entries.withdraw(tournament_id=tournament_id, user=self.user, now=timezone.now())
        return _answer(self, tournament_id)


class StartView(ApiView):
    @operation(
        "startTournament",
        "Start my tournament now",
        responses={200: TournamentDetailSerializer},
        refusals=[*_BEFORE_THE_START, problems.TooFewPlayers],
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        """The first games follow in about a second."""
        organising.start_tournament(tournament_id=tournament_id, user=self.user, now=timezone.now())
        return _answer(self, tournament_id)


class CancelView(ApiView):
    @operation(
        "cancelTournament",
        "Cancel my tournament",
        responses={200: TournamentDetailSerializer},
        refusals=[*_ORGANISER_ONLY, problems.TournamentOver],
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        organising.cancel_tournament(
            tournament_id=tournament_id, user=self.user, now=timezone.now()
        )
        return _answer(self, tournament_id)


class AnnouncementsView(ApiView):
    @operation(
        "announceInTournament",
        "Tell everyone in my tournament something",
        body=AnnouncementInput,
        responses={201: TournamentDetailSerializer},
        refusals=_ORGANISER_ONLY,
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        text = self.body(AnnouncementInput)["text"]
        organising.make_announcement(
            tournament_id=tournament_id, user=self.user, text=text, now=timezone.now()
        )
        return _answer(self, tournament_id, status=201)


class EntrantView(ApiView):
    @operation(
        "removeFromTournament",
        "Remove a player from my tournament, for good",
        responses={200: TournamentDetailSerializer},
        refusals=_ORGANISER_ONLY,
    )
    def delete(self, request: Request, tournament_id: str, username: str) -> Response:
        organising.require_organiser(find_tournament(tournament_id), self.user)
        user_id = find_user(username).pk
        entries.remove_player(tournament_id=tournament_id, user_id=user_id, now=timezone.now())
        return _answer(self, tournament_id)


class ResultView(ApiView):
    @operation(
        "correctTournamentResult",
        "Correct a result in my tournament",
        body=CorrectionInput,
        responses={200: TournamentDetailSerializer},
        refusals=[*_ORGANISER_ONLY, problems.NoResult],
    )
    def put(self, request: Request, tournament_id: str, leg_id: str) -> Response:
        """`leg_id` is an `id` from the pairings."""
        organising.correct_result(
            tournament_id=tournament_id,
            user=self.user,
            leg_id=int(leg_id) if re.fullmatch("[0-9]{1,18}", leg_id) else 0,
            result=Result(self.body(CorrectionInput)["result"]),
            now=timezone.now(),
        )
        return _answer(self, tournament_id)
