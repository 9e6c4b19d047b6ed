// The open rooms, kept current by the lobby's socket.

import { path } from "../api/http.js";
import { act, isMe } from "../api/session.js";
import { Socket } from "../api/socket.js";
import { openGame } from "../game/starting.js";
import { navigate } from "../router.js";
import { button } from "../ui/buttons.js";
import { figure, h } from "../ui/dom.js";
import { empty } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { SIDES, termsText } from "../ui/words.js";

export const roomAddress = (room) => path`/rooms/${room.id}`;
export const roomName = (room) => room.name || (room.private ? "Private room" : "Open room");

async function takeSeat(room, side) {
  const joined = await act(`${roomAddress(room)}/join`, { side });
  const replace = location.pathname === roomAddress(room);
  await (joined.game_id ? openGame(joined.game_id, { replace }) : navigate(roomAddress(room)));
}

export function seats(room) {
  const seat = (side) => {
    const player = room.seats[side];
    if (!player)
      return button([figure(side), `Play ${side}s`], () => takeSeat(room, side), `.seat.${side}`);
    return h(
      ".seat.taken",
      figure(side),
      h("span.unseen", `${side}s: `),
      isMe(player) ? "You" : nameOf(player),
    );
  };
  return h(".seats", SIDES.map(seat));
}

const roomItem = (room) =>
  h(
    "li.room",
    h(
      ".stack.tight",
      h("a.title", { href: roomAddress(room) }, roomName(room)),
      h("span.muted.small", termsText(room)),
    ),
    seats(room),
  );

export function openRooms(signal) {
  const list = h("ul.list");
  const none = empty("No room is open. Open one, and others will see it here at once.");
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

  new Socket({ address: () => "/lobby", signal, onFrame });
  return h("div", list, none);
}
