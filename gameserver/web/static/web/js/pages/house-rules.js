// The user's house rules, one ruleset's page, and the page that makes one.

import { diagram } from "baghbakri-client/board/drawing.js";
import { DEFAULT_RULESET, isHouseRules, loadRuleset, myRulesets } from "../api/catalogue.js";
import { path, remove } from "../api/http.js";
import { act } from "../api/session.js";
import { rulesForm } from "../house-rules/form.js";
import { houseRulesAddress } from "../house-rules/links.js";
import { t } from "../i18n.js";
import { askForChallenge } from "../online/challenges.js";
import { askForInvitation } from "../online/new-room.js";
import { navigate, showPage } from "../router.js";
import { variableRules } from "../rules/lessons.js";
import { button, copyButton, downloadButton, linkButton } from "../ui/buttons.js";
import { h, icon } from "../ui/dom.js";
import { empty, pageHead } from "../ui/layout.js";
import { factsText, rulesetFacts } from "../ui/words.js";

const nameOf = (ruleset) => h("bdi", { translate: "no" }, ruleset.name);

export async function houseRulesListPage() {
  const item = (ruleset) =>
    h(
      "li",
      h(
        "a.summary",
        { href: houseRulesAddress(ruleset.id) },
        diagram(ruleset),
        h(".stack.tight", h("strong", nameOf(ruleset)), h("p.muted.small", rulesetFacts(ruleset))),
      ),
    );
  const mine = await myRulesets();
  return {
    title: t("House rules"),
    content: h(
      ".stack",
      pageHead(t("House rules"), null, linkButton(t("New rules"), "/house-rules/new", ".primary")),
      mine.length
        ? h("ul.games", mine.map(item))
        : empty(t("Play the way your family or village does.")),
    ),
  };
}

export async function newHouseRulesPage({ query }) {
  const base = await loadRuleset(query.get("ruleset") ?? DEFAULT_RULESET);
  async function save(rules) {
    const { id } = await act("/rulesets", rules);
    // Rules that the site has already come back under their published id.
    const address = isHouseRules(id) ? houseRulesAddress(id) : path`/new?ruleset=${id}`;
    await navigate(address, { replace: true });
  }
  return {
    title: t("New rules"),
    content: h(".stack.medium", pageHead(t("New rules")), rulesForm(base, save)),
  };
}

function waysToPlay({ id }) {
  const link = (picture, text, address, style) => linkButton([icon(picture), text], address, style);
  return h(
    ".actions",
    link("play", t("Against the AI"), path`/new?opponent=ai&ruleset=${id}`, ".primary"),
    link("people", t("Two players"), path`/new?opponent=local&ruleset=${id}`),
    button([icon("link"), t("Invite a friend")], () =>
      askForInvitation({ start: { ruleset: id } }),
    ),
    button([icon("person"), t("Challenge a player")], () =>
      askForChallenge({ start: { ruleset: id } }),
    ),
    link("cup", t("New tournament"), path`/tournaments/new?ruleset=${id}`),
    link("chart", t("Analysis board"), path`/analysis?ruleset=${id}`),
  );
}

function upkeep(ruleset, isMine) {
  const { id } = ruleset;
  const forget = () => remove(path`/me/rulesets/${id}`).then(() => showPage());
  const keep = () => act("/rulesets", ruleset).then(() => showPage());
  return h(
    ".actions",
    copyButton(t("Copy link"), () => location.origin + houseRulesAddress(id)),
    downloadButton("JSON", path`/rulesets/${id}`, `${id}.json`),
    linkButton(t("Change a copy"), path`/house-rules/new?ruleset=${id}`),
    isMine ? button(t("Remove from my list"), forget) : button(t("Add to my list"), keep),
  );
}

export async function houseRulesPage({ params: { id } }) {
  if (!isHouseRules(id)) return navigate("/rules", { replace: true });
  const [ruleset, mine] = await Promise.all([loadRuleset(id), myRulesets()]);
  const isMine = mine.some((each) => each.id === id);
  return {
    title: ruleset.name,
    content: h(
      ".stack.medium",
      pageHead(nameOf(ruleset), factsText(t("House rules"), rulesetFacts(ruleset))),
      h(
        ".columns",
        diagram(ruleset, undefined, { label: rulesetFacts(ruleset) }),
        h(
          ".stack",
          waysToPlay(ruleset),
          h("p.muted", variableRules(ruleset).join(" ")),
          upkeep(ruleset, isMine),
        ),
      ),
    ),
  };
}
