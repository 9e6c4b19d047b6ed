// Who stood better after each ply: goats above the middle, tigers below.

import { t } from "../i18n.js";
import { setAttributes, svg } from "../ui/dom.js";
import { verdictOf } from "./verdicts.js";

const [WIDTH, HEIGHT, PAD] = [320, 104, 7];
const CAPTION_HEIGHT = 17;

export function reviewGraph({ graph, moves }, goTo) {
  const plies = Math.max(1, graph.length - 1);
  const x = (ply) => PAD + (ply / plies) * (WIDTH - 2 * PAD);
  const y = (advantage) => HEIGHT / 2 - advantage * (HEIGHT / 2 - CAPTION_HEIGHT);
  const curve = graph.map(({ ply, advantage }) => `${x(ply)},${y(advantage)}`).join(" ");
  const area = (classes, top) =>
    svg(
      "svg",
      { y: top, width: WIDTH, height: HEIGHT / 2, viewBox: `0 ${top} ${WIDTH} ${HEIGHT / 2}` },
      svg(`polygon${classes}`, { points: `${x(0)},${y(0)} ${curve} ${x(plies)},${y(0)}` }),
    );
  const mark = (move) =>
    svg(`circle.mark${verdictOf(move).classes}`, {
      cx: x(move.ply),
      cy: y(graph[move.ply].advantage),
      r: 4,
    });
  const cursor = svg("line.cursor", { y1: 0, y2: HEIGHT });
  const element = svg(
    "svg.graph.review-graph",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t("Who stood better after each move"),
    },
    area(".goats", 0),
    area(".tigers", HEIGHT / 2),
    svg("line.axis", { x2: WIDTH, y1: y(0), y2: y(0) }),
    svg("polyline.curve", { points: curve }),
    svg("text", { x: PAD, y: 12 }, t("Goats better")),
    svg("text", { x: PAD, y: HEIGHT - 3 }, t("Tigers better")),
    cursor,
    moves.filter(verdictOf).map(mark),
  );
  element.addEventListener("click", ({ clientX }) => {
    const { left, width } = element.getBoundingClientRect();
    goTo(Math.round(((((clientX - left) / width) * WIDTH - PAD) / (WIDTH - 2 * PAD)) * plies));
  });
  return { element, point: (ply) => setAttributes(cursor, { x1: x(ply), x2: x(ply) }) };
}
