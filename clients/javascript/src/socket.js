// @ts-check

import { isProblem, Problem } from "./problem.js";
import { sleep } from "./time.js";

/** @import { Schemas } from "../types/routes.js" */
/** @import { Transport } from "./transport.js" */

/**
 * @typedef {object} SocketOptions
 * @property {() => string} address After `/ws/v1`. Asked at each connection, to say where to resume.
 * @property {(frame: any) => void} onFrame
 * @property {(problem: Problem) => void} [onGone] The server has refused it for good.
 * @property {AbortSignal} signal Closes it.
 */

// The server sends a heartbeat at least every 20 s.
const SILENCE_MS = 30_000;
// Only a connection that lasts ends the backing off.
const LASTING_MS = 5000;
const REPLACING_TOKEN_MS = 1500;
const BAD_TOKEN = 4401;
const REFUSED_FOR_GOOD = [4400, BAD_TOKEN, 4403, 4404];

/** A socket that comes back by itself, and sends each command until it is answered. */
export class Socket {
  /** @type {typeof WebSocket | undefined} */
  static WebSocket;

  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<unknown, {text: string, resolve: Function, reject: Function}>} */
  #commands = new Map();
  #lastRequest = 0;
  #failures = 0;
  #openedAt = Infinity;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #answerTimer;
  #gone = new AbortController();
  #signal;
  #transport;
  #options;

  /**
   * @param {Transport} transport
   * @param {SocketOptions} options
   */
  constructor(transport, options) {
    this.#transport = transport;
    this.#options = options;
    const signal = AbortSignal.any([options.signal, this.#gone.signal]);
    this.#signal = signal;
    if (signal.aborted) return;
    signal.addEventListener("abort", () => this.#end());
    globalThis.addEventListener?.("offline", () => this.reconnect(), { signal });
    globalThis.addEventListener?.("online", () => this.#connect(), { signal });
    this.#connect();
  }

  /**
   * Only for a command that is safe to repeat, as a move with its revision is.
   * @param {object} frame
   * @returns {Promise<Schemas["Ack"]>}
   */
  command(frame) {
    return new Promise((resolve, reject) => {
      this.#signal.throwIfAborted();
      const id = String(++this.#lastRequest);
      const text = JSON.stringify({ ...frame, request_id: id });
      this.#commands.set(id, { text, resolve, reject });
      if (!this.#socket || this.#socket.readyState !== this.#socket.OPEN) return;
      this.#socket.send(text);
      if (this.#commands.size === 1) this.#expectAnswer();
    });
  }

  /** @param {Problem} [problem] It may say how long to wait. */
  reconnect(problem) {
    if (this.#signal.aborted) return;
    const { line } = this.#transport;
    if (performance.now() - this.#openedAt > LASTING_MS) this.#failures = 0;
    this.#drop();
    line.note(this, false);
    this.#timer = setTimeout(() => this.#connect(), line.pauseMs(this.#failures++, problem));
  }

  #connect() {
    this.#drop();
    const { url, language, line } = this.#transport;
    const address = new URL(`${url.replace(/^http/, "ws")}/ws/v1${this.#options.address()}`);
    address.searchParams.set("server_time", "true");
    if (language) address.searchParams.set("language", language);
    const socket = new (Socket.WebSocket ?? WebSocket)(address);
    this.#socket = socket;
    this.#expectFrame(line.timeoutMs);
    /** @type {string | null} */
    let token = null;
    socket.onopen = () => {
      this.#openedAt = performance.now();
      token = this.#transport.token;
      if (token) socket.send(JSON.stringify({ type: "auth", token }));
      for (const { text } of this.#commands.values()) socket.send(text);
      this.#expectAnswer();
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    // A close always follows, but Node.js throws an error that nobody listens for.
    socket.onerror = () => {};
    socket.onclose = ({ code, reason }) => {
      if (code === BAD_TOKEN && token) this.#doubtToken();
      else if (REFUSED_FOR_GOOD.includes(code)) this.#giveUp(problemOf(code, reason));
      else this.reconnect();
    };
  }

  /** @param {any} frame */
  #receive(frame) {
    this.#expectFrame(SILENCE_MS);
    if (frame.type !== "error") this.#transport.line.note(this, true);
    if (frame.type === "heartbeat") this.#transport.clock.note(frame.server_time);
    else if (frame.type === "ack" || frame.type === "error") this.#answer(frame);
    else this.#options.onFrame(frame);
  }

  /** @param {any} frame */
  #answer({ type, ...answer }) {
    const command = this.#commands.get(answer.request_id);
    if (!command) return;
    const problem = type === "error" ? new Problem(answer) : null;
    // A new connection sends them all again, in their order.
    if (problem && this.#transport.line.passes(problem)) return this.reconnect(problem);
    this.#commands.delete(answer.request_id);
    this.#expectAnswer();
    if (problem) command.reject(problem);
    else command.resolve({ type, ...answer });
  }

  /** @param {number} ms */
  #expectFrame(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.reconnect(), ms);
  }

  #expectAnswer() {
    clearTimeout(this.#answerTimer);
    if (this.#commands.size)
      this.#answerTimer = setTimeout(() => this.reconnect(), this.#transport.line.timeoutMs);
  }

  /** A request renews the token, or shows it dead. Not at once: its owner may be replacing it. */
  async #doubtToken() {
    const [transport, signal] = [this.#transport, this.#signal];
    this.#drop();
    try {
      await sleep(Math.min(REPLACING_TOKEN_MS, transport.line.longestPauseMs), signal);
      if (transport.token) await transport.request("GET", "/me", { signal });
    } catch (error) {
      if (isProblem(error, "invalid_token", "oauth_refused")) return this.#giveUp(error);
    }
    this.reconnect();
  }

  /** @param {Problem} problem */
  #giveUp(problem) {
    if (this.#signal.aborted) return;
    this.#gone.abort(problem);
    this.#options.onGone?.(problem);
  }

  #drop() {
    clearTimeout(this.#timer);
    clearTimeout(this.#answerTimer);
    this.#openedAt = Infinity;
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    Object.assign(socket, { onmessage: null, onclose: null, onopen: () => socket.close() });
    // A browser logs an error for closing a socket that is still connecting, so it may arrive first.
    if (socket.readyState === socket.OPEN || Socket.WebSocket) socket.close();
  }

  #end() {
    this.#drop();
    this.#transport.line.note(this, true);
    for (const { reject } of this.#commands.values()) reject(this.#signal.reason);
    this.#commands.clear();
  }
}

/**
 * The server closes with 4000 plus a status, and "code: detail".
 * @param {number} closeCode
 * @param {string} reason
 */
function problemOf(closeCode, reason) {
  const code = /** @type {any} */ (reason.split(":")[0]);
  return new Problem({ status: closeCode - 4000, code, detail: reason });
}
