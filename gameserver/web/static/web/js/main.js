import { loadCatalogue } from "./api/catalogue.js";
import { loadSession, onSessionChange } from "./api/session.js";
import { followInbox } from "./inbox.js";
import { errorPage } from "./pages/error.js";
import { showPage, startRouter } from "./router.js";
import { findPage } from "./routes.js";
import { startShell } from "./shell.js";

startShell();
onSessionChange(followInbox);
try {
  await Promise.all([loadSession(), loadCatalogue()]);
  onSessionChange(({ unasked }) => unasked && showPage());
  startRouter({ findPage, errorPage });
} catch (error) {
  document.getElementById("main").replaceChildren(errorPage(error).content);
}
