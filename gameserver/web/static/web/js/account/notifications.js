// Turns Web Push on and off for this browser. The server ends it with the log-in.

import { get, getAll, Problem, path, post, remove } from "../api/http.js";
import { t } from "../i18n.js";
import { install } from "../installing.js";
import { button } from "../ui/buttons.js";
import { fill, h, icon } from "../ui/dom.js";
import { section } from "../ui/layout.js";
import { report } from "../ui/toasts.js";

const SUBSCRIPTIONS = "/me/push-subscriptions";

async function turnOn(pushManager) {
  // First, since a browser asks only in answer to a press.
  if ((await Notification.requestPermission()) !== "granted") return;
  const { public_key } = await get("/push-key");
  let subscription;
  try {
    // One that is left over was another user's, or was made with another key.
    await (await pushManager.getSubscription())?.unsubscribe();
    subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: public_key,
    });
  } catch {
    throw new Problem({ code: "push_failed", message: t("This browser can't get notifications.") });
  }
  await post(SUBSCRIPTIONS, subscription);
}

async function turnOff(subscription, { id }) {
  await remove(SUBSCRIPTIONS + path`/${id}`);
  await subscription.unsubscribe();
}

/** They are on only if the browser and the server both have the subscription. */
async function controls(show, signal) {
  const pushManager = (await install())?.pushManager;
  if (!pushManager) {
    return [
      h("p", t("This browser can't get notifications.")),
      h("p.muted.small", t("On an iPhone, add this site to the Home Screen first.")),
    ];
  }
  if (Notification.permission === "denied")
    return h("p", t("Your browser blocks this site's notifications. Allow them in its settings."));
  const subscription = await pushManager.getSubscription().catch(() => null);
  const known = subscription ? await getAll(SUBSCRIPTIONS, signal) : [];
  const stored = known.find(({ endpoint }) => endpoint === subscription.endpoint);
  if (stored) {
    return [
      h("p", t("Notifications are on for this device.")),
      button(t("Turn off"), () => turnOff(subscription, stored).then(show)),
    ];
  }
  return [
    h("p.muted", t("Hear of a challenge, a new game or your move while this site is closed.")),
    button([icon("bell"), t("Turn on")], () => turnOn(pushManager).then(show)),
  ];
}

export function notificationsSection(signal) {
  const body = h(".stack", { "aria-live": "polite" });
  const show = async () => fill(body, await controls(show, signal));
  show().catch(report);
  return section(t("Notifications"), body);
}
