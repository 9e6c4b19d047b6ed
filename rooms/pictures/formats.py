"""How each kind of picture is drawn. The slow kinds each have a thread and a process."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rooms.limits.budgets import Budget
from rooms.live import lanes
from rooms.pictures import budgets
from rooms.pictures.drawing.gif import draw_gif
from rooms.pictures.drawing.raster import draw_png
from rooms.pictures.drawing.studio import Studio, StudioFailed
from rooms.pictures.drawing.svg import draw_svg
from rooms.problems import Unavailable


@dataclass(frozen=True)
class PictureFormat:
    suffix: str
    media_type: str
    painter: Callable[..., bytes]
    lane: lanes.Lane
    studio: Studio | None = None
    budget: Budget | None = None

    def draw(self, *arguments: Any) -> bytes:
        if self.studio is None:
            return self.painter(*arguments)
        try:
            return self.studio.draw(self.painter, *arguments)
        except StudioFailed:
            raise Unavailable("The drawing process stopped.", retry_after_seconds=5) from None


SVG = PictureFormat("svg", "image/svg+xml", draw_svg, lanes.GENERAL)
PNG = PictureFormat("png", "image/png", draw_png, lanes.Lane("pngs", 1), Studio(), budgets.PNGS)
GIF = PictureFormat("gif", "image/gif", draw_gif, lanes.Lane("gifs", 1), Studio(), budgets.GIFS)
