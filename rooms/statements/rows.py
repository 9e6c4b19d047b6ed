from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Model
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=Model)


def row_of(model: type[Row], columns: Mapping[str, Any] | Iterable[tuple[str, Any]]) -> Row:
    """A stored row, or one about to be, from all its columns.

    It is made as unpickling makes it, since `Model.__init__` costs more than the statement.
    """
    row = model.__new__(model)
    vars(row).update(columns, _state=ModelState())
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row
