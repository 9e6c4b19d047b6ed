// @ts-check

import { Live } from "./live.js";

/**
 * The user's own events, each once and in order.
 * @extends {Live<import("../../types/routes.js").Schemas["MyEvent"]>}
 */
export class LiveInbox extends Live {
  /**
   * @param {import("../transport.js").Transport} client
   * @param {number} after
   * @param {{presence?: boolean, signal?: AbortSignal}} [options]
   *   With `presence: false`, following this doesn't count as being at the user's games.
   */
  constructor(client, after, { presence = true, signal } = {}) {
    super(signal);
    /** Keep it, and give it as `after` to miss nothing between runs. */
    this.last_event_id = after;
    const address = () => `/me?presence=${presence}&after=${this.last_event_id}`;
    this.follow(client, address, (event) => {
      if (!(event.id > this.last_event_id)) return;
      this.last_event_id = event.id;
      this.tell(event);
    });
  }
}
