"""How each kind of picture is drawn. The slow kinds each have a thread and a process."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rooms.core.limits.budgets import Budget
from rooms.core.threads import executors
from rooms.core.threads.side_process import SideProcess
from rooms.study.pictures.drawing.gif import draw_gif
from rooms.study.pictures.drawing.raster import draw_png
from rooms.study.pictures.drawing.svg import draw_svg

PNGS = Budget("pngs", 300, 60, "PNG pictures drawn for one user or address")
GIFS = Budget("gifs", 20, 60, "animations drawn for one user or address")


@dataclass(frozen=True)
class PictureFormat:
    suffix: str
    media_type: str
    painter: Callable[..., bytes]
    executor: executors.Executor
    process: SideProcess | None = None
    budget: Budget | None = None

    def draw(self, *arguments: Any) -> bytes:
        if self.process is None:
            return self.painter(*arguments)
        return self.process.run(self.painter, *arguments)


SVG = PictureFormat("svg", "image/svg+xml", draw_svg, executors.GENERAL)
PNG = PictureFormat(
    "png", "image/png", draw_png, executors.Executor("pngs", 1), SideProcess(), PNGS
)
GIF = PictureFormat(
    "gif", "image/gif", draw_gif, executors.Executor("gifs", 1), SideProcess(), GIFS
)
