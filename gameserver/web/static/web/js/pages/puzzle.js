import { purpleLegend } from "baghbakri-client/board/stage.js";
import { analysisAddress } from "../analysis/address.js";
import { loadRuleset } from "../api/catalogue.js";
import { get, path } from "../api/http.js";
import { numberText, t } from "../i18n.js";
import { Solving } from "../puzzles/solving.js";
import { THEMES } from "../puzzles/words.js";
import { amendAddress, navigate } from "../router.js";
import { copyButton, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { factsText } from "../ui/words.js";

/** The game's next blunder, or after the last the list of them. */
async function afterMistake({ game_id: gameId, ply }, signal) {
  const lesson = path`/games/${gameId}/lesson`;
  const next = (await get(lesson, signal)).puzzles.find(({ mistake }) => mistake.ply > ply);
  return next ? path`/puzzles/${next.id}` : lesson;
}

/** What would give the answer away, or help with it, waits until an attempt has ended. */
function afterwards({ id, themes, rating, mistake, ruleset, position }) {
  const names = themes.map((theme) => THEMES[theme]);
  return [
    h(
      "p.heading.muted.small",
      factsText(rating && `${t("Rating")} ${numberText(rating)}`, ...names),
    ),
    h(
      ".actions",
      linkButton(t("Analysis board"), analysisAddress({ ruleset, position })),
      mistake
        ? linkButton(
            t("Replay"),
            path`/games/${mistake.game_id}/replay?ply=${mistake.ply}&review=1`,
          )
        : copyButton(t("Copy link"), () => location.origin + path`/puzzles/${id}`),
      linkButton(t("Puzzles"), "/puzzles"),
    ),
  ];
}

/** The id may be `daily`, or `next` with the API's filters, which later puzzles keep. */
export async function puzzlePage({ params, query, signal }) {
  const filters = query.size ? `?${query}` : "";
  const puzzle = await get(path`/puzzles/${params.id}` + filters, signal);
  const { mistake } = puzzle;
  const ruleset = await loadRuleset(puzzle.ruleset);
  if (params.id === "next") amendAddress(path`/puzzles/${puzzle.id}` + filters);
  const details = h(".stack.tight");
  const solving = new Solving(puzzle, {
    onEnd: () => fill(details, afterwards(puzzle)),
    goOn: async () =>
      navigate(mistake ? await afterMistake(mistake, signal) : `/puzzles/next${filters}`),
    signal,
  });
  const kind = params.id === "daily" ? t("Daily puzzle") : t("Puzzle");
  const title = mistake ? t("Learn from your mistakes") : kind;
  const heading = h(
    ".heading.stack.tight",
    h("p.eyebrow", factsText(ruleset.name, (mistake || puzzle.attempt) && t("Not rated"))),
    h("h1", title),
    !puzzle.exact && h("p.muted.small", t("The AI's answers here are estimates.")),
    purpleLegend(ruleset),
  );
  const panel = h(".panel", heading, details, solving.line.scoresheet.element);
  return { title, content: h(".table", solving.element, panel) };
}
