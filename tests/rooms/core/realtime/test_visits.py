from rooms.core.realtime.visits import REPORT_SECONDS, Visit, VisitLog, Visitor
from rooms.play.games.selectors import GAME_LOG

TOPIC = GAME_LOG.topic("game")
VISIT = Visit("user", TOPIC)


def test_who_stays_is_reported_on_arrival_and_then_once_a_round():
    visit_log = VisitLog()
    assert visit_log.due(0) == []

    with visit_log.stay(Visitor("user", "address"), TOPIC):
        reported = [now for now in range(1, 12) if visit_log.due(now) == [VISIT]]

    assert reported == [1, REPORT_SECONDS, 2 * REPORT_SECONDS]
    assert [visit_log.due(now) for now in (12, 3 * REPORT_SECONDS)] == [[], []]


def test_who_keeps_asking_is_reported_once_a_round():
    visit_log, reported = VisitLog(), []
    for now in range(12):
        visit_log.note("user", TOPIC)
        reported += [now for _ in visit_log.due(now)]

    assert reported == [0, REPORT_SECONDS, 2 * REPORT_SECONDS]
