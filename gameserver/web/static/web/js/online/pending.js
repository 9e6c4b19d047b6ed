// The user's rooms, challenges and seeks that still wait for somebody else.

import { getAll, path, remove } from "../api/http.js";
import { isMe, me } from "../api/session.js";
import { oneAtATime } from "../api/time.js";
import { openGame } from "../game/starting.js";
import { t } from "../i18n.js";
import { inbox } from "../inbox/tray.js";
import { button } from "../ui/buttons.js";
import { fill, h, weave } from "../ui/dom.js";
import { listItem, section } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { report } from "../ui/toasts.js";
import { termsText } from "../ui/words.js";
import { exitButton, roomLink } from "./rooms.js";

export async function pendingGames(signal) {
  const list = h("ul.list");
  const element = section(t("Waiting for an opponent"), list);

  const cancel = (address) => button(t("Cancel"), () => remove(address).then(refresh), ".compact");
  const challengeItem = (challenge) =>
    listItem(
      weave(t("You challenged %(name)s."), { name: nameOf(challenge.challenged) }),
      termsText(challenge),
      cancel(path`/challenges/${challenge.id}`),
    );
  const seekItem = (seek) =>
    listItem(
      h("a", { href: path`/seeks/${seek.id}` }, t("Quick game")),
      termsText(seek),
      cancel(path`/seeks/${seek.id}`),
    );
  const roomItem = (room) =>
    listItem(roomLink(room), termsText(room), exitButton(room, refresh, ".compact"));

  const refresh = oneAtATime(async () => {
    const [challenges, seeks, rooms] = await Promise.all(
      ["/challenges?direction=outgoing", "/seeks", "/me/rooms"].map((address) =>
        me() ? getAll(address, signal) : [],
      ),
    );
    fill(list, challenges.map(challengeItem), seeks.map(seekItem), rooms.map(roomItem));
    element.hidden = !list.children.length;
  });

  function openAwaitedGame({ detail: { game_id, opponent } }) {
    if (list.children.length && opponent.type === "user" && !isMe(opponent)) openGame(game_id);
  }

  inbox.addEventListener("game_started", openAwaitedGame, { signal });
  inbox.addEventListener("challenge", () => refresh().catch(report), { signal });
  await refresh();
  return element;
}
