import { path } from "../api/http.js";
import { act } from "../api/session.js";
import { navigate } from "../router.js";

export const openGame = (id, options) => navigate(path`/games/${id}`, options);

export async function startGame(terms) {
  await openGame((await act("/games", terms)).id);
}

export const startCampaignLevel = (campaign_level, side) =>
  startGame({ opponent: "ai", campaign_level, side });
