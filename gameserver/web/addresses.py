"""The client's addresses. The server serves each, and gives the table to the client's router."""

import re
from typing import NamedTuple


class Page(NamedTuple):
    """A function that a module in static/web/js/pages exports."""

    module: str
    name: str


PAGES = {
    "": Page("home", "homePage"),
    "account": Page("account", "accountPage"),
    "analysis": Page("analysis", "analysisPage"),
    "analysis/editor": Page("editor", "editorPage"),
    "campaign": Page("campaign", "campaignPage"),
    "forgot-password": Page("entry", "forgotPasswordPage"),
    "games/<slug:id>": Page("game", "gamePage"),
    "games/<slug:id>/lesson": Page("puzzles", "lessonPage"),
    "games/<slug:id>/replay": Page("replay", "replayPage"),
    "history": Page("history", "historyPage"),
    "house-rules": Page("house-rules", "houseRulesListPage"),
    "house-rules/new": Page("house-rules", "newHouseRulesPage"),
    "house-rules/<slug:id>": Page("house-rules", "houseRulesPage"),
    "import": Page("import", "importPage"),
    "inbox": Page("inbox", "inboxPage"),
    "leaderboard": Page("leaderboard", "leaderboardPage"),
    "learn": Page("learn", "learnPage"),
    "login": Page("entry", "loginPage"),
    "new": Page("new-game", "newGamePage"),
    "online": Page("online", "onlinePage"),
    "people": Page("people", "peoplePage"),
    "puzzles": Page("puzzles", "puzzlesPage"),
    "puzzles/<slug:id>": Page("puzzle", "puzzlePage"),
    "register": Page("entry", "registerPage"),
    "reset-password": Page("entry", "resetPasswordPage"),
    "rooms/<slug:id>": Page("room", "roomPage"),
    "rules": Page("rules", "rulesPage"),
    "rules/<slug:id>": Page("regional-rules", "regionalRulesPage"),
    "seeks/<slug:id>": Page("seek", "seekPage"),
    "tournaments": Page("tournaments", "tournamentsPage"),
    "tournaments/new": Page("tournament-form", "newTournamentPage"),
    "tournaments/<slug:id>": Page("tournament", "tournamentPage"),
    "tournaments/<slug:id>/edit": Page("tournament-form", "editTournamentPage"),
    "users/<str:username>": Page("profile", "profilePage"),
    "verify-email": Page("entry", "verifyEmailPage"),
}


def client_address(route: str) -> str:
    """`/games/:id` for `games/<slug:id>`."""
    return "/" + re.sub(r"<\w+:(\w+)>", r":\1", route)
