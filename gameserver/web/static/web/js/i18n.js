export * from "baghbakri-client/board/i18n.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Remembers the choice in this browser, and loads the page again in that language. */
export function chooseLanguage(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `language=${code}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  location.reload();
}
