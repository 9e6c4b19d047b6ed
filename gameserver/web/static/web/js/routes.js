import { accountPage } from "./pages/account.js";
import { campaignPage } from "./pages/campaign.js";
import { forgotPasswordPage, loginPage, registerPage, resetPasswordPage } from "./pages/entry.js";
import { gamePage } from "./pages/game.js";
import { historyPage } from "./pages/history.js";
import { homePage } from "./pages/home.js";
import { importPage } from "./pages/import.js";
import { leaderboardPage } from "./pages/leaderboard.js";
import { newGamePage } from "./pages/new-game.js";
import { onlinePage } from "./pages/online.js";
import { profilePage } from "./pages/profile.js";
import { replayPage } from "./pages/replay.js";
import { roomPage } from "./pages/room.js";
import { rulesPage } from "./pages/rules.js";
import { seekPage } from "./pages/seek.js";

// The same addresses as in gameserver/web/urls.py, which serves them on a reload.
const ROUTES = {
  "/": homePage,
  "/account": accountPage,
  "/campaign": campaignPage,
  "/forgot-password": forgotPasswordPage,
  "/games/:id": gamePage,
  "/games/:id/replay": replayPage,
  "/history": historyPage,
  "/import": importPage,
  "/leaderboard": leaderboardPage,
  "/login": loginPage,
  "/new": newGamePage,
  "/online": onlinePage,
  "/register": registerPage,
  "/reset-password": resetPasswordPage,
  "/rooms/:id": roomPage,
  "/rules": rulesPage,
  "/seeks/:id": seekPage,
  "/users/:username": profilePage,
};

export function findPage(pathname) {
  for (const [address, page] of Object.entries(ROUTES)) {
    const match = pathname.match(`^${address.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`);
    if (match) return { page, params: match.groups };
  }
  return null;
}
