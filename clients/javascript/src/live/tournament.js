// @ts-check

import { Live, withEvent } from "./live.js";

/** @import { Schemas } from "../../types/routes.js" */

/**
 * No event tells of what only the caller sees, so it would go stale.
 * @param {Schemas["Tournament"] & {me?: unknown, entry_code?: unknown}} tournament
 * @returns {Schemas["Tournament"]}
 */
const publicPart = ({ me: _me, entry_code: _code, ...tournament }) => tournament;

/** @extends {Live<Schemas["TournamentEvent"]>} */
export class LiveTournament extends Live {
  #client;
  #address;

  /**
   * @param {import("../transport.js").Transport} client
   * @param {Schemas["Tournament"]} tournament
   * @param {{signal?: AbortSignal}} [options]
   */
  constructor(client, tournament, { signal } = {}) {
    super(signal);
    /** As `GET /tournaments/{id}` gives it, without `me` and `entry_code`. */
    this.state = publicPart(tournament);
    this.#client = client;
    this.#address = `/tournaments/${encodeURIComponent(tournament.id)}`;
    let after = tournament.last_event_id;
    let applied = Promise.resolve();
    const address = () => `${this.#address}?after=${after}`;
    this.follow(client, address, (event) => {
      if (!(event.id > after)) return;
      after = event.id;
      applied = applied.then(() => this.#apply(event)).catch((error) => this.fail(error));
    });
  }

  /** @param {Schemas["TournamentEvent"]} event */
  async #apply(event) {
    let { state } = this;
    if (event.type === "edited") {
      const options = { signal: this.signal, tries: Infinity };
      state = publicPart(await this.#client.request("GET", this.#address, options));
    }
    if (this.signal.aborted) return;
    this.state = withEvent(state, event);
    if (event.type === "announcement") this.state.announcement = event.text;
    this.tell(event);
  }
}
