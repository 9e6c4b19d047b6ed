import json
import re

from playwright.sync_api import expect

from tests.support.api import PASSWORD
from tests.support.processes import eventually

FIREFOX_ON_ANDROID = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0"


def test_a_guest_registers_keeps_their_game_and_resets_their_password(visit, embedded):
    person = visit("/")
    person.press("Play as tigers")
    person.sees("Your move")
    game_url = person.page.url
    person.follow("Register")
    person.expect_errors("status of 40[01]")
    person.fill("Username", "pemba")
    person.fill("Password", "short")
    person.fill("Email (optional)", "pemba@example.org")
    person.press("Create my account")
    expect(person.page.get_by_label("Password")).to_have_attribute("aria-invalid", "true")
    person.fill("Password", PASSWORD)
    person.press("Create my account")
    expect(person.page.locator(".plate.tiger")).to_contain_text("pemba")
    expect(person.page).to_have_url(game_url)

    person.follow("Settings")
    person.fill("Display name", "पेम्बा")
    person.press("Save name")
    expect(person.page.locator("#account bdi")).to_have_text(["पेम्बा", "@pemba"])
    person.sees("Saved.")
    person.sees("Open the link that we emailed you")
    link = r"(?s)If you are pemba,.*?(/verify-email#token=[\w.-]+)"
    on_a_phone = visit(eventually(lambda: re.search(link, embedded.output))[1])
    on_a_phone.fill("Username", "pemba")
    on_a_phone.fill("Password", PASSWORD)
    on_a_phone.press("Confirm")
    expect(on_a_phone.page.locator(".badge", has_text="Confirmed")).to_be_visible()
    on_a_phone.press("Log out")
    on_a_phone.sees("Four tigers")
    person.press("Log out")
    person.sees("Four tigers")
    person.press("Play as goats")
    person.sees("Your move")
    person.follow("Log in")
    person.follow("Forgot your password?")
    person.fill("Email", "pemba@example.org")
    earlier = len(embedded.output)  # Other tests' emails are printed there too.
    person.press("Send the link")
    person.sees("a link is on its way")
    mail = eventually(
        lambda: re.search(r"/reset-password#token=[\w:.%-]+", embedded.output[earlier:])
    )
    person.open(mail[0]).fill("New password", f"new {PASSWORD}")
    person.sees("leaves your guest games and campaign behind")
    person.press("Save and log in")
    expect(person.page.locator(".summary[href^='/games/']")).to_contain_text("@pemba")

    elsewhere = visit("/account", user_agent=FIREFOX_ON_ANDROID)
    elsewhere.fill("Username", "pemba")
    elsewhere.fill("Password", f"new {PASSWORD}")
    elsewhere.press("Log in")
    expect(elsewhere.page.locator("li", has_text="This device")).to_contain_text("Android")
    elsewhere.press("Log it out")
    elsewhere.sees("It can no longer use your account")
    person.sees("You were logged out")


def test_an_account_makes_a_token_changes_its_password_takes_its_data_and_is_deleted(site, visit):
    user = site.register()
    person = visit("/account", user=user)
    person.expect_errors("status of 401")
    person.press("New API token")
    person.fill("Name", "My bot")
    person.press("Create the token")
    token = person.page.locator("dialog code").inner_text()
    assert site.with_session({"token": token, "user": None}).get("/me")["id"] == user.id
    person.press("Close")
    expect(person.page.locator("li", has_text="My bot")).to_contain_text("Play for me")

    person.press("Change password")
    person.sees("Fill this in")
    person.fill("Current password", PASSWORD)
    person.fill("New password", f"new {PASSWORD}")
    person.press("Change password")
    person.sees("Only this device is still logged in")
    expect(person.page.locator("li", has_text="My bot")).to_have_count(0)

    with person.page.expect_download() as download:
        person.press("Download my data")
    assert user.username in json.dumps(json.loads(download.value.path().read_text()))

    person.press("Delete my account")
    person.sees("You lose every game that is in play")
    person.fill("Your password", f"new {PASSWORD}")
    person.press("Delete for good")
    person.sees("Your account is deleted")
    assert user.refused("GET", "/me")["status"] == 401


def test_next_leads_only_to_a_page_of_this_site(site, visit):
    person = visit("/login?next=/new%3Fopponent%3Dlocal", user=site.register())
    expect(person.page).to_have_url(f"{site.url}/new?opponent=local")

    for elsewhere in ("/nowhere", "//rules", "//"):
        person.open(f"/login?next={elsewhere}").sees("Four tigers")
