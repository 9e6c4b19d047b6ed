import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { pageHead, ways } from "../ui/layout.js";

const WAYS = [
  ["/puzzles", "bulb", t("Puzzles"), t("Find the move that wins, or holds the draw.")],
  [
    "/analysis",
    "chart",
    t("Analysis board"),
    t("See what every move is worth, and what others played."),
  ],
  ["/analysis/editor", "pencil", t("Set up a position"), t("Then analyse it, or play from it.")],
  ["/rules", "book", t("Learn the rules"), t("They take two minutes.")],
  ["/history", "again", t("My games"), t("Replay one, and see where it turned.")],
  ["/house-rules", "people", t("House rules"), t("Play the way your family or village does.")],
];

export async function learnPage() {
  return { title: t("Learn"), content: h(".stack.loose", pageHead(t("Learn")), ways(WAYS)) };
}
