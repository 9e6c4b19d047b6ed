// A socket under /ws/v1 that comes back by itself.

import { language } from "../i18n.js";
import { noteConnection, retryDelay } from "./connection.js";
import { Problem, unreachable } from "./http.js";
import { loadSession } from "./session.js";
import { noteServerTime } from "./time.js";
import { readToken } from "./token.js";

// The server sends a heartbeat at least every 20 s.
const SILENCE_MS = 30_000;
const LOGGING_OUT_MS = 1500;
const BAD_TOKEN = 4401;
const FORBIDDEN = 4403;
const NOT_FOUND = 4404;

export class Socket {
  #socket = null;
  #commands = new Map();
  #lastRequest = 0;
  #attempt = 0;
  #timer;
  #options;

  /** `address` is asked anew for each connection, so that it can say where to resume. */
  constructor({ address, onFrame, onGone, signal }) {
    this.#options = { address, onFrame, onGone };
    if (signal.aborted) return;
    signal.addEventListener("abort", () => this.#end());
    addEventListener("offline", () => this.#retry(), { signal });
    addEventListener("online", () => this.#connect(), { signal });
    this.#connect();
  }

  /** Resolves with the `ack`. A `repeatable` command is sent again after a lost connection. */
  command(frame, { repeatable = false } = {}) {
    return new Promise((resolve, reject) => {
      const open = this.#socket?.readyState === WebSocket.OPEN;
      if (!open && !repeatable && this.#attempt > 0) throw unreachable();
      const id = String(++this.#lastRequest);
      const text = JSON.stringify({ ...frame, request_id: id });
      this.#commands.set(id, { text, repeatable, resolve, reject });
      if (open) this.#socket.send(text);
    });
  }

  #connect() {
    this.#drop();
    const origin = location.origin.replace(/^http/, "ws");
    const address = new URL(`${origin}/ws/v1${this.#options.address()}`);
    address.searchParams.set("language", language);
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#expectFrame();
    socket.onopen = () => {
      const token = readToken();
      if (token) socket.send(JSON.stringify({ type: "auth", token }));
      else noteConnection(this, true);
      for (const { text } of this.#commands.values()) socket.send(text);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code === NOT_FOUND || code === FORBIDDEN) {
        this.#end();
        this.#options.onGone?.();
      } else if (code === BAD_TOKEN) this.#doubtToken();
      else this.#retry();
    };
  }

  #receive(frame) {
    this.#expectFrame();
    if (frame.type !== "error") noteConnection(this, true);
    if (frame.type === "heartbeat") {
      // Only a connection that lasts ends the backing off.
      this.#attempt = 0;
      noteServerTime(frame.server_time);
    } else if (frame.type === "ack" || frame.type === "error") this.#answer(frame);
    else this.#options.onFrame(frame);
  }

  #answer(frame) {
    const command = this.#commands.get(frame.request_id);
    this.#commands.delete(frame.request_id);
    if (frame.type === "ack") command?.resolve(frame);
    else command?.reject(new Problem(frame));
  }

  #expectFrame() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE_MS);
  }

  /** Not at once: this page may be logging out, and then has nothing to find out. */
  #doubtToken() {
    this.#drop();
    this.#timer = setTimeout(() => {
      loadSession(true);
      this.#retry();
    }, LOGGING_OUT_MS);
  }

  #retry() {
    this.#drop();
    noteConnection(this, false);
    for (const [id, command] of this.#commands) {
      if (command.repeatable) continue;
      this.#commands.delete(id);
      command.reject(unreachable());
    }
    this.#timer = setTimeout(() => this.#connect(), retryDelay(this.#attempt++));
  }

  #drop() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    // Closing a socket that is still connecting counts as an error, so let it arrive first.
    Object.assign(socket, { onmessage: null, onclose: null, onopen: () => socket.close() });
    if (socket.readyState === WebSocket.OPEN) socket.close();
  }

  #end() {
    this.#drop();
    noteConnection(this, true);
  }
}
