// What a move is worth to the side that makes it: as a sign, in words, and on the board.

import { distance } from "baghbakri-client/board/geometry.js";
import { readMove } from "baghbakri-client/board/notation.js";
import { numberText, t, tp } from "../i18n.js";
import { h, svg } from "../ui/dom.js";
import { factsText, movesText, outcomeText } from "../ui/words.js";

const SIGNS = { win: "+", draw: "=", loss: "−", unknown: "?" };
const SMALLEST_BADGE = 30;

function worthOf({ outcome, drawn_by_no_progress: drawn }, turn) {
  if (!outcome) return "unknown";
  if (outcome === "draw" || drawn) return "draw";
  return outcome === turn ? "win" : "loss";
}

function signOf(value, turn) {
  const worth = worthOf(value, turn);
  return SIGNS[worth] + (value.plies && worth !== "draw" ? numberText(value.plies) : "");
}

export function valueText({ outcome, plies, drawn_by_no_progress: drawn }) {
  if (!outcome) return t("Unknown");
  if (drawn) return factsText(tp("result", "Draw"), t("The win would take too long."));
  return factsText(outcomeText({ result: { winner: outcome } }), plies && movesText(plies));
}

export const valueSign = (value, turn) =>
  h(
    `span.value.${worthOf(value, turn)}`,
    { role: "img", "aria-label": valueText(value) },
    signOf(value, turn),
  );

/** Several pieces may reach one point, so each slide's badge stops short, on the way from its own. */
function badgePlace(start, end, { radius }) {
  const length = distance(start, end);
  const share = Math.max(0, Math.min(1.2 * radius, length - radius - SMALLEST_BADGE)) / length;
  return { x: end.x + (start.x - end.x) * share, y: end.y + (start.y - end.y) * share };
}

/**
 * A badge for every move of known worth or, once a piece is `selected`, for each of its own.
 * The AI's choice has its ring even if its worth is unknown.
 */
export function drawValues({ moves, turn, best_move }, geometry, selected) {
  return moves.map((value) => {
    const { from, to } = readMove(value.move);
    if (!to || (selected && from !== selected)) return null;
    if (!value.outcome && value.move !== best_move) return null;
    const [start, end] = [from && !selected && geometry.at(from), geometry.at(to)];
    const { x, y } = start ? badgePlace(start, end, geometry) : end;
    const r = Math.max(SMALLEST_BADGE, geometry.radius * (start ? 0.48 : 0.66));
    const sign = signOf(value, turn);
    const size = r * Math.min(1.4, 2.8 / (sign.length + 0.4));
    return svg(
      `g.value.${worthOf(value, turn)}${value.move === best_move ? ".best" : ""}`,
      { "data-move": value.move },
      start && svg("line", { x1: x, y1: y, x2: end.x, y2: end.y }),
      svg("circle", { cx: x, cy: y, r }),
      value.outcome && svg("text", { x, y, "font-size": size }, sign),
    );
  });
}
