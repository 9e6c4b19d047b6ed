import { Problem } from "../api/http.js";
import { button, linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { cardPage } from "../ui/layout.js";

export function errorPage(error) {
  const refused = error instanceof Problem;
  if (!refused) reportError(error);
  const missing = error.status === 404;
  return cardPage(
    missing ? "Nothing here" : "That didn't work",
    h("p", refused ? error.message : "This page met a fault of its own."),
    missing
      ? linkButton("Back to the start", "/", ".primary")
      : button("Try again", () => location.reload(), ".primary"),
  );
}
