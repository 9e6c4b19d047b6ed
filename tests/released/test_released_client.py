"""`version_1/bot.py` is that release's example bot, which knows no stacks and no chains."""

from pathlib import Path

from tests.examples.programs import after_opponent, bot_process, challenge, play_out

BOT = Path(__file__).parent / "version_1/bot.py"


def test_the_released_bot_plays_the_regional_games(site):
    account, user = site.register(is_bot=True), site.guest()

    def start(ruleset, side):
        return challenge(user, account, ruleset=ruleset, side=side)["game_id"]

    with bot_process(BOT, account) as bot:
        for ruleset in ("bagh-bondi", "bagha-chheli", "huli-mane"):
            game = after_opponent(user, start(ruleset, "tiger"), "tiger")
            slide = next(move for move in game["legal_moves"] if "-" in move)
            user.play(game, slide)
            assert after_opponent(user, game["id"], "tiger")["ply"] >= 3
            user.post(f"/games/{game['id']}/resign")
        game = play_out(user, start("sher-bakar", "goat"), "goat")

    assert game["status"] == "finished"
    # It prints every refusal.
    assert bot.output.splitlines() == [f"{account.username} is taking challenges."]
    sides = [move["side"][0] for move in user.get(f"/games/{game['id']}/moves")["results"]]
    assert "tt" in "".join(sides)
