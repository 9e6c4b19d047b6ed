"""Storing house rules, and each user's list of them."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from django.db import transaction

from engine import RULESETS, InvalidRuleset, Ruleset
from engine.house_rules import as_house_rules
from rooms.core.callers import User, lock_users
from rooms.core.limits.budgets import Budget, Cap
from rooms.core.problems import InvalidToken, Problem
from rooms.core.words import words
from rooms.play.rulesets.models import HouseRules, KeptRules
from rooms.play.rulesets.selectors import kept_by

KEPT_RULESETS = Cap(
    "rulesets",
    50,
    "house rules on one user's list",
    words("You have too many house rules. Remove one first."),
)
# Rules outlive their place on a list, so the cap alone would not bound the table.
NEW_RULESETS = Budget("new_rulesets", 100, 86_400, "house rules added by one user")


class RulesetRefused(Problem):
    """The rules contradict themselves, pass a limit, can't be drawn, or leave no game to play.
    `detail` says why."""

    status, code = 422, "invalid_ruleset"
    plainly = words("No game can be played by these rules.")


def store_ruleset(*, data: Mapping[str, Any], user: User, now: datetime) -> str:
    """Gives the id. `data` is a checked `NewRulesetInput`."""
    try:
        ruleset = as_house_rules(Ruleset.from_data({**data, "id": "house"}))
    except InvalidRuleset as error:
        raise RulesetRefused(str(error)) from None
    keep_rulesets(rulesets=[ruleset], user=user, now=now)
    return ruleset.id


def keep_rulesets(*, rulesets: Iterable[Ruleset], user: User, now: datetime) -> None:
    """Stores those from `as_house_rules` that are new, and puts them on the user's list."""
    wanted = {ruleset.id: ruleset for ruleset in rulesets if ruleset.id not in RULESETS}
    if not wanted:
        return
    with transaction.atomic():
        if not lock_users(user.pk):
            raise InvalidToken
        kept = set(kept_by(user.pk).values_list("house_rules", flat=True))
        # In one order, or two imports of the same rules could each wait for the other.
        for id in sorted(wanted.keys() - kept):
            KEPT_RULESETS.admit(len(kept))
            NEW_RULESETS.spend(user.pk)
            rules = wanted[id].to_data()
            columns = {"id": rules.pop("id"), "name": rules.pop("name"), "created_at": now}
            HouseRules.objects.bulk_create(
                [HouseRules(rules=rules, named_by=user, **columns)], ignore_conflicts=True
            )
            KeptRules.objects.create(user=user, house_rules_id=id, created_at=now)
            kept.add(id)


def forget_ruleset(*, ruleset_id: str, user: User) -> None:
    kept_by(user.pk).filter(house_rules=ruleset_id).delete()
