// Turns presses on the board and the shed into taps and drags.

import { liftPiece, placeAt } from "./flights.js";

export const SHED = "shed";
const DRAG_AFTER_PX = 6;
const DOUBLE_TAP_MS = 500;

/** For what has just appeared under a finger: the tap on its way was meant for something else. */
export function ignoreTapsBriefly(element) {
  element.classList.add("untouchable");
  setTimeout(() => element.classList.remove("untouchable"), DOUBLE_TAP_MS);
  return element;
}

/**
 * `hand` has `sideToLift(origin)`, `lift(origin)`, `drop(origin, point or null)` and `tap(origin)`.
 * Returns a function that abandons the drag under way.
 */
export function watchPointer(stage, hand, signal) {
  const { board } = stage;
  let press = null;

  function release() {
    const ended = press;
    press = null;
    ended?.ghost?.remove();
    ended?.piece?.classList.remove("lifted");
    stage.element.querySelector(".hovered")?.classList.remove("hovered");
    return ended;
  }

  function abandon() {
    const ended = release();
    if (ended?.ghost) hand.drop(ended.origin, null);
  }

  function begin(event) {
    abandon();
    if (!event.isPrimary || event.button !== 0) return;
    const origin = stage.shed.contains(event.target) ? SHED : board.pointUnder(event);
    if (origin) press = { origin, start: event };
  }

  function move(event) {
    if (event.pointerId !== press?.start.pointerId) return;
    if (!press.ghost) {
      const { clientX, clientY } = press.start;
      if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < DRAG_AFTER_PX) return;
      const side = hand.sideToLift(press.origin);
      if (!side) return;
      press.ghost = liftPiece(side, board.pieceWidth * 1.15, board.element);
      press.piece = board.pieceAt(press.origin);
      press.piece?.classList.add("lifted");
      hand.lift(press.origin);
    }
    press.ghost.style.transform = placeAt(event);
    const under = board.pointUnder(event);
    for (const [name, point] of board.points) point.classList.toggle("hovered", name === under);
  }

  function end(event) {
    if (event.pointerId !== press?.start.pointerId) return;
    const { origin, ghost } = release();
    const point = board.pointUnder(event);
    // A piece that wobbled back onto its own point stays chosen, as after a tap.
    if (ghost && point !== origin) hand.drop(origin, point);
    // Sliding off an empty point takes the press back.
    const takenBack = point !== origin && origin !== SHED && !board.pieceAt(origin);
    if (!ghost && !takenBack) hand.tap(origin);
  }

  // Only a finger that can lift something keeps the page from scrolling.
  function holdPage(event) {
    if (press && hand.sideToLift(press.origin) && event.cancelable) event.preventDefault();
  }

  for (const element of [board.element, stage.shed]) {
    element.addEventListener("pointerdown", begin);
    element.addEventListener("touchstart", holdPage, { passive: false });
  }
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  for (const type of ["pointercancel", "blur", "contextmenu"])
    addEventListener(type, abandon, { signal });
  addEventListener("keydown", (event) => event.key === "Escape" && abandon(), { signal });
  signal.addEventListener("abort", release);
  return abandon;
}
