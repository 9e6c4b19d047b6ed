"""Whole tournaments in the database, with seeded results, forfeits, comings and goings."""

import random
from contextlib import suppress

import pytest
from django.contrib.auth import get_user_model
from django.utils import timezone

from rooms.core.problems import Problem
from rooms.play.games.commands import resign
from rooms.play.games.game_finished import deliver_finished_games
from rooms.play.games.models import Game
from rooms.play.games.offers import draw
from rooms.play.games.sweeps import enforce_deadlines
from rooms.tournaments import entries, organising
from rooms.tournaments.models import Result, Tournament
from rooms.tournaments.sweeps import advance_tournaments
from tests.support.racing import race
from tests.support.ranked import account
from tests.support.tournament_audit import audit_tournament
from tests.support.tournaments import Cup

pytestmark = pytest.mark.slow


def sweep():
    for act in (enforce_deadlines, deliver_finished_games, advance_tournaments):
        act(timezone.now())


class Evening:
    def __init__(self, cup, size):
        self.cup, self.chance = cup, random.Random(size)
        self.users = [self._newcomer(number) for number in range(size)]

    def _newcomer(self, number):
        user = get_user_model().objects.create(username=f"entrant{number}")
        self._try(entries.join, user=user, entry_code="")
        return user

    def _try(self, service, **details):
        with suppress(Problem):
            service(tournament_id=self.cup.id, now=timezone.now(), **details)

    @property
    def tournament(self):
        return Tournament.objects.get(pk=self.cup.id)

    def end_games(self):
        """Those that it leaves will be forfeited."""
        for game in Game.objects.filter(status="active").order_by("round", "goat_user__username"):
            luck, now = self.chance.random(), timezone.now()
            if luck < 0.7:
                resign(game_id=game.id, user=self.chance.choice(game.users), now=now)
            elif luck < 0.9:
                for user in game.users:
                    draw(game_id=game.id, user=user, action="offer", now=now)

    def come_and_go(self):
        for user in self.users:
            luck = self.chance.random()
            if luck < 0.05:
                self._try(entries.withdraw, user=user)
            elif luck < 0.06:
                self._try(entries.remove_player, user_id=user.pk)
            elif luck < 0.5:
                self._try(entries.join, user=user, entry_code="")
        if self.chance.random() < 0.3:
            self.users.append(self._newcomer(len(self.users)))

    def correct_something(self):
        if legs := list(self.tournament.legs.order_by("pk")):
            leg, result = self.chance.choice(legs), self.chance.choice(list(Result))
            organiser = account(self.cup.organiser)
            self._try(organising.correct_result, user=organiser, leg_id=leg.pk, result=result)


@pytest.mark.parametrize(
    ("size", "options"),
    [
        (2, {"rounds": 3}),
        (5, {"rounds": 6, "games_per_pairing": 1}),
        (9, {"rounds": 3, "house_bots": True}),
        (60, {"rounds": 2, "games_per_pairing": 1}),
        (4, {"format": "round_robin"}),
        (7, {"format": "round_robin", "games_per_pairing": 1}),
        (3, {"format": "arena", "minutes": 8}),
        (10, {"format": "arena", "minutes": 5}),
    ],
    ids=str,
)
def test_every_rule_holds_and_points_add_up(cup, host, time, size, options):
    evening = Evening(cup(**options), size)
    evening.cup.start()

    for _ in range(40):
        if evening.tournament.is_open:
            evening.end_games()
            evening.come_and_go()
            evening.correct_something()
            time.advance(46)
            sweep()

    assert audit_tournament(host, evening.cup.id, page=size // 2)


@pytest.mark.parametrize(
    "options", [{"rounds": 2}, {"format": "arena", "minutes": 3}], ids=["swiss", "arena"]
)
def test_two_sweepers_double_nothing_while_players_come_and_go(postgres_api, time, caplog, options):
    host = postgres_api.register()
    evening = Evening(Cup(host, **options), 7)
    evening.cup.start()

    for _ in range(20):
        if evening.tournament.is_open:
            race(sweep, sweep, evening.come_and_go)
            evening.end_games()
            time.advance(46)

    assert audit_tournament(host, evening.cup.id)
    assert caplog.records == []
