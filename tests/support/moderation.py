"""A moderator at the admin's pages."""

import re
from html import unescape

from django.contrib.auth.models import Group

from tests.support.api import PASSWORD
from tests.support.oauth import Browser
from tests.support.ranked import account, update_account

REPORTS, LOG = "/admin/moderation/report/", "/admin/moderation/action/"
RECORDS = "/admin/fair_play/record/"


def appoint(user):
    account(update_account(user, is_staff=True)).groups.add(Group.objects.get(name="Moderators"))
    return user


class Moderator:
    def __init__(self, user):
        self.user, self.browser = user, Browser(user)
        log_in = {"username": user.username, "password": PASSWORD, "next": "/admin/"}
        self.submit("/admin/login/", **log_in)

    def submit(self, path, **fields):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.browser.open(path).text)
        form = {"csrfmiddlewaretoken": token[1], **fields}
        return self.browser.http.post(path, data=form, follow_redirects=True)

    def read(self, path):
        """The page's text, without its tags."""
        page = self.browser.open(path)
        assert page.status_code == 200, page.text
        return " ".join(unescape(re.sub("<[^>]*>", "", page.text)).split())

    def act(self, report, measure, reason="Be kind", **fields):
        """Gives the page that follows. Of a measure with several targets, it takes the first."""
        path = f"{REPORTS}{report['id']}/change/"
        offered = re.search(rf'value="({measure}:\w+)"', self.browser.open(path).text)
        chosen = {"measure": offered[1] if offered else measure, "hours": 24, "reason": reason}
        return self.submit(path, **chosen | fields).text

    def undo(self, which=0):
        """Counted from the newest."""
        ids = re.findall(r'name="_selected_action" value="(\d+)"', self.browser.open(LOG).text)
        return self.submit(LOG, action="undo", _selected_action=ids[which]).text


def report(reporter, user, reason="abuse", **fields):
    return reporter.post("/reports", username=user.username, reason=reason, **fields)


def notices(user, type="moderation"):
    return [each for each in user.get("/me/events", after=0)["results"] if each["type"] == type]
