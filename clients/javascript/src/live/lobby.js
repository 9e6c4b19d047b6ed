// @ts-check

import { Live } from "./live.js";

/** @import { Schemas } from "../../types/routes.js" */
/** @typedef {Schemas["LobbySnapshot" | "RoomAdded" | "RoomChanged" | "RoomRemoved"]} LobbyEvent */

/**
 * The open rooms. Each connection begins with a snapshot of them.
 * @extends {Live<LobbyEvent>}
 */
export class LiveLobby extends Live {
  /** @type {Map<string, Schemas["Room"]>} */
  #rooms = new Map();
  hasArrived = false;

  /**
   * @param {import("../transport.js").Transport} client
   * @param {{signal?: AbortSignal}} [options]
   */
  constructor(client, { signal } = {}) {
    super(signal);
    const address = () => "/lobby";
    this.follow(client, address, (event) => this.#hear(event));
  }

  /** The newest first. */
  get rooms() {
    return [...this.#rooms.values()].sort((a, b) => b.created_at.localeCompare(a.created_at));
  }

  /** @param {LobbyEvent} event */
  #hear(event) {
    if (event.type === "snapshot") {
      this.#rooms = new Map(event.rooms.map((room) => [room.id, room]));
      this.hasArrived = true;
    } else if (event.type === "room_removed") this.#rooms.delete(event.room_id);
    else if (event.room) this.#rooms.set(event.room.id, event.room);
    this.tell(event);
  }
}
