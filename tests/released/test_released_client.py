"""`version_1/bot.py` is that release's example bot, which knows no stacks and no chains."""

from pathlib import Path

from engine.regional_rulesets import REGIONAL_RULESETS
from tests.examples.programs import bot_process, challenge, play_out

BOT = Path(__file__).parent / "version_1/bot.py"


def test_the_released_bot_plays_the_regional_games_to_their_end(site):
    account, user = site.register(is_bot=True), site.guest()

    with bot_process(BOT, account) as bot:
        started = [
            challenge(user, account, ruleset=ruleset.id, side="goat")["game_id"]
            for ruleset in REGIONAL_RULESETS
        ]
        games = [play_out(user, game_id, "goat") for game_id in started]

    assert [game["status"] for game in games] == ["finished"] * len(REGIONAL_RULESETS)
    # It prints every refusal.
    assert bot.output.splitlines() == [f"{account.username} is taking challenges."]
    sides = [move["side"][0] for move in user.get(f"/games/{started[0]}/moves")["results"]]
    assert "tt" in "".join(sides)
