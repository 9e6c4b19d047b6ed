// @ts-check

import { Line } from "./line.js";
import { Problem } from "./problem.js";
import { ServerClock, sleep } from "./time.js";

/** @import { RequestOptions } from "../types/routes.js" */

/**
 * @typedef {object} Identity
 * @property {string | null | (() => string | null)} [token] A function is asked at every use.
 * @property {(refused: string) => Promise<string | null> | null} [renewToken]
 *   Called once when the server refuses a token. With a new one, the request is sent again.
 * @property {string} [language] Of a refusal's `message`, and of names.
 * @property {string} [unreachableText] The `message` when no answer comes.
 *
 * @typedef {Identity & import("./line.js").Patience} Settings
 * @typedef {RequestOptions & {body?: unknown, asFile?: boolean}} Sending
 */

// `crypto.randomUUID` needs HTTPS.
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Sends requests to `/api/v1`, again if need be, and so that each acts once. */
export class Transport {
  clock = new ServerClock();
  #token;
  #renewToken;
  #unreachableText;
  /** @type {{refused: string, done: Promise<void>} | undefined} */
  #renewal;

  /**
   * @param {string} url The site's address, such as `http://127.0.0.1:8000`.
   * @param {Settings} [settings]
   */
  constructor(url, settings = {}) {
    if (!/^https?:\/\/[^/]/.test(url))
      throw new TypeError(`A server's address begins with http:// or https://, unlike "${url}".`);
    this.url = url.replace(/\/+$/, "");
    this.language = settings.language;
    this.line = new Line(settings);
    this.#token = settings.token ?? null;
    this.#renewToken = settings.renewToken;
    this.#unreachableText = settings.unreachableText ?? `No answer from ${this.url}.`;
  }

  /** @returns {string | null} */
  get token() {
    return typeof this.#token === "function" ? this.#token() : this.#token;
  }

  set token(token) {
    this.#token = token;
  }

  /**
   * Any request, untyped. The answer is parsed JSON, a Blob, or null if it is empty.
   * @param {string} method
   * @param {string} address What follows `/api/v1`, with its query.
   * @param {Sending} [options]
   * @returns {Promise<any>}
   */
  async request(method, address, { tries = this.line.tries, ...options } = {}) {
    const url = new URL(`${this.url}/api/v1${address}`);
    const key = method === "POST" && tries > 1 ? randomKey() : null;
    let [mayHaveActed, hasRenewed] = [false, false];
    try {
      for (let failures = 0; ; failures++) {
        const { token } = this;
        try {
          return await this.#send(method, url, token, key, options);
        } catch (error) {
          if (!(error instanceof Problem)) throw error;
          if (method === "DELETE" && mayHaveActed && error.status === 404) return null;
          if (error.code === "invalid_token" && token && !hasRenewed) {
            hasRenewed = true;
            if (await this.#renew(token)) continue;
          }
          if (failures + 1 >= tries || !this.line.passes(error)) throw error;
          mayHaveActed ||= error.code === "unreachable";
          this.line.note(url, error.code === "rate_limited");
          await sleep(this.line.pauseMs(failures, error), options.signal);
        }
      }
    } finally {
      this.line.note(url, true);
    }
  }

  /**
   * The address of a list's next page. Behind a proxy, the host in `next` may not be ours.
   * @param {{next: string | null}} list
   */
  nextPage({ next }) {
    if (!next) return null;
    const { pathname, search } = new URL(next);
    return pathname.replace(/^.*?\/api\/v1/, "") + search;
  }

  /**
   * Every item of a list, untyped. A page is fetched when the last one runs out.
   * @param {string} address
   * @param {RequestOptions} [options]
   * @returns {AsyncGenerator<any, void>}
   */
  async *items(address, options) {
    for (let page = /** @type {string | null} */ (address); page; ) {
      const list = await this.request("GET", page, options);
      yield* list.results;
      page = this.nextPage(list);
    }
  }

  /**
   * Requests that are refused together share one renewal, since a refresh token works once.
   * @param {string} refused
   */
  async #renew(refused) {
    if (!this.#renewToken) return false;
    if (this.token === refused && this.#renewal?.refused !== refused) {
      const done = Promise.resolve(this.#renewToken(refused)).then((token) => {
        if (token && this.token !== token) this.token = token;
      });
      this.#renewal = { refused, done };
    }
    await this.#renewal?.done;
    return Boolean(this.token) && this.token !== refused;
  }

  /**
   * @param {string} method
   * @param {URL} url
   * @param {string | null} token
   * @param {string | null} key
   * @param {Sending} options
   */
  async #send(method, url, token, key, { body, signal, asFile }) {
    const isUpload = body instanceof Blob;
    const content = isUpload ? body : JSON.stringify(body);
    const headers = new Headers();
    if (this.language) headers.set("Accept-Language", this.language);
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (key) headers.set("Idempotency-Key", key);
    if (content) headers.set("Content-Type", isUpload ? "text/plain" : "application/json");

    // A file takes as long as it takes, on its way up or down.
    const late = new AbortController();
    const allowedMs = this.line.timeoutMs + 1000 * Number(url.searchParams.get("wait_seconds"));
    const timer = isUpload ? undefined : setTimeout(() => late.abort(), allowedMs);
    let response, refusal;
    try {
      const either = AbortSignal.any(signal ? [signal, late.signal] : [late.signal]);
      response = await fetch(url, { method, headers, body: content, signal: either });
      this.clock.note(response.headers.get("Server-Time"));
      if (response.ok && (asFile || holdsFile(response))) {
        clearTimeout(timer);
        return await response.blob();
      }
      const text = await response.text();
      if (response.ok) return text ? JSON.parse(text) : null;
      refusal = JSON.parse(text);
    } catch {
      signal?.throwIfAborted();
    } finally {
      clearTimeout(timer);
    }
    const seconds = Number(response?.headers.get("Retry-After")) || undefined;
    // A proxy's error page counts as no answer.
    const silence = { code: "unreachable", message: this.#unreachableText };
    const fields = refusal?.code ? refusal : silence;
    throw new Problem({ status: response?.status, retry_after_seconds: seconds, ...fields });
  }
}

/**
 * The API answers with no HTML: that is some network's log-in page.
 * @param {Response} response
 */
function holdsFile({ headers }) {
  return /^(image\/|text\/(plain|csv)|application\/x-ndjson)/.test(
    headers.get("Content-Type") ?? "",
  );
}
