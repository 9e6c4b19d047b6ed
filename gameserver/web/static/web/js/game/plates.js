// Each side's name plate: who plays it, their rating and their clock.

import { client } from "../api/http.js";
import { numberText, t } from "../i18n.js";
import { fill, h, setText } from "../ui/dom.js";
import { nameOf } from "../ui/names.js";
import { durationText, factsText, ratingText, SIDES, TEAM } from "../ui/words.js";

const SHORT_OF_TIME_MS = 20_000;

function ratingOf(rating) {
  if (!rating) return null;
  const { change } = rating;
  const sign = change < 0 ? "−" : "+";
  return [ratingText(rating), change != null && h("b", ` ${sign}${numberText(Math.abs(change))}`)];
}

export class Plates {
  elements = {};
  #parts = {};
  #levelName;

  /** A campaign level's name goes on the AI's plate, where a phone shows it without scrolling. */
  constructor(levelName) {
    this.#levelName = levelName;
    for (const side of SIDES) {
      const parts = {
        who: h(".who"),
        team: h("span.team"),
        rating: h("span.rating"),
        clock: h("span.clock", { role: "timer", hidden: true }),
      };
      this.#parts[side] = parts;
      this.elements[side] = h(`.plate.${side}`, parts.who, parts.team, parts.rating, parts.clock);
    }
  }

  /** `mine` are the user's sides, and `turn` is the side to move, if any. */
  show(game, mine, turn) {
    for (const side of SIDES) {
      const parts = this.#parts[side];
      const away = game.presence?.[side].present === false && !mine.includes(side);
      const [player, rating] = [game.players[side], game.ratings?.[side]];
      const notes = [
        mine.length === 1 && mine[0] === side && t("you"),
        away && t("away"),
        player.type === "ai" && this.#levelName,
      ];
      setText(parts.team, factsText(TEAM[side], ...notes));
      this.elements[side].classList.toggle("to-move", side === turn);
      // A name is a link, which would lose the focus if it were drawn anew.
      const facts = JSON.stringify(player);
      if (facts !== parts.shown) fill(parts.who, nameOf(player));
      fill(parts.rating, ratingOf(rating));
      parts.shown = facts;
    }
  }

  showClocks(clock) {
    for (const side of SIDES) {
      const element = this.#parts[side].clock;
      const left = client.clock.remainingMs(clock, side);
      element.hidden = left === null;
      if (left === null) continue;
      const running = clock.running === side;
      setText(element, durationText(left));
      element.classList.toggle("running", running);
      element.classList.toggle("short", running && left < SHORT_OF_TIME_MS);
    }
  }
}
