import json
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from engine import EngineError, Game, IllegalMove, Ruleset, parse_position
from tests.support.positions import games, rulesets


@given(games())
def test_a_position_survives_its_notation(game):
    assert parse_position(str(game.position), game.position.ruleset) == game.position


@given(rulesets())
def test_a_ruleset_survives_json(ruleset):
    assert Ruleset.from_data(json.loads(json.dumps(ruleset.to_data()))) == ruleset


@given(games())
def test_no_move_gains_or_loses_a_piece(game):
    ruleset = game.position.ruleset
    for after in map(game.position.after, game.legal_moves()):
        assert after.tigers & after.goats == 0
        assert after.tigers.bit_count() == len(ruleset.tigers)
        assert after.goats_on_board + after.goats_in_shed + after.goats_killed == ruleset.goats


@given(games(), st.data())
def test_purple_is_only_blamed_for_a_jump_that_it_prevents(game, data):
    position = game.position
    plain = replace(position.ruleset, purple=frozenset())
    without_purple = {str(move) for move in parse_position(str(position), plain).legal_moves()}
    origin = data.draw(st.sampled_from(list(position.pieces)))
    for target in plain.board.names:
        try:
            assert position.parse_move(origin + target) in position.legal_moves()
        except IllegalMove as refusal:
            if position.result is None:
                assert ("purple" in str(refusal)) == (f"{origin}x{target}" in without_purple)


@given(games())
def test_a_resumed_game_goes_on_like_the_original(game):
    resumed = Game(game.position, game.earlier)

    assert resumed.result == game.result
    for move in game.legal_moves():
        assert resumed.play(move).result == game.play(move).result


@given(st.text() | st.text("TG12345/ gt0", max_size=30))
def test_any_text_is_read_or_refused_in_printable_words(text):
    for read in (parse_position, Game.start().play):
        try:
            read(text)
        except EngineError as refusal:
            assert str(refusal).isprintable()
