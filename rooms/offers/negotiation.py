from engine import Side
from rooms.games.change import Change
from rooms.games.models import Kind
from rooms.offers.problems import NoOffer, OfferTooSoon

# A finished game's revision stands still, so this also allows each side one rematch offer.
PAUSE_PLIES = 10


def negotiate(change: Change, kind: str, side: Side, action: str) -> bool:
    """Take one step, and say whether both sides now agree. Only people need asking."""
    game = change.game
    if game.kind != Kind.ONLINE and action == "offer":
        return True
    offered_by = game.offers.get(kind)
    others = {name: by for name, by in game.offers.items() if name != kind}

    if offered_by == side.opponent and action != "decline":
        game.offers = others
        game.offer_pauses = {**game.offer_pauses, f"{kind}:{offered_by}": 0}
        return True
    if action == "offer":
        if offered_by is None:
            _offer(change, kind, side)
    elif action == "decline" and offered_by is not None:
        game.offers = others
        done = "withdrawn" if offered_by == side else "declined"
        change.record("offer", offer=kind, action=done, side=side.value)
    else:
        raise NoOffer
    return False


def _offer(change: Change, kind: str, side: Side) -> None:
    game, key = change.game, f"{kind}:{side}"
    if game.revision < game.offer_pauses.get(key, 0):
        raise OfferTooSoon
    game.offers = {**game.offers, kind: side.value}
    game.offer_pauses = {**game.offer_pauses, key: game.revision + PAUSE_PLIES}
    change.record("offer", offer=kind, action="offered", side=side.value)
