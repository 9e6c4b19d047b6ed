import { get, path } from "../api/http.js";
import { act } from "../api/session.js";
import { navigate } from "../router.js";

export const openGame = (id, options) => navigate(path`/games/${id}`, options);

// Its page needn't ask for it again, which saves a round trip.
let justStarted = null;

export async function startGame(terms) {
  justStarted = await act("/games", terms);
  try {
    await openGame(justStarted.id);
  } finally {
    justStarted = null;
  }
}

export const gameToOpen = (id, signal) =>
  justStarted?.id === id ? justStarted : get(path`/games/${id}`, signal);

export const startCampaignLevel = (campaign_level, side) =>
  startGame({ opponent: "ai", campaign_level, side });
