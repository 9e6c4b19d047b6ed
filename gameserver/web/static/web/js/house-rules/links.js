import { isHouseRules } from "../api/catalogue.js";
import { path } from "../api/http.js";
import { t } from "../i18n.js";
import { h } from "../ui/dom.js";

export const houseRulesAddress = (id) => path`/house-rules/${id}`;

/** So that whoever is asked to play by house rules can read them. Nothing for published ones. */
export const houseRulesLink = ({ ruleset: id }) =>
  isHouseRules(id) && h("a.small", { href: houseRulesAddress(id) }, t("Read the house rules"));
