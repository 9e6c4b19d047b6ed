import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import SHER_BAKAR, STOP
from engine.records import InvalidRecord, Ply, Record, read_records, write_record
from tests.support.positions import games, stacking_rulesets

MOVES = ["b2-b3", "c1xa3", "stop", "d2-d1"]
CHAIN = "5/1(3)1(5)1/TG3/1(5)1(4)1/2T2 t 0 1 c1xa3"
OWN_RULES = '[Ruleset "ours"]\n[Board "square"]\n[TigerStart "c1"]\n[GoatCount "9"]\n'


def moves_of(text, ruleset=SHER_BAKAR):
    return [list(map(str, record.moves)) for record in read_records(text, ruleset)]


@given(games(stacking_rulesets), st.data())
def test_a_game_under_rules_of_its_own_survives_its_record_from_any_ply(game, data):
    whole = Record.from_game(game)
    positions = whole.positions()
    chains = [ply for ply, position in enumerate(positions) if position.chain]
    ply = data.draw(st.sampled_from([0, len(game.moves) // 2, *chains]))

    for record in (whole, Record(positions[ply], whole.plies[ply:])):
        [read] = read_records(write_record(record))
        assert (read.start, read.plies) == (record.start, record.plies)


def test_a_chain_is_written_under_one_move_number():
    [record] = read_records(" ".join(MOVES), SHER_BAKAR)

    assert write_record(record).endswith("\n\n1. b2-b3 c1xa3 stop 2. d2-d1 *\n")


@pytest.mark.parametrize("separator", ["\n", ";", "; ", ", "])
def test_stop_is_a_move_wherever_the_others_are(separator):
    assert moves_of(separator.join(MOVES).upper()) == [MOVES]
    assert moves_of("Moves: " + separator.join(MOVES)) == [MOVES]


@pytest.mark.parametrize("title", ["Bus stop", "Stop there"])
def test_stop_among_other_words_is_prose(title):
    assert moves_of(f"{title}\n\n1. c3 ; we stop here\n\n{title}", None) == [["c3"]]


def test_a_jump_beside_a_bare_position_is_its_chain_or_else_its_first_move():
    [in_chain] = read_records(f"{CHAIN}\nstop", SHER_BAKAR)

    assert (str(in_chain.start), in_chain.plies) == (CHAIN, (Ply(STOP),))
    assert moves_of("2T2/1(3)1(5)1/1G3/1(5)1(5)1/2T2 t 0 0 c1xa3 stop") == [["c1xa3", "stop"]]


def test_a_record_that_leaves_out_a_stop_is_told_so():
    with pytest.raises(InvalidRecord, match=r"ply 3.*a3 must jump again or stop"):
        moves_of("1. b2-b3 c1xa3 2. d2-d1")


@pytest.mark.parametrize(
    ("tag", "cause"),
    [
        ('[GoatStart "b2"]', "each point once"),
        ('[GoatStart "b2 2, b2 3"]', "each point once"),
        ('[GoatStart "b2 many"]', "must be a number"),
        ('[GoatStart "b2 10"]', "more than the 9 goats"),
        ('[RestackPoints "z9"]', "not a point"),
        ('[Chains "maybe"]', "yes or no"),
    ],
)
def test_nonsense_in_the_tags_is_refused(tag, cause):
    with pytest.raises(InvalidRecord, match=cause):
        moves_of(OWN_RULES + tag)
