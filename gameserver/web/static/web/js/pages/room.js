import { get, post } from "../api/http.js";
import { isMe } from "../api/session.js";
import { sleep } from "../api/time.js";
import { openGame } from "../game/starting.js";
import { roomAddress, roomName, seats } from "../online/rooms.js";
import { navigate } from "../router.js";
import { button, copyButton, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { input } from "../ui/forms.js";
import { cardPage } from "../ui/layout.js";
import { report } from "../ui/toasts.js";
import { termsText } from "../ui/words.js";

// A wait ends at once when the game starts. A change of seats shows when it runs out.
const WAIT_SECONDS = 8;

function roomDetails(room) {
  if (room.status !== "open") {
    return [
      h("p", "This room has closed."),
      linkButton("See the open rooms", "/online", ".primary"),
    ];
  }
  const seated = Object.values(room.seats).some(isMe);
  const link = location.origin + roomAddress(room);
  const leave = async () => {
    await post(`${roomAddress(room)}/leave`);
    await navigate("/online");
  };
  return [
    seats(room),
    seated
      ? h("p.notice.working", "Waiting for an opponent…")
      : h("p.notice", "Take a free seat. The game starts when both are taken."),
    input("Invitation link", "link", {
      value: link,
      readonly: true,
      onfocus: ({ target }) => target.select(),
    }),
    h(
      ".actions",
      copyButton("Copy link", () => link, seated ? ".primary" : ""),
      seated && button("Leave", leave),
    ),
  ];
}

export async function roomPage({ params, signal }) {
  const address = roomAddress(params);
  let room = await get(address, signal);
  if (room.game_id) return openGame(room.game_id, { replace: true });
  const details = h(".stack", roomDetails(room));

  async function follow() {
    while (room.status === "open") {
      const fresh = await get(`${address}?wait_seconds=${WAIT_SECONDS}`, signal);
      if (fresh.game_id) return openGame(fresh.game_id, { replace: true });
      if (JSON.stringify(fresh) !== JSON.stringify(room)) fill(details, roomDetails(fresh));
      room = fresh;
      await sleep(250, signal);
    }
  }
  follow().catch(report);
  return cardPage(roomName(room), h("p.muted", termsText(room)), details);
}
