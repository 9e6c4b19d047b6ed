/** The judgements that are marked. Each has a sign, so that colour is not needed. */
const VERDICTS = {
  inaccuracy: { name: "inaccuracy", sign: "?!", label: "Inaccuracy", plural: "Inaccuracies" },
  mistake: { name: "mistake", sign: "?", label: "Mistake", plural: "Mistakes" },
  blunder: { name: "blunder", sign: "??", label: "Blunder", plural: "Blunders" },
};

export const allVerdicts = Object.values(VERDICTS);
export const verdictOf = (reviewedMove) => VERDICTS[reviewedMove?.judgement];
