// Runs while the site is closed: it shows the offline page, and notifications.
// It keeps nothing else, since a game that can't reach the server can't be played.

const CACHE = "offline";
const OFFLINE_PAGE = "/offline";

addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add(OFFLINE_PAGE)));
  self.skipWaiting();
});

addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate" || request.method !== "GET") return;
  event.respondWith(fetch(request).catch(() => caches.match(OFFLINE_PAGE, { ignoreVary: true })));
});

addEventListener("push", (event) => {
  const { title, body, url, tag } = event.data.json();
  const icon = "/static/web/icon-192.png";
  // One with the same tag is replaced, and would then make no sound.
  const options = { body, tag, icon, renotify: Boolean(tag), data: { url } };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function showPage(url) {
  const { pathname } = new URL(url, location.origin);
  const pages = await self.clients.matchAll({ type: "window" });
  const page = pages.find((each) => new URL(each.url).pathname === pathname);
  await (page ? page.focus() : self.clients.openWindow(pathname));
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data.url));
});
