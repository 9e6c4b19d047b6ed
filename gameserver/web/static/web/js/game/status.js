// Says whose turn it is and what to do, how the game ended, and why a move was refused.

import { serverNow } from "../api/time.js";
import { moveInWords } from "../board/notation.js";
import { figure, fill, h, setText } from "../ui/dom.js";
import { count, durationText, outcomeText, playerText, reasonText, TEAM } from "../ui/words.js";

const REFUSAL_MS = 5000;

function headline(game, mine) {
  const side = mine.length === 1 ? mine[0] : null;
  if (game.status === "aborted") return "Game aborted";
  if (game.status !== "active")
    return side && game.result?.winner === side ? "You win!" : outcomeText(game);
  if (side === game.turn) return "Your move";
  return `${TEAM[game.turn]} to move`;
}

function advice(game, mine) {
  if (game.status !== "active") return reasonText(game);
  const opening = game.opening_goats_left;
  const goats = count(opening, game.ply ? "more goat" : "goat");
  const player = game.players[game.turn];
  if (!mine.includes(game.turn)) {
    if (opening > 1) return `They place ${goats} first.`;
    return player.type === "ai" ? `${playerText(player)} is thinking…` : "Waiting for their move…";
  }
  if (opening) return `Place ${goats}: drag or tap.`;
  if (game.turn === "tiger") return "Slide a tiger, or jump a goat.";
  return game.goats_in_shed ? "Place a goat from the shed." : "Slide a goat along a line.";
}

export class Status {
  #emblem = h("span.side");
  #headline = h("strong");
  #advice = h("span.advice");
  #lastMove = h("span.unseen");
  #refusal = h("p.refusal", { role: "alert" });
  #timer;

  element = h(
    ".status",
    this.#emblem,
    h("p", { role: "status" }, this.#lastMove, this.#headline, " ", this.#advice),
    this.#refusal,
  );

  show(game, mine, event) {
    const side = game.status === "active" ? game.turn : game.result?.winner;
    if (this.element.dataset.side !== (side ?? "")) fill(this.#emblem, side && figure(side));
    this.element.dataset.side = side ?? "";
    this.element.classList.toggle("over", game.status !== "active");
    if (event?.type === "move") setText(this.#lastMove, `${moveInWords(event.move, event.side)} `);
    if (event?.type === "takeback") setText(this.#lastMove, "Move taken back. ");
    setText(this.#headline, headline(game, mine));
    setText(this.#advice, advice(game, mine));
  }

  explain(text) {
    clearTimeout(this.#timer);
    this.#refusal.textContent = text;
    if (text) this.#timer = setTimeout(() => this.explain(""), REFUSAL_MS);
  }
}

export const timeUntil = (iso) => durationText(Date.parse(iso) - serverNow());
