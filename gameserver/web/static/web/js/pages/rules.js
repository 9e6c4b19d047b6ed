import { DEFAULT_RULESET, ratedRulesets, rulesetOf } from "../api/catalogue.js";
import { diagram } from "../board/drawing.js";
import { linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { pageHead } from "../ui/layout.js";
import { rulesetFacts } from "../ui/words.js";

function withPurpleMiddleRow(ruleset) {
  const paint = (line) => ({ ...line, purple: line.points.every((name) => name.endsWith("3")) });
  return { ...ruleset, lines: ruleset.lines.map(paint) };
}

const lessons = (ruleset) => [
  {
    title: "Goats come out of the shed",
    text: `Goats move first, and place ${ruleset.opening_goats} in a row. Then the sides take turns: one goat onto any empty point, one tiger's move.`,
    position: "T1G1T/5/G3G/5/T3T g 17 0",
    arrows: ["c5"],
    label: "A tiger in each corner, three goats on the edges, and a fourth being placed",
  },
  {
    title: "Pieces slide along lines",
    text: "A piece goes one step, to an empty point. Goats may slide only once the shed is empty. Nobody passes.",
    position: "2G1T/1T3/G3G/5/T1G1T t 16 0",
    arrows: ["b2-a1", "b2-c2", "b2-c3", "b2-b3", "b2-a2", "b2-b1"],
    label: "A tiger with arrows to the empty points next to it",
  },
  {
    title: "Tigers kill by jumping",
    text: `A tiger jumps one goat, in a straight line, to the empty point behind it. It never has to. With ${ruleset.kills_to_win} kills, the tigers win.`,
    position: "T1G1T/1G3/4G/5/T1G1T t 16 0",
    arrows: ["a1xc3"],
    label: "A tiger jumps from the corner, over a goat, to the centre",
  },
  {
    title: "Goats win by trapping",
    text: "Goats never jump: they block. When no tiger can move, the goats win. Goats that can't move lose.",
    position: "TGGGT/GG1GG/G1G1G/GG1GG/TGGGT t 3 0",
    label: "All four tigers are hemmed into their corners",
  },
  {
    title: "Purple lines are safe",
    text: "Some boards have purple lines, with crossbars. Pieces slide along them as usual, but no tiger jumps along one.",
    ruleset: withPurpleMiddleRow(ruleset),
    position: "2G1T/5/TG2G/5/T1G1T t 16 0",
    label: "A goat stands safely beside a tiger on a purple line",
  },
  {
    title: "Some hunts are drawn",
    text: `It is a draw when a position stands for the third time, or after ${ruleset.no_progress_plies} moves without a placement or a kill.`,
    position: "GGGGG/GGGGG/GGGGT/G1T1G/TG1GT t 0 2",
    arrows: ["c4-b4"],
    label: "A crowded board on which a tiger steps to and fro",
  },
];

export async function rulesPage() {
  const usual = rulesetOf(DEFAULT_RULESET);
  const lesson = ({ title, text, ruleset = usual, position, ...options }) =>
    h(
      "li.card.lesson",
      diagram(ruleset, position, options),
      h(".stack.tight", h("h2", title), h("p.muted", text)),
    );
  const variant = (ruleset) =>
    h(
      "li.summary",
      diagram(ruleset),
      h(".stack.tight", h("h3", ruleset.name), h("p.muted.small", rulesetFacts(ruleset))),
    );
  return {
    title: "Rules",
    content: h(
      ".stack.loose",
      pageHead(
        "How to play",
        "Tigers hunt. Goats try to hem them in.",
        linkButton("Try a game", "/new?opponent=ai", ".primary"),
      ),
      h("ol.tiles.lessons", lessons(usual).map(lesson)),
      h("section.stack", h("h2", "The rulesets"), h("ul.games", ratedRulesets().map(variant))),
      h(
        "section.stack.tight",
        h("h2", "Making a move"),
        h(
          "p.muted",
          "Drag a piece, or tap it and then its target. With a keyboard, Tab to the board, go from point to point with the arrow keys, and press Enter or Space. Escape lets go.",
        ),
      ),
    ),
  };
}
