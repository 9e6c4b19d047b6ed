"""Works a tournament that has ended out again from its pairings, and holds it to the rules."""

from collections import Counter, defaultdict
from itertools import combinations, pairwise

LISTS = ("standings", "pairings", "games", "events")
SIDES = {"goat": "tiger", "tiger": "goat"}
TIE_BREAKS = {
    "arena": ["wins"],
    "swiss": ["buchholz", "sonneborn_berger"],
    "round_robin": ["sonneborn_berger", "wins"],
}


def every(api, path, **query):
    page = api.get(path, **query)
    return page["results"] + (every(api, page["next"]) if page["next"] else [])


def audit_tournament(api, tournament_id, page=200):
    """Gives the legs. It must have finished."""
    path = f"/tournaments/{tournament_id}"
    tournament = api.get(path)
    lists = {name: every(api, f"{path}/{name}", limit=page) for name in LISTS}
    assert tournament["status"] == "finished"
    check_tournament(tournament, **lists)
    return lists["pairings"]


def check_tournament(tournament, standings, pairings, games, events):
    legs = sorted(pairings, key=lambda leg: leg["id"])
    assert len(standings) == tournament["players"]
    _check_games(legs, games)
    _check_events(tournament, legs, events)
    _check_rounds(tournament, legs, standings)
    _check_points(tournament, [leg for leg in legs if leg["status"] == "decided"], standings)
    _check_ranks(tournament, standings)


def check_sides_are_balanced(sides):
    """Of one player's games, as "gtg"."""
    assert "ggg" not in sides, sides
    assert "ttt" not in sides, sides
    assert all(abs(2 * sides[:n].count("g") - n) <= 2 for n in range(len(sides) + 1)), sides


def _players(leg):
    return [leg[side]["id"] for side in SIDES if leg[side]]


def _check_games(legs, games):
    played = {leg["game_id"]: leg for leg in legs if leg["game_id"]}
    assert sorted(game["id"] for game in games) == sorted(played), "a game without a pairing"
    for game in games:
        leg = played[game["id"]]
        assert [game["players"][side]["id"] for side in SIDES] == _players(leg)
        assert game["round"] == leg["round"]
        if leg["status"] == "decided" and not leg["corrected"]:
            assert leg["result"] == (game["result"]["winner"] or "draw")
            assert leg["forfeit"] == (game["result"]["reason"] == "forfeit")


def _check_events(tournament, legs, events):
    def all_of(type, field):
        return [e[field] for e in events if e["type"] == type and not e.get("corrected")]

    assert [event["id"] for event in events] == [*range(1, tournament["last_event_id"] + 1)]
    assert all_of("round_started", "round") == [*range(1, tournament["round"] + 1)]
    assert sorted(all_of("game_started", "leg_id")) == [leg["id"] for leg in legs if leg["game_id"]]
    assert sorted(all_of("result", "leg_id")) == [leg["id"] for leg in legs if leg["result"]]
    assert all_of("ended", "status") == [tournament["status"]]


def _check_rounds(tournament, legs, standings):
    firsts = [leg for leg in legs if leg["number"] == 1]
    seats = Counter((leg["round"], player) for leg in firsts for player in _players(leg))
    assert set(seats.values()) <= {1}, "a player is twice in one round"
    if tournament["format"] == "arena":
        return
    assert {leg["status"] for leg in legs} <= {"decided"}
    assert {leg["round"] for leg in legs} == {*range(1, tournament["round"] + 1)}
    assert (tournament["round"] == tournament["rounds"]) == (
        tournament["end_reason"] == "completed"
    )
    met = Counter(frozenset(_players(leg)) for leg in firsts)
    assert set(met.values()) <= {1}, "a pairing or a bye is repeated"
    if tournament["format"] == "round_robin":
        everyone = [row["user"]["id"] for row in standings]
        assert set(map(frozenset, combinations(everyone, 2))) <= set(met)
    seconds = [(leg["round"], _players(leg)[::-1]) for leg in legs if leg["number"] == 2]
    if tournament["games_per_pairing"] == 2:
        assert sorted(seconds) == sorted((g["round"], _players(g)) for g in firsts if g["tiger"])
    elif tournament["format"] == "swiss":
        for row in standings:
            played = [_players(leg) for leg in legs if leg["game_id"]]
            me = row["user"]["id"]
            check_sides_are_balanced("".join("gt"[p.index(me)] for p in played if me in p))


def _check_points(tournament, legs, standings):
    games, points = defaultdict(list), Counter()
    for leg in legs:
        for side, other in SIDES.items():
            score = {side: 1, "draw": 0.5}.get(leg["result"], 0)
            if leg["tiger"]:
                games[leg[side]["id"]].append((leg[other]["id"], score))
            elif side == "goat":
                points[leg[side]["id"]] += score * tournament["games_per_pairing"]
    is_arena = tournament["format"] == "arena"
    for player, results in games.items():
        scores = [score for _, score in results]
        for n, score in enumerate(scores):
            points[player] += score * ((4 if scores[:n][-2:] == [1, 1] else 2) if is_arena else 1)
    for row in standings:
        results = games[row["user"]["id"]]
        assert row["points"] == points[row["user"]["id"]], "points don't add up"
        assert row["wins"] == sum(score == 1 for _, score in results)
        assert row["wins"] + row["draws"] + row["losses"] == len(results)
        if not is_arena:
            assert row["buchholz"] == sum(points[other] for other in dict(results))
            assert row["sonneborn_berger"] == sum(points[other] * s for other, s in results)


def _check_ranks(tournament, standings):
    ranked = [row for row in standings if row["status"] != "removed"]
    figures = ["points", *TIE_BREAKS[tournament["format"]]]
    keys = [[row[name] for name in figures] for row in ranked]
    assert standings[: len(ranked)] == ranked
    assert all(above >= below for above, below in pairwise(keys))
    assert [(row["rank"], row["tied"]) for row in ranked] == [
        (keys.index(key) + 1, keys.count(key) > 1) for key in keys
    ]
