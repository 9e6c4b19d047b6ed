"""What a generated method asks of its client."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from typing import Any
from urllib.parse import quote


class Call:
    """One request. A GET's fields go in its query, and others' in the body unless `in_query`."""

    def __init__(
        self,
        method: str,
        path: str,
        ids: Sequence[str | int],
        shape: type | None = None,
        fields: Mapping[str, Any] = {},
        in_query: Sequence[str] = (),
    ) -> None:
        # The server would ignore a misspelt field, and such an id would lead to another route.
        if shape and (unknown := fields.keys() - shape.__annotations__.keys()):
            known = ", ".join(shape.__annotations__)
            raise TypeError(f"Unknown field {min(unknown)!r}. This route takes: {known}.")
        if any(id in ("", ".", "..", None) for id in ids):
            raise ValueError(f"{path} needs ids, and got {ids}.")
        self.method = method
        self.path = path.format(*(quote(str(id), safe="") for id in ids))
        queried = fields if method == "GET" else in_query
        self.query = {name: fields[name] for name in queried if fields.get(name) is not None}
        self.body = {name: fields[name] for name in fields if name not in queried} or None


class Caller(ABC):
    @abstractmethod
    def _answer(self, call: Call) -> Any: ...

    @abstractmethod
    def _results(self, call: Call) -> Iterator[Any]: ...


class AsyncCaller(ABC):
    @abstractmethod
    async def _answer(self, call: Call) -> Any: ...

    @abstractmethod
    def _results(self, call: Call) -> AsyncIterator[Any]: ...
