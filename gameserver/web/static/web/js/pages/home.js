import { diagram } from "baghbakri-client/board/drawing.js";
import { DEFAULT_RULESET, rulesetOf } from "../api/catalogue.js";
import { get } from "../api/http.js";
import { me } from "../api/session.js";
import { oneAtATime } from "../api/time.js";
import { startGame } from "../game/starting.js";
import { gameList } from "../game/summaries.js";
import { t } from "../i18n.js";
import { inbox } from "../inbox/tray.js";
import { regionalGames } from "../rules/regions.js";
import { button } from "../ui/buttons.js";
import { figure, fill, h } from "../ui/dom.js";
import { valuesOf } from "../ui/forms.js";
import { ways } from "../ui/layout.js";
import { aiLevelField, rememberChoices, termsFrom } from "../ui/terms.js";
import { report } from "../ui/toasts.js";
import { PLAY_AS } from "../ui/words.js";

const SHOWPIECE = "T1G2/1GG1T/G1GG1/1T1G1/2G1T t 11 1";

const WAYS = [
  ["/campaign", "mountain", t("Campaign"), t("Each win opens the next level.")],
  ["/online", "globe", t("Play online"), t("With a friend, or with anyone.")],
  ["/tournaments", "cup", t("Tournaments"), t("Join one, or hold your own.")],
  ["/people", "person", t("People"), t("Find a friend. See who is online.")],
  ["/new?opponent=local", "people", t("Two players"), t("Share this device and take turns.")],
  ["/learn", "bulb", t("Learn"), t("Solve puzzles, and study any position.")],
  ["/rules", "book", t("Learn the rules"), t("They take two minutes.")],
];

function quickStart() {
  const level = h(
    "form.level",
    { onchange: () => rememberChoices(valuesOf(level)) },
    aiLevelField(),
    h("a", { href: "/new?opponent=ai" }, t("More options")),
  );
  const play = (side, aim) =>
    button(
      [figure(side), h("span", h("strong", PLAY_AS[side]), " ", h("span.small", aim))],
      () => startGame({ opponent: "ai", side, ...termsFrom(valuesOf(level)) }),
      `.side-button.${side}`,
    );
  return h(
    ".stack",
    h(".sides", play("goat", t("Trap every tiger")), play("tiger", t("Hunt the herd"))),
    level,
  );
}

/** Two sections that keep current: games in which a person waits for the user, and the others. */
async function gamesInPlay(signal) {
  const [urgent, others] = [h("section.stack"), h("section.stack")];

  function show(section, title, games) {
    const all = h("a", { href: "/history" }, t("My games"));
    fill(section, h(".row.apart", h("h2", title), all), gameList(games, me()));
    section.hidden = !games.length;
  }

  const refresh = oneAtATime(async () => {
    const [waiting, online, latest] = await Promise.all(
      ["my_turn=true&kind=online", "status=active&kind=online", "status=active"].map(
        async (which) => (me() ? (await get(`/me/games?${which}&limit=6`, signal)).results : []),
      ),
    );
    const rest = [...online, ...latest.filter(({ kind }) => kind !== "online")];
    show(urgent, t("Waiting for you"), waiting);
    show(
      others,
      t("Your games in play"),
      rest.filter(({ id }) => !waiting.some((game) => game.id === id)),
    );
  });

  for (const type of ["game_started", "your_turn", "game_ended"])
    inbox.addEventListener(type, () => refresh().catch(report), { signal });
  await refresh();
  return [urgent, others];
}

export async function homePage({ signal }) {
  const [urgent, others] = await gamesInPlay(signal);
  return {
    title: t("Tigers and Goats"),
    content: h(
      ".stack.loose",
      urgent,
      h(
        ".hero",
        h(
          ".stack",
          h("h1", t("Four tigers."), " ", h("br"), t("Twenty goats.")),
          h("p.lead.muted", t("Pick a side and play the AI now. You need no account.")),
          quickStart(),
        ),
        h(".showpiece", diagram(rulesetOf(DEFAULT_RULESET), SHOWPIECE)),
      ),
      others,
      ways(WAYS),
      regionalGames(),
    ),
  };
}
