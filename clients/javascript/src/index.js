// @ts-check

export { Client } from "./client.js";
export { LiveGame } from "./live/game.js";
export { LiveInbox } from "./live/inbox.js";
export { LiveLobby } from "./live/lobby.js";
export { LiveTournament } from "./live/tournament.js";
export { OAuthApp } from "./oauth.js";
export { isProblem, Problem } from "./problem.js";
export { verifyWebhook } from "./webhooks.js";

/** @typedef {import("../types/routes.js").Schemas} Schemas */
/** @typedef {import("../types/routes.js").Code} Code */
/** @typedef {import("../types/routes.js").Side} Side */
