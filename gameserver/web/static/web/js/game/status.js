// Says whose turn it is and what to do, how the game ended, and why something was refused.

import { moveInWords, STOP } from "baghbakri-client/board/notation.js";
import { headline } from "baghbakri-client/board/words.js";
import { rulesetOf } from "../api/catalogue.js";
import { t, tn } from "../i18n.js";
import { figure, fill, h, setText } from "../ui/dom.js";
import { reasonText } from "../ui/words.js";
import { unratedText } from "./heading.js";
import { onlySide } from "./live.js";

export function goalText(side, { kills_to_win: kills }) {
  if (side === "goat") return t("Trap every tiger to win.");
  return tn("Kill %(count)s goat to win.", "Kill %(count)s goats to win.", kills);
}

function howToMove({ turn, opening_goats_left: opening, goats_in_shed: inShed, legal_moves }) {
  if (legal_moves.includes(STOP)) return t("Jump again, or press Stop.");
  if (opening) return tn("Place %(count)s goat.", "Place %(count)s goats.", opening);
  if (turn === "tiger") return t("Slide a tiger, or jump a goat.");
  return inShed ? t("Place a goat from the shed.") : t("Slide a goat along a line.");
}

function whyWait(game) {
  if (game.players[game.turn].type !== "ai") return t("Waiting for their move…");
  return game.ai_unavailable
    ? t("The AI is unavailable. It will move when it is back.")
    : t("The AI is thinking…");
}

/** One or two sentences. Until the user has had a few moves, the second is the goal. */
function advice(game, mine, brief) {
  if (game.status !== "active") return [reasonText(game), unratedText(game)];
  const ruleset = rulesetOf(game.ruleset);
  const myTurn = mine.includes(game.turn);
  const side = myTurn ? game.turn : onlySide(mine);
  const isEarly = !brief && game.ply < ruleset.opening_goats + 4;
  return [myTurn ? howToMove(game) : whyWait(game), side && isEarly && goalText(side, ruleset)];
}

export class Status {
  #emblem = h("span.side");
  #headline = h("strong");
  #advice = h("span.advice");
  #lastMove = h("span.unseen");
  #refusal = h("p.refusal", { role: "alert" });
  #note = "";

  words = h(
    ".words",
    h("p", { role: "status" }, this.#lastMove, this.#headline, " ", this.#advice),
    this.#refusal,
  );
  element = h(".status", this.#emblem, this.words);

  /** `unconfirmed` are the user's moves on their way. `brief` leaves room for a prompt. */
  show(unconfirmed, mine, { brief }) {
    const game = unconfirmed.expected;
    const active = game.status === "active";
    const side = active ? game.turn : game.result?.winner;
    if (this.element.dataset.side !== (side ?? "")) fill(this.#emblem, side && figure(side));
    this.element.dataset.side = side ?? "";
    this.element.classList.toggle("over", !active);
    this.element.classList.toggle("late", unconfirmed.areLate);
    if (unconfirmed.areLate) {
      this.#say(t("Move not sent yet"), t("Waiting for the connection. Keep this page open."));
    } else if (active && !game.legal_moves.length) this.#say(t("Sending your move…"), "");
    else {
      const usual = advice(game, mine, brief).filter(Boolean).join(" ");
      this.#say(headline(game, onlySide(mine)), this.#note || usual);
    }
  }

  #say(headline, advice) {
    setText(this.#headline, headline);
    setText(this.#advice, advice);
  }

  /** Forgets what was said of the position before this event. */
  moveOn({ type, move, side }) {
    if (type === "move") setText(this.#lastMove, `${moveInWords(move, side)} `);
    if (type === "takeback") setText(this.#lastMove, `${t("Move taken back.")} `);
    this.note("");
  }

  /** A hint. It takes the advice's place from the next `show`. */
  note(text) {
    this.#note = text;
    this.refuse("");
  }

  refuse(text) {
    this.#refusal.textContent = text;
  }
}
