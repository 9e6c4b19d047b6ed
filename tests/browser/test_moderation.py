from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.commands import python
from tests.support.moderation import Moderator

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
    with reporter.page.expect_response("**/reports") as sent:
        reporter.press("Send")
    reporter.sees("A moderator will look at it")
    reporter.go(f"/users/{cheat.username}")
    expect(reporter.button("Report")).to_be_visible()

    report, moderator = sent.value.json(), Moderator(staff)
    assert (report["username"], report["game_id"]) == (cheat.username, table.id)
    assert (report["reason"], report["text"]) == ("cheating", "Too good")
    for measure in ("warn", "mute", "mark_cheat"):
        moderator.act(report, measure, "Play your own moves")

    reporter.go("/inbox")
    reporter.sees(f"You get {lost} rating points back")
    judged = visit("/inbox", user=cheat, phone=True)
    for notice in ("warns you", "only the ready-made phrases", "barred you", "Play your own moves"):
        judged.sees(notice)
