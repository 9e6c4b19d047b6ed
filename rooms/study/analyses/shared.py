"""Analyses that belong to nobody: each position is worked out once, for all who ask."""

import hashlib
from datetime import datetime

from django.db import transaction
from django.utils.crypto import salted_hmac

from engine import Position
from rooms.core.limits.budgets import Budget, Cap
from rooms.core.problems import Unavailable
from rooms.play.ai.models import RequestStatus
from rooms.play.ai.workers import solved_rulesets
from rooms.study.analyses.models import Analysis
from rooms.study.analyses.services import analysis_requests

NEW_POSITIONS = Budget(
    "new_positions", 240, 60, "positions not yet analysed, asked for by one user or address"
)
PENDING_POSITIONS = Cap(
    "pending_positions",
    20,
    "positions being analysed for one user or address",
    Unavailable.plainly,
)


def shared_analysis(*, position: Position, asker: str, now: datetime) -> Analysis:
    """Done, or else pending. `asker` is a user's id or an address, and is not stored."""
    # A solution that arrives makes a new id, so an estimate never stands in for it.
    subject = (position.ruleset.id, str(position), position.ruleset.id in solved_rulesets(now))
    analysis_id = hashlib.blake2s(repr(subject).encode(), digest_size=16).hexdigest()
    usable = Analysis.objects.filter(pk=analysis_id).exclude(status=RequestStatus.FAILED)
    return usable.first() or _ask(analysis_id, position, asker, now)


@transaction.atomic
def _ask(analysis_id: str, position: Position, asker: str, now: datetime) -> Analysis:
    NEW_POSITIONS.spend(asker)
    asker = salted_hmac("analyses", asker, algorithm="sha256").hexdigest()[:32]
    PENDING_POSITIONS.admit(Analysis.objects.filter(asker=asker, due_at__isnull=False).count())
    Analysis.objects.filter(pk=analysis_id, status=RequestStatus.FAILED).delete()
    subject = {"ruleset": position.ruleset.id, "position": str(position)}
    analysis, is_new = Analysis.objects.get_or_create(
        pk=analysis_id, defaults={**subject, "asker": asker, "created_at": now}
    )
    if is_new:
        analysis_requests.ask(analysis, now)
    return analysis
