"""The pictures on the pages of rules show what the engine allows."""

import re

import pytest

from engine import GOAT, get_ruleset, parse_position
from tests.support.processes import ROOT

SOURCE = (ROOT / "gameserver/web/static/web/js/rules/pictures.js").read_text()
PICTURES = [
    (ruleset, *picture)
    for ruleset, lessons in re.findall(r'"([\w-]+)": \{(.*?)\}', SOURCE, re.DOTALL)
    for picture in re.findall(r'(\w+): \["(.*?)", "(.*?)"\]', lessons)
]


def test_every_picture_was_read():
    assert len(PICTURES) == SOURCE.count('["')


@pytest.mark.parametrize(("ruleset", "lesson", "notation", "arrows"), PICTURES)
def test_a_picture_is_a_position_and_its_arrows_are_legal(ruleset, lesson, notation, arrows):
    position = parse_position(notation, get_ruleset(ruleset))

    assert (position.result and position.result.winner) == (GOAT if lesson == "trap" else None)
    for move in arrows.split():
        assert move in map(str, position.legal_moves())
        if lesson == "chain":
            position = position.play(move)
