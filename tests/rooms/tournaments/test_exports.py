import csv
import io
from urllib.parse import unquote

import pytest

from engine.records import read_records
from tests.support.ranked import update_account

NAME = 'बाघचाल "२०८६" / final'


def test_games_carry_the_event_and_the_round(cup, host, alice, bob):
    swiss = cup([alice, bob], name=NAME).start()
    swiss.lose(bob)
    swiss.time.sweep(46)

    text = host.request("GET", f"{swiss.path}/export", expect=200).text

    records = list(read_records(text))
    assert [(r.tags["Event"], r.tags["Round"]) for r in records] == [(NAME, "1.1"), (NAME, "1.2")]
    assert records[1].ending.reason == "forfeit"
    alone = host.request("GET", f"/games/{records[0].tags['GameId']}/export", expect=200).text
    assert text.startswith(alone)


@pytest.mark.parametrize("formula", ["=1+1", "+91", "-2", "@SUM(A1)", "\uff1d1+1"])
def test_a_spreadsheet_gets_names_intact_and_no_formula(cup, host, alice, bob, formula):
    update_account(alice, display_name='सीता; =2, "ஆடு"')
    update_account(bob, display_name=formula)
    swiss = cup([alice, bob], name=NAME).start()
    swiss.lose(bob)

    answer = host.request("GET", f"{swiss.path}/export?format=csv", expect=200)

    assert answer.content.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig")))
    assert [(row["rank"], row["name"], row["points"]) for row in rows] == [
        ("1", 'सीता; =2, "ஆடு"', "1"),
        ("2", f"'{formula}", "0"),
    ]
    assert unquote(answer.headers["Content-Disposition"]).endswith("''बाघचाल २०८६ final.csv")
