// The open rooms, kept current by the lobby's socket.

import { LiveLobby } from "baghbakri-client/live/lobby.js";
import { client, path, post, remove } from "../api/http.js";
import { act, isMe } from "../api/session.js";
import { openGame } from "../game/starting.js";
import { t } from "../i18n.js";
import { navigate } from "../router.js";
import { button } from "../ui/buttons.js";
import { figure, h } from "../ui/dom.js";
import { empty } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { PLAY_AS, SIDES, TEAM, termsText } from "../ui/words.js";

export const roomAddress = (room) => path`/rooms/${room.id}`;
export const roomName = (room) => room.name || (room.private ? t("Invitation") : t("Public room"));

export const roomLink = (room) =>
  h(
    "a.title",
    { href: roomAddress(room) },
    h("bdi", { translate: room.name ? "no" : null }, roomName(room)),
  );

export const isSeated = (room) => Object.values(room.seats).some(isMe);

/** Its creator closes a room, and anyone else gives up their seat. */
export function exitButton(room, afterwards, style) {
  const address = roomAddress(room);
  if (isMe({ id: room.creator_id }))
    return button(t("Close the room"), () => remove(address).then(afterwards), style);
  return (
    isSeated(room) && button(t("Leave"), () => post(`${address}/leave`).then(afterwards), style)
  );
}

async function takeSeat(room, side) {
  const joined = await act(`${roomAddress(room)}/join`, { side });
  const replace = location.pathname === roomAddress(room);
  await (joined.game_id ? openGame(joined.game_id, { replace }) : navigate(roomAddress(room)));
}

export function seats(room) {
  const seat = (side) => {
    const player = room.seats[side];
    if (!player)
      return button([figure(side), PLAY_AS[side]], () => takeSeat(room, side), `.seat.${side}`);
    return h(
      ".seat.taken",
      figure(side),
      h("span.unseen", `${TEAM[side]}: `),
      isMe(player) ? t("You") : nameOf(player),
      !isMe(player) && room.away.includes(side) && h("span.badge.bad", t("Away")),
    );
  };
  return h(".seats", SIDES.map(seat));
}

const roomItem = (room) =>
  h(
    "li.room",
    h(".stack.tight", roomLink(room), h("span.muted.small", termsText(room))),
    seats(room),
  );

export function openRooms(signal) {
  const list = h("ul.list");
  const none = empty(t("No room is open."));
  const items = new Map();
  none.hidden = true;

  // Rooms keep their places, so that a click never lands on one that has just arrived.
  function show(room) {
    const item = roomItem(room);
    if (items.has(room.id)) items.get(room.id).replaceWith(item);
    else list.append(item);
    items.set(room.id, item);
  }

  function drop(id) {
    items.get(id)?.remove();
    items.delete(id);
  }

  function onFrame(frame) {
    if (frame.type === "snapshot") {
      for (const id of [...items.keys()]) drop(id);
      for (const room of frame.rooms.toReversed()) show(room);
    } else if (frame.type === "room_removed") drop(frame.room_id);
    else if (frame.room) show(frame.room);
    none.hidden = items.size > 0;
  }

  new LiveLobby(client, { signal }).on(onFrame);
  return h("div", list, none);
}
