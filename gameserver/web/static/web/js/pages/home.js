import { DEFAULT_RULESET, rulesetOf } from "../api/catalogue.js";
import { get } from "../api/http.js";
import { me } from "../api/session.js";
import { diagram } from "../board/drawing.js";
import { startGame } from "../game/starting.js";
import { gameList } from "../game/summaries.js";
import { button } from "../ui/buttons.js";
import { figure, h, icon } from "../ui/dom.js";
import { valuesOf } from "../ui/forms.js";
import { aiLevelField, termsFrom } from "../ui/terms.js";

const SHOWPIECE = "T1G2/1GG1T/G1GG1/1T1G1/2G1T t 11 1";

const WAYS = [
  [
    "/campaign",
    "mountain",
    "Campaign",
    "Climb level by level, through purple lines and thinning herds.",
  ],
  [
    "/online",
    "globe",
    "Play online",
    "Take a seat in a room, invite a friend, or play for a rating.",
  ],
  ["/new?opponent=local", "people", "Two players", "Share this device and take turns."],
  ["/rules", "book", "Learn the rules", "They take two minutes."],
];

function quickStart() {
  const level = h(
    "form.level",
    aiLevelField(),
    h("a", { href: "/new?opponent=ai" }, "More options"),
  );
  const play = (side, aim) =>
    button(
      [figure(side), h("span", h("strong", `Play as ${side}s`), " ", h("span.small", aim))],
      () => startGame({ opponent: "ai", side, ...termsFrom(valuesOf(level)) }),
      `.side-button.${side}`,
    );
  return h(
    ".stack",
    h(".sides", play("goat", "Trap every tiger"), play("tiger", "Hunt the herd")),
    level,
  );
}

export async function homePage({ signal }) {
  const active = me() ? (await get("/me/games?status=active&limit=6", signal)).results : [];
  const way = ([href, picture, title, text]) =>
    h("a.card.way", { href }, icon(picture), h("h2", title), h("p.muted", text));
  return {
    title: "Tigers and Goats",
    content: h(
      ".stack.loose",
      h(
        ".hero",
        h(
          ".stack",
          h("p.eyebrow", "The hunt game of South Asia"),
          h("h1", "Four tigers. ", h("br"), "Twenty goats."),
          h(
            "p.lead.muted",
            "The tigers hunt, and the goats hem them in. Pick a side and play the AI now. You need no account.",
          ),
          quickStart(),
        ),
        h(".showpiece", diagram(rulesetOf(DEFAULT_RULESET), SHOWPIECE)),
      ),
      active.length > 0 &&
        h(
          "section.stack",
          h(
            ".row.apart",
            h("h2", "Your games in play"),
            h("a", { href: "/history" }, "All my games"),
          ),
          gameList(active, me()),
        ),
      h(".ways", WAYS.map(way)),
    ),
  };
}
