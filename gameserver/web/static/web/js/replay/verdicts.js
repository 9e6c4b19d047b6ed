import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { factsText } from "../ui/words.js";

/** The judgements that are marked. Each has a sign, so that colour is not needed. */
const VERDICTS = {
  inaccuracy: { name: "inaccuracy", sign: "?!", label: t("Inaccuracy") },
  mistake: { name: "mistake", sign: "?", label: t("Mistake") },
  blunder: { name: "blunder", sign: "??", label: t("Blunder") },
};

export const allVerdicts = Object.values(VERDICTS);

/** An estimate is drawn hollow. */
export function verdictOf(reviewedMove) {
  const verdict = VERDICTS[reviewedMove?.judgement];
  const hollow = reviewedMove?.exact ? "" : ".estimate";
  return verdict && { ...verdict, classes: `.${verdict.name}${hollow}` };
}

export const certaintyText = ({ exact }) => (exact ? t("Exact") : t("Estimate"));

export function verdictSign(reviewedMove) {
  const verdict = verdictOf(reviewedMove);
  if (!verdict) return null;
  const label = factsText(verdict.label, certaintyText(reviewedMove));
  return h(`span.sign${verdict.classes}`, { role: "img", "aria-label": label }, verdict.sign);
}
