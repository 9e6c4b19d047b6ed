import { Board } from "baghbakri-client/board/board.js";
import { diagram } from "baghbakri-client/board/drawing.js";
import { readMove, readPosition } from "baghbakri-client/board/notation.js";
import { DEFAULT_RULESET, ratedRulesets, rulesetOf } from "../api/catalogue.js";
import { goalText } from "../game/status.js";
import { t, tn } from "../i18n.js";
import { linkButton } from "../ui/buttons.js";
import { figure, h, setAttributes } from "../ui/dom.js";
import { pageHead } from "../ui/layout.js";
import { rulesetFacts } from "../ui/words.js";

function withPurpleMiddleRow(ruleset) {
  const paint = (line) => ({ ...line, purple: line.points.every((name) => name.endsWith("3")) });
  return { ...ruleset, lines: ruleset.lines.map(paint) };
}

const lessons = (ruleset) => [
  {
    title: t("Goats come out of the shed"),
    text: [
      t("The goats wait in the shed, beside the board. Each is placed on any empty point."),
      tn(
        "The goats begin by placing %(count)s goat. Then the sides take turns.",
        "The goats begin by placing %(count)s goats, anywhere. Then the sides take turns.",
        ruleset.opening_goats,
      ),
    ],
    position: "T1G1T/5/G3G/5/T3T g 17 0",
    arrows: ["c5"],
  },
  {
    title: t("Pieces slide along lines"),
    text: [
      t(
        "A piece goes one step, to an empty point. Goats may slide only once the shed is empty. Nobody passes.",
      ),
    ],
    position: "2G1T/1T3/G3G/5/T1G1T t 16 0",
    arrows: ["b2-a1", "b2-c2", "b2-c3", "b2-b3", "b2-a2", "b2-b1"],
  },
  {
    title: t("Tigers kill by jumping"),
    text: [
      t("A tiger may jump one goat, along a straight line, to the empty point behind it."),
      goalText("tiger", ruleset),
    ],
    position: "T1G1T/1G3/4G/5/T1G1T t 16 0",
    arrows: ["a1xc3"],
  },
  {
    title: t("Goats win by trapping"),
    text: [
      t(
        "Goats never jump: they block. When no tiger can move, the goats win. If no goat can move, they lose.",
      ),
    ],
    position: "TGGGT/GG1GG/G1G1G/GG1GG/TGGGT t 3 0",
  },
  {
    title: t("Purple lines stop jumps"),
    text: [
      t("No tiger jumps along a purple line."),
      t("A goat on one can still be jumped along any other line."),
    ],
    ruleset: withPurpleMiddleRow(ruleset),
    position: "2G1T/1T3/TG2G/5/2G1T t 16 0",
    arrows: ["b2xb4"],
  },
  {
    title: t("Some games are drawn"),
    text: [
      tn(
        "It is a draw when the same position comes a third time, or after %(count)s move without a placement or a kill.",
        "It is a draw when the same position comes a third time, or after %(count)s moves without a placement or a kill.",
        ruleset.no_progress_plies,
      ),
    ],
    position: "GGGGG/GGGGG/GGGGT/G1T1G/TG1GT t 0 2",
    arrows: ["c4-b4"],
  },
];

/** The top left corner of a board, marked as a game would mark it. */
function corner(ruleset, pieces, marks) {
  const board = new Board(ruleset, { playable: false });
  board.arrange(pieces);
  board.mark(marks);
  setAttributes(board.element, { viewBox: "0 0 600 600", "aria-hidden": true });
  return board.element;
}

function signs(ruleset) {
  const marked = (pieces, marks) => corner(ruleset, pieces, marks);
  const target = (move) => ({ targets: [readMove(move)] });
  return [
    [figure("shed"), t("The shed holds the goats that are still to be placed.")],
    [figure("mouth"), t("The tiger's mouth counts the goats killed.")],
    [
      marked({ a1: "tiger" }, { selected: "a1", ...target("a1-b2") }),
      t("A white dot is a point that you can move to."),
    ],
    [marked({ a1: "tiger", b2: "goat" }, target("a1xc3")), t("A red ring is a jump that kills.")],
    [marked({ b2: "goat" }, { lastMove: "a1-b2" }), t("Blue rings show the last move.")],
    [
      marked(readPosition("TGG2/GG3/G1G2/5/5 t 0 0").board, { trapped: ["a1"] }),
      t("A padlock marks a tiger that can't move."),
    ],
    [marked({ a1: "tiger" }, { arrow: "a1-b2" }), t("A green arrow is a hint, or a better move.")],
    [
      marked({ b2: "goat" }, { unconfirmed: ["b2"] }),
      t("A faint piece is a move that is still being sent."),
    ],
  ];
}

export async function rulesPage() {
  const usual = rulesetOf(DEFAULT_RULESET);
  const lesson = ({ title, text, ruleset = usual, position, arrows }) =>
    h(
      "li.card.lesson",
      diagram(ruleset, position, { arrows }),
      h(".stack.tight", h("h2", title), h("p.muted", text.join(" "))),
    );
  const sign = ([picture, text]) => h("li.summary", picture, h("p", text));
  const variant = (ruleset) =>
    h(
      "li.summary",
      diagram(ruleset),
      h(".stack.tight", h("h3", ruleset.name), h("p.muted.small", rulesetFacts(ruleset))),
    );
  const part = (title, ...content) => h("section.stack", h("h2", title), content);
  return {
    title: t("Rules"),
    content: h(
      ".stack.loose",
      pageHead(
        t("How to play"),
        t("Tigers hunt. Goats try to trap them."),
        linkButton(t("Try a game"), "/new?opponent=ai", ".primary"),
      ),
      h("ol.tiles.lessons", lessons(usual).map(lesson)),
      part(
        t("Making a move"),
        h("p", t("Drag a piece, or tap it and then its target. To place a goat, tap a point.")),
        h("p", t("With a keyboard: Tab to the board, then use the arrow keys and Enter.")),
        h("p", t("A point's name is its letter and its row's number, such as c3.")),
      ),
      part(t("What the marks mean"), h("ul.games.signs", signs(usual).map(sign))),
      part(t("Rulesets"), h("ul.games", ratedRulesets().map(variant))),
    ),
  };
}
