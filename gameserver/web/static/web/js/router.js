// Shows the page that the address names. A page is `async ({params, query, signal})`, gives
// `{title, content}`, and stops its sockets and timers when the signal is aborted.

let findPage, errorPage;
let visit = null;
let shownAddress = null;

const currentAddress = () => location.pathname + location.search;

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

export async function showPage({ moved = false } = {}) {
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const main = document.getElementById("main");
  shownAddress = currentAddress();
  main.setAttribute("aria-busy", "true");
  let view;
  try {
    const { page, params } = findPage(location.pathname);
    view = await page({ params, query: new URLSearchParams(location.search), signal });
  } catch (error) {
    if (!signal.aborted) view = errorPage(error);
  }
  if (signal.aborted) return;
  document.title = `${view.title} · Bagh-Bakri`;
  main.replaceChildren(view.content);
  main.removeAttribute("aria-busy");
  for (const link of document.querySelectorAll(".masthead nav a")) {
    link.ariaCurrent = link.pathname === location.pathname ? "page" : null;
  }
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
  ({ findPage, errorPage } = options);
  document.addEventListener("click", followLink);
  addEventListener(
    "popstate",
    () => currentAddress() !== shownAddress && showPage({ moved: true }),
  );
  return showPage();
}
