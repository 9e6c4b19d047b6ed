import subprocess

from tests.examples.programs import (
    after_opponent,
    bot_process,
    challenge,
    environment,
    play_out,
    python,
)
from tests.support.api import Api
from tests.support.processes import Web, eventually, site_environment


def test_the_bot_takes_a_challenge_and_plays_on_after_the_server_is_killed(tmp_path):
    with Web(site_environment(tmp_path)) as web:
        site = Api(web.url)
        account, user = site.register(is_bot=True), site.guest()
        with bot_process("bot.py", account) as bot:
            game_id = challenge(user, account, ruleset="bagh-chal", side="goat")["game_id"]
            user.play({"id": game_id}, "c3")
            assert after_opponent(user, game_id, "goat")["ply"] == 2

            web.kill()
            eventually(lambda: "Trying again" in bot.output)
            web.start()

            game = play_out(user, game_id, "goat")

    assert game["status"] == "finished"
    assert game["players"]["tiger"]["is_bot"]
    assert "Traceback" not in bot.output


def test_the_bot_takes_a_challenge_that_came_while_it_was_away(site):
    account, user = site.register(is_bot=True), site.guest()
    made = user.post("/challenges", username=account.username, ruleset="bagh-bakri", side="tiger")

    with bot_process("bot.py", account):
        game_id = user.get(f"/challenges/{made['id']}", wait_seconds=60)["game_id"]

        assert after_opponent(user, game_id, "tiger")["ply"] == 4


def test_the_bot_stops_and_says_why_if_its_token_is_bad(site):
    run = subprocess.run(
        [*python("bot.py"), site.url],
        env=environment(BAGHBAKRI_TOKEN="wrong"),
        capture_output=True,
        text=True,
        timeout=60,
    )

    assert (run.returncode, len(run.stderr.splitlines())) == (1, 1)
    assert "token is unknown" in run.stderr
