"""Compares the clients' records with what is stored. Each check yields what it finds wrong."""

import traceback
from collections import Counter
from datetime import datetime
from itertools import pairwise
from operator import itemgetter

from engine import EngineError, Game, get_ruleset
from tests.faults.tables import RULESET
from tests.support.tournament_audit import check_tournament

_FIRST_RATING = 1500
# A signal takes a moment to stop a process.
_SLACK_SECONDS = 1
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


def nobody_lost_time_to_an_outage(records, stored):
    """So no flag fell for one either, however short the clock."""
    for game_id, event, charged, playable in turns_across_outages(records, stored):
        if charged > playable + _SLACK_SECONDS:
            yield (
                f"{game_id}: up to event {event['id']} ({event['type']}), a clock was charged "
                f"{charged:.1f} s, of which only {playable:.1f} s could be used"
            )


def turns_across_outages(records, stored):
    """For each stretch of a person's running clock that met an outage."""
    for game_id, (snapshot, _, events) in stored.games.items():
        for before, after in pairwise(event for event in events if event.get("clock")):
            side = before["clock"]["running"]
            if side is None or snapshot["players"][side]["type"] == "ai":
                continue
            start, end = (
                datetime.fromisoformat(e["clock"]["as_of"]).timestamp() for e in (before, after)
            )
            flagged = (after["result"] or {}).get("reason") == "timeout"
            # A move that arrived during an outage and was stored after it counts from its arrival.
            down = sum(
                max(0, min(end, outage.ended) - max(start, outage.began))
                for outage in records.outages
                if flagged or outage.ended <= end
            )
            earned = before["clock"]["increment_seconds"] if after["type"] == "move" else 0
            charged = (before["clock"][f"{side}_ms"] - after["clock"][f"{side}_ms"]) / 1000 + earned
            if down:
                yield game_id, after, charged, end - start - down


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


def no_round_game_or_point_of_a_tournament_is_doubled_or_lost(records, stored):
    for path, parts in stored.tournaments.items():
        tournament = parts["tournament"]
        if tournament["format"] != "arena" and tournament["end_reason"] != "completed":
            yield f"{path}: it is {tournament['status']} in round {tournament['round']}"
        try:
            check_tournament(**parts)
        except AssertionError:
            yield f"{path}: {traceback.format_exc(limit=-1)}"


def messages_were_stored_and_heard_once_in_order(records, stored):
    said, kept = records.chat.said, [message["text"] for message in stored.messages]
    for how, texts in (("stored", kept), ("heard", records.chat.heard)):
        if texts != said:
            yield f"{len(said)} messages were acknowledged, but these were {how}: {texts}"


def each_puzzle_attempt_counted_once(records, stored):
    attempted, rating = records.solving.attempted, stored.puzzle_rating
    if (kept := [row["puzzle_id"] for row in reversed(stored.attempts)]) != attempted:
        yield f"{attempted} were attempted, but the history has {kept}"
    if rating["attempts"] != len(attempted):
        yield f"{len(attempted)} puzzles were attempted, but the rating is {rating}"


def the_explorer_counts_each_game_once(records, stored):
    if stored.games_in_explorer != (due := games_due_in_the_explorer(stored)):
        yield f"{due} games are due in the explorer, but it has {stored.games_in_explorer}"


def games_due_in_the_explorer(stored):
    return sum(
        (game["ruleset"], game["kind"], game["status"]) == (RULESET, "online", "finished")
        for game, _, _ in stored.games.values()
        if game["ply"] > 0
    )


def the_server_behaved_during_the_faults(records, stored):
    yield from records.surprises


CHECKS = [
    acknowledged_moves_are_stored_once,
    listeners_saw_every_event_once_in_order,
    games_replay_legally,
    no_game_waits_for_the_ai,
    nobody_lost_time_to_an_outage,
    rated_games_changed_ratings_once,
    no_round_game_or_point_of_a_tournament_is_doubled_or_lost,
    messages_were_stored_and_heard_once_in_order,
    each_puzzle_attempt_counted_once,
    the_explorer_counts_each_game_once,
    the_server_behaved_during_the_faults,
]


def findings(records, stored):
    return {check.__name__: list(check(records, stored)) for check in CHECKS}
