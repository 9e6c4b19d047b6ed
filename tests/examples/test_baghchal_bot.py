import pytest

from tests.examples.programs import after_opponent, bot_process, challenge, play_out
from tests.support.api import Table

GOATS_CANNOT_SAVE_THE_FIFTH = "c2 a1-b2 b3 b2xb4 d2 e1xc3 d4 c3xc1 c3 b4xd2"
THIRD_TIME_BUT_WITH_THE_OTHER_SIDE_TO_MOVE = """
    c1 a1-a2 d1 a5-a4 e2 e1xe3 b3 a4-b4 e2 e3xe1 e2 b4xb2 d4 b2-c3 c4 c3-d3 c5 e5-d5 d2 a2-a1
    e5 a1-b1 b3 d3-e3 c3 e3-e4 e3 b1-a1 a5 a1-b1 c2 b1-a1 b1 a1-a2 a3 a2-a1 b2 a1-a2 b5 a2-a1
    d2-d3 a1-a2 d3-d2 a2-a1 d2-d3 a1-a2 c3-d2 a2-a1 d3-c3
"""


@pytest.fixture
def account(site):
    return site.register(is_bot=True)


def engine_bot(account):
    return bot_process("baghchal_bot.py", account, BAGHCHAL_DEPTH="2")


def test_the_engine_plays_a_whole_game_and_declines_other_rulesets(site, account):
    user = site.guest()
    with engine_bot(account):
        declined = challenge(user, account, ruleset="aadu-puli")
        accepted = challenge(user, account, ruleset="bagh-chal", side="goat")
        game = play_out(user, accepted["game_id"], "goat")

    assert declined["status"] == "declined"
    assert game["status"] == "finished"


def test_the_bot_moves_where_the_package_gives_no_move(site, account):
    user = site.guest()
    lost, drawn = Table(account, user), Table(user, account)
    lost.play(*GOATS_CANNOT_SAVE_THE_FIFTH.split())
    drawn.play(*THIRD_TIME_BUT_WITH_THE_OTHER_SIDE_TO_MOVE.split())

    with engine_bot(account):
        assert after_opponent(user, lost.id, "tiger")["ply"] == 11
        assert after_opponent(user, drawn.id, "goat")["ply"] == 50
