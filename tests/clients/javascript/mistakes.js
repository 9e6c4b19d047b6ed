// Makes the mistake that is named, and checks that it harms nothing else.

import assert from "node:assert/strict";
import { Client } from "baghbakri-client";

const [url, mistake] = process.argv.slice(2);
const client = new Client(url);
await client.becomeGuest();
const { id } = await client.post("/games", { body: { opponent: "local", ruleset: "bagh-chal" } });
const game = await client.game(id);
setTimeout(() => process.exit(1), 60_000).unref();
const fault = new Error("A fault of the caller's.");

const mistakes = {
  async id() {
    for (const game_id of ["", ".", ".."])
      await assert.rejects(client.get("/games/{game_id}", { path: { game_id } }), TypeError);
  },
  async listener() {
    const reported = new Promise((resolve) => process.once("uncaughtException", resolve));
    game.on(() => {
      throw fault;
    });
    const next = game[Symbol.asyncIterator]().next();
    await game.move("c3");
    assert.equal((await next).value.move, "c3");
    assert.equal(await reported, fault);
  },
  async condition() {
    const waiting = game.until(() => {
      if (game.state.ply) throw fault;
    });
    await Promise.all([assert.rejects(waiting, fault), game.move("c3")]);
  },
};

await mistakes[mistake]();
game.close();
