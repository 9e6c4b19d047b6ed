// Shows the page that the address names. A page is `async ({params, query, signal})`, gives
// `{title, content}`, and stops its sockets and timers when the signal is aborted.

import { numberText } from "./i18n.js";

// From gameserver/web/addresses.py: each address's page, as a module and a name in it.
const PAGES = JSON.parse(document.getElementById("pages").textContent);

/** Fires "shown" after each page. */
export const routerEvents = new EventTarget();

let errorPage, missingPage;
let visit = null;
let shownAddress = null;
let title = { page: null, count: 0 };

const currentAddress = () => location.pathname + location.search;

export function findPage(pathname) {
  for (const [address, { module, name }] of Object.entries(PAGES)) {
    const match = pathname.match(`^${address.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`);
    // The server's bundle of a module has that module's exports as its default.
    const load = async () => (await import(`./pages/${module}.js`)).default[name];
    if (match) return { load, params: match.groups };
  }
  return null;
}

/** The address of a way into an account, which then leads back to the page on show. */
export function returningHere(address) {
  const isEntry = PAGES[location.pathname]?.module === "entry";
  const next = isEntry ? new URLSearchParams(location.search).get("next") : currentAddress();
  return next && next !== "/" ? `${address}?${new URLSearchParams({ next })}` : address;
}

/** The tab's title: the `page`, after the `count` of what waits for the user. */
export function setTitle(parts) {
  title = { ...title, ...parts };
  const count = title.count ? `(${numberText(title.count)}) ` : "";
  document.title = `${count}${title.page ? `${title.page} · ` : ""}Bagh-Bakri`;
}

export const isPage = (address) => Boolean(findPage(address.split(/[?#]/)[0]));

export function navigate(address, { replace = false } = {}) {
  const stays = replace || address === currentAddress();
  history[stays ? "replaceState" : "pushState"](null, "", address);
  return showPage({ moved: true });
}

/** Changes the address of the page on show, without showing it anew. */
export function amendAddress(address) {
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari limits how often, and a held arrow key is faster.
  }
  shownAddress = currentAddress();
}

async function buildPage(moved, signal) {
  const found = findPage(location.pathname);
  if (!found) return missingPage();
  const page = await found.load().catch((error) => {
    if (!moved || signal.aborted) throw error;
    // A browser never asks again for a module that failed, and the server may have newer ones.
    visit.abort();
    location.reload();
  });
  signal.throwIfAborted();
  return page({ params: found.params, query: new URLSearchParams(location.search), signal });
}

export async function showPage({ moved = false } = {}) {
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const main = document.getElementById("main");
  shownAddress = currentAddress();
  main.setAttribute("aria-busy", "true");
  let view;
  try {
    view = await buildPage(moved, signal);
  } catch (error) {
    if (!signal.aborted) view = errorPage(error);
  }
  if (signal.aborted) return;
  setTitle({ page: view.title });
  main.replaceChildren(view.content);
  main.removeAttribute("aria-busy");
  routerEvents.dispatchEvent(new Event("shown"));
  if (moved) {
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  }
}

function followLink(event) {
  const link = event.target.closest("a[href]");
  const elsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || elsewhere || link.hash || link.origin !== location.origin) return;
  if (!isPage(link.pathname)) return;
  event.preventDefault();
  navigate(link.pathname + link.search);
}

export function startRouter(options) {
  ({ errorPage, missingPage } = options);
  document.addEventListener("click", followLink);
  addEventListener(
    "popstate",
    () => currentAddress() !== shownAddress && showPage({ moved: true }),
  );
  return showPage();
}
