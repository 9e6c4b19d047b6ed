// Texts in the page's language. Give each one whole and as a literal: `scripts/translations`
// finds them by these functions' names.

// The page loads its catalogue before any module. English needs none.
const { texts = {}, pluralForm } = globalThis.catalogue ?? {};

export const language = document.documentElement.lang || "en";

const lookUp = (key) => (Object.hasOwn(texts, key) ? texts[key] : undefined);

/** In the language's own digits. A rating or a year is not grouped. */
export const numberText = new Intl.NumberFormat(language, { useGrouping: "min2" }).format;

const shown = (value) => (typeof value === "number" ? numberText(value) : value);

/** A placeholder with no parameter stays, so that the caller may put an element there. */
const fill = (text, params = {}) =>
  text.replace(/%%|%\((\w+)\)s/g, (match, name) => (name ? shown(params[name] ?? match) : "%"));

/** Fills `%(name)s` from `params`. A percent sign is written `%%`. */
export const t = (text, params) => fill(lookUp(text) ?? text, params);

/** `tp("verb", "Review")`, for English words that other languages tell apart. */
export const tp = (context, text, params) => fill(lookUp(`${context}\x04${text}`) ?? text, params);

/** `tn("%(count)s goat", "%(count)s goats", count)` */
export function tn(singular, plural, count, params) {
  const text = lookUp(`${singular}\0`)?.[pluralForm(count)] ?? (count === 1 ? singular : plural);
  return fill(text, { count, ...params });
}
