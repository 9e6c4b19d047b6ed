"""From a ruleset's id to its rules."""

import re
from functools import lru_cache

from django.db.models import QuerySet
from django.utils.translation import pgettext

from engine import RULESETS, Ruleset, UnknownRuleset, get_ruleset
from engine.errors import quote
from rooms.core.languages import say
from rooms.core.words import words
from rooms.play.rulesets.models import HouseRules, KeptRules

_HOUSE_ID = re.compile("house-[0-9a-f]{20}")


def read_ruleset(id: str) -> Ruleset:
    """Published or stored, under the name that it has now. Raises `UnknownRuleset`."""
    if not _HOUSE_ID.fullmatch(id):
        return get_ruleset(id)
    if (row := HouseRules.objects.filter(pk=id).first()) is None:
        raise UnknownRuleset(f"There are no house rules {quote(id)} on this server.")
    return row.ruleset


@lru_cache(maxsize=1024)
def find_ruleset(id: str) -> Ruleset:
    """`read_ruleset`, once in a process. That once may be now: keep it off the event loop."""
    return read_ruleset(id)


def shown_name(ruleset: Ruleset) -> str:
    """Our own names are translated. A user's stays as it was written."""
    if ruleset.id in RULESETS:
        return pgettext("ruleset", ruleset.name)
    return ruleset.name or say(words("House rules"))


def kept_by(user_id: str) -> QuerySet[KeptRules]:
    return KeptRules.objects.filter(user=user_id).select_related("house_rules")
