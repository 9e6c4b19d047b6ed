"""Names a solution after the rules that it depends on."""

import hashlib
import json
from functools import lru_cache

from engine.ruleset import Ruleset


@lru_cache(maxsize=256)
def solution_key(ruleset: Ruleset) -> str:
    """The name of the table that answers this ruleset. Files bear it, so it may never change.

    The tigers' start, the opening goats and `no_progress_plies` play no part in it.
    """
    tigers = len(ruleset.tigers)
    rules = [ruleset.board.neighbours, ruleset.jumps, tigers, ruleset.goats, ruleset.kills_to_win]
    if ruleset.start_goats or ruleset.restack_points or ruleset.chains:
        rules += [sorted(ruleset.start_goats.items()), ruleset.restack_set, ruleset.chains]
    digest = hashlib.sha256(json.dumps(rules).encode()).hexdigest()
    return f"{len(ruleset.board.points)}p{tigers}t{ruleset.goats}g-{digest[:12]}"
