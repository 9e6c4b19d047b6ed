"""From a ruleset's id to its rules."""

import re
from functools import lru_cache

from django.utils.translation import pgettext

from engine import RULESETS, Ruleset, UnknownRuleset, get_ruleset
from engine.errors import quote
from rooms.play.rulesets.models import HouseRules

_HOUSE_ID = re.compile("house-[0-9a-f]{20}")


def find_ruleset(id: str) -> Ruleset:
    """Published or stored. Raises `UnknownRuleset`.

    A process reads stored rules once, so don't call this on the event loop.
    """
    return _stored(id) if _HOUSE_ID.fullmatch(id) else get_ruleset(id)


def shown_name(ruleset: Ruleset) -> str:
    """Our own names are translated. A user's stays as it was written."""
    return pgettext("ruleset", ruleset.name) if ruleset.id in RULESETS else ruleset.name


def ruleset_of(row: HouseRules) -> Ruleset:
    return Ruleset.from_data({**row.rules, "id": row.id, "name": row.name})


@lru_cache(maxsize=1024)
def _stored(id: str) -> Ruleset:
    if (row := HouseRules.objects.filter(pk=id).first()) is None:
        raise UnknownRuleset(f"There are no house rules {quote(id)} on this server.")
    return ruleset_of(row)
