"""Damage done to the database on purpose, to show that each check can fail."""

from typing import NamedTuple

from tests.faults import checks


class Plant(NamedTuple):
    caught_by: object
    statement: str


# `{game}`, `{ply}`: a move that the server acknowledged.
PLANTS = {
    "lost-move": Plant(
        checks.acknowledged_moves_are_stored_once,
        "DELETE FROM games_move WHERE game_id = '{game}' AND ply = {ply}",
    ),
    "lost-event": Plant(
        checks.listeners_saw_every_event_once_in_order,
        "DELETE FROM games_event WHERE game_id = '{game}' AND number = 2",
    ),
    "illegal-move": Plant(
        checks.games_replay_legally,
        "UPDATE games_move SET move = 'a1-e5' WHERE ply = 1 AND game_id = "
        "(SELECT min(game_id) FROM games_move WHERE game_id <> '{game}')",
    ),
    "forgotten-ai-job": Plant(
        checks.no_game_waits_for_the_ai,
        "UPDATE games_game SET position = start_position, ai_due_at = NULL WHERE id = "
        "(SELECT min(id) FROM games_game WHERE ai_side = 'goat' AND status = 'active')",
    ),
    "rated-twice": Plant(
        checks.rated_games_changed_ratings_once,
        "UPDATE ratings_rating SET games = games + 1, rating = rating + (SELECT max(change) "
        "FROM ratings_ratingchange) WHERE id = (SELECT min(id) FROM ratings_rating)",
    ),
    "doubled-point": Plant(
        checks.no_round_game_or_point_of_a_tournament_is_doubled_or_lost,
        "UPDATE tournaments_entrant SET points = points + 1 WHERE id = 1",
    ),
    "lost-message": Plant(
        checks.messages_were_stored_and_heard_once_in_order,
        "DELETE FROM chat_message WHERE number = 1",
    ),
    "lost-attempt": Plant(
        checks.each_puzzle_attempt_counted_once,
        "DELETE FROM puzzles_attempt WHERE id = (SELECT min(id) FROM puzzles_attempt)",
    ),
}


def plant(name, deployment, records):
    game, revision, _ = records.acknowledged[0]
    statement = PLANTS[name].statement.format(game=game, ply=revision + 1)
    assert deployment.change_behind_its_back(statement) == 1, f"{name} found nothing to damage."
