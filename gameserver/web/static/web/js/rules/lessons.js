// A ruleset's rules, one to a card, each with its picture.

import { diagram } from "baghbakri-client/board/drawing.js";
import { goalText } from "../game/status.js";
import { t, tn } from "../i18n.js";
import { h } from "../ui/dom.js";
import { PICTURES } from "./pictures.js";

function withPurpleMiddleRow(ruleset) {
  const paint = (line) => ({ ...line, purple: line.points.every((name) => name.endsWith("3")) });
  return { ...ruleset, lines: ruleset.lines.map(paint) };
}

const hasStacks = ({ start_goats }) => Object.values(start_goats).some((count) => count > 1);

const slidingInStacks = ({ restack_points: points }) => [
  t("A piece goes one step, to an empty point. Goats leave a stack one at a time."),
  points.length
    ? t("A goat may also join goats that stand where a stack began.")
    : t("A goat never joins other goats."),
];

/** Each is a title and its sentences. */
const lessonsOf = (ruleset) => ({
  shed: [
    t("Goats come out of the shed"),
    t("The goats wait in the shed, beside the board. Each is placed on any empty point."),
    tn(
      "The goats begin by placing %(count)s goat. Then the sides take turns.",
      "The goats begin by placing %(count)s goats, anywhere. Then the sides take turns.",
      ruleset.opening_goats,
    ),
  ],
  stacks: [
    t("Goats start in stacks"),
    t("There is no shed. The number on a stack counts its goats. The goats move first."),
  ],
  slide: [
    t("Pieces slide along lines"),
    hasStacks(ruleset)
      ? slidingInStacks(ruleset)
      : t(
          "A piece goes one step, to an empty point. Goats may slide only once the shed is empty. Nobody passes.",
        ),
  ],
  kill: [
    t("Tigers kill by jumping"),
    t("A tiger may jump one goat, along a straight line, to the empty point behind it."),
    hasStacks(ruleset) && t("A jump over a stack kills one goat."),
    goalText("tiger", ruleset),
  ],
  chain: [
    t("A tiger may jump again"),
    t("After a kill, the same tiger may jump again, or stop. It may not jump straight back."),
  ],
  trap: [
    t("Goats win by trapping"),
    t(
      "Goats never jump: they block. When no tiger can move, the goats win. If no goat can move, they lose.",
    ),
  ],
  purple: [
    t("Purple lines stop jumps"),
    t("No tiger jumps along a purple line."),
    t("A goat on one can still be jumped along any other line."),
  ],
  draw: [
    t("Some games are drawn"),
    tn(
      "It is a draw when the same position comes a third time, or after %(count)s move without a placement or a kill.",
      "It is a draw when the same position comes a third time, or after %(count)s moves without a placement or a kill.",
      ruleset.no_progress_plies,
    ),
  ],
});

/** The sentences of the rules that house rules may change, and that their facts leave unsaid. */
export function variableRules(ruleset) {
  const { purple, chain, draw } = lessonsOf(ruleset);
  return [
    ruleset.lines.some((line) => line.purple) && purple[1],
    ruleset.restack_points.length > 0 &&
      t("A goat may join goats on: %(points)s.", { points: ruleset.restack_points.join(" ") }),
    ruleset.chains && chain[1],
    draw[1],
  ].filter(Boolean);
}

export function lessonCards(ruleset) {
  const lessons = lessonsOf(ruleset);
  const card = ([name, [position, moves]]) => {
    const [title, ...sentences] = lessons[name].flat().filter(Boolean);
    const drawn = name === "purple" ? withPurpleMiddleRow(ruleset) : ruleset;
    return h(
      "li.card.lesson",
      diagram(drawn, position, { arrows: moves.match(/\S+/g) ?? [] }),
      h(".stack.tight", h("h2", title), h("p.muted", sentences.join(" "))),
    );
  };
  return h("ol.tiles.lessons", Object.entries(PICTURES[ruleset.id]).map(card));
}
