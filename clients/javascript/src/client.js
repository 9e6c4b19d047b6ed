// @ts-check

import { LiveGame } from "./live/game.js";
import { LiveInbox } from "./live/inbox.js";
import { LiveLobby } from "./live/lobby.js";
import { LiveTournament } from "./live/tournament.js";
import { Transport } from "./transport.js";

/** @import { Answer, Item, ListRoute, Options, Route } from "../types/routes.js" */
/** @typedef {{signal?: AbortSignal}} Following */

/**
 * @param {string} route
 * @param {any} options
 */
function addressOf(route, { path = {}, query = {} } = {}) {
  const address = route.replace(/\{(\w+)\}/g, (_, name) => {
    // Such an id would lead to another route.
    if (["", ".", ".."].includes(path[name] ?? ""))
      throw new TypeError(`${route} needs path.${name}.`);
    return encodeURIComponent(path[name]);
  });
  const search = new URLSearchParams();
  for (const [name, values] of Object.entries(query))
    for (const value of [values].flat()) if (value != null) search.append(name, value);
  return search.size ? `${address}?${search}` : address;
}

/** One user's way to one server: every route, typed, and the things that stay current. */
export class Client extends Transport {
  /**
   * @template {Route<"get">} R
   * @param {R} route
   * @param {Options<"get", R>} options
   * @returns {Promise<Answer<"get", R>>}
   */
  get(route, ...options) {
    return this.#call("GET", route, options[0]);
  }

  /**
   * @template {Route<"post">} R
   * @param {R} route
   * @param {Options<"post", R>} options
   * @returns {Promise<Answer<"post", R>>}
   */
  post(route, ...options) {
    return this.#call("POST", route, options[0]);
  }

  /**
   * @template {Route<"put">} R
   * @param {R} route
   * @param {Options<"put", R>} options
   * @returns {Promise<Answer<"put", R>>}
   */
  put(route, ...options) {
    return this.#call("PUT", route, options[0]);
  }

  /**
   * @template {Route<"patch">} R
   * @param {R} route
   * @param {Options<"patch", R>} options
   * @returns {Promise<Answer<"patch", R>>}
   */
  patch(route, ...options) {
    return this.#call("PATCH", route, options[0]);
  }

  /**
   * @template {Route<"delete">} R
   * @param {R} route
   * @param {Options<"delete", R>} options
   * @returns {Promise<Answer<"delete", R>>}
   */
  delete(route, ...options) {
    return this.#call("DELETE", route, options[0]);
  }

  /**
   * Every item of a list, through all of its pages.
   * @template {ListRoute} R
   * @param {R} route
   * @param {Options<"get", R>} options
   * @returns {AsyncGenerator<Item<R>, void>}
   */
  list(route, ...options) {
    return this.items(addressOf(route, options[0]), /** @type {any} */ (options[0]));
  }

  /** Makes a guest, and takes its token. */
  async becomeGuest() {
    const { user, token } = await this.post("/guests");
    this.token = token;
    return user;
  }

  /**
   * @param {string} id
   * @param {Following} [options]
   */
  async game(id, { signal } = {}) {
    const [game, me] = await Promise.all([
      this.get("/games/{game_id}", { path: { game_id: id }, signal }),
      this.token ? this.get("/me", { signal }) : null,
    ]);
    return new LiveGame(this, game, { userId: me?.id, signal });
  }

  /**
   * The user's own events: those after `after`, or else from now on.
   * @param {Following & {after?: number, presence?: boolean}} [options]
   */
  async inbox({ after, ...options } = {}) {
    after ??= (await this.get("/me", { signal: options.signal })).last_event_id;
    return new LiveInbox(this, after, options);
  }

  /** @param {Following} [options] */
  async lobby(options) {
    const lobby = new LiveLobby(this, options);
    await lobby.until(() => lobby.hasArrived);
    return lobby;
  }

  /**
   * @param {string} id
   * @param {Following} [options]
   */
  async tournament(id, { signal } = {}) {
    const path = { tournament_id: id };
    const tournament = await this.get("/tournaments/{tournament_id}", { path, signal });
    return new LiveTournament(this, tournament, { signal });
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {any} options
   */
  async #call(method, route, options) {
    return this.request(method, addressOf(route, options), options);
  }
}
