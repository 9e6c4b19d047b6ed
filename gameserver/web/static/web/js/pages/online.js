import { gameItem } from "../game/summaries.js";
import { askForInvitation, askForRoom } from "../online/new-room.js";
import { pendingGames } from "../online/pending.js";
import { quickGame } from "../online/quick-game.js";
import { openRooms } from "../online/rooms.js";
import { button } from "../ui/buttons.js";
import { h, icon } from "../ui/dom.js";
import { pagedList, pageHead } from "../ui/layout.js";

export async function onlinePage({ signal }) {
  const none = h("p.muted", "Nobody is playing in public just now.");
  const [pending, live] = await Promise.all([
    pendingGames(signal),
    pagedList({
      address: "/games?limit=9",
      signal,
      item: (game) => gameItem(game),
      none,
      holder: h("ul.games"),
    }),
  ]);
  const rooms = h(
    "section.card.stack",
    h(".row.apart", h("h2", "Open rooms"), button("Open a room", askForRoom)),
    openRooms(signal),
  );
  return {
    title: "Play online",
    content: h(
      ".stack.loose",
      pageHead(
        "Play online",
        "Take a free seat, or let us find you an opponent.",
        button([icon("link"), "Invite a friend"], askForInvitation),
      ),
      pending,
      h(".columns.uneven", rooms, quickGame()),
      h("section.stack", h("h2", "Watch a game"), live),
    ),
  };
}
