// The board is one stop for Tab. Arrow keys go from point to point, and Enter or Space taps.

import { SIZE } from "./geometry.js";
import { SHED } from "./pointer.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function watchKeyboard({ element, board, shed, stop }, hand) {
  let current = board.geometry.near({ x: SIZE / 2, y: SIZE / 2 }) ?? board.geometry.points[0].name;

  function rove(name) {
    current = name;
    for (const [each, point] of board.points)
      point.setAttribute("tabindex", each === name ? 0 : -1);
  }
  rove(current);

  // Not on the board: an SVG that listens for the focus becomes a stop for Tab, with no cursor.
  element.addEventListener("focusin", ({ target }) => rove(target.dataset.point ?? current));
  // A point that a pointer focused would show no cursor either.
  board.element.addEventListener("mousedown", (event) => event.preventDefault());
  board.element.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in DIRECTIONS) {
      board.points.get(board.geometry.towards(current, DIRECTIONS[event.key])).focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) hand.tap(current);
    } else if (event.key === "Escape") hand.letGo();
    else return;
    event.preventDefault();
  });

  // A click with no pointer behind it comes from a key or from a screen reader.
  board.element.addEventListener("click", ({ detail, target }) => {
    if (detail === 0 && target.dataset.point) hand.tap(target.dataset.point);
  });
  stop.addEventListener("click", ({ detail }) => {
    // The button is about to vanish, and would take the focus with it.
    if (detail === 0) board.points.get(current).focus();
    hand.stop();
  });
  shed.addEventListener("click", ({ detail }) => {
    if (detail !== 0) return;
    hand.tap(SHED);
    board.points.get(current).focus();
  });
}
