import { loadRuleset } from "../api/catalogue.js";
import { path } from "../api/http.js";
import { sleep } from "../api/time.js";
import { campaignOf, gameTitle } from "../game/heading.js";
import { gameToOpen } from "../game/starting.js";
import { Table } from "../game/table.js";
import { inbox } from "../inbox/tray.js";
import { navigate } from "../router.js";
import { report } from "../ui/toasts.js";

const RESULT_SHOWN_MS = 8000;

/** Only a player hears of the end in their own events, so a spectator stays. */
function returnAfterwards({ id, tournament_id }, signal) {
  const back = () => navigate(path`/tournaments/${tournament_id}`, { replace: true });
  const onEnd = ({ detail }) =>
    detail.game_id === id && sleep(RESULT_SHOWN_MS, signal).then(back, report);
  inbox.addEventListener("game_ended", onEnd, { signal });
}

export async function gamePage({ params, signal }) {
  const game = await gameToOpen(params.id, signal);
  if (game.kind === "imported") return navigate(path`/games/${game.id}/replay`, { replace: true });
  const [campaign] = await Promise.all([campaignOf(game, signal), loadRuleset(game.ruleset)]);
  if (game.tournament_id) returnAfterwards(game, signal);
  return { title: gameTitle(game), content: new Table(game, campaign, signal).element };
}
