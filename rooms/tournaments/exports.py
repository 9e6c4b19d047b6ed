"""A tournament's games as records, and its standings for a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence

from engine.records import write_record
from rooms.play.games.models import Game
from rooms.play.games.selectors import with_players
from rooms.play.players import DELETED_NAME
from rooms.study.history.downloads import BATCH
from rooms.study.records.selectors import full_records
from rooms.tournaments.models import Leg, Tournament
from rooms.tournaments.standings import Place, places

_FIGURES = ("points", "buchholz", "sonneborn_berger", "wins", "draws", "losses")
# Without it, a spreadsheet reads the file in the machine's old code page.
_BYTE_ORDER_MARK = "\ufeff"


def file_name(tournament: Tournament, extension: str) -> str:
    name = re.sub(r'[\\/:*?"<>|%\s]+', " ", tournament.name).strip(" .")
    # Most file systems take 255 bytes.
    return f"{name.encode()[:200].decode(errors='ignore') or 'tournament'}.{extension}"


def record_tags(games: Sequence[Game]) -> dict[str, dict[str, str]]:
    """By game. In a pairing of two games, `Round` is like 3.1 and 3.2."""
    legs = Leg.objects.filter(game__in=[game.pk for game in games if game.tournament_id])
    tags = {}
    for leg in legs.select_related("tournament"):
        part = f".{leg.number}" if leg.tournament.games_per_pairing > 1 else ""
        tags[str(leg.game_id)] = {
            "Event": leg.tournament.name or "?",
            "Round": f"{leg.round}{part}",
        }
    return tags


def pgn_chunks(tournament: Tournament) -> Iterator[bytes]:
    legs = tournament.legs.exclude(game=None).order_by("round", "board", "number")
    game_ids = list(legs.values_list("game", flat=True))
    for start in range(0, len(game_ids), BATCH):
        batch = game_ids[start : start + BATCH]
        games = with_players().in_bulk(batch)
        records = full_records([games[game_id] for game_id in batch])
        yield "".join(f"{write_record(record)}\n" for record in records).encode()


def standings_csv(tournament: Tournament) -> bytes:
    """Text is quoted, so a spreadsheet that splits at semicolons finds no cell inside a name."""
    text = io.StringIO()
    csv.writer(text).writerow(["rank", "username", "name", *_FIGURES, "status"])
    rows = map(_row, places(tournament, after=None, limit=tournament.players))
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return (_BYTE_ORDER_MARK + text.getvalue()).encode()


def _row(place: Place) -> list[object]:
    entrant, user = place.entrant, place.entrant.user
    names = (user.username, user.display_name or user.username) if user else ("", DELETED_NAME)
    figures = (getattr(entrant, name) for name in _FIGURES)
    shortest = (int(figure) if figure == int(figure) else figure for figure in figures)
    return [place.rank, *map(_as_text, names), *shortest, entrant.status]


def _as_text(cell: str) -> str:
    is_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
