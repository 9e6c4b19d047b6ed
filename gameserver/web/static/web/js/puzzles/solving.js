// A puzzle being solved: it joins the user's hand, the server's verdicts and what is on show.

import { Hand } from "baghbakri-client/board/hand.js";
import { watchKeyboard } from "baghbakri-client/board/keyboard.js";
import { moveText, piecesAfter, readMove } from "baghbakri-client/board/notation.js";
import { ignoreTapsBriefly, watchPointer } from "baghbakri-client/board/pointer.js";
import { Stage } from "baghbakri-client/board/stage.js";
import { rulesetOf } from "../api/catalogue.js";
import { Problem, path } from "../api/http.js";
import { act } from "../api/session.js";
import { t } from "../i18n.js";
import { button } from "../ui/buttons.js";
import { figure, fill, h, icon, setText } from "../ui/dom.js";
import { factsText, opponentOf, outcomeText, TEAM } from "../ui/words.js";
import { Line } from "./line.js";
import { ratingNews, solvedText, taskText } from "./words.js";

const plate = (side, isMine) =>
  h(
    `.plate.${side}${isMine ? ".to-move" : ""}`,
    h(".who", TEAM[side]),
    isMine && h("span.team", t("you")),
  );

/** What a wrong move leads to, if that is known. */
function costText({ outcome }) {
  const result = outcome && outcomeText({ result: { winner: outcome } });
  return result && t("With best play: %(result)s", { result });
}

export class Solving {
  #headline = h("strong");
  #advice = h("span.advice");
  #refusal = h("p.refusal", { role: "alert" });
  #status = h(".status");
  #actions = h(".actions");
  /** The server's last answer in this try, if any. */
  #verdict = null;
  #sending = null;
  #puzzle;
  #options;
  #stage;
  #hand;

  /** `options` are `{onEnd, goOn, signal}`. */
  constructor(puzzle, options) {
    const { side } = puzzle;
    [this.#puzzle, this.#options] = [puzzle, options];
    const plates = { [side]: plate(side, true), [opponentOf(side)]: plate(opponentOf(side)) };
    this.#stage = new Stage(rulesetOf(puzzle.ruleset), plates, { playable: true });
    this.line = new Line(puzzle, () => this.#drawBoard(), options.signal);
    this.#hand = new Hand({
      game: () => this.#verdict ?? puzzle,
      obstacle: () => this.#obstacle(),
      play: (move, how) => this.#send({ move }, how),
      explain: (text) => this.#explain(text),
      redraw: () => this.#drawBoard(),
    });
    watchPointer(this.#stage, this.#hand, options.signal);
    watchKeyboard(this.#stage, this.#hand);
    const words = h(
      ".words",
      h("p", { role: "status" }, this.#headline, " ", this.#advice),
      this.#refusal,
    );
    fill(this.#status, h("span.side", figure(side)), words).dataset.side = side;
    this.element = h(
      ".screen",
      ignoreTapsBriefly(this.#stage.element),
      h(".dock", this.#status, this.#actions, this.line.announcement),
    );
    this.#begin();
  }

  get #hasEnded() {
    return Boolean(this.#verdict?.solution);
  }

  #obstacle() {
    if (this.#sending) return t("Your move is on its way.");
    return this.#hasEnded || !this.line.isAtEnd ? t("It is not your turn.") : null;
  }

  /** A tap on a board that is behind brings it up to date. */
  #explain(text) {
    if (this.#hasEnded) return;
    if (this.line.isAtEnd) setText(this.#refusal, text);
    else this.line.toEnd();
  }

  #begin() {
    this.#verdict = null;
    this.line.play([], 0);
    this.#say(t("Your move"), taskText(this.#puzzle));
    this.#offer(button([icon("bulb"), t("Show the solution")], () => this.#send({ giveUp: true })));
  }

  async #send({ move, giveUp = false }, how) {
    if (this.#sending) return;
    const earlier = this.#verdict?.plies.map((ply) => ply.move) ?? [];
    const moves = move ? [...earlier, move] : earlier;
    const address = path`/puzzles/${this.#puzzle.id}/attempts`;
    this.#sending = { move: (this.#verdict ?? this.#puzzle).legal_moves.includes(move) && move };
    this.#hand.forget();
    this.#drawBoard(how);
    try {
      this.#verdict = await act(address, { moves, give_up: giveUp }, this.#options.signal);
      this.#sending = null;
      this.line.play(giveUp ? this.#verdict.solution_plies : this.#verdict.plies, moves.length);
      this.#tell(giveUp);
    } catch (error) {
      this.#sending = null;
      this.#drawBoard();
      if (error instanceof Problem) setText(this.#refusal, error.message);
      else if (!this.#options.signal.aborted) throw error;
    }
  }

  #tell(gaveUp) {
    const { status, counted, attempt } = this.#verdict;
    if (!this.#hasEnded) return this.#say(t("Right! Keep going."), taskText(this.#puzzle));
    const isWrong = status === "failed" && !gaveUp;
    this.#say(
      isWrong ? t("That move fails.") : solvedText(status === "solved"),
      factsText(costText(this.#verdict), counted && ratingNews(attempt)),
    );
    this.#offer(
      button([icon("again"), t("Try again")], () => this.#begin()),
      status === "failed" &&
        button([icon("bulb"), t("Show the solution")], () => this.#showSolution()),
      button([icon("next"), t("Next puzzle")], this.#options.goOn, ".primary"),
    );
    this.#options.onEnd();
  }

  #showSolution() {
    this.line.play(this.#verdict.solution_plies, 0);
    this.#say(solvedText(false), this.#verdict.solution.map(moveText).join(" "));
  }

  #say(headline, advice) {
    setText(this.#headline, headline);
    setText(this.#advice, advice);
    setText(this.#refusal, "");
    this.#status.classList.toggle("failed", this.#verdict?.status === "failed");
  }

  #offer(...buttons) {
    const hadFocus = this.#actions.contains(document.activeElement);
    ignoreTapsBriefly(fill(this.#actions, buttons));
    if (hadFocus) this.#actions.lastChild.focus();
  }

  /** A move on its way shows at once. */
  #drawBoard(how) {
    const { shown } = this.line;
    const sent = this.#sending?.move;
    const { from, to } = sent ? readMove(sent) : {};
    const inShed = shown.goats_in_shed - (to && !from ? 1 : 0);
    this.#stage.show({ ...shown, ...piecesAfter(shown, { from, to }), goats_in_shed: inShed }, how);
    this.#stage.shed.classList.toggle("ready", this.#hand.placing);
    this.#stage.board.mark({
      ...this.#hand.marks,
      lastMove: sent || shown.move,
      trapped: shown.trapped_tigers,
      unconfirmed: to ? [to] : [],
    });
  }
}
