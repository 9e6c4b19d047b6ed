import pytest

from gameserver.accounts import budgets
from tests.support.accounts import code_of, log_in, works
from tests.support.api import PASSWORD, Api, InProcess

pytestmark = pytest.mark.usefixtures("limits")


def guess(api, username, times=1):
    return [code_of(api, "/tokens", username=username, password="wrong") for _ in range(times)]


def test_a_wrong_name_and_a_wrong_password_get_the_same_answer(api, alice):
    unknown = api.refused("POST", "/tokens", {"username": "nobody", "password": PASSWORD})

    assert unknown == api.refused("POST", "/tokens", {"username": "alice", "password": "wrong"})
    assert guess(api, api.guest().username) == ["invalid_credentials"]


def test_guessing_stops_after_ten_tries_whatever_the_names_case(api, alice):
    assert set(guess(api, "alice", 10)) == {"invalid_credentials"}

    answer = api.request("POST", "/tokens", {"username": "ALICE", "password": PASSWORD}, expect=429)

    assert int(answer.headers["Retry-After"]) > 0


def test_the_owner_gets_in_from_elsewhere_while_somebody_guesses(api, alice):
    guess(api, "alice", budgets.LOG_INS_BY_NAME.limit + 1)

    assert works(log_in(Api(transport=InProcess("127.0.0.2")), "alice"))


def test_guessing_from_many_addresses_is_limited_too(api, alice):
    for host in range(10):
        guess(Api(transport=InProcess(f"127.0.1.{host}")), "alice", 10)

    assert guess(api, "alice") == ["rate_limited"]


def test_logging_in_forgives_earlier_slips(api, alice):
    for _ in range(3):
        guess(api, "alice", 9)
        assert works(log_in(api, "alice"))


def test_a_class_behind_one_address_gets_in_while_one_pupil_hammers_away(api, alice):
    guess(api, "alice", budgets.LOG_INS_BY_ADDRESS.limit + 1)

    for number in range(40):
        pupil = api.guest().register(f"pupil{number}")
        guess(api, pupil.username, 2)
        assert log_in(api, pupil.username).id == pupil.id


@pytest.mark.parametrize(
    ("budget", "path"), [(budgets.SIGN_UPS, "/users"), (budgets.GUESTS, "/guests")]
)
def test_sign_ups_are_limited_by_address(api, budget, path):
    for _ in range(budget.limit):
        budget.spend("127.0.0.1")

    assert code_of(api, path, username="carol", password=PASSWORD) == "rate_limited"
    assert Api(transport=InProcess("127.0.0.2")).guest().register("carol").username == "carol"


def test_a_token_is_no_way_around_the_limit_on_guessing(alice):
    codes = [code_of(alice, "/me/delete", password="wrong") for _ in range(11)]

    assert codes == ["wrong_password"] * 10 + ["rate_limited"]
