import { ratedRulesets } from "../api/catalogue.js";
import { get, path, remove, whenDone } from "../api/http.js";
import { act, me } from "../api/session.js";
import { t } from "../i18n.js";
import { puzzleItem, THEMES, taskText } from "../puzzles/words.js";
import { navigate } from "../router.js";
import { button, linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { form, select } from "../ui/forms.js";
import { empty, pagedList, pageHead } from "../ui/layout.js";
import { ratingText, TEAM } from "../ui/words.js";

const STILL_A_GUESS = t("A rating with “?” is still a guess. More puzzles make it sure.");

function chooser() {
  const menu = (label, name, options) => select(label, name, [["", t("All")], ...options]);
  const rulesets = ratedRulesets().map(({ id, name }) => [id, name]);
  const start = (values) => {
    const chosen = Object.entries(values).filter(([, value]) => value);
    return navigate(`/puzzles/next?${new URLSearchParams(chosen)}`);
  };
  const fields = [
    menu(t("Ruleset"), "ruleset", rulesets),
    menu(t("Side"), "side", Object.entries(TEAM)),
    menu(t("Theme"), "theme", Object.entries(THEMES)),
  ];
  return h(".card", form(fields, t("Find a puzzle"), start, ""));
}

export async function puzzlesPage({ signal }) {
  const [daily, rating, history] = await Promise.all([
    get("/puzzles/daily", signal),
    me() && get("/me/puzzles/rating", signal),
    me() &&
      pagedList({
        address: "/me/puzzles/attempts?limit=12",
        signal,
        item: (attempt) => puzzleItem({ ...attempt, id: attempt.puzzle_id, attempt }),
        none: null,
        holder: h("ul.games"),
      }),
  ]);
  const lead = rating?.attempts
    ? t("Puzzle rating: %(rating)s", { rating: ratingText(rating) })
    : t("Only your first try at a puzzle counts.");
  return {
    title: t("Puzzles"),
    content: h(
      ".stack.medium",
      pageHead(t("Puzzles"), lead, linkButton(t("Next puzzle"), "/puzzles/next", ".primary")),
      rating?.attempts > 0 && rating.provisional && h("p.muted.small", STILL_A_GUESS),
      h("ul.games", puzzleItem({ ...daily, id: "daily" }, t("Daily puzzle"))),
      chooser(),
      history && h("section.stack", h("h2", t("My puzzles")), history),
    ),
  };
}

export async function lessonPage({ params, signal }) {
  const [address, replay] = [path`/games/${params.id}/lesson`, path`/games/${params.id}/replay`];
  let lesson = await act(address, {}, signal);
  if (lesson.status === "pending") lesson = await whenDone(address, signal);
  const forget = async () => {
    await remove(address);
    await navigate(replay, { replace: true });
  };
  const items = lesson.puzzles.map((puzzle) => puzzleItem(puzzle, taskText(puzzle)));
  const nothing =
    lesson.status === "done"
      ? t("The review found no blunder of yours to learn from.")
      : t("The server failed. Try again later.");
  const title = t("Learn from your mistakes");
  return {
    title,
    content: h(
      ".stack.medium",
      pageHead(title),
      items.length ? h("ul.games", items) : empty(nothing),
      h(
        ".row",
        linkButton(t("Replay"), `${replay}?review=1`),
        items.length > 0 && button(t("Delete these puzzles"), forget),
      ),
    ),
  };
}
