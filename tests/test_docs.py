import doctest
import json
import os
import re
import subprocess

import pytest
from django.apps import apps

from tests.support.api import apply_event
from tests.support.processes import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


def code_in(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)[1]


def test_the_readmes_first_game_is_played(site):
    script = code_in("README.md", "bash")

    output = subprocess.check_output(
        ["bash", "-ec", script], env={**os.environ, "API": site.url}, text=True
    )

    game, end = json.JSONDecoder().raw_decode(output)
    reply = json.loads(output[end:])["results"][0]
    assert game["moves"] == ["c1"]
    assert (reply["side"], reply["turn"]) == ("tiger", "goat")


@pytest.mark.parametrize("page", ["docs/engine.md", "docs/learning.md"])
def test_the_engines_examples_run(page):
    outcome = doctest.testfile(str(ROOT / page), module_relative=False)

    assert (outcome.failed, outcome.attempted > 0) == (0, True)


def test_the_guides_way_to_follow_events_is_the_tested_one():
    guide = {}
    exec(code_in("docs/api.md", "python"), guide)
    game, event = (
        {"id": "g", "moves": [], "ply": 0},
        {"id": 2, "type": "move", "move": "c3", "ply": 1},
    )

    assert guide["apply_event"](game, event) == apply_event(game, event)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_bound_of_every_table_is_stated():
    stated = set(re.findall(r"`([a-z0-9]+_[a-z0-9_]+)`", (ROOT / "docs/storage.md").read_text()))

    assert stated == {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
