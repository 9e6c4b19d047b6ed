import { t } from "../i18n.js";

/** The judgements that are marked. Each has a sign, so that colour is not needed. */
const VERDICTS = {
  inaccuracy: { name: "inaccuracy", sign: "?!", label: t("Inaccuracy") },
  mistake: { name: "mistake", sign: "?", label: t("Mistake") },
  blunder: { name: "blunder", sign: "??", label: t("Blunder") },
};

export const allVerdicts = Object.values(VERDICTS);
export const verdictOf = (reviewedMove) => VERDICTS[reviewedMove?.judgement];
