"""The sentences of reviews. Unlike `engine.review`, this loads no Numba, so a server can use it."""

from engine.commentary.recovering import recover_comment
from engine.commentary.templates import COMMENTS

__all__ = ["COMMENTS", "recover_comment"]
