from playwright.sync_api import expect

from tests.support.api import PASSWORD, Table
from tests.support.commands import python

APPOINT = """
from django.contrib.auth.models import Group
user = User.objects.get(pk={id!r})
user.is_staff = True
user.save()
user.groups.add(Group.objects.get(name="Moderators"))
"""


def test_a_report_reaches_a_moderator_and_the_players_hear_what_came_of_it(visit, site, embedded):
    victim, cheat, staff = (site.register() for _ in range(3))
    python(
        "manage.py", "shell", "-c", APPOINT.format(id=staff.id), environment=embedded.environment
    )
    table = Table(victim, cheat, rated=True)
    lost = -victim.post(f"{table.path}/resign")["ratings"]["goat"]["change"]

    reporter = visit(table.path, user=victim, phone=True)
    reporter.press("Report")
    reporter.page.get_by_label("Reason").select_option("cheating")
    reporter.fill("What happened? (optional)", "Too good")
    reporter.check_page()
    reporter.press("Send")
    reporter.sees("A moderator will look at it")

    moderator = visit(f"/users/{cheat.username}", user=staff)
    expect(moderator.button("Report")).to_be_visible()
    moderator.expect_errors("status of 404")  # The admin names no icon.
    moderator.page.goto(f"{site.url}/admin/moderation/report/?q={cheat.username}")
    moderator.fill("Username:", staff.username)
    moderator.fill("Password:", PASSWORD)
    moderator.press("Log in")
    moderator.page.locator("#result_list").get_by_role("link", name=cheat.username).click()
    moderator.sees("Too good")
    for measure in ("Mute", "Mark as a cheat"):
        moderator.page.get_by_role("radio", name=measure).check()
        moderator.fill("Reason:", "Play your own moves")
        moderator.press("Do it")
        moderator.sees(f"{measure}: {cheat.username}. Done.")

    reporter.sees(f"You get {lost} rating points back")
    judged = visit("/inbox", user=cheat, phone=True)
    for notice in ("only the ready-made phrases", "barred you", "Play your own moves"):
        judged.sees(notice)
    judged.check_page()
