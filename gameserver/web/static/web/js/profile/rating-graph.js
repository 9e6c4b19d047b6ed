import { numberText, t } from "../i18n.js";
import { svg } from "../ui/dom.js";

const [WIDTH, HEIGHT, LEFT, PAD] = [420, 170, 40, 12];
const MOST_DOTS = 40;

/** `changes` are newest first, as the API lists them. */
export function ratingGraph(changes) {
  const oldest = changes.at(-1);
  const ratings = [oldest.rating - oldest.change, ...changes.map(({ rating }) => rating).reverse()];
  const low = Math.floor((Math.min(...ratings) - 1) / 50) * 50;
  const high = Math.ceil((Math.max(...ratings) + 1) / 50) * 50;
  const x = (index) => LEFT + (index / changes.length) * (WIDTH - LEFT - PAD);
  const y = (rating) => PAD + ((high - rating) / (high - low)) * (HEIGHT - 2 * PAD);
  const curve = ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ");
  const level = (rating) => [
    svg("line.axis", { x1: LEFT, x2: WIDTH - PAD, y1: y(rating), y2: y(rating) }),
    svg("text", { x: 5, y: y(rating) + 4 }, numberText(rating)),
  ];
  const label = t("Rating from %(first)s to %(last)s", { first: ratings[0], last: ratings.at(-1) });
  return svg(
    "svg.graph",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("polygon.tigers", { points: `${x(0)},${y(low)} ${curve} ${x(changes.length)},${y(low)}` }),
    [low, (low + high) / 2, high].map(level),
    svg("polyline.curve", { points: curve }),
    ratings.length <= MOST_DOTS &&
      ratings.map((rating, index) => svg("circle.mark", { cx: x(index), cy: y(rating), r: 3 })),
  );
}
