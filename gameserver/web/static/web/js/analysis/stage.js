// What the analysis board and its editor share: a board without players, and a choice of rules.

import { Stage } from "baghbakri-client/board/stage.js";
import { navigate } from "../router.js";
import { h } from "../ui/dom.js";
import { rulesetField } from "../ui/terms.js";
import { SIDES, TEAM } from "../ui/words.js";

export class BareStage extends Stage {
  #plates;

  constructor(ruleset) {
    const plate = (side) => [side, h(`.plate.${side}`, h("span.name", TEAM[side]))];
    const plates = Object.fromEntries(SIDES.map(plate));
    super(ruleset, plates, { playable: true });
    this.#plates = plates;
  }

  show(position, how) {
    super.show(position, how);
    for (const side of SIDES)
      this.#plates[side].classList.toggle("to-move", side === position.turn);
  }
}

/** `addressOf({ruleset})` is where another choice leads. */
export function rulesetMenu({ id }, addressOf) {
  const field = rulesetField(undefined, id);
  const menu = field.querySelector("select");
  menu.addEventListener("change", () => navigate(addressOf({ ruleset: menu.value })));
  return field;
}
