import { get, path } from "../api/http.js";
import { Table } from "../game/table.js";
import { navigate } from "../router.js";
import { playerText } from "../ui/words.js";

export async function gamePage({ params, signal }) {
  const game = await get(path`/games/${params.id}`, signal);
  if (game.kind === "imported") return navigate(path`/games/${game.id}/replay`, { replace: true });
  return {
    title: `${playerText(game.players.goat)} v ${playerText(game.players.tiger)}`,
    content: new Table(game, signal).element,
  };
}
