import { Problem } from "../api/http.js";
import { t } from "../i18n.js";
import { h, icon } from "./dom.js";

const SHOWN_MS = 7000;
const MOST_SHOWN = 3;

export function toast(...content) {
  const toasts = document.getElementById("toasts");
  const close = h(
    "button",
    { "aria-label": t("Close"), onclick: () => note.remove() },
    icon("cross"),
  );
  const note = h(".toast", h("p", content), close);
  toasts.append(note);
  if (toasts.children.length > MOST_SHOWN) toasts.firstChild.remove();
  note.addEventListener("click", (event) => event.target.closest("a") && note.remove());
  setTimeout(() => note.remove(), SHOWN_MS);
}

/** Tells the user of a refusal. Leaving a page is none, and a bug goes on to the console. */
export function report(error) {
  if (error.name === "AbortError") return;
  if (!(error instanceof Problem)) throw error;
  toast(error.message);
}
