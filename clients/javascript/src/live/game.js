// @ts-check

import { Live, withEvent } from "./live.js";

/** @import { Schemas, Side } from "../../types/routes.js" */
/** @import { Transport } from "../transport.js" */
/** @typedef {NonNullable<Schemas["DrawCommand"]["action"]>} Action */

/** @type {Side[]} */
const SIDES = ["goat", "tiger"];

/**
 * The sides that a user plays: both in a local game, and none as a spectator.
 * @param {Schemas["Game"]} game
 * @param {string} [userId]
 */
export function sidesOf({ kind, players }, userId) {
  if (kind === "imported" || !userId) return [];
  return SIDES.filter((side) => "id" in players[side] && players[side].id === userId);
}

/** @extends {Live<Schemas["GameEvent"]>} */
export class LiveGame extends Live {
  #socket;
  #address;
  #userId;

  /**
   * @param {Transport} client
   * @param {Schemas["Game"]} game
   * @param {{userId?: string, signal?: AbortSignal}} [options]
   */
  constructor(client, game, { userId, signal } = {}) {
    super(signal);
    this.client = client;
    /** The game as `GET /games/{id}` gives it. Each event replaces it with a new object. */
    this.state = game;
    this.#userId = userId;
    this.#address = `/games/${encodeURIComponent(game.id)}`;
    const address = () => `${this.#address}?after=${this.state.last_event_id}`;
    this.#socket = this.follow(client, address, (event) => this.#hear(event));
  }

  /**
   * Null for a spectator. In a local game, the side to move.
   * @returns {Side | null}
   */
  get my_side() {
    const mine = sidesOf(this.state, this.#userId);
    return mine.find((side) => side === this.state.turn) ?? mine[0] ?? null;
  }

  get my_turn() {
    return !this.isOver && this.my_side === this.state.turn;
  }

  get isOver() {
    return this.state.status !== "active";
  }

  /**
   * By the server's time, now. Null without a clock.
   * @param {Side} side
   */
  remainingMs(side) {
    return this.client.clock.remainingMs(this.state.clock, side);
  }

  /** Waits. True once it is the user's turn, and false once the game is over. */
  async nextTurn() {
    await this.until(() => this.my_turn || this.isOver);
    return this.my_turn;
  }

  /**
   * Resolves once `state` holds the move. It is sent again until the server answers, and its
   * revision keeps it from being played twice, or in a position that its player never saw.
   * @param {string} move
   * @param {number} [revision] A later one queues it behind moves of yours that are on their way.
   */
  async move(move, revision = this.state.revision) {
    await this.#socket.command({ type: "move", move, revision });
    await this.until(() => this.state.revision > revision);
    return this.state;
  }

  /**
   * Resolves once `state` shows what it did. It goes over HTTP, where a key makes it safe to repeat.
   * @param {"resign" | "abort" | "claim" | "draw" | "takeback" | "rematch"} type
   * @param {{action?: Action, tries?: number}} [options]
   */
  async command(type, { action, tries } = {}) {
    const options = { body: { action }, tries, signal: this.signal };
    const game = await this.client.request("POST", `${this.#address}/${type}`, options);
    await this.until(() => this.state.last_event_id >= game.last_event_id);
    return this.state;
  }

  /** @param {Schemas["GameEvent"]} event */
  #hear(event) {
    const { moves, last_event_id: last } = this.state;
    if (!(event.id > last)) return;
    if (event.id > last + 1) return this.#socket.reconnect();
    this.state = withEvent(this.state, event);
    if (event.type === "move") this.state.moves = [...moves, event.move];
    this.tell(event);
  }
}
