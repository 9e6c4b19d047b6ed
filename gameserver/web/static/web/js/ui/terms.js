// The fields that set a game's terms, and their values as the API takes them.

import { aiLevels, DEFAULT_RULESET, rulesets } from "../api/catalogue.js";
import { figure } from "./dom.js";
import { choices, select } from "./forms.js";
import { clockText } from "./words.js";

const CLOCKS = {
  none: null,
  "3+2": { initial_seconds: 180, increment_seconds: 2 },
  "5+3": { initial_seconds: 300, increment_seconds: 3 },
  "10+5": { initial_seconds: 600, increment_seconds: 5 },
  "30+0": { initial_seconds: 1800, increment_seconds: 0 },
  "1d": { days_per_move: 1 },
  "3d": { days_per_move: 3 },
};

export const rulesetField = (offered = rulesets()) =>
  select(
    "Ruleset",
    "ruleset",
    offered.map(({ id, name }) => [id, name]),
    DEFAULT_RULESET,
  );

export function clockField({ required = false } = {}) {
  const options = Object.entries(CLOCKS).filter(([, clock]) => clock || !required);
  return select(
    "Clock",
    "clock",
    options.map(([key, clock]) => [key, clockText(clock)]),
    required ? "5+3" : "none",
  );
}

export function sideField(chosen = "random") {
  const options = [
    ["goat", [figure("goat"), "Goats"]],
    ["tiger", [figure("tiger"), "Tigers"]],
    ["random", "Either"],
  ];
  return choices("Your side", "side", options, chosen);
}

export function aiLevelField(chosen = 2) {
  const options = aiLevels().map(({ ai_level, name }) => [ai_level, `${ai_level} · ${name}`]);
  return select("AI level", "ai_level", options, chosen);
}

export function termsFrom({ clock, ai_level, rated, private: hidden, ...rest }) {
  return {
    ...rest,
    ...(CLOCKS[clock] && { clock: CLOCKS[clock] }),
    ...(ai_level && { ai_level: Number(ai_level) }),
    ...(rated && { rated: true }),
    ...(hidden && { private: true }),
  };
}
