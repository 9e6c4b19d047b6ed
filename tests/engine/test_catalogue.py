import hashlib
import json

from engine import RULESETS

# Stored games are replayed under these. Add a line for a new ruleset, and never edit one.
PUBLISHED = {
    "bagh-bakri": "30624f0d64398648",
    "bagh-chal": "cf4208230500d872",
    "aadu-puli": "1d0bff4a56250bc6",
    "fence": "33dab8850984a38c",
    "fence-18": "723713a23a442972",
    "diamond": "cb6aad29ff28ac5d",
    "herd-19": "65981ce7b313acc7",
    "herd-18": "ada06ba728546c4d",
    "sher-bakar": "58d2443ab5c14e90",
    "bagh-bondi": "829dbf14f7e0e8f5",
    "bagha-chheli": "5a8e2b8a867e4309",
    "huli-mane": "f248d67843074436",
}


def digest(ruleset):
    return hashlib.sha256(json.dumps(ruleset.to_data(), sort_keys=True).encode()).hexdigest()[:16]


def test_no_published_ruleset_has_changed_or_gone():
    assert {id: digest(ruleset) for id, ruleset in RULESETS.items()} == PUBLISHED
