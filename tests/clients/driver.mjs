// Lets test_scenarios.py work the JavaScript library. The protocol is in driver.py.

import { createInterface } from "node:readline";
import { Client, isProblem } from "../../clients/javascript/src/node.js";

let client;
let views = {};

const actions = {
  connect({ url, token, patience_seconds }) {
    for (const { live } of Object.values(views)) live.close();
    views = {};
    const timeoutMs = 1000 * patience_seconds;
    client = new Client(url, { token, timeoutMs, longestPauseMs: 100, tries: Infinity });
  },
  async follow({ kind, id }) {
    const [live, events] = [await client[kind](id), []];
    views[kind]?.live.close();
    views[kind] = { live, events };
    (async () => {
      for await (const event of live) events.push(event.id);
    })();
  },
  state({ kind }) {
    const { live, events } = views[kind];
    if (kind !== "game") return { [kind]: live.state, rooms: live.rooms, events };
    const { state: game, my_side, my_turn } = live;
    const remaining = { goat: live.remainingMs("goat"), tiger: live.remainingMs("tiger") };
    return { game, my_side, my_turn, events, remaining_ms: game.clock && remaining };
  },
  move: ({ move }) => views.game.live.move(move),
  command: ({ type, action }) => views.game.live.command(type, { action }),
  create_game: ({ body }) => client.post("/games", { body }),
  async my_games({ limit }) {
    const ids = [];
    for await (const game of client.list("/me/games", { query: { limit } })) ids.push(game.id);
    return ids;
  },
  server_time: () => client.clock.now(),
};

async function answer(request) {
  try {
    return { result: await actions[request.do](request) };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return { error: error.code };
  }
}

for await (const line of createInterface({ input: process.stdin }))
  process.stdout.write(`${JSON.stringify(await answer(JSON.parse(line)))}\n`);
process.exit();
