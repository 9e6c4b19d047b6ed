// What awaits the user's answer: offers, an opponent who has gone, a first move that is due.

import { serverNow } from "../api/time.js";
import { button } from "../ui/buttons.js";
import { h, setText } from "../ui/dom.js";
import { opponentOf } from "../ui/words.js";
import { timeUntil } from "./status.js";

const OFFERED = {
  draw: "Your opponent offers a draw.",
  takeback: "Your opponent asks to take back a move.",
  rematch: "Your opponent wants a rematch.",
};
const ABORT_WARNING_MS = 60_000;

export class Offers {
  #offers = h(".stack.tight", { "aria-live": "polite" });
  #countdown = h("p.notice.small", { hidden: true });
  #claim;
  #shown;
  #live;

  constructor(live) {
    this.#live = live;
    this.#claim = button("Claim the win", () => live.command("claim"), ".primary");
    this.element = h(".offers", this.#offers, this.#countdown, this.#claim);
  }

  show(game, mine) {
    const side = mine.length === 1 ? mine[0] : null;
    const open = side
      ? Object.keys(OFFERED).filter((kind) => game.offers[kind] && !game.rematch_id)
      : [];
    const key = open.map((kind) => kind + game.offers[kind]).join();
    if (key !== this.#shown) {
      this.#offers.replaceChildren(
        ...open.map((kind) => this.#offer(kind, game.offers[kind] === side)),
      );
    }
    this.#shown = key;
    this.#offers.classList.toggle("unseen", !open.length);
    this.#showDeadlines(game, side);
  }

  #offer(kind, isMine) {
    const answer = (label, action, style = "") =>
      button(label, () => this.#live.command(kind, { action }), `.compact${style}`);
    if (isMine)
      return h(".offer", h("p", `Your ${kind} offer is sent.`), answer("Withdraw", "decline"));
    return h(
      ".offer.incoming",
      h("p", OFFERED[kind]),
      answer("Accept", "accept", ".primary"),
      answer("Decline", "decline"),
    );
  }

  #showDeadlines(game, side) {
    const active = game.status === "active";
    const waiting = active && side && game.turn !== side;
    const claimableAt = waiting && game.presence?.[opponentOf(side)].claimable_at;
    const claimable = Boolean(claimableAt) && Date.parse(claimableAt) <= serverNow();
    let text = "";
    if (active && game.abort_at && Date.parse(game.abort_at) - serverNow() < ABORT_WARNING_MS) {
      text = `Without a move, the game is aborted in ${timeUntil(game.abort_at)}.`;
    } else if (claimableAt) {
      text = `Your opponent has left.${claimable ? "" : ` You can claim the win in ${timeUntil(claimableAt)}.`}`;
    }
    setText(this.#countdown, text);
    this.#countdown.hidden = !text;
    this.#claim.hidden = !claimable;
  }
}
