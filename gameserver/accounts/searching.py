"""Finds users by the start of either name, through an index on both databases."""

import re
import unicodedata
from typing import Any

from django.db.models import Func, QuerySet, TextField
from django.db.models.functions import Lower

# Accents, which people leave out when they type, and joiners, which they can't see.
_IGNORED = re.compile("[\u0300-\u036f\u200c\u200d\ufe0e\ufe0f]")


def folded(name: str) -> str:
    """Done here, since SQLite knows the case of no letter beyond ASCII."""
    name = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return " ".join(_IGNORED.sub("", name).split())


class Bytewise(Func):
    """Sorted by code point, so that the names with one start are one range. Migrations use it."""

    template = "%(expressions)s"
    output_field = TextField()

    def as_postgresql(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        return self.as_sql(compiler, connection, template='(%(expressions)s COLLATE "C")', **extra)


BY_USERNAME, BY_DISPLAY_NAME = Bytewise(Lower("username")), Bytewise("folded_name")


def with_name_starting(users: QuerySet[Any], typed: str) -> QuerySet[Any]:
    start = folded(typed)
    names = (start, start + "\U0010ffff")
    everyone = users.model.objects.values("pk")
    by_username = everyone.alias(name=BY_USERNAME).filter(name__range=names)
    by_display_name = everyone.alias(name=BY_DISPLAY_NAME).filter(name__range=names)
    return users.filter(pk__in=by_username.union(by_display_name.exclude(display_name="")))
