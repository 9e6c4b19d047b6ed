import { gameItem } from "../game/summaries.js";
import { t } from "../i18n.js";
import { askForChallenge } from "../online/challenges.js";
import { houseBots, houseSection } from "../online/house.js";
import { askForInvitation, askForRoom } from "../online/new-room.js";
import { pendingGames } from "../online/pending.js";
import { quickGame } from "../online/quick-game.js";
import { openRooms } from "../online/rooms.js";
import { button, linkButton } from "../ui/buttons.js";
import { h, icon } from "../ui/dom.js";
import { pagedList, pageHead } from "../ui/layout.js";

export async function onlinePage({ signal }) {
  const [pending, bots, live] = await Promise.all([
    pendingGames(signal),
    houseBots(signal),
    pagedList({
      address: "/games?min_ply=1&limit=9",
      signal,
      item: (game) => gameItem(game),
      none: h("p.muted", t("Nobody is playing in public just now.")),
      holder: h("ul.games"),
    }),
  ]);
  const friends = h(
    ".actions",
    button([icon("link"), t("Invite a friend")], askForInvitation),
    button([icon("person"), t("Challenge a player")], askForChallenge),
    linkButton([icon("cup"), t("Tournaments")], "/tournaments"),
    linkButton([icon("people"), t("People")], "/people"),
  );
  const rooms = h(
    "section.card.stack",
    h(".row.apart", h("h2", t("Open rooms")), button(t("Open a room"), askForRoom)),
    openRooms(signal),
  );
  return {
    title: t("Play online"),
    content: h(
      ".stack",
      pageHead(t("Play online")),
      h(
        ".columns.uneven",
        h(".stack", quickGame(), friends),
        h(".stack", pending, rooms, houseSection(bots)),
      ),
      h("section.stack", h("h2", t("Watch a game")), live),
    ),
  };
}
