from datetime import datetime

from engine import Side, get_ruleset
from rooms.callers import User
from rooms.clocks.clock import time_control_of
from rooms.clocks.running import switch_clock
from rooms.games import board
from rooms.games.change import Change
from rooms.games.endings import finish
from rooms.games.locking import changing, require_active, side_of
from rooms.games.models import Game, Kind
from rooms.games.problems import GameNotOver
from rooms.games.starting import Ai, admit_to_game, start_game
from rooms.offers.negotiation import negotiate
from rooms.offers.problems import OfferNotAllowed

ACTIONS = ("offer", "accept", "decline")


def draw(*, game_id: str, user: User, action: str, now: datetime) -> Game:
    with changing(game_id, now) as change:
        game = change.game
        side = side_of(game, user)
        require_active(game)
        if game.kind == Kind.AI:
            raise OfferNotAllowed("The AI takes no draw offers. Play on, or resign.")
        if negotiate(change, "draw", side, action):
            finish(change, winner=None, reason="agreement")
    return game


def takeback(*, game_id: str, user: User, action: str, now: datetime) -> Game:
    """Undoes the asker's last move and any reply to it. In a local game, one ply."""
    with changing(game_id, now) as change:
        game = change.game
        side = side_of(game, user)
        require_active(game)
        if game.rated:
            raise OfferNotAllowed("Rated games have no takebacks.")
        asker = Side(game.offers.get("takeback", side))
        ply = _last_ply(game, asker)
        if ply is None and action == "offer":
            raise OfferNotAllowed("You have no move to take back.")
        if negotiate(change, "takeback", side, action) and ply is not None:
            _rewind(change, ply - 1)
    return game


def _last_ply(game: Game, side: Side) -> int | None:
    moves = game.history.all() if game.kind == Kind.LOCAL else game.history.filter(side=side)
    return moves.order_by("-ply").values_list("ply", flat=True).first()


def _rewind(change: Change, ply: int) -> None:
    game = change.game
    board.store(game, board.replay(game, ply))
    game.history.filter(ply__gt=ply).delete()
    game.move_text = " ".join(game.moves[:ply])
    game.ply = ply
    game.revision += 1
    game.offers = {}
    switch_clock(game, change.now)
    change.record("takeback", moves=game.moves)


def rematch(*, game_id: str, user: User, action: str, now: datetime) -> Game:
    """Returns the old game, whose `rematch_id` names the new one once it is agreed."""
    with changing(game_id, now) as change:
        game = change.game
        side = side_of(game, user)
        if game.is_active:
            raise GameNotOver
        if game.rematch_id:
            return game
        players = {each.opponent: _player(game, each) for each in Side}
        if action != "decline":
            admit_to_game(user)
        if negotiate(change, "rematch", side, action):
            game.rematch_id = start_game(
                players=players,
                ruleset=get_ruleset(game.ruleset),
                position=board.position_of(game.ruleset, game.start_position),
                time_control=time_control_of(game.clock),
                private=game.private,
                rated=game.rated,
                now=now,
            ).id
            change.record("offer", offer="rematch", action="accepted", side=side.value)
    return game


def _player(game: Game, side: Side) -> User | Ai:
    if game.ai_side == side and game.ai_level is not None:
        return Ai(game.ai_level)
    user = game.user_on(side)
    if user is None or not user.is_active:
        raise OfferNotAllowed("Your opponent's account is closed.")
    return user
