import { Board } from "baghbakri-client/board/board.js";
import { diagram } from "baghbakri-client/board/drawing.js";
import { readMove, readPosition } from "baghbakri-client/board/notation.js";
import { DEFAULT_RULESET, ratedRulesets, rulesetOf } from "../api/catalogue.js";
import { t } from "../i18n.js";
import { lessonCards } from "../rules/lessons.js";
import { regionalGames } from "../rules/regions.js";
import { linkButton } from "../ui/buttons.js";
import { figure, h, setAttributes } from "../ui/dom.js";
import { pageHead } from "../ui/layout.js";
import { rulesetFacts } from "../ui/words.js";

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
      lessonCards(usual),
      part(
        t("Making a move"),
        h("p", t("Drag a piece, or tap it and then its target. To place a goat, tap a point.")),
        h("p", t("With a keyboard: Tab to the board, then use the arrow keys and Enter.")),
        h("p", t("A point's name is its letter and its row's number, such as c3.")),
      ),
      part(t("What the marks mean"), h("ul.games.signs", signs(usual).map(sign))),
      part(t("Rulesets"), h("ul.games", ratedRulesets().map(variant))),
      regionalGames(),
    ),
  };
}
