import json
import re

from playwright.sync_api import expect

from tests.support.api import PASSWORD
from tests.support.processes import eventually


def test_a_guest_registers_keeps_their_game_and_resets_their_password(visit, embedded):
    person = visit("/")
    person.press("Play as tigers")
    person.sees("Your move")
    person.follow("Register")
    person.expect_errors("status of 40[01]")
    person.fill("Username", "pemba")
    person.fill("Password", "short")
    person.fill("Email (optional)", "pemba@example.org")
    person.press("Create my account")
    expect(person.page.get_by_label("Password")).to_have_attribute("aria-invalid", "true")
    person.fill("Password", PASSWORD)
    person.press("Create my account")
    person.sees("Novice AI v pemba")

    person.follow("pemba")
    person.press("Log out")
    person.sees("Four tigers")
    person.follow("Log in")
    person.follow("Forgot your password?")
    person.fill("Email", "pemba@example.org")
    earlier = len(embedded.output)  # Other tests' emails are printed there too.
    person.press("Send the link")
    mail = eventually(
        lambda: re.search(r"/reset-password#token=[\w:.%-]+", embedded.output[earlier:])
    )
    person.open(mail[0]).fill("New password", f"new {PASSWORD}")
    person.press("Save and log in")
    person.sees("Novice AI v pemba")

    elsewhere = visit("/account")
    elsewhere.fill("Username", "pemba")
    elsewhere.fill("Password", f"new {PASSWORD}")
    elsewhere.press("Log in")
    elsewhere.press("Revoke")
    expect(person.page.get_by_role("link", name="Log in")).to_be_visible()


def test_an_account_makes_a_token_takes_its_data_and_is_deleted(site, visit):
    user = site.register()
    person = visit("/account", user=user)
    person.expect_errors("status of 401")
    person.press("New API token")
    person.fill("Name", "My bot")
    person.press("Create the token")
    token = person.page.locator("dialog code").inner_text()
    assert site.with_session({"token": token, "user": None}).get("/me")["id"] == user.id
    person.press("Close")

    with person.page.expect_download() as download:
        person.press("Download my data")
    assert user.username in json.dumps(json.loads(download.value.path().read_text()))

    person.press("Delete my account")
    person.fill("Your password", PASSWORD)
    person.press("Delete for good")
    person.sees("Your account is deleted")
    assert user.refused("GET", "/me")["status"] == 401


def test_next_leads_only_to_a_page_of_this_site(site, visit):
    person = visit("/login?next=/new%3Fopponent%3Dlocal", user=site.register())
    expect(person.page).to_have_url(f"{site.url}/new?opponent=local")

    for elsewhere in ("/nowhere", "//rules", "//"):
        person.open(f"/login?next={elsewhere}").sees("Four tigers")
