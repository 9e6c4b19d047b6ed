import { diagram } from "baghbakri-client/board/drawing.js";
import { aiLevels, DEFAULT_RULESET, loadRuleset, rulesetOf } from "../api/catalogue.js";
import { startGame } from "../game/starting.js";
import { t } from "../i18n.js";
import { rulesAddress } from "../rules/regions.js";
import { fill, h } from "../ui/dom.js";
import { checkbox, form, valuesOf } from "../ui/forms.js";
import { pageHead, tabs } from "../ui/layout.js";
import {
  aiLevelField,
  clockField,
  lastChoices,
  rememberChoices,
  rulesetField,
  sideField,
  termsFrom,
} from "../ui/terms.js";
import { report } from "../ui/toasts.js";
import { rulesetFacts } from "../ui/words.js";

export async function newGamePage({ query }) {
  const local = query.get("opponent") === "local";
  const last = lastChoices();
  await loadRuleset(query.get("ruleset") ?? last.ruleset ?? DEFAULT_RULESET).catch(report);
  const levelNote = h("p.muted.small", { "aria-live": "polite" });
  const preview = h("figure.stack");
  const terms = form(
    [
      !local && [sideField(last.side ?? "goat"), h(".stack.tight", aiLevelField(), levelNote)],
      rulesetField(undefined, last.ruleset),
      clockField({ chosen: last.clock }),
      checkbox(t("Private: nobody can watch"), "private", Boolean(last.private)),
    ],
    t("Start the game"),
    (values) => startGame({ opponent: local ? "local" : "ai", ...termsFrom(values) }),
  );

  function describe() {
    const chosen = termsFrom(valuesOf(terms));
    const ruleset = rulesetOf(chosen.ruleset);
    const hasPurple = ruleset.lines.some((line) => line.purple);
    const level = aiLevels().find(({ ai_level }) => ai_level === chosen.ai_level);
    fill(
      levelNote,
      level?.perfect_in.includes(ruleset.id)
        ? t("Perfect: it never errs in this ruleset.")
        : level?.description,
    );
    fill(
      preview,
      diagram(ruleset),
      h(
        "figcaption.muted.stack.tight",
        rulesetFacts(ruleset),
        hasPurple && h("p.small", t("No tiger jumps along a purple line.")),
        h(
          ".row",
          h("a", { href: rulesAddress(ruleset.id) }, t("Rules")),
          h("a", { href: "/house-rules" }, t("House rules")),
        ),
      ),
    );
  }

  function choose() {
    // A box that isn't ticked is not among the values.
    rememberChoices({ private: false, ...valuesOf(terms) });
    describe();
  }
  terms.addEventListener("change", choose);
  choose();

  const opponents = tabs(t("Opponent"), [
    ["/new?opponent=ai", t("Against the AI"), !local],
    ["/new?opponent=local", t("Two players"), local],
  ]);
  return {
    title: t("New game"),
    content: h(
      ".stack.medium",
      pageHead(t("New game"), null, opponents),
      h(".columns", h(".card", terms), preview),
    ),
  };
}
