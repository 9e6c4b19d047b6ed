from rooms.problems import Problem


class NoOffer(Problem):
    """There is no such offer to answer. It may have been withdrawn, or ended by a move."""

    status, code = 409, "no_offer"


class OfferNotAllowed(Problem):
    """This game doesn't allow that offer. `detail` says why."""

    status, code = 409, "offer_not_allowed"


class OfferTooSoon(Problem):
    """You offered that a moment ago. Play on first; a rematch is offered only once."""

    status, code = 409, "offer_too_soon"
