import { rulesetName, rulesetOf } from "../api/catalogue.js";
import { purpleLegend } from "../board/stage.js";
import { h } from "../ui/dom.js";
import { clockText } from "../ui/words.js";

const KINDS = {
  ai: "Against the AI",
  local: "Two players",
  online: "Online",
  imported: "Imported",
};

/** What game this is. `activity` is what the user does with it, if not play it. */
export function gameHeading(game, activity) {
  const kind = game.campaign_level ? `Campaign level ${game.campaign_level}` : KINDS[game.kind];
  const facts = [
    activity,
    kind,
    game.rated && "Rated",
    game.clock && !activity && clockText(game.clock),
  ];
  return h(
    ".heading.stack.tight",
    h("p.eyebrow", facts.filter(Boolean).join(" · ")),
    h("h1", rulesetName(game.ruleset)),
    purpleLegend(rulesetOf(game.ruleset)),
  );
}
