"""How near a player of a known strength ends to it, after 30 seeks that house bots take."""

from random import Random
from statistics import mean

from engine import GOAT, TIGER
from engine.search.strengths import RATINGS
from rooms.competition.ratings.glicko import Skill
from rooms.competition.ratings.system import MIN_DEVIATION, NEWCOMER, after_game

GAMES, PLAYERS = 30, 1000
STRENGTHS = (900, 1200, 1500, 1800, 2100)


def rating_after_games(strength, house, draws, chance):
    """Scores follow Elo's curve. Between equals, the share `draws` of the games is drawn."""
    skill = NEWCOMER
    for number in range(GAMES):
        bot = min(house, key=lambda rating: abs(rating - skill.rating))
        side = (GOAT, TIGER)[number % 2]
        expected = 1 / (1 + 10 ** ((bot - strength) / 400))
        drawn = 2 * draws * min(expected, 1 - expected)
        won = expected - drawn / 2
        [winner] = chance.choices([side, None, side.opponent], [won, drawn, 1 - won - drawn])
        skills = {side: skill, side.opponent: Skill(bot, MIN_DEVIATION, NEWCOMER.volatility)}
        skill = after_game(skills, winner=winner, goat_advantage=0)[side]
    return skill.rating


def errors(strength, ruleset, draws, players=PLAYERS):
    house, chance = RATINGS[ruleset].values(), Random(f"{strength} {ruleset}")
    return [rating_after_games(strength, house, draws, chance) - strength for _ in range(players)]


if __name__ == "__main__":
    for draws in (0, 0.35):
        print(f"{draws:.0%} draws between equals: strength, bias, mean error, share within 100")
        for strength in STRENGTHS:
            found = [error for ruleset in RATINGS for error in errors(strength, ruleset, draws)]
            within = mean(abs(error) <= 100 for error in found)
            print(f"  {strength} {mean(found):+4.0f} {mean(map(abs, found)):3.0f} {within:.0%}")
