from engine import GOAT, TIGER
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.tactics import are_obvious
from engine.puzzles.themes import themes_of
from tests.support.positions import diagram


def themes(position, move, goal="win"):
    return set(themes_of(Puzzle(position, goal, {"right": {move: None}, "wrong": {}})))


def is_obvious(position, move):
    return are_obvious([position.parse_move(move)], position)


THREAT = """
    T G . . T
    . . . . .
    . . . . .
    . . . . .
    T . . . T
"""


def test_a_double_threat_leaves_two_kills_that_no_move_stops():
    position = diagram(
        """
        . . . . T
        . . T . .
        . G . G .
        . . . . .
        T . . . T
        """,
        turn=TIGER,
    )

    assert themes(position, "c2-c3") == {"double_threat", "placement"}
    assert themes(position, "c2-b2") == {"placement"}


def test_a_sacrifice_leaves_a_goat_to_be_killed():
    position = diagram(THREAT, turn=GOAT)

    assert themes(position, "c3", "draw") == {"sacrifice", "defence", "placement"}
    assert "sacrifice" not in themes(position, "c1")


def test_a_tiger_that_slides_past_a_kill_declines_it():
    position = diagram(THREAT, turn=TIGER)

    assert themes(position, "a1-a2", "draw") == {"declined_kill", "escape", "placement"}
    assert "declined_kill" not in themes(position, "a1xc1")


def test_a_trap_shuts_a_tiger_in():
    position = diagram("""
        T G G . T
        G G . . .
        G . . . .
        . . . . .
        T . . . T
    """)

    assert "trap" in themes(position, "c3")
    assert "trap" not in themes(position, "c5")


def test_a_waiting_move_threatens_nothing_but_every_reply_gives_a_goat():
    position = diagram(
        """
        T G G G G
        G G . T G
        G . T . G
        G . T G G
        G G G G G
        """,
        turn=TIGER,
        killed=3,
    )

    assert "waiting_move" in themes(position, "c4-b4")
    assert "waiting_move" not in themes(position, "c3-c2")


def test_a_kill_and_saving_a_goat_are_what_a_beginner_tries():
    assert is_obvious(diagram(THREAT, turn=TIGER), "a1xc1")
    assert not is_obvious(diagram(THREAT, turn=TIGER), "a1-a2")
    assert is_obvious(diagram(THREAT, turn=GOAT), "c1")
    assert not is_obvious(diagram(THREAT, turn=GOAT), "c3")
