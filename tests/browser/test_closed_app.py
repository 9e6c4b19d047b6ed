"""What the service worker does while no page of the site is open."""

import json

from playwright.sync_api import expect

from tests.support.api import Api
from tests.support.processes import Web, eventually, site_environment
from tests.support.push import SENDING, PushService

# A browser subscribes only with its maker's push service, so ours stands in for that one call.
SUBSCRIBING = """
let subscription = null;
PushManager.prototype.getSubscription = async () => subscription;
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    const made = await subscribeOnLoopback(applicationServerKey);
    subscription = { ...made, unsubscribe: async () => (subscription = null) };
    return subscription;
};
"""
NOTIFICATIONS = """async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body, tag, data }) => ({ title, body, tag, url: data.url }));
}"""


def deliver(page, origin, message):
    """Hands the worker a decrypted message, as the browser does with one from its push service."""
    browser, registrations = page.context.new_cdp_session(page), []
    browser.on("ServiceWorker.workerRegistrationUpdated", registrations.append)
    browser.send("ServiceWorker.enable")
    # Playwright passes events on only while it is being called.
    eventually(lambda: page.title() and any(each["registrations"] for each in registrations))
    [registration, *_] = (one for each in registrations for one in each["registrations"])
    push = {"registrationId": registration["registrationId"], "data": json.dumps(message)}
    browser.send("ServiceWorker.deliverPushMessage", {"origin": origin, **push})


def test_a_guest_is_notified_until_they_say_no_and_offline_has_a_page(visit, tmp_path):
    with Web(site_environment(tmp_path, **SENDING)) as server, PushService() as service:
        site, devices = Api(server.url), []
        guest, rival = site.guest(), site.register()

        def subscribe(server_key):
            devices.append(service.device(server_key))
            return devices[-1].subscription

        allowing = {"service_workers": "allow", "permissions": ["notifications"]}
        person = visit("/inbox", user=guest, url=server.url, script=SUBSCRIBING, **allowing)
        person.page.expose_function("subscribeOnLoopback", subscribe)
        person.press("Turn on")
        person.sees("Notifications are on")

        rival.post("/challenges", username=guest.username)
        message = eventually(lambda: devices[0].messages)[0]
        assert rival.username in message["title"]
        assert message["url"] == "/inbox"
        deliver(person.page, server.url, message)
        assert eventually(lambda: person.page.evaluate(NOTIFICATIONS)) == [message]

        person.press("Turn off")
        expect(person.button("Turn on")).to_be_visible()
        assert guest.get("/me/push-subscriptions")["results"] == []

        person.expect_errors("WebSocket connection .* failed|net::ERR_|fetching the script")
        server.kill()
        person.open("/campaign").sees("No connection")
        person.check_page()
