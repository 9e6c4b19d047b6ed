// The site's one client of the API. A refusal is thrown as a Problem, whose message is fit to show.

import { Client } from "baghbakri-client/client.js";
import { sleep } from "baghbakri-client/time.js";
import { language, t } from "../i18n.js";
import { readToken, writeToken } from "./token.js";

export { Problem } from "baghbakri-client/problem.js";

/** Fires "tokenrefused" when the server no longer knows our token. */
export const httpEvents = new EventTarget();

export const client = new Client(location.origin, {
  language,
  token: readToken,
  renewToken() {
    writeToken(null);
    httpEvents.dispatchEvent(new Event("tokenrefused"));
    return null;
  },
  unreachableText: t("The server can't be reached. Try again in a moment."),
  // Somebody who has pressed a button would rather be told than kept waiting.
  tries: 3,
  longestLimitMs: 0,
});

/** A template tag that escapes what goes into an address. */
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

/** Reading outlasts a lost connection. */
export const get = (address, signal) => client.request("GET", address, { signal, tries: Infinity });
export const post = (address, body = {}, signal) =>
  client.request("POST", address, { body, signal });
export const patch = (address, body) => client.request("PATCH", address, { body });
export const put = (address, body) => client.request("PUT", address, { body });
export const remove = (address) => client.request("DELETE", address);
export const getFile = (address) => client.request("GET", address, { asFile: true });
export const nextPage = (list) => client.nextPage(list);
export const getAll = (address, signal) =>
  Array.fromAsync(client.items(address, { signal, tries: Infinity }));

/** Long-polls until the thing at this address is no longer `pending`. */
export async function whenDone(address, signal, pending = "pending") {
  for (;;) {
    const thing = await get(`${address}?wait_seconds=25`, signal);
    if (thing.status !== pending) return thing;
    await sleep(250, signal);
  }
}
