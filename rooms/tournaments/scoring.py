"""Points and tie-breaks. They are stored with a sort key, so that no reader has to sort."""

from collections.abc import Sequence
from typing import NamedTuple

from rooms.tournaments.models import Entrant, EntrantStatus, Format, LegStatus, Result, Tournament
from rooms.tournaments.selectors import legs_of

ARENA_WIN = 2
STREAK_THAT_DOUBLES = 2
# The sort key of one who was removed: last, and without a rank.
UNRANKED = -1

_TIE_BREAKS: dict[str, tuple[str, ...]] = {
    Format.ARENA: ("wins",),
    Format.SWISS: ("buchholz", "sonneborn_berger"),
    Format.ROUND_ROBIN: ("sonneborn_berger", "wins"),
}
_BITS_A_FIGURE = 20
_COUNTED = [
    *("points", "buchholz", "sonneborn_berger", "wins", "draws", "losses", "streak"),
    *("side_balance", "last_sides", "last_opponent_id", "free_at", "sort_key"),
]


class _Outcome(NamedTuple):
    """A decided leg, as one of its entrants sees it."""

    opponent_id: int | None
    score: float
    opponent_score: float
    # "g" or "t". Blank if no game began.
    side: str


def recount(tournament: Tournament, players: Sequence[Entrant]) -> None:
    """After a leg of these entrants was decided or corrected. Their opponents' figures follow."""
    outcomes = _outcomes_of(players)
    gains = {}
    for player in players:
        before = player.points
        _count_games(tournament, player, outcomes[player.pk])
        gains[player.pk] = player.points - before

    everyone = {player.pk: player for player in players}
    if not tournament.is_arena:
        met = {outcome.opponent_id for each in outcomes.values() for outcome in each}
        others = Entrant.objects.in_bulk(met - {None, *everyone})
        everyone |= others
        for player in players:
            _count_tie_breaks(player, outcomes[player.pk], everyone)
            _pass_on(gains[player.pk], outcomes[player.pk], others)

    for entrant in everyone.values():
        entrant.sort_key = sort_key_of(tournament, entrant)
    # `bulk_update` takes several times as long to build its statement.
    Entrant.objects.bulk_create(
        everyone.values(), update_conflicts=True, unique_fields=["id"], update_fields=_COUNTED
    )


def sort_key_of(tournament: Tournament, entrant: Entrant) -> int:
    if entrant.status == EntrantStatus.REMOVED:
        return UNRANKED
    key = 0
    for figure in ("points", *_TIE_BREAKS[tournament.format]):
        key = (key << _BITS_A_FIGURE) + int(4 * getattr(entrant, figure))
    return key


def _outcomes_of(players: Sequence[Entrant]) -> dict[int, list[_Outcome]]:
    outcomes: dict[int, list[_Outcome]] = {player.pk: [] for player in players}
    legs = (
        legs_of(*outcomes).order_by("pk").values_list("goat", "tiger", "game", "status", "result")
    )
    for goat, tiger, game, status, result in legs:
        if status != LegStatus.DECIDED:
            continue
        goats, tigers = _score(result, Result.GOAT), _score(result, Result.TIGER)
        if goat in outcomes:
            outcomes[goat].append(_Outcome(tiger, goats, tigers, "g" if game else ""))
        if tiger in outcomes:
            outcomes[tiger].append(_Outcome(goat, tigers, goats, "t" if game else ""))
    return outcomes


def _score(result: str, side: Result) -> float:
    return 0.5 if result == Result.DRAW else float(result == side)


def _count_games(tournament: Tournament, player: Entrant, outcomes: Sequence[_Outcome]) -> None:
    player.points = player.streak = 0
    for outcome in outcomes:
        if tournament.is_arena:
            worth = ARENA_WIN * (2 if player.streak >= STREAK_THAT_DOUBLES else 1)
        else:
            worth = 1 if outcome.opponent_id else tournament.games_per_pairing
        player.points += worth * outcome.score
        player.streak = player.streak + 1 if outcome.score == 1 else 0
        player.last_opponent_id = outcome.opponent_id
    scores = [outcome.score for outcome in outcomes if outcome.opponent_id]
    player.wins, player.draws, player.losses = map(scores.count, (1, 0.5, 0))
    sides = "".join(outcome.side for outcome in outcomes)
    player.side_balance, player.last_sides = sides.count("g") - sides.count("t"), sides[-2:]


def _count_tie_breaks(
    player: Entrant, outcomes: Sequence[_Outcome], everyone: dict[int, Entrant]
) -> None:
    games = [(everyone[each.opponent_id], each.score) for each in outcomes if each.opponent_id]
    player.buchholz = sum(opponent.points for opponent in {opponent for opponent, _ in games})
    player.sonneborn_berger = sum(opponent.points * score for opponent, score in games)


def _pass_on(gain: float, outcomes: Sequence[_Outcome], others: dict[int, Entrant]) -> None:
    """What a player's new points add to the tie-breaks of earlier opponents."""
    games = [(others[o.opponent_id], o.opponent_score) for o in outcomes if o.opponent_id in others]
    for opponent in {opponent for opponent, _ in games}:
        opponent.buchholz += gain
    for opponent, score in games:
        opponent.sonneborn_berger += gain * score
