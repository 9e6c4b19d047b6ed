"""Deciding a leg: by its game, by a forfeit, or by the organiser's correction."""

from datetime import datetime, timedelta

from engine import Side
from rooms.play.games.finishing import FORFEIT
from rooms.play.games.game_finished import Consumer
from rooms.play.games.models import Game, Status
from rooms.tournaments.change import TournamentChange, locked_tournament
from rooms.tournaments.entries import pause_absentee
from rooms.tournaments.models import Leg, LegStatus, Result
from rooms.tournaments.scoring import recount

# At most so long between the two games of a pairing: enough to see how the first one ended.
_BETWEEN_LEGS_SECONDS = 5


def _count_game(game: Game, now: datetime) -> None:
    with locked_tournament(str(game.tournament_id), now) as change:
        leg = Leg.objects.select_related("goat", "tiger").filter(game=game).first()
        if leg is None or leg.status != LegStatus.PLAYING:
            return
        ends_at = change.tournament.ends_at
        if ends_at is not None and game.ended_at is not None and game.ended_at > ends_at:
            return
        if game.reason in (FORFEIT, "abandonment"):
            pause_absentee(change, leg.entrant_on(Side(game.winner).opponent))
        if game.status == Status.FINISHED:
            decide(change, leg, Result(game.winner or Result.DRAW), forfeit=game.reason == FORFEIT)
        else:
            # Aborted by an operator, or because the house bot could not move.
            winner = Side(game.ai_side).opponent if game.ai_side else Result.NEITHER
            decide(change, leg, Result(winner), forfeit=True)


COUNT_GAME = Consumer("tournament", lambda game: bool(game.tournament_id), _count_game)


def decide(change: TournamentChange, leg: Leg, result: Result, *, forfeit: bool = False) -> None:
    tournament, now = change.tournament, change.now
    leg.status, leg.forfeit, leg.due_at = LegStatus.DECIDED, forfeit, None
    for entrant in filter(None, (leg.goat, leg.tiger)):
        entrant.free_at = now + timedelta(seconds=tournament.pause_seconds)
    store_result(change, leg, result)
    if leg.tiger is not None and leg.number < tournament.games_per_pairing:
        tournament.legs.create(
            round=leg.round,
            board=leg.board,
            number=leg.number + 1,
            goat=leg.tiger,
            tiger=leg.goat,
            created_at=now,
            due_at=now + timedelta(seconds=min(tournament.pause_seconds, _BETWEEN_LEGS_SECONDS)),
        )


def store_result(change: TournamentChange, leg: Leg, result: Result) -> None:
    leg.result = result
    leg.save(update_fields=["status", "result", "forfeit", "corrected", "due_at"])
    recount(change.tournament, [entrant for entrant in (leg.goat, leg.tiger) if entrant])
    change.add_event(
        "result", leg_id=leg.pk, game_id=leg.game_id, result=str(result), corrected=leg.corrected
    )
