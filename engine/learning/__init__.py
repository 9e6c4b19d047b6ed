"""For training agents and measuring them. Only `env` needs the extra `baghbakri[learning]`."""

from typing import Any

from engine.catalogue import BAGH_BAKRI
from engine.learning.batch import Batch
from engine.learning.encoding import PLANES, ArraySymmetry, Encoding
from engine.learning.grading import Grade, Question, fixed_sample, grade
from engine.ruleset_files import NamedRuleset

__all__ = [
    "PLANES",
    "ArraySymmetry",
    "Batch",
    "Encoding",
    "Grade",
    "Question",
    "env",
    "fixed_sample",
    "grade",
]


def env(ruleset: NamedRuleset = BAGH_BAKRI, render_mode: str | None = None) -> Any:
    """A PettingZoo AEC environment, for a `Ruleset`, a published id or a JSON file."""
    try:
        from pettingzoo.utils import OrderEnforcingWrapper
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            "engine.learning.env needs PettingZoo. Install baghbakri[learning].", name=error.name
        ) from error
    from engine.learning.environment import Environment

    return OrderEnforcingWrapper(Environment(ruleset, render_mode))
