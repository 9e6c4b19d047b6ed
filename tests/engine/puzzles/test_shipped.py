"""What needs no solution. `baghbakri puzzles check` holds the values against one."""

from collections import Counter
from itertools import product

from engine import Side
from engine.puzzles.checking import likeness
from engine.puzzles.collection import shipped_puzzles
from engine.puzzles.difficulty import beginner_finds, first_rating
from engine.puzzles.tactics import are_few, are_obvious
from engine.puzzles.themes import THEMES, themes_of

PUZZLES = list(shipped_puzzles().values())
SAMPLE = PUZZLES[::20]


def test_they_cover_the_rated_rulesets_both_sides_and_both_phases():
    kinds = Counter(
        (each.position.ruleset.id, each.position.turn, each.position.goats_in_shed > 0)
        for each in PUZZLES
    )

    assert len(PUZZLES) >= 2000
    assert set(kinds) == set(product(("bagh-bakri", "bagh-chal", "aadu-puli"), Side, (True, False)))
    assert min(kinds.values()) >= 50


def test_every_theme_has_puzzles():
    assert {theme for puzzle in PUZZLES for theme in puzzle.themes} == set(THEMES)


def test_none_is_a_symmetric_copy_of_another():
    assert len({likeness(puzzle.position) for puzzle in PUZZLES}) == len(PUZZLES)


def test_lines_are_short_and_every_legal_move_has_an_answer():
    for puzzle in PUZZLES:
        assert len(puzzle.solution) <= 7
        for position, step in puzzle.steps():
            answered = sorted([*step["right"], *step["wrong"]])
            assert answered == sorted(map(str, position.legal_moves())), puzzle.id


def test_few_first_moves_are_right_and_a_beginner_tries_none_of_them():
    for puzzle in SAMPLE:
        right = [puzzle.position.parse_move(move) for move in puzzle.first_step["right"]]
        assert are_few(right, puzzle.position)
        assert not are_obvious(right, puzzle.position)
        assert not beginner_finds(puzzle)


def test_themes_and_ratings_are_the_computed_ones():
    assert [themes_of(puzzle) for puzzle in SAMPLE] == [puzzle.themes for puzzle in SAMPLE]
    assert [first_rating(puzzle) for puzzle in SAMPLE[::20]] == [p.rating for p in SAMPLE[::20]]
