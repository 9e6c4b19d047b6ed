import { getFile } from "../api/http.js";
import { t } from "../i18n.js";
import { h, icon } from "./dom.js";
import { report, toast } from "./toasts.js";

/** Runs `job` unless the button is still busy with the last one. */
export async function whileBusy(element, job) {
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true");
  try {
    await job();
  } finally {
    element.removeAttribute("aria-busy");
  }
}

/** A button whose refusals are shown. `style` is classes, such as ".primary". */
export function button(content, job, style = "") {
  const onclick = () => whileBusy(element, job).catch(report);
  const element = h(`button.button${style}`, { type: "button", onclick }, content);
  return element;
}

export const linkButton = (content, href, style = "") => h(`a.button${style}`, { href }, content);

export function copyButton(label, text, style) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      toast(t("Link copied."));
    } catch {
      // Browsers keep the clipboard from pages served over plain HTTP.
      toast(t("Copy this link:"), " ", h("code", text()));
    }
  };
  return button([icon("link"), label], copy, style);
}

/** A plain link would not carry the token. */
export function downloadButton(label, address, fileName) {
  const download = async () => {
    const href = URL.createObjectURL(await getFile(address));
    h("a", { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return button([icon("download"), label], download);
}
