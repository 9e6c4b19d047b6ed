"""Names a solution after the rules that it depends on."""

import hashlib
import json
from functools import lru_cache

from engine.ruleset import Ruleset


@lru_cache(maxsize=256)
def solution_key(ruleset: Ruleset) -> str:
    """The name of the table that answers this ruleset. Files bear it, so it may never change.

    Where pieces start, the opening goats and `no_progress_plies` play no part in it.
    """
    tigers = len(ruleset.tigers)
    rules = [ruleset.board.neighbours, ruleset.jumps, tigers, ruleset.goats, ruleset.kills_to_win]
    if ruleset.stack_points or ruleset.chains:  # No table holds these, so none may be found.
        rules += [ruleset.stack_points, ruleset.restack_set, ruleset.chains]
    digest = hashlib.sha256(json.dumps(rules).encode()).hexdigest()
    return f"{len(ruleset.board.points)}p{tigers}t{ruleset.goats}g-{digest[:12]}"
