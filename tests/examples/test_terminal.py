import re
import subprocess

import pytest

from tests.examples.programs import bot_process, environment, python


def terminal(site, *options, typed):
    return subprocess.run(
        [*python("terminal.py"), site.url, *options],
        input="".join(f"{line}\n" for line in typed),
        env=environment(),
        capture_output=True,
        text=True,
        timeout=120,
    )


def game_in(site, output):
    return site.get(f"/games/{re.search(r'Game ([0-9a-z]+)', output)[1]}")


def test_a_person_plays_the_ai_and_is_told_of_mistakes(site):
    run = terminal(site, "--ruleset", "bagh-chal", typed=["a1", "what", "?", "C3", "resign"])

    game = game_in(site, run.stdout)
    assert (game["moves"][0], game["ply"]) == ("c3", 2)
    for refused in ("a1", "what"):
        player = site.guest()
        fresh = player.post("/games", opponent="local", ruleset="bagh-chal")
        problem = player.refused("POST", f"/games/{fresh['id']}/moves", {"move": refused})
        assert problem["detail"] in run.stdout
    assert "b1 c1 d1" in run.stdout
    assert "G:c3" in run.stdout
    assert run.stdout.endswith("Winner: tiger (resignation)\n")


@pytest.mark.parametrize("ruleset", ["bagh-bakri", "aadu-puli"])
def test_every_point_of_a_board_is_drawn(site, ruleset):
    run = terminal(site, "--ruleset", ruleset, typed=[])

    points = [point["name"] for point in site.get(f"/rulesets/{ruleset}")["points"]]
    assert re.findall(r"\b[a-f][1-5]\b", run.stdout) == points
    assert run.stderr.strip() == "You left the game."


def test_a_friend_joins_by_the_rooms_id(site):
    command = [*python("terminal.py"), site.url, "--invite", "--ruleset", "bagh-chal"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment(), **pipes) as host:
        try:
            host.stdin.write("c3\n")
            host.stdin.flush()
            friend = terminal(site, *host.stdout.readline().split()[-2:], typed=["resign"])
            output, _ = host.communicate(timeout=60)
        finally:
            host.kill()

    assert "G:c3" in friend.stdout
    assert output.endswith("Winner: goat (resignation)\n")


def test_a_person_challenges_the_example_bot(site):
    account = site.register(is_bot=True)
    with bot_process("bot.py", account):
        run = terminal(site, "--challenge", account.username, "--side", "tiger", typed=["resign"])

    game = game_in(site, run.stdout)
    assert (game["players"]["goat"]["id"], game["ply"]) == (account.id, 4)


def test_a_refusal_ends_it_with_the_reason(site):
    run = terminal(site, "--ai-level", "99", typed=[])

    assert (run.returncode, run.stderr.split(":")[0]) == (1, "ai_level")
