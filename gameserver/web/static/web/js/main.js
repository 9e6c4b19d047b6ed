import { loadCatalogue } from "./api/catalogue.js";
import { loadSession, onSessionChange } from "./api/session.js";
import { startTray } from "./inbox/tray.js";
import { install } from "./installing.js";
import { errorPage, missingPage } from "./pages/error.js";
import { findPage, showPage, startRouter } from "./router.js";
import { startShell } from "./shell.js";

async function start() {
  await Promise.all([loadSession(), loadCatalogue()]);
  onSessionChange(({ unasked }) => unasked && showPage());
  await startRouter({ errorPage, missingPage });
  // What the first page didn't need comes after it. Most pages lead to a game.
  findPage("/games/next")
    .load()
    .catch(() => {});
  install();
}

startShell();
startTray();
start().catch((error) => document.getElementById("main").replaceChildren(errorPage(error).content));
