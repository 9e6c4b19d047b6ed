// The fields that set a game's terms, and their values as the API takes them.

import {
  aiLevels,
  DEFAULT_RULESET,
  isRated,
  myRulesets,
  ratedRulesets,
  rulesetOf,
  rulesets,
} from "../api/catalogue.js";
import { recall, remember } from "../api/storage.js";
import { numberText, t } from "../i18n.js";
import { regionalRulesets } from "../rules/regions.js";
import { figure, h } from "./dom.js";
import { choices, select } from "./forms.js";
import { report } from "./toasts.js";
import { clockText, TEAM } from "./words.js";

const CLOCKS = {
  none: null,
  "3+2": { initial_seconds: 180, increment_seconds: 2 },
  "5+3": { initial_seconds: 300, increment_seconds: 3 },
  "10+5": { initial_seconds: 600, increment_seconds: 5 },
  "30+0": { initial_seconds: 1800, increment_seconds: 0 },
  "1d": { days_per_move: 1 },
  "3d": { days_per_move: 3 },
};

/** The fields' values for the last game on this device. */
export const lastChoices = () => recall("new-game") ?? {};
export const rememberChoices = (values) => remember("new-game", { ...lastChoices(), ...values });

/** Before the campaign's handicaps and house rules. */
export const traditionalRulesets = () => [...ratedRulesets(), ...regionalRulesets()];

/**
 * The address's `?ruleset=` overrides `chosen`. A style hides the box Rated where it can't be.
 * Without `offered` it has every ruleset that the user has, and the chosen one if that is loaded.
 */
export function rulesetField(offered, chosen = DEFAULT_RULESET) {
  const wanted = new URLSearchParams(location.search).get("ruleset") ?? chosen;
  const field = select(t("Ruleset"), "ruleset", []);
  const menu = field.querySelector("select");
  function offer(more) {
    for (const { id, name } of more.filter(Boolean)) {
      if ([...menu.options].some(({ value }) => value === id)) continue;
      const option = isRated(id) ? "option" : "option.unrated";
      menu.append(h(option, { value: id, selected: id === wanted }, name));
    }
  }
  offer(offered ?? [...traditionalRulesets(), ...rulesets(), rulesetOf(wanted)]);
  if (!offered) myRulesets().then(offer, report);
  return field;
}

/** The menu's value for a clock of the API, if it offers that one. */
export const clockKey = (clock) =>
  clock && Object.keys(CLOCKS).find((key) => clockText(CLOCKS[key]) === clockText(clock));

export function clockField({ required = false, chosen = required ? "5+3" : "none" } = {}) {
  const options = Object.entries(CLOCKS).filter(([, clock]) => clock || !required);
  return select(
    t("Clock"),
    "clock",
    options.map(([key, clock]) => [key, clockText(clock)]),
    chosen,
  );
}

export function sideField(chosen = "random") {
  const options = [
    ["goat", [figure("goat"), TEAM.goat]],
    ["tiger", [figure("tiger"), TEAM.tiger]],
    ["random", t("Either")],
  ];
  return choices(t("Your side"), "side", options, chosen);
}

/** The level last played, and for a newcomer the easiest. */
export function aiLevelField(chosen = Number(lastChoices().ai_level ?? 0)) {
  const options = aiLevels().map(({ ai_level, name }) => [
    ai_level,
    `${numberText(ai_level)} · ${name}`,
  ]);
  return select(t("AI level"), "ai_level", options, chosen);
}

export function termsFrom({ clock, ai_level, rated, private: hidden, ...rest }) {
  return {
    ...rest,
    ...(CLOCKS[clock] && { clock: CLOCKS[clock] }),
    ...(ai_level && { ai_level: Number(ai_level) }),
    ...(rated && isRated(rest.ruleset) && { rated: true }),
    ...(hidden && { private: true }),
  };
}
