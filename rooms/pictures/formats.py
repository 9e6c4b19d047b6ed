"""How each kind of picture is drawn. The slow kinds each have a thread and a process."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rooms.limits.budgets import Budget
from rooms.live import lanes
from rooms.pictures import budgets
from rooms.pictures.drawing.gif import draw_gif
from rooms.pictures.drawing.raster import draw_png
from rooms.pictures.drawing.svg import draw_svg
from rooms.records.side_process import SideProcess


@dataclass(frozen=True)
class PictureFormat:
    suffix: str
    media_type: str
    painter: Callable[..., bytes]
    lane: lanes.Lane
    process: SideProcess | None = None
    budget: Budget | None = None

    def draw(self, *arguments: Any) -> bytes:
        if self.process is None:
            return self.painter(*arguments)
        return self.process.run(self.painter, *arguments)


SVG = PictureFormat("svg", "image/svg+xml", draw_svg, lanes.GENERAL)
PNG = PictureFormat(
    "png", "image/png", draw_png, lanes.Lane("pngs", 1), SideProcess(), budgets.PNGS
)
GIF = PictureFormat(
    "gif", "image/gif", draw_gif, lanes.Lane("gifs", 1), SideProcess(), budgets.GIFS
)
