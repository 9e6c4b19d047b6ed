from contextlib import suppress
from dataclasses import replace

import pytest

from engine import BAGH_CHAL, Position
from engine.solution import DamagedSolution, Solution, Solutions, solution_key, solution_path
from tests.support.naive_solver import every_position
from tests.support.small_board import SMALL, solved_folder


@pytest.fixture
def sound():
    return solution_path(solved_folder(), SMALL).read_bytes()


def put(folder, data, ruleset=SMALL):
    path = solution_path(folder, ruleset)
    path.parent.mkdir(exist_ok=True)
    path.with_name("new").write_bytes(data)
    return path.with_name("new").replace(path)


def flipped(data, offset):
    changed = bytearray(data)
    changed[offset] ^= 1
    return changed


def test_a_folder_without_solutions_finds_none(tmp_path, caplog):
    solutions = Solutions(tmp_path / "missing")

    assert (solutions.find(SMALL), solutions.keys(), caplog.messages) == (None, [], [])


def test_a_file_is_noticed_when_it_comes_changes_and_goes(tmp_path, sound):
    solutions = Solutions(tmp_path)
    assert solutions.find(SMALL) is None

    put(tmp_path, sound)
    first = solutions.find(SMALL)
    assert solutions.find(replace(SMALL, opening_goats=2)) is first
    assert solutions.keys() == [solution_key(SMALL)]

    path = put(tmp_path, sound)
    assert solutions.find(SMALL) not in (first, None)

    path.unlink()
    assert solutions.find(SMALL) is None
    assert first.value(Position.start(SMALL)).winner is None


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "not a solution"),
        (lambda data: b"GIF89a" * 100, "not a solution"),
        (lambda data: data[:18], "cut short"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: flipped(data, -100), "checksum is wrong"),
        (lambda data: data[:16] + b"\2" + data[17:], "has format 2, and this release reads 1"),
    ],
)
def test_a_bad_file_is_refused_with_one_message(tmp_path, sound, caplog, spoil, cause):
    path, solutions = put(tmp_path, spoil(sound)), Solutions(tmp_path)

    assert [solutions.find(SMALL), solutions.find(SMALL), solutions.keys()] == [None, None, []]
    [message] = caplog.messages
    assert cause in message
    assert str(path) in message


def test_the_solution_of_other_rules_is_refused(tmp_path, sound, caplog):
    put(tmp_path, sound, BAGH_CHAL)

    assert Solutions(tmp_path).find(BAGH_CHAL) is None
    assert "solves other rules" in caplog.text


def test_a_folder_in_the_file_s_place_is_refused(tmp_path, caplog):
    solution_path(tmp_path, SMALL).mkdir(parents=True)

    assert Solutions(tmp_path).find(SMALL) is None
    assert "can't be used" in caplog.text


def test_damage_that_a_look_up_meets_retires_the_file_until_it_is_replaced(tmp_path, sound, caplog):
    put(tmp_path, flipped(sound, 40))
    solutions = Solutions(tmp_path)
    solution = solutions.find(SMALL)

    with pytest.raises(DamagedSolution, match="block 0 is damaged"):
        list(map(solution.value, every_position(SMALL)))

    assert [solutions.find(SMALL), solutions.keys(), len(caplog.messages)] == [None, [], 1]
    put(tmp_path, sound)
    assert solutions.find(SMALL) is not None


def test_a_file_cut_short_while_open_gives_an_error(tmp_path, sound):
    path = put(tmp_path, sound)
    solution = Solution(path)
    path.write_bytes(b"")

    with pytest.raises(DamagedSolution, match="cut short"):
        solution.value(Position.start(SMALL))


def test_no_flipped_bit_changes_a_value_unnoticed(tmp_path, sound):
    def blocks(data):
        file = Solution(put(tmp_path, data)).table.file
        return file.description, [file.block(number) for number in range(len(file))]

    expected = blocks(sound)
    for offset in range(len(sound)):
        # A few bits of a compressed frame mean nothing.
        with suppress(DamagedSolution):
            assert blocks(flipped(sound, offset)) == expected
