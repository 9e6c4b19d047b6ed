import { aiLevels, rulesetOf } from "../api/catalogue.js";
import { diagram } from "../board/drawing.js";
import { purpleLegend } from "../board/stage.js";
import { startGame } from "../game/starting.js";
import { fill, h } from "../ui/dom.js";
import { checkbox, form, valuesOf } from "../ui/forms.js";
import { pageHead, tabs } from "../ui/layout.js";
import { aiLevelField, clockField, rulesetField, sideField, termsFrom } from "../ui/terms.js";
import { rulesetFacts } from "../ui/words.js";

export async function newGamePage({ query }) {
  const local = query.get("opponent") === "local";
  const levelNote = h("p.muted.small", { "aria-live": "polite" });
  const preview = h("figure.stack");
  const terms = form(
    [
      !local && [sideField("goat"), h(".stack.tight", aiLevelField(), levelNote)],
      rulesetField(),
      clockField(),
      checkbox("Private: nobody can watch", "private"),
    ],
    "Start the game",
    (values) => startGame({ opponent: local ? "local" : "ai", ...termsFrom(values) }),
  );

  function describe() {
    const chosen = termsFrom(valuesOf(terms));
    const ruleset = rulesetOf(chosen.ruleset);
    const level = aiLevels().find(({ ai_level }) => ai_level === chosen.ai_level);
    fill(
      levelNote,
      level?.perfect_in.includes(ruleset.id)
        ? "Perfect: it never errs in this ruleset."
        : level?.description,
    );
    fill(
      preview,
      diagram(ruleset),
      h("figcaption.muted.stack.tight", rulesetFacts(ruleset), purpleLegend(ruleset)),
    );
  }
  terms.addEventListener("change", describe);
  describe();

  const opponents = tabs("Opponent", [
    ["/new?opponent=ai", "Against the AI", !local],
    ["/new?opponent=local", "Two players", local],
  ]);
  return {
    title: "New game",
    content: h(
      ".stack.medium",
      pageHead("New game", null, opponents),
      h(".columns", h(".card", terms), preview),
    ),
  };
}
