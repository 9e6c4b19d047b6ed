import pytest

from tests.support.api import Table


def patch(api, **fields):
    return api.ok("PATCH", "/me", fields)


def test_names_in_any_script_are_kept_with_their_joiners(alice):
    for name in [
        "सीता",
        "முருகன்",
        "অনন্যা",
        "Алесь Д'ячок",
        "गर्\u200dयो",
        "श्रीमान्\u200cको",
        "র\u200d্যাচেল",
        "علی\u200cقلی",
        "Sita 🐐",
        "<b>Sita</b>",
    ]:
        assert patch(alice, display_name=name)["display_name"] == name


def test_a_name_is_normalised(alice):
    typed = "  \uff33ita\u00a0  Rene\u0301 \u2764\ufe0f"

    assert patch(alice, display_name=typed)["display_name"] == "Sita Ren\u00e9 \u2764"


@pytest.mark.parametrize(
    ("names", "why"),
    [
        ([f"Si{c}ta" for c in "\u202e\u2066\u200f\u200b\u200d\u200c\u00ad\u034f"], "hidden"),
        ([f"Si{c}ta" for c in "\n\t\u2028\u3164\u2800\ue000\U000e0041"], "hidden"),
        (["\u0301Sita", "Sita \u093e", "S" + "\u0301" * 9, "क्\u200d\u200dष"], "hidden"),
        (["...", "🐐"], "needs a letter"),
        (["x" * 51, "\ufdfa" * 3], "at most 50"),
        (["Deleted account", "AI level 7", "\uff21dmin"], "reserved"),
    ],
)
def test_a_name_that_hides_reorders_or_poses_is_refused(alice, names, why):
    for name in names:
        problem = alice.refused("PATCH", "/me", {"display_name": name})
        assert why in problem["errors"]["display_name"][0], ascii(name)


def test_a_running_game_hears_of_a_new_name_and_keeps_the_username(alice, bob):
    table = Table(alice, bob)
    after = table.game["last_event_id"]

    patch(alice, display_name="सीता")
    patch(alice, display_name="सीता", language="en")

    [event] = bob.get(f"{table.path}/events", after=after)["results"]
    seat = event["players"]["goat"]
    assert event["type"] == "players_changed"
    assert (seat["username"], seat["display_name"]) == ("alice", "सीता")
    assert event["players"]["tiger"]["display_name"] is None
    assert bob.get("/users/alice")["display_name"] == "सीता"


def test_a_field_that_is_left_out_stays_and_null_or_blank_clears_it(api):
    guest = api.guest()
    assert guest.get("/me")["language"] is None
    assert "language" in guest.refused("PATCH", "/me", {"language": "tlh"})["errors"]
    patch(guest, display_name="Sita", language="ne")

    assert patch(guest)["language"] == "ne"
    assert patch(guest, display_name=None)["language"] == "ne"
    assert guest.get("/me")["display_name"] is None
    assert patch(guest, language="")["language"] is None
