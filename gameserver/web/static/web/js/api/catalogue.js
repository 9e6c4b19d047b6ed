// What the server offers, fetched once: rulesets, AI levels and leaderboards.

import { t } from "../i18n.js";
import { get, getAll, path } from "./http.js";
import { me } from "./session.js";

export const DEFAULT_RULESET = "bagh-bakri";

const catalogue = { rulesets: [], aiLevels: [], leaderboards: [] };

export async function loadCatalogue() {
  const lists = ["/rulesets", "/ai-levels?min_ai_level=0", "/leaderboards"].map((address) =>
    getAll(address),
  );
  [catalogue.rulesets, catalogue.aiLevels, catalogue.leaderboards] = await Promise.all(lists);
}

// House rules, which the list doesn't hold, by id.
const fetched = new Map();

/** For an id from a link or a game. After it, `rulesetOf` knows that id. */
export async function loadRuleset(id) {
  if (!rulesetOf(id)) fetched.set(id, await get(path`/rulesets/${id}`));
  return rulesetOf(id);
}

export const isHouseRules = (id) => id.startsWith("house-");

export async function myRulesets() {
  const mine = me() ? (await getAll("/me/rulesets")).map(({ ruleset }) => ruleset) : [];
  for (const ruleset of mine) fetched.set(ruleset.id, ruleset);
  return mine;
}

export const rulesets = () => catalogue.rulesets;
export const ratedRulesets = () => catalogue.leaderboards.map(({ ruleset }) => rulesetOf(ruleset));
export const isRated = (id) => catalogue.leaderboards.some(({ ruleset }) => ruleset === id);
export const aiLevels = () => catalogue.aiLevels;
export const rulesetOf = (id) =>
  catalogue.rulesets.find((ruleset) => ruleset.id === id) ?? fetched.get(id);
export const rulesetName = (id) => rulesetOf(id)?.name ?? t("House rules");
export const aiName = (level) =>
  catalogue.aiLevels.find((each) => each.ai_level === level)?.name ??
  t("Level %(number)s", { number: level });
