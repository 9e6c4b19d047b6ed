// The still parts of a board, and the shapes that go on it.

import { svg } from "./dom.js";
import { distance, Geometry, SIZE } from "./geometry.js";
import { numberText } from "./i18n.js";
import { readMove, readPosition } from "./notation.js";

export const circle = (classes, { x, y }, r) => svg(`circle${classes}`, { cx: x, cy: y, r });

export const boardCanvas = (attributes, ...content) =>
  svg("svg.board", { viewBox: `0 0 ${SIZE} ${SIZE}`, ...attributes }, content);

export function drawGround(ruleset, geometry) {
  const line = (classes, { points }) => {
    const places = points.map((name) => geometry.at(name));
    return svg(`polyline${classes}`, { points: places.map(({ x, y }) => `${x},${y}`).join(" ") });
  };
  const purple = ruleset.lines.filter((each) => each.purple);
  return svg(
    "g",
    { "aria-hidden": true },
    svg("rect.ground", { width: SIZE, height: SIZE, rx: 28 }),
    ruleset.lines.filter((each) => !each.purple).map((each) => line(".line", each)),
    // Crossbars, like a fence's, tell a purple line apart without its colour.
    purple.map((each) => [line(".line.purple", each), line(".line.purple.crossbars", each)]),
    geometry.points.map((point) => circle(".dot", point, 13)),
  );
}

/** Row numbers, and a letter for each column or, where there are no columns, for each point. */
export function drawCoordinates({ points, radius }) {
  const rows = new Map(points.map(({ name, y }) => [name.slice(1), y]));
  const columns = new Map(points.map(({ name, x }) => [name[0], x]));
  const aligned = points.every(({ name, x }) => columns.get(name[0]) === x);
  const letters = aligned
    ? [...columns].map(([letter, x]) => svg("text", { x, y: SIZE - 19 }, letter))
    : points.map(({ name, x, y }) => svg("text", { x: x + radius * 0.55, y: y + radius }, name[0]));
  return svg(
    "g.coordinates",
    { "aria-hidden": true },
    [...rows].map(([row, y]) => svg("text", { x: 17, y }, row)),
    letters,
  );
}

export function drawPiece(side, point, radius) {
  const box = { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius };
  const piece = svg(
    "g.piece",
    { "data-side": side },
    circle(".shadow", { x: 0, y: radius * 0.14 }, radius * 0.92),
    svg("use", { href: `#${side}`, ...box }),
  );
  return placePiece(piece, point);
}

export function placePiece(piece, { name, x, y }) {
  piece.dataset.at = name;
  piece.style.transform = `translate(${x}px, ${y}px)`;
  return piece;
}

export const drawStackCounts = (stacks, geometry) =>
  Object.entries(stacks).map(([name, count]) => {
    const { x, y } = geometry.at(name);
    const shift = geometry.radius * 0.7;
    return svg(
      "g.stack-count",
      { "data-at": name, transform: `translate(${x + shift} ${y + shift})` },
      svg("circle", { r: 37 }),
      svg("text", numberText(count)),
    );
  });

/** A placement's arrow comes from the shed's direction. A stop has none. */
export function drawArrow(move, geometry) {
  const { from, to } = readMove(move);
  if (!to) return null;
  const end = geometry.at(to);
  const start = from ? geometry.at(from) : { x: end.x + 95, y: end.y + 95 };
  const length = distance(start, end);
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const [tail, neck] = [from ? geometry.radius * 0.6 : 0, length - 58];
  return svg(
    "g.arrow",
    { "data-move": move },
    !from && circle("", end, geometry.radius * 0.75),
    svg("path", {
      d: `M${Math.min(tail, neck)} -13H${neck}V-36L${length} 0 ${neck} 36V13H${Math.min(tail, neck)}Z`,
      transform: `translate(${start.x} ${start.y}) rotate(${angle})`,
    }),
  );
}

/** A picture of a position. Without a label it is decoration. */
export function diagram(ruleset, position = ruleset.start_position, { label, arrows = [] } = {}) {
  const geometry = new Geometry(ruleset);
  const { board, stacks } = readPosition(position);
  return boardCanvas(
    label ? { role: "img", "aria-label": label } : { "aria-hidden": true },
    drawGround(ruleset, geometry),
    Object.entries(board).map(([name, side]) =>
      drawPiece(side, geometry.at(name), geometry.radius),
    ),
    arrows.map((move) => drawArrow(move, geometry)),
    drawStackCounts(stacks, geometry),
  );
}
