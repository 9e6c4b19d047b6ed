// What most awaits the user: an offer, a first move that is due, or an opponent who has gone.

import { serverNow } from "../api/time.js";
import { t } from "../i18n.js";
import { fill, h, setText } from "../ui/dom.js";
import { durationText, opponentOf } from "../ui/words.js";
import { rematchSide } from "./actions.js";
import { onlySide } from "./live.js";

const OFFERS = ["takeback", "draw", "rematch"];
const ABORT_WARNING_MS = 60_000;

const msUntil = (iso) => Date.parse(iso) - serverNow();

function offerText(kind, game, side) {
  if (kind === "draw") return t("Your opponent offers a draw.");
  if (kind === "takeback") return t("Your opponent asks to take back a move.");
  return rematchSide(game, side) === "goat"
    ? t("Rematch? You would play the goats.")
    : t("Rematch? You would play the tigers.");
}

// Each gives `{name, text, answers}` if it applies. An answer is `[action, label, command]`.

function theirOffer(game, side) {
  const kind = side && OFFERS.find((each) => game.offers[each] === opponentOf(side));
  if (!kind || game.rematch_id) return null;
  return {
    name: `their-${kind}`,
    text: offerText(kind, game, side),
    answers: [
      ["accept", t("Accept"), [kind, { action: "accept" }]],
      ["decline", t("Decline"), [kind, { action: "decline" }]],
    ],
  };
}

function myOffer(game, side) {
  const kind = side && OFFERS.find((each) => game.offers[each] === side);
  if (!kind || game.rematch_id) return null;
  const texts = {
    draw: t("You offered a draw."),
    takeback: t("You asked to take back a move."),
    rematch: t("You offered a rematch."),
  };
  const answers = [["withdraw", t("Withdraw"), [kind, { action: "decline" }]]];
  return { name: `my-${kind}`, text: texts[kind], answers };
}

function firstMoveDue(game, side) {
  if (!game.abort_at) return null;
  const left = msUntil(game.abort_at);
  const opponentHasGone = game.claim?.by === side;
  if (left > ABORT_WARNING_MS && !opponentHasGone) return null;
  const time = durationText(left);
  const text = game.tournament_id
    ? t("Without a move, the game is forfeited in %(time)s.", { time })
    : t("Without a move, the game is aborted in %(time)s.", { time });
  return { name: "abort", text };
}

/** Before both sides have moved there is no win to claim, and Abort is at hand. */
const hasClaim = ({ claim }, side) => claim?.by === side && claim.outcome === "win";

function claimNow(game, side) {
  if (!hasClaim(game, side) || msUntil(game.claim.at) > 0) return null;
  const answers = [["claim", t("Claim the win"), ["claim"]]];
  return { name: "claim", text: t("Your opponent has left."), answers };
}

function claimSoon(game, side) {
  if (!hasClaim(game, side)) return null;
  const time = durationText(msUntil(game.claim.at));
  const text = t("Your opponent has left. You can claim the win in %(time)s.", { time });
  return { name: "gone", text };
}

const BY_URGENCY = [claimNow, theirOffer, firstMoveDue, claimSoon, myOffer];

export class Prompt {
  /** Which prompt is on show, if any. */
  name = "";
  /** One without answers is a countdown. */
  hasAnswers = false;
  #text = h("p");
  #answers = h(".answers");
  #controls;

  element = h(".prompt", { hidden: true }, this.#text, this.#answers);
  // Apart from the prompt, whose countdown would have a screen reader talk without end.
  announcement = h("span.unseen", { role: "status" });

  constructor(controls) {
    this.#controls = controls;
  }

  show(game, mine) {
    const side = onlySide(mine);
    const prompt = BY_URGENCY.map((find) => find(game, side)).find(Boolean);
    const { name = "", text = "", answers = [] } = prompt ?? {};
    setText(this.#text, text);
    if (name === this.name) return;
    this.name = this.element.dataset.prompt = name;
    this.hasAnswers = answers.length > 0;
    this.element.hidden = !prompt;
    setText(this.announcement, text);
    const answer = ([action, label, command]) => {
      const style = ["accept", "claim"].includes(action) ? ".primary" : "";
      return this.#controls.button(action, label, () => this.#controls.command(...command), style);
    };
    fill(this.#answers, answers.map(answer));
  }
}
