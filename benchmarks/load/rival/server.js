// Bagh Chal on boardgame.io. Arguments: port, the ruleset as JSON, and optionally a PostgreSQL URL.
const { PostgresStore } = require("bgio-postgres");
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const [port, rulesetJson, databaseUrl] = process.argv.slice(2);
const ruleset = JSON.parse(rulesetJson);
const names = ruleset.points.map((point) => point.name);
const ways = Object.fromEntries(names.map((name) => [name, []]));
for (const { points } of ruleset.lines) {
  for (const line of [points, [...points].reverse()]) {
    line.slice(0, -1).forEach((name, at) => ways[name].push([line[at + 1], line[at + 2]]));
  }
}

function legalMoves({ board, shed }, side) {
  if (side === "goat" && shed > 0) return names.filter((name) => !board[name]);
  const moves = [];
  for (const origin of names.filter((name) => board[name] === side)) {
    for (const [next, behind] of ways[origin]) {
      if (!board[next]) moves.push(`${origin}-${next}`);
      else if (side === "tiger" && board[next] === "goat" && behind && !board[behind]) {
        moves.push(`${origin}x${behind}`);
      }
    }
  }
  return moves;
}

function play({ G }, move) {
  if (!legalMoves(G, G.turn).includes(move)) return INVALID_MOVE;
  const [origin, target] = move.split(/[-x]/);
  if (move.includes("x")) {
    delete G.board[ways[origin].find(([, behind]) => behind === target)[0]];
    G.killed += 1;
  }
  if (target) delete G.board[origin];
  else G.shed -= 1;
  G.board[target ?? origin] = G.turn;
  G.turn = G.turn === "goat" ? "tiger" : "goat";
  const position = names.map((name) => G.board[name]?.[0] ?? ".").join("") + G.turn[0];
  G.seen = move.includes("-") ? [...G.seen, position] : [position];
}

function endIf({ G }) {
  if (G.killed >= ruleset.kills_to_win) return { winner: "tiger" };
  if (legalMoves(G, G.turn).length === 0) return { loser: G.turn };
  const repeated = G.seen.filter((position) => position === G.seen.at(-1)).length >= 3;
  if (repeated || G.seen.length > ruleset.no_progress_plies) return { draw: true };
}

const game = {
  name: "bagh-chal",
  setup: () => ({
    board: Object.fromEntries(ruleset.tigers.map((name) => [name, "tiger"])),
    turn: "goat",
    shed: ruleset.goats,
    killed: 0,
    seen: [],
  }),
  moves: { play },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  endIf,
};

const db = databaseUrl ? new PostgresStore(databaseUrl, { logging: false }) : undefined;
Server({ games: [game], origins: [], db }).run(
  { port: { port: Number(port), host: "127.0.0.1" } },
  () => console.log("ready"),
);
