"""What a messenger shows for a shared link to a game."""

from typing import NamedTuple

from django.conf import settings
from django.db import DatabaseError
from django.utils.translation import gettext

from engine import GOAT, TIGER, Side
from rooms.core.problems import NotFound
from rooms.play.games.models import Game
from rooms.play.games.selectors import visible_game
from rooms.play.games.snapshots import player


class Preview(NamedTuple):
    title: str
    url: str
    picture: str


def game_preview(game_id: str) -> Preview | None:
    """None for a private game, exactly as for one that doesn't exist."""
    try:
        game = visible_game(game_id, viewer=None)
    except (NotFound, DatabaseError):  # The page itself can wait for the database to return.
        return None
    names = {"goat": _name(game, GOAT), "tiger": _name(game, TIGER)}
    return Preview(
        title=gettext("%(goat)s v %(tiger)s") % names,
        url=f"{settings.PUBLIC_URL}/games/{game.id}",
        # With the ply, since messengers keep a picture for as long as its address is the same.
        picture=f"{settings.PUBLIC_URL}/api/v1/games/{game.id}/picture.png?ply={game.ply}",
    )


def _name(game: Game, side: Side) -> str:
    shown = player(game, side)
    return shown.get("username") or shown.get("name") or gettext("AI")
