// Plays a whole game through the generated types, and prints its id.
import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

declare const process: { argv: string[] };

function must<T>(answer: { data?: T; error?: components["schemas"]["Problem"] }): T {
  if (answer.data === undefined) throw new Error(answer.error?.detail);
  return answer.data;
}

const baseUrl = process.argv[2];
const { token } = must(await createClient<paths>({ baseUrl }).POST("/api/v1/guests"));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

const game = must(await api.POST("/api/v1/games", { body: { opponent: "ai", ai_level: 2 } }));
const path = { game_id: game.id };
let state: components["schemas"]["Game"] | components["schemas"]["GameEvent"] = game;
let after = game.last_event_id;
const moves: string[] = [];

while (state.status === "active") {
  if (state.turn === "goat") {
    const body = { move: state.legal_moves[0], revision: state.revision };
    must(await api.POST("/api/v1/games/{game_id}/moves", { params: { path }, body }));
  }
  const params = { path, query: { after, wait_seconds: 30 } };
  for (const event of must(await api.GET("/api/v1/games/{game_id}/events", { params })).results) {
    if (event.type === "move") moves.push(event.move);
    state = event;
    after = event.id;
  }
}
console.log(JSON.stringify({ id: game.id, moves }));
