// The form that makes house rules out of another ruleset.

import { loadRuleset } from "../api/catalogue.js";
import { numberText, t } from "../i18n.js";
import { fill, h, setText } from "../ui/dom.js";
import { checkbox, choices, fieldProblem, form, input, select, valuesOf } from "../ui/forms.js";
import { rulesetField } from "../ui/terms.js";
import { TEAM } from "../ui/words.js";
import { Picker } from "./picker.js";

// The limits of POST /rulesets that this form could pass.
const MAX_TIGERS = 8;
const MAX_NAME_LENGTH = 60;
const MAX_SLIDING_PLIES = 3600;

const HINTS = {
  tigers: t("Tap a point to add or remove a tiger."),
  lines: `${t("Tap a line to make it purple.")} ${t("No tiger jumps along a purple line.")}`,
};

const onBoard = ({ start_goats }) => Object.values(start_goats).reduce((a, b) => a + b, 0);
const freePoints = ({ points, tigers, start_goats }) =>
  points.length - tigers.length - Object.keys(start_goats).length;

/** Each count's label, and its least and most, which depend on the counts before it. */
const COUNTS = {
  goats: [TEAM.goat, (rules) => [onBoard(rules), onBoard(rules) + freePoints(rules)]],
  opening_goats: [t("Goats placed at the start"), (rules) => [1, rules.goats - onBoard(rules)]],
  kills_to_win: [
    t("Kills to win"),
    (rules) => [1, Math.min(rules.goats, Math.floor(MAX_SLIDING_PLIES / rules.no_progress_plies))],
  ],
};

function numberOptions(least, most) {
  const numbers = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return numbers.map((value) => h("option", { value }, numberText(value)));
}

export function rulesForm(base, save) {
  let rules = base;
  const picker = new Picker(change);
  const hint = h("p.muted.small");
  const edited = [
    ["tigers", TEAM.tiger],
    ["lines", t("Purple lines")],
  ];
  const fields = h(
    ".columns",
    h(
      ".stack",
      rulesetField(undefined, base.id),
      choices(t("Board"), "edited", edited, "tigers"),
      h(".stack.tight", hint, picker.element),
    ),
    h(
      ".stack",
      Object.entries(COUNTS).map(([name, [label]]) => select(label, name, [])),
      checkbox(t("A tiger may jump again"), "chains"),
      input(t("Name (optional)"), "name", {
        required: false,
        maxlength: MAX_NAME_LENGTH,
        autocomplete: "off",
        help: t("Anyone may see this name, and it can't be changed."),
      }),
    ),
  );

  const element = form(fields, t("Save"), ({ name }) => {
    if (!rules.tigers.length || rules.tigers.length > MAX_TIGERS)
      throw fieldProblem("tigers", t("Place 1 to %(max)s tigers.", { max: MAX_TIGERS }));
    return save({ ...rules, name });
  });

  function change(changed) {
    rules = { ...rules, ...changed };
    for (const [name, [, rangeOf]] of Object.entries(COUNTS)) {
      const [least, most] = rangeOf(rules).map((bound) => Math.max(1, bound));
      rules[name] = Math.min(most, Math.max(least, rules[name]));
      fill(element.elements[name], numberOptions(least, most)).value = rules[name];
    }
    element.elements.chains.checked = rules.chains;
    const what = valuesOf(element).edited;
    setText(hint, HINTS[what]);
    picker.show(rules, what, HINTS[what]);
  }

  element.addEventListener("change", async ({ target: { name, value, checked } }) => {
    if (name === "ruleset") change(await loadRuleset(value));
    else if (name === "chains") change({ chains: checked });
    else if (name in COUNTS) change({ [name]: Number(value) });
    else if (name === "edited") change({});
  });
  change({});
  return element;
}
