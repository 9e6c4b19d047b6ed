// Prints where to log in, reads where the browser came back to, and uses the tokens.

import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { OAuthApp } from "baghbakri-client";

const [url, clientId, redirectUri] = process.argv.slice(2);
const app = new OAuthApp(url, { clientId, redirectUri });
const pending = await app.begin();
process.stdout.write(`${pending.url}\n`);
const address = await text(process.stdin);

await assert.rejects(app.finish(address, await app.begin()), { title: "invalid_state" });
const denied = `${redirectUri}?error=access_denied&state=${pending.state}`;
await assert.rejects(app.finish(denied, pending), { title: "access_denied" });
const issued = [await app.finish(address, pending)];

const settings = { longestPauseMs: 50, onRenewal: (tokens) => issued.push(tokens) };
const expired = () => app.client({ ...issued.at(-1), access_token: "expired" }, settings);

const client = expired();
const [me] = await Promise.all([client.get("/me"), client.get("/me"), client.get("/me")]);
assert.equal(issued.length, 2, "Requests that are refused together renew once.");

const full = new Error("The disk is full.");
const onRenewal = (tokens) => {
  issued[1] = tokens;
  throw full;
};
const unsaved = app.client({ ...issued[1], access_token: "expired" }, { onRenewal });
await assert.rejects(unsaved.get("/me"), full);
assert.equal((await unsaved.get("/me")).id, me.id, "A failure to store them loses no tokens.");

const listener = expired();
const events = (await listener.inbox({ after: 0 }))[Symbol.asyncIterator]();
assert.equal((await events.next()).value.type, "challenge");
assert.equal(issued.length, 3, "A socket renews its token too.");

await app.revoke(issued.at(-1));
await assert.rejects(events.next(), { code: "oauth_refused", title: "invalid_grant" });
process.stdout.write(me.username);
