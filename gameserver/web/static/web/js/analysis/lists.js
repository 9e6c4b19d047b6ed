// A position's moves as a table: by their worth, or by how often people played them.

import { moveText } from "baghbakri-client/board/notation.js";
import { get } from "../api/http.js";
import { me } from "../api/session.js";
import { oneAtATime } from "../api/time.js";
import { numberText, t, tp } from "../i18n.js";
import { fill, h } from "../ui/dom.js";
import { choices } from "../ui/forms.js";
import { report } from "../ui/toasts.js";
import { TEAM } from "../ui/words.js";
import { queryOf } from "./address.js";
import { valueSign, valueText } from "./values.js";

const table = (headings, rows) =>
  h(
    "table.figures.dense",
    h(
      "thead",
      h(
        "tr",
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h("tbody", rows),
  );

const row = (heading, cells) =>
  h(
    "tr",
    h("th", { scope: "row" }, heading),
    cells.map((cell) => h("td", cell)),
  );

const counts = ({ games, goat_wins, draws, tiger_wins }) =>
  [games, goat_wins, draws, tiger_wins].map((count) => numberText(count));

export class MoveLists {
  #holder = h("div");
  #source = "best";
  #analysis = null;
  #play;
  #signal;
  #refresh = oneAtATime(() => this.#draw());

  constructor(play, signal) {
    this.#play = play;
    this.#signal = signal;
    const sources = [
      ["best", t("Best moves")],
      ["all", t("Explorer")],
      me() && ["mine", t("My games")],
    ];
    const tabs = choices(t("Moves"), "source", sources.filter(Boolean), this.#source);
    tabs.querySelector("legend").classList.add("unseen");
    tabs.addEventListener("change", ({ target }) => {
      this.#source = target.value;
      this.show(this.#analysis);
    });
    this.element = h("section.move-lists.stack.tight", tabs, this.#holder);
  }

  /** Null while the analysis is on its way. What was on show stays, so that the page holds still. */
  show(analysis) {
    this.#analysis = analysis;
    this.#holder.inert = true;
    if (analysis) this.#refresh().catch(report);
  }

  async #draw() {
    const [analysis, source] = [this.#analysis, this.#source];
    if (!analysis) return;
    const list = source === "best" ? this.#best(analysis) : await this.#played(analysis, source);
    if (analysis !== this.#analysis || source !== this.#source) return;
    fill(this.#holder, list).inert = false;
  }

  #button(move) {
    return h("button.button.compact", { onclick: () => this.#play(move) }, moveText(move));
  }

  #best({ moves, turn }) {
    const entry = (value) =>
      row(this.#button(value.move), [
        [valueText(value), " ", value.outcome && valueSign(value, turn)],
      ]);
    return moves.length > 0 && table([t("Move"), t("Best play")], moves.map(entry));
  }

  async #played({ ruleset, position, moves, turn }, source) {
    const asked = queryOf({ ruleset, position, mine: source === "mine" });
    const found = await get(`/explorer?${asked}`, this.#signal);
    if (!found.games) return h("p.muted", t("No game between people has reached this position."));
    const worth = ({ move }) =>
      valueSign(
        moves.find((each) => each.move === move),
        turn,
      );
    return table(
      [t("Move"), t("Games"), TEAM.goat, tp("result", "Draw"), TEAM.tiger, t("Best play")],
      [
        found.moves.map((each) => row(this.#button(each.move), [...counts(each), worth(each)])),
        row(t("Total"), [...counts(found), moves[0] && valueSign(moves[0], turn)]),
      ],
    );
  }
}
