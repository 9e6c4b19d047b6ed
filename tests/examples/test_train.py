import re

from tests.examples.programs import bot_process, challenge, play_out


def test_an_agent_is_trained_graded_and_put_online(site, tmp_path):
    account, user = site.register(is_bot=True), site.guest()

    with bot_process("train.py", account, BAGHBAKRI_DATA_DIR=str(tmp_path)) as bot:
        declined = challenge(user, account, ruleset="bagh-chal")
        game_id = challenge(user, account, ruleset="huli-mane", side="tiger")["game_id"]
        game = play_out(user, game_id, "tiger")

    untrained, trained = map(float, re.findall(r"([\d.]+)% of its moves", bot.output))
    assert trained < 3 < 25 < untrained
    assert declined["status"] == "declined"
    assert game["result"]["winner"] == "goat"
