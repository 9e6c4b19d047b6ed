from django.db import models

from rooms.play.games.models import Game


class Notes(models.Model):
    """What an imported record held besides its moves, clocks and result."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="notes")
    # [name, value] pairs: PostgreSQL would reorder the keys of an object.
    tags = models.JSONField(default=list)
    # By ply. The one at "0" stands before the first move.
    comments = models.JSONField(default=dict)
    # The server shows such a game as aborted, since nobody can move in it.
    unfinished = models.BooleanField(default=False)

    @property
    def comments_by_ply(self) -> list[dict[str, int | str]]:
        plies = sorted(map(int, self.comments))
        return [{"ply": ply, "text": self.comments[str(ply)]} for ply in plies]
