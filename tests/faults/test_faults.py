import asyncio
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import replace

import pytest

from tests.faults import checks, deployments
from tests.faults.audit import read_back
from tests.faults.plants import PLANTS, plant
from tests.faults.run import SHORT, play_through_faults


def assert_nothing_was_lost(records, stored):
    for check, found in checks.findings(records, stored).items():
        assert not found, "\n".join([check, *found])
    # The checks had something to check, and the faults were felt.
    assert len(records.acknowledged) > 10
    assert any(rating.history for rating in stored.ratings.values())
    assert list(checks.turns_across_outages(records, stored))
    assert any(each["standings"][0]["points"] for each in stored.tournaments.values())
    assert stored.games_in_explorer
    assert records.counts["sockets cut off or refused"]


def run_production():
    with deployments.production(ai_workers=1, durable=False) as deployment:
        records = asyncio.run(play_through_faults(deployment, SHORT))
        return records, asyncio.run(read_back(deployment.urls, records))


@pytest.fixture(scope="module")
def production_run():
    """It goes on beside the embedded run, since both spend most of their time waiting."""
    with ThreadPoolExecutor(1) as background:
        yield background.submit(run_production)


@pytest.fixture(scope="module")
def embedded_run(production_run):
    """The records, what was stored, and what was stored once every fault had been planted."""
    with deployments.embedded(packs=False) as deployment:
        form = replace(SHORT, games=4, think_seconds=0.1)
        records = asyncio.run(play_through_faults(deployment, form))
        stored = asyncio.run(read_back(deployment.urls, records))
        for name in PLANTS:
            plant(name, deployment, records)
        return records, stored, asyncio.run(read_back(deployment.urls, records))


def test_nothing_is_lost_when_the_embedded_server_is_killed_paused_and_out_of_room(embedded_run):
    records, stored, _ = embedded_run

    assert_nothing_was_lost(records, stored)


@pytest.mark.parametrize("name", PLANTS)
def test_a_planted_fault_fails_its_check(embedded_run, name):
    records, _, damaged = embedded_run

    assert list(PLANTS[name].caught_by(records, damaged))


@pytest.mark.parametrize(
    "mishear",
    [
        pytest.param(lambda events: events.pop(1), id="missed"),
        pytest.param(lambda events: events.pop(), id="missed-the-last"),
        pytest.param(lambda events: events.insert(1, events[1]), id="doubled"),
        pytest.param(lambda events: events.insert(0, events.pop(1)), id="swapped"),
        pytest.param(lambda events: events[1].update(position="5/5/5/5/5"), id="altered"),
    ],
)
def test_a_listener_that_misheard_fails_its_check(embedded_run, mishear):
    records, stored = deepcopy(embedded_run[0]), embedded_run[1]
    mishear(records.heard[0].events)

    assert len(list(checks.listeners_saw_every_event_once_in_order(records, stored))) == 1


def test_a_clock_that_ran_through_an_outage_fails_its_check(embedded_run):
    records, stored = deepcopy(embedded_run[:2])
    _, event, *_ = next(checks.turns_across_outages(records, stored))
    for side in ("goat", "tiger"):
        event["clock"][f"{side}_ms"] -= 600_000

    assert list(checks.nobody_lost_time_to_an_outage(records, stored))


@pytest.mark.parametrize("miscount", [-1, 1])
def test_an_explorer_that_miscounts_fails_its_check(embedded_run, miscount):
    records, stored, _ = embedded_run
    wrong = replace(stored, games_in_explorer=stored.games_in_explorer + miscount)

    assert list(checks.the_explorer_counts_each_game_once(records, wrong))


def test_nothing_is_lost_while_every_part_of_production_fails_in_turn(production_run):
    records, stored = production_run.result()

    assert_nothing_was_lost(records, stored)
    assert records.counts["faults"] == 8
    assert records.counts["answers 503"]
    assert records.counts["games packed"]
