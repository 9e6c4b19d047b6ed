import subprocess
import sys
from dataclasses import replace

from engine import AADU_PULI, BAGH_BAKRI, BAGH_CHAL
from engine.solution import solution_key


def test_rulesets_that_only_start_differently_share_a_table():
    moved = replace(
        BAGH_CHAL, tigers=("a1", "b1", "c1", "d1"), no_progress_plies=9, start_goats={"c3": 1}
    )

    assert solution_key(BAGH_BAKRI) == solution_key(BAGH_CHAL) == solution_key(moved)


def test_whatever_changes_a_value_changes_the_key():
    rulesets = [
        BAGH_CHAL,
        AADU_PULI,
        BAGH_CHAL.with_purple("c1 b2 a3"),
        BAGH_CHAL.with_purple("c1 d2 e3"),
        replace(BAGH_CHAL, goats=19),
        replace(BAGH_CHAL, kills_to_win=4),
        replace(BAGH_CHAL, tigers=("a1", "e1", "a5")),
        replace(BAGH_CHAL, chains=True),
        replace(BAGH_CHAL, start_goats={"c3": 2}),
        replace(BAGH_CHAL, restack_points=frozenset({"c3"})),
    ]

    assert len(set(map(solution_key, rulesets))) == len(rulesets)


def test_the_name_that_users_files_bear_stays():
    assert solution_key(BAGH_BAKRI) == "25p4t20g-a3bef108b9b0"


def test_look_ups_load_no_compiler(pytestconfig):
    code = "import sys, engine.solution; sys.exit('numba' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code], cwd=pytestconfig.rootpath).returncode == 0
