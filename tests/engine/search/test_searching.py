import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from engine import BAGH_CHAL, SHER_BAKAR, TIGER, Game, IllegalMove, parse_position
from engine.search.kernels import compiling
from engine.search.scores import WIN, plies_to_end, winning_chances
from engine.search.searching import Limits, score_moves, search, warm_up
from tests.support.positions import diagram

SLIDING = "TGGGT/GGGGG/GG1GG/G1G1G/T1G1T g 0 4"


def scores(game, **limits):
    return {str(s.move): s.score for s in search(game, Limits(**limits), score_all=True).moves}


def test_goats_see_the_kill_behind_the_horizon():
    found = scores(Game.start(BAGH_CHAL), depth=1)

    assert found["c1"] > found["b1"] + 50


def test_tigers_take_the_last_goat():
    position = diagram(
        """
        T G . . T
        . . . . .
        . . . . .
        . . . . .
        T . . . T
        """,
        turn=TIGER,
        killed=4,
    )

    best = score_moves(Game(position), nodes=1000)[0]

    assert (str(best.move), plies_to_end(best.score)) == ("a1xc1", 1)


def test_only_a_third_occurrence_is_a_draw():
    position = parse_position(SLIDING, BAGH_CHAL)
    following = str(position.play("c5-b5"))

    assert scores(Game(position, (following,)), depth=1)["c5-b5"] != 0
    assert scores(Game(position, (following, following)), depth=1)["c5-b5"] == 0


def test_the_last_ply_without_progress_draws():
    position = parse_position(SLIDING, replace(BAGH_CHAL, no_progress_plies=1))

    assert set(scores(Game(position), depth=4).values()) == {0}


def test_contempt_makes_a_draw_look_worse_to_either_side():
    position = parse_position(SLIDING, replace(BAGH_CHAL, no_progress_plies=2))

    for game in (Game(position), Game(position).play("c5-b5")):
        found = search(game, Limits(depth=2), score_all=True, contempt=7)
        assert -7 in {scored.score for scored in found.moves}


def test_goats_with_many_to_spare_prefer_playing_on_to_a_draw():
    position = parse_position("T3T/5/5/1(5)1(5)1/GGGGG g 0 4", SHER_BAKAR)

    assert max(scores(Game(position), depth=2).values()) > 0


def test_stopping_a_chain_does_not_count_towards_no_progress():
    hasty = replace(SHER_BAKAR, no_progress_plies=1)
    game = Game(parse_position("5/1(3)1(5)1/TG3/1(5)1(4)1/2T2 t 0 1 c1xa3", hasty))

    assert game.play("stop").result is None
    assert scores(game, depth=1)["stop"] != 0


def test_a_node_limit_is_kept():
    assert 50_000 <= search(Game.start(), Limits(nodes=50_000)).nodes < 50_200


@pytest.mark.parametrize("limits", [Limits(nodes=0), Limits(time_ms=0), Limits(time_ms=-5)])
def test_every_move_is_scored_even_with_nothing_to_spend(limits):
    found = search(Game.start(), limits, score_all=True)

    assert found.depth >= 1
    assert len(found.moves) == 21


def test_other_threads_run_while_it_thinks_and_time_stops_it():
    warm_up()
    thinking = threading.Thread(target=search, args=(Game.start(), Limits(time_ms=300)))
    thinking.start()
    turns = 0
    while thinking.is_alive():
        turns += 1
        time.sleep(0.001)

    assert turns > 5


def test_searches_at_once_find_what_each_finds_alone():
    alone = score_moves(Game.start(), nodes=100_000)

    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda _: score_moves(Game.start(), nodes=100_000), range(4)))

    assert together == [alone] * 4


def test_a_finished_game_has_nothing_to_search():
    game = Game(parse_position("T3T/5/5/5/T3T g 15 5"))

    assert score_moves(game, nodes=10) == []
    with pytest.raises(IllegalMove, match="over"):
        search(game, Limits(depth=1))


def test_winning_chances_run_from_a_forced_loss_to_a_forced_win():
    chances = [winning_chances(score) for score in (5 - WIN, -200, 0, 200, WIN - 5)]

    assert chances == pytest.approx([0, 0.31, 0.5, 0.69, 1], abs=0.01)


def test_a_second_process_loads_the_kernels_without_a_word():
    warm_up()
    program = "from engine.search.searching import warm_up; warm_up(); print('ready')"

    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "ready\n"


def test_a_kernel_with_nowhere_to_be_cached_still_runs():
    without_a_file = {}
    exec(compile("def double(x): return 2 * x", os.devnull + "/none.py", "exec"), without_a_file)

    assert compiling.entry_kernel(without_a_file["double"])(21) == 42


def test_the_rules_and_the_list_of_levels_load_no_numba():
    program = (
        "import sys, engine.search.levels, engine.search.scores; print('numba' in sys.modules)"
    )

    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
