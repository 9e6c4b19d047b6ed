import { get, path } from "../api/http.js";
import { campaignOf, gameTitle } from "../game/heading.js";
import { Table } from "../game/table.js";
import { navigate } from "../router.js";

export async function gamePage({ params, signal }) {
  const game = await get(path`/games/${params.id}`, signal);
  if (game.kind === "imported") return navigate(path`/games/${game.id}/replay`, { replace: true });
  const campaign = await campaignOf(game, signal);
  return { title: gameTitle(game), content: new Table(game, campaign, signal).element };
}
