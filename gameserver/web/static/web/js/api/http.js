// Requests to /api/v1. A refusal is thrown as a Problem, whose message is fit to show.

import { language, t } from "../i18n.js";
import { noteConnection, retryDelay } from "./connection.js";
import { noteServerTime, sleep } from "./time.js";
import { readToken, writeToken } from "./token.js";

export class Problem extends Error {
  /** The API's `message` is for players, and its `detail` for programmers. */
  constructor({ code, detail, message = detail, ...rest }) {
    super(message);
    Object.assign(this, rest, { code });
  }
}

export const unreachable = () =>
  new Problem({
    code: "unreachable",
    message: t("The server can't be reached. Try again in a moment."),
  });

/** Fires "tokenrefused" when the server no longer knows our token. */
export const httpEvents = new EventTarget();

/** A template tag that escapes what goes into an address. */
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

/** Any success may come without a body, and not only a 204. */
async function readJson(response) {
  const text = await response.text();
  return response.ok && !text ? null : JSON.parse(text);
}

async function send(method, address, { body, signal, asFile = false } = {}) {
  const token = readToken();
  const headers = { "Accept-Language": language };
  if (token) headers.Authorization = `Bearer ${token}`;
  const isFile = body instanceof Blob;
  if (body) headers["Content-Type"] = isFile ? "text/plain" : "application/json";
  let response, answer;
  try {
    response = await fetch(`/api/v1${address}`, {
      method,
      headers,
      signal,
      body: isFile ? body : JSON.stringify(body),
    });
    noteServerTime(response.headers.get("Server-Time"));
    // A proxy's error page is not JSON, and counts as no answer.
    answer = await (response.ok && asFile ? response.blob() : readJson(response));
  } catch {
    signal?.throwIfAborted();
    throw unreachable();
  }
  if (response.ok) return answer;
  if (answer.code === "invalid_token" && token && token === readToken()) {
    writeToken(null);
    httpEvents.dispatchEvent(new Event("tokenrefused"));
  }
  throw new Problem(answer);
}

/** Reading is safe to repeat, so it outlasts a lost connection. */
export async function get(address, signal) {
  const source = Symbol(address);
  try {
    for (let attempt = 0; ; attempt++) {
      try {
        return await send("GET", address, { signal });
      } catch (error) {
        if (error.code !== "unreachable" && error.status !== 503) throw error;
        noteConnection(source, false);
        await sleep(retryDelay(attempt), signal);
      }
    }
  } finally {
    noteConnection(source, true);
  }
}

export const post = (address, body = {}, signal) => send("POST", address, { body, signal });
export const patch = (address, body) => send("PATCH", address, { body });
export const put = (address, body) => send("PUT", address, { body });
export const remove = (address) => send("DELETE", address);
export const getFile = (address) => send("GET", address, { asFile: true });

/** A list's `next`, without its host: behind a proxy, that may not be the page's own. */
export function nextPage(list) {
  if (!list.next) return null;
  const url = new URL(list.next);
  return url.pathname.replace(/^\/api\/v1/, "") + url.search;
}

export async function getAll(address, signal) {
  const results = [];
  for (let page = address; page; ) {
    const list = await get(page, signal);
    results.push(...list.results);
    page = nextPage(list);
  }
  return results;
}

/** Long-polls until the thing at this address is no longer `pending`. */
export async function whenDone(address, signal, pending = "pending") {
  for (;;) {
    const thing = await get(`${address}?wait_seconds=25`, signal);
    if (thing.status !== pending) return thing;
    await sleep(250, signal);
  }
}
