"""Compares the clients' records with what is stored. Each check yields what it finds wrong."""

from collections import Counter
from operator import itemgetter

from engine import EngineError, Game, get_ruleset

_FIRST_RATING = 1500
# Between the same two accounts, only so many games count that end before this ply.
_QUICK_GAMES, _QUICK_PLIES = 3, 30


def acknowledged_moves_are_stored_once(records, stored):
    for game_id, revision, move in records.acknowledged:
        game = stored.games.get(game_id)
        # Nobody takes a move back, so a revision is a ply.
        found = [row["move"] for row in game.moves if row["ply"] == revision + 1] if game else []
        if found != [move]:
            yield f"{game_id}: {move} was acknowledged as ply {revision + 1}, but {found} is stored"
    for game_id, game in stored.games.items():
        logged = [event["move"] for event in game.events if event["type"] == "move"]
        if not [row["move"] for row in game.moves] == logged == game.snapshot["moves"]:
            yield f"{game_id}: its history, its log and its snapshot hold different moves"


def listeners_saw_every_event_once_in_order(records, stored):
    for game_id, listener, events in records.heard:
        game = stored.games.get(game_id)
        ids, last = [event["id"] for event in events], game.snapshot["last_event_id"] if game else 0
        if not game or ids != list(range(1, last + 1)):
            yield f"{game_id}: the {listener} saw the events {ids} of {last}"
        elif events != game.events:
            yield f"{game_id}: the {listener} saw other events than the log holds"


def games_replay_legally(records, stored):
    for game_id, (snapshot, moves, _) in stored.games.items():
        try:
            replay = Game.start(get_ruleset(snapshot["ruleset"])).play(*(m["move"] for m in moves))
        except EngineError as error:
            yield f"{game_id}: {error}"
            continue
        if str(replay.position) != snapshot["position"]:
            yield f"{game_id}: its moves lead to {replay.position}, not {snapshot['position']}"
        if replay.result and snapshot["result"] != {
            "winner": replay.result.winner,
            "reason": replay.result.reason,
        }:
            yield f"{game_id}: its moves end in {replay.result}, not {snapshot['result']}"


def no_game_waits_for_the_ai(records, stored):
    for game_id, (snapshot, _, _) in stored.games.items():
        if snapshot["players"][snapshot["turn"]]["type"] != "ai":
            continue
        if snapshot["status"] == "active":
            yield f"{game_id}: the AI has not moved at ply {snapshot['ply']}"
        elif snapshot["status"] == "aborted" or snapshot["result"]["reason"] == "timeout":
            yield f"{game_id}: the AI never moved at ply {snapshot['ply']}, and its time ran out"


def rated_games_changed_ratings_once(records, stored):
    for user_id, (summary, history) in stored.ratings.items():
        changes = dict(_changes_due(user_id, stored))
        if None in changes.values():
            yield f"{user_id}: a rated game shows no change: {changes}"
        elif Counter((row["game_id"], row["change"]) for row in history) != Counter(
            changes.items()
        ):
            yield f"{user_id}: the history {history} differs from the games' changes {changes}"
        elif (summary["games"], summary["rating"]) != (
            len(changes),
            _FIRST_RATING + sum(changes.values()),
        ):
            yield f"{user_id}: the rating {summary} is not the sum of the changes {changes}"


def _changes_due(user_id, stored):
    """A user meets only one opponent."""
    finished = [
        game for game, _, _ in stored.games.values() if game["rated"] and game["result"] is not None
    ]
    quick = 0
    for game in sorted(finished, key=itemgetter("ended_at")):
        for side, player in game["players"].items():
            if player["id"] == user_id:
                quick += game["ply"] < _QUICK_PLIES
                if game["ply"] >= _QUICK_PLIES or quick <= _QUICK_GAMES:
                    yield game["id"], game["ratings"][side]["change"]


def the_server_behaved_during_the_faults(records, stored):
    yield from records.surprises


CHECKS = [
    acknowledged_moves_are_stored_once,
    listeners_saw_every_event_once_in_order,
    games_replay_legally,
    no_game_waits_for_the_ai,
    rated_games_changed_ratings_once,
    the_server_behaved_during_the_faults,
]


def findings(records, stored):
    return {check.__name__: list(check(records, stored)) for check in CHECKS}
