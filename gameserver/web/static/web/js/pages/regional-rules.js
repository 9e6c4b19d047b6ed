// One regional game: the ways to play it, its rules, and where they come from.

import { rulesetOf } from "../api/catalogue.js";
import { path } from "../api/http.js";
import { t } from "../i18n.js";
import { lessonCards } from "../rules/lessons.js";
import { REGIONS } from "../rules/regions.js";
import { linkButton } from "../ui/buttons.js";
import { h, icon, weave } from "../ui/dom.js";
import { pageHead, section } from "../ui/layout.js";
import { factsText, rulesetFacts } from "../ui/words.js";
import { missingPage } from "./error.js";

const OUR_LIMIT = t("The rule against jumping back is our choice, taken from a related game.");

/** The work that Ludii cites, and what doesn't come from it. */
const SOURCES = {
  "sher-bakar": [t("Das Gupta 1926"), OUR_LIMIT],
  "bagh-bondi": [t("Humphries 1906"), t("It is also called Bagh Guti or Bagh Bandi."), OUR_LIMIT],
  "bagha-chheli": [
    t("Das Gupta 1926"),
    t("That work gives the game no name. The name is our guess."),
  ],
  "huli-mane": [t("Vasantha 2003"), t("The number of kills to win is Ludii's.")],
};

function source(id) {
  const [work, ...notes] = SOURCES[id];
  const sentence = t("These rules follow the Ludii game library, which cites %(work)s.");
  return section(
    t("Source"),
    h("p", weave(sentence, { work: h("cite", { translate: "no" }, work) })),
    h("p.muted", notes.join(" ")),
  );
}

const waysToPlay = (id) =>
  h(
    ".actions",
    linkButton(
      [icon("play"), t("Against the AI")],
      path`/new?opponent=ai&ruleset=${id}`,
      ".primary",
    ),
    linkButton([icon("people"), t("Two players")], path`/new?opponent=local&ruleset=${id}`),
    linkButton([icon("globe"), t("Play online")], path`/online?ruleset=${id}`),
  );

export async function regionalRulesPage({ params: { id } }) {
  if (!REGIONS.has(id)) return missingPage();
  const ruleset = rulesetOf(id);
  return {
    title: ruleset.name,
    content: h(
      ".stack.loose",
      pageHead(ruleset.name, factsText(REGIONS.get(id), rulesetFacts(ruleset)), waysToPlay(id)),
      lessonCards(ruleset),
      source(id),
    ),
  };
}
