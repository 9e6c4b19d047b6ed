"""Lays out one position: the board, the last move, the tiger's mouth and the shed."""

from collections.abc import Iterator
from math import ceil, dist

from engine import STOP, TIGER, Move, Position
from engine.records import Ending, Record
from engine.records.record import ABORTED, UNKNOWN
from rooms.study.pictures.drawing import colours as c
from rooms.study.pictures.drawing import figures
from rooms.study.pictures.drawing.board import between, empty_board, piece_radius, places
from rooms.study.pictures.drawing.shapes import XY, Label, Polygon, Scene, Stamp, Stroke, disc

_PANEL_X = 560
_MOUTH_Y, _SHED_Y = 84, 376


def position_scene(
    position: Position, last_move: Move | None = None, ply: int = 0, ending: Ending | None = None
) -> Scene:
    if ending is None and position.result is not None:
        ending = Ending(position.result.winner, position.result.reason)
    caption = _caption(position, last_move, ply, ending)
    stamps = (
        Stamp("board", empty_board(position.ruleset)),
        *_pieces(position, last_move),
        *_mouth(position),
        *_shed(position),
        *(_text(line, 240 + 22 * row - 11 * len(caption), 15) for row, line in enumerate(caption)),
    )
    return Scene(f"Tigers and Goats, {position}. {'. '.join(caption)}.", stamps)


def game_scenes(record: Record) -> Iterator[Scene]:
    """The start, then each ply."""
    last_moves = [None, *record.moves]
    for ply, position in enumerate(record.positions()):
        ending = record.ending if ply == len(record.plies) else None
        yield position_scene(position, last_moves[ply], ply, ending)


def _caption(
    position: Position, last_move: Move | None, ply: int, ending: Ending | None
) -> list[str]:
    lines = [f"Ply {ply}: {last_move}" if ply else str(last_move)] if last_move else []
    if ending is None:
        return [*lines, f"{position.turn.capitalize()}s to move"]
    if ending.reason == ABORTED:
        return [*lines, "Aborted"]
    lines.append(f"{ending.winner.capitalize()}s win" if ending.winner else "Draw")
    return lines if ending.reason == UNKNOWN else [*lines, ending.reason.replace("_", " ")]


def _pieces(position: Position, last_move: Move | None) -> Iterator[Stamp]:
    at, radius = places(position.ruleset), piece_radius(position.ruleset)
    scale = round(radius / figures.PIECE_RADIUS, 3)
    if last_move and last_move != STOP:
        yield Stamp("last-move", figures.HALO, at[last_move.target], scale)
        if last_move.origin:
            yield _arrow(at[last_move.origin], at[last_move.target], radius * 1.2)
    for name, side in position.pieces.items():
        yield Stamp(side.value, figures.TIGER if side is TIGER else figures.GOAT, at[name], scale)
    # After the pieces, since a stack outlives a kill.
    if last_move and last_move.killed:
        yield Stamp("kill", figures.CROSS, at[last_move.killed], scale)
    for name, count in position.stacks.items():
        yield _stack_count(count, (at[name][0] + radius * 0.8, at[name][1] + radius * 0.7))


def _stack_count(count: int, place: XY) -> Stamp:
    rim, ground = disc((0, 0), 15, c.WHITE), disc((0, 0), 13, c.INK)
    return Stamp("stack", (rim, ground, Label((0, 0), str(count), 18, c.WHITE)), place)


def _arrow(origin: XY, target: XY, short_by: float) -> Stamp:
    end = (target[0] - origin[0], target[1] - origin[1])
    length = max(1, dist(origin, target))
    tail, neck, tip = (
        between((0, 0), end, distance / length)
        for distance in (min(15, length - short_by - 15), length - short_by - 15, length - short_by)
    )
    across = (-end[1] / length * 10, end[0] / length * 10)
    barbs = [(neck[0] + side * across[0], neck[1] + side * across[1]) for side in (1, -1)]
    figure = (Stroke((tail, neck), 7, c.LAST_MOVE), Polygon((tip, *barbs), c.LAST_MOVE))
    return Stamp("last-move", figure, origin)


def _mouth(position: Position) -> Iterator[Stamp]:
    killed, needed = position.goats_killed, position.ruleset.kills_to_win
    yield Stamp("mouth", figures.MOUTH, (_PANEL_X, _MOUTH_Y))
    per_row, step = (3, 26) if needed <= 6 else (6, 13)
    for index in range(min(killed, 24)):
        row, column = divmod(index, per_row)
        in_row = min(per_row, killed - row * per_row)
        x = _PANEL_X + (column - (in_row - 1) / 2) * step
        yield Stamp("killed-goat", figures.GOAT, (x, _MOUTH_Y + 18 + row * step), step / 100)
    yield _text(f"Killed: {killed} of {needed}", _MOUTH_Y + 90, 14)


def _shed(position: Position) -> Iterator[Stamp]:
    if not position.ruleset.shed:
        yield _text(f"On the board: {position.goats_on_board}", _SHED_Y + 87, 14)
        return
    yield Stamp("shed", figures.SHED, (_PANEL_X, _SHED_Y))
    per_row = max(5, ceil((position.ruleset.goats * 1.25) ** 0.5))
    step = 120 / per_row
    for index in range(position.goats_in_shed):
        row, column = divmod(index, per_row)
        place = (_PANEL_X - 60 + (column + 0.5) * step, _SHED_Y + 66 - (row + 0.5) * step)
        yield Stamp("waiting-goat", figures.GOAT, place, step / 100)
    yield _text(f"In the shed: {position.goats_in_shed}", _SHED_Y + 87, 14)


def _text(text: str, y: float, size: float) -> Stamp:
    return Stamp("caption", (Label((0, 0), text, size, c.INK),), (_PANEL_X, y))
