// The regional games, each of which has a page of rules of its own.

import { diagram } from "baghbakri-client/board/drawing.js";
import { isHouseRules, rulesetOf } from "../api/catalogue.js";
import { path } from "../api/http.js";
import { houseRulesAddress } from "../house-rules/links.js";
import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { rulesetFacts } from "../ui/words.js";

export const REGIONS = new Map([
  ["sher-bakar", t("Punjab")],
  ["bagh-bondi", t("Bengal and north India")],
  ["bagha-chheli", t("Odisha")],
  ["huli-mane", t("Karnataka")],
]);

export const regionalRulesets = () => [...REGIONS.keys()].map(rulesetOf);

export function rulesAddress(id) {
  if (isHouseRules(id)) return houseRulesAddress(id);
  return REGIONS.has(id) ? path`/rules/${id}` : "/rules";
}

export function regionalGames() {
  const item = (ruleset) =>
    h(
      "li",
      h(
        "a.summary",
        { href: rulesAddress(ruleset.id) },
        diagram(ruleset),
        h(
          ".stack.tight",
          h("h3", ruleset.name),
          h("p.small", REGIONS.get(ruleset.id)),
          h("p.muted.small", rulesetFacts(ruleset)),
        ),
      ),
    );
  return h(
    "section.stack",
    h("h2", t("Regional games")),
    h("ul.games", regionalRulesets().map(item)),
  );
}
