"""What two players agree on during and after a game: draws, takebacks and rematches."""

from datetime import datetime

from engine import GOAT, TIGER, Side
from rooms.core.callers import User
from rooms.core.problems import Problem
from rooms.core.sweeper import first_ids
from rooms.core.words import words
from rooms.play.games import board
from rooms.play.games.change import Change
from rooms.play.games.finishing import Verdict, finish_game
from rooms.play.games.locking import locked_game, require_active, side_of, withdraw_rematch
from rooms.play.games.models import Game, Kind, Status
from rooms.play.games.problems import GameNotOver
from rooms.play.games.selectors import played_by
from rooms.play.games.starting import Ai, admit_to_game, start_game
from rooms.play.games.timing import LIVE_REMATCH_LIFE, switch_clock


class NoOffer(Problem):
    """There is no such offer to answer. It may have been withdrawn, or ended by a move."""

    status, code = 409, "no_offer"


class OfferNotAllowed(Problem):
    """This game doesn't allow that offer. `detail` says why."""

    status, code = 409, "offer_not_allowed"
    plainly = words("This game doesn't allow that offer.")


class OfferTooSoon(Problem):
    """You offered that a moment ago. Play on first; a rematch is offered only once."""

    status, code = 409, "offer_too_soon"


class OfferPending(Problem):
    """Your opponent has just made that offer. Accept it or decline it first."""

    status, code = 409, "offer_pending"


ACTIONS = ("offer", "ask", "accept", "decline")
_OFFERING = ("offer", "ask")
# A finished game's revision stands still, so this also allows each side one rematch offer.
PAUSE_PLIES = 10


def draw(*, game_id: str, user: User, action: str, now: datetime) -> Game:
    with locked_game(game_id, now) as change:
        game = change.game
        side = side_of(game, user)
        require_active(game)
        if game.ai_side:
            raise OfferNotAllowed(words("The AI takes no draw offers. Play on, or resign."))
        if _negotiate(change, "draw", side, action):
            finish_game(change, Verdict(None, "agreement"))
    return game


def takeback(*, game_id: str, user: User, action: str, now: datetime) -> Game:
    """Undoes the asker's last move, or whole chain, and any reply. In a local game, one ply."""
    with locked_game(game_id, now) as change:
        game = change.game
        side = side_of(game, user)
        require_active(game)
        if game.tournament_id:
            raise OfferNotAllowed(words("Tournament games have no takebacks."))
        if game.rated:
            raise OfferNotAllowed(words("Rated games have no takebacks."))
        asker = Side(game.offers.get("takeback", side))
        ply = _first_ply_to_undo(game, asker)
        if ply is None and action in _OFFERING:
            raise OfferNotAllowed(words("You have no move to take back."))
        if _negotiate(change, "takeback", side, action) and ply is not None:
            _rewind(change, ply - 1)
    return game


def _first_ply_to_undo(game: Game, asker: Side) -> int | None:
    if game.kind == Kind.LOCAL:
        return game.ply or None
    plies = game.history.order_by("-ply").values_list("ply", flat=True)
    last = plies.filter(side=asker).first()
    if last is not None and asker is TIGER:
        return (plies.filter(side=GOAT, ply__lt=last).first() or 0) + 1
    return last


def _rewind(change: Change, ply: int) -> None:
    game = change.game
    board.store(game, board.replay(game, ply))
    undone = game.history.filter(ply__gt=ply)
    turns = [
        Side(side)
        for side, position in undone.values_list("side", "position")
        if board.position_of(game.ruleset, position).turn != side
    ]
    undone.delete()
    game.move_text = " ".join(game.moves[:ply])
    game.ply = ply
    game.revision += 1
    game.offers = {}
    switch_clock(game, undone_turns=turns, now=change.now)
    change.add_event("takeback", moves=game.moves)


def rematch(*, game_id: str, user: User, action: str, now: datetime) -> Game:
    """Returns the old game, whose `rematch_id` names the new one once it is agreed."""
    with locked_game(game_id, now) as change:
        game = change.game
        side = side_of(game, user)
        if game.is_active:
            raise GameNotOver
        if game.tournament_id:
            raise OfferNotAllowed(words("Tournament games have no rematches."))
        if game.rematch_id:
            return game
        # Or aborting would be a way to choose the side that a seek didn't give.
        swaps = game.status != Status.ABORTED
        # Declining needs no opponent, whose account may be closed by now.
        sides = () if action == "decline" else Side
        players = {each.opponent if swaps else each: _player(game, each) for each in sides}
        if action in _OFFERING:
            admit_to_game(user)
        if _negotiate(change, "rematch", side, action):
            game.rematch_id = start_game(players=players, terms=game.terms, asker=user, now=now).id
            change.add_event("offer", offer="rematch", action="accepted", side=side.value)
        waits = game.is_live and "rematch" in game.offers
        game.deadline = (game.deadline or now + LIVE_REMATCH_LIFE) if waits else None
    return game


def withdraw_live_rematches(user_id: str, now: datetime) -> None:
    lapsing = Game.objects.filter(deadline__range=(now, now + 2 * LIVE_REMATCH_LIFE))
    for game_id in first_ids(lapsing.filter(played_by(user_id), ended_at__isnull=False)):
        with locked_game(game_id, now) as change:
            if change.game.offers.get("rematch") in change.game.sides_of(user_id):
                withdraw_rematch(change)


def _player(game: Game, side: Side) -> User | Ai:
    if game.kind == Kind.AI and game.ai_side == side and game.ai_level is not None:
        return Ai(game.ai_level)
    user = game.user_on(side)
    if user is None or not user.is_active:
        raise OfferNotAllowed(words("Your opponent's account is closed."))
    return user


def _negotiate(change: Change, kind: str, side: Side, action: str) -> bool:
    """Take one step, and say whether both sides now agree. Only people need asking."""
    game = change.game
    if (game.ai_side or game.kind != Kind.ONLINE) and action in _OFFERING:
        return True
    offered_by = game.offers.get(kind)
    if offered_by == side.opponent and action == "ask":
        raise OfferPending
    if offered_by == side.opponent and action != "decline":
        change.tell_of_offer(kind, "accepted", side)
        del game.offers[kind], game.offer_pauses[f"{kind}:{offered_by}"]
        return True
    if action in _OFFERING:
        if offered_by is None:
            _offer(change, kind, side)
    elif action == "decline" and offered_by is not None:
        del game.offers[kind]
        done = "withdrawn" if offered_by == side else "declined"
        change.add_offer_event(kind, done, side)
    else:
        raise NoOffer
    return False


def _offer(change: Change, kind: str, side: Side) -> None:
    game, key = change.game, f"{kind}:{side}"
    if game.revision < game.offer_pauses.get(key, 0):
        raise OfferTooSoon
    game.offers[kind], game.offer_pauses[key] = side.value, game.revision + PAUSE_PLIES
    change.add_offer_event(kind, "offered", side)
