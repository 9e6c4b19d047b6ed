import { get } from "../api/http.js";
import { sleep, untilVisible } from "../api/time.js";
import { openGame } from "../game/starting.js";
import { houseRulesLink } from "../house-rules/links.js";
import { t } from "../i18n.js";
import { exitButton, isSeated, roomAddress, roomName, seats } from "../online/rooms.js";
import { navigate } from "../router.js";
import { copyButton, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { input } from "../ui/forms.js";
import { cardPage } from "../ui/layout.js";
import { report } from "../ui/toasts.js";
import { termsText } from "../ui/words.js";

// A wait ends at once when the game starts. A change of seats shows when it runs out.
const WAIT_SECONDS = 8;

function stateNotice(room) {
  const isFull = Object.values(room.seats).every(Boolean);
  if (!isSeated(room))
    return h("p.notice", isFull ? t("Both seats are taken.") : t("Take a free seat."));
  return h(
    "p.notice.working",
    isFull ? t("The game starts when you are both on this page.") : t("Waiting for an opponent"),
  );
}

function roomDetails(room) {
  if (room.status !== "open") {
    return [
      h("p", t("This room has closed.")),
      linkButton(t("Play online"), "/online", ".primary"),
    ];
  }
  const link = location.origin + roomAddress(room);
  return [
    seats(room),
    stateNotice(room),
    input(t("Invitation link"), "link", {
      value: link,
      readonly: true,
      onfocus: ({ target }) => target.select(),
    }),
    h(
      ".actions",
      copyButton(t("Copy link"), () => link, isSeated(room) ? ".primary" : ""),
      exitButton(room, () => navigate("/online")),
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
      // Waiting counts as being here, which someone who has gone to send the link is not.
      await untilVisible(signal);
      const fresh = await get(`${address}?wait_seconds=${WAIT_SECONDS}`, signal);
      if (fresh.game_id) return openGame(fresh.game_id, { replace: true });
      if (JSON.stringify(fresh) !== JSON.stringify(room)) fill(details, roomDetails(fresh));
      room = fresh;
      await sleep(250, signal);
    }
  }
  follow().catch(report);
  return cardPage(roomName(room), h("p.muted", termsText(room)), houseRulesLink(room), details);
}
