from rooms.games.selectors import GAME_LOG
from rooms.live.attendance import REPORT_SECONDS, Attendance, Visit, Visitor

TOPIC = GAME_LOG.topic("game")
VISIT = Visit("user", TOPIC)


def test_who_stays_is_reported_on_arrival_and_then_once_a_round():
    attendance = Attendance()
    assert attendance.due(0) == []

    with attendance.stay(Visitor("user", "address"), TOPIC):
        reported = [now for now in range(1, 12) if attendance.due(now) == [VISIT]]

    assert reported == [1, REPORT_SECONDS, 2 * REPORT_SECONDS]
    assert [attendance.due(now) for now in (12, 3 * REPORT_SECONDS)] == [[], []]


def test_who_keeps_asking_is_reported_once_a_round():
    attendance, reported = Attendance(), []
    for now in range(12):
        attendance.note("user", TOPIC)
        reported += [now for _ in attendance.due(now)]

    assert reported == [0, REPORT_SECONDS, 2 * REPORT_SECONDS]
