// Plays a whole game through the installed package, and prints its id and its moves.

import { Client, isProblem, type Schemas } from "baghbakri-client";
import type { BoardElement } from "baghbakri-client/element";

declare const process: { argv: string[]; stdout: { write(text: string): void } };

const client = new Client(process.argv[2]);
await client.becomeGuest();
const { id } = await client.post("/games", { body: { opponent: "ai", ai_level: 2 } });
const game = await client.game(id);
while (await game.nextTurn()) await game.move(game.state.legal_moves[0]);

const stale: Schemas["Game"] | undefined = await game.move("e4", 0).then(
  () => undefined,
  (error) => (isProblem(error, "stale_revision") ? error.game : undefined),
);
game.close();
const record: Blob = await client.get("/games/{game_id}/export", { path: { game_id: id } });
process.stdout.write(JSON.stringify({ game: game.state, stale, record: await record.text() }));

export async function mistakes(error: unknown, board: BoardElement) {
  // @ts-expect-error
  isProblem(error, "stale_revison");
  // @ts-expect-error
  isProblem(error) && error.code === "stale_revison";
  // @ts-expect-error
  await client.get("/gmaes");
  // @ts-expect-error
  await client.get("/games/{game_id}");
  // @ts-expect-error
  await client.get("/me/games", { query: { my_turn: "yes" } });
  // @ts-expect-error
  await client.post("/games", { body: { opponent: "nobody" } });
  // @ts-expect-error
  await client.post("/games");
  // @ts-expect-error
  (await client.get("/me")).user_name;
  // @ts-expect-error
  client.list("/me");
  // @ts-expect-error
  for await (const room of client.list("/rooms")) room.legal_moves;
  // @ts-expect-error
  for await (const event of game) if (event.type === "takeback") event.killed;
  // @ts-expect-error
  await board.play(game.state);
}
