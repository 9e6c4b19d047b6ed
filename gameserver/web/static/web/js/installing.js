// The service worker, which shows the offline page and the notifications.

import { language } from "./i18n.js";

// A change of language makes it a new worker, which fetches the offline page anew.
const { version } = document.documentElement.dataset;
const WORKER = `/service-worker.js?language=${language}&version=${version}`;

let installing;

async function register() {
  // The page's only Trusted Types policy. It gives this one address, whatever it is asked.
  const policy = globalThis.trustedTypes?.createPolicy("service-worker", {
    createScriptURL: () => WORKER,
  });
  const registered = await navigator.serviceWorker?.register(
    policy?.createScriptURL("") ?? WORKER,
    { updateViaCache: "all" },
  );
  return registered && navigator.serviceWorker.ready;
}

/** The registration. There is none over plain HTTP, or where the browser refuses one. */
export function install() {
  installing ??= register().catch(() => null);
  return installing;
}
