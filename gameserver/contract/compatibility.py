"""Finds what a newer contract takes away from a client that was written against an older one."""

from collections.abc import Iterator
from typing import Any

Node = dict[str, Any]

_FLOORS, _CEILINGS = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")


def breaks(old: Node, new: Node) -> list[str]:
    """For two OpenAPI documents, or two AsyncAPI documents."""
    comparison = _Comparison(old, new)
    return list(comparison.routes() if "openapi" in old else comparison.sockets())


def _follow(document: Node, node: Node) -> Node:
    while "$ref" in node:
        path, node = node["$ref"].split("/")[1:], document
        for step in path:
            node = node[step]
    return node


def _alternatives(document: Node, schema: Node) -> dict[str, Node]:
    """A schema's plain forms, named by their type and, in a union, by their `type` field."""
    schema = _follow(document, schema)
    if members := schema.get("oneOf") or schema.get("anyOf") or schema.get("allOf"):
        return {name: form for m in members for name, form in _alternatives(document, m).items()}
    types = schema.get("type", "anything")
    tag = schema.get("properties", {}).get("type", {}).get("const")
    return {tag or type: schema for type in ([types] if isinstance(types, str) else types)}


class _Comparison:
    def __init__(self, old: Node, new: Node) -> None:
        self.old, self.new = old, new

    def routes(self) -> Iterator[str]:
        for path, operations in self.old["paths"].items():
            for method, old in operations.items():
                where = f"{method.upper()} {path}"
                if new := self.new["paths"].get(path, {}).get(method):
                    yield from self._access(old, new, where)
                    yield from self._request(old, new, where)
                    yield from self._responses(old, new, where)
                else:
                    yield f"{where} is gone"

    def sockets(self) -> Iterator[str]:
        for name, old in self.old["operations"].items():
            new = self.new["operations"].get(name)
            address = _follow(self.old, old["channel"])["address"]
            if new is None or _follow(self.new, new["channel"])["address"] != address:
                yield f"{address} is gone"
                continue
            before, after = (
                {"oneOf": [_follow(document, m)["payload"] for m in operation["messages"]]}
                for document, operation in ((self.old, old), (self.new, new))
            )
            yield from self._schema(before, after, address, sent=old["action"] == "receive")

    def _access(self, old: Node, new: Node, where: str) -> Iterator[str]:
        if old["operationId"] != new["operationId"]:
            yield f"{where} has another operation id"
        if any(way not in new.get("security", []) for way in old.get("security", [])):
            yield f"{where} takes fewer kinds of caller"

    def _request(self, old: Node, new: Node, where: str) -> Iterator[str]:
        before, after = self._parameters(self.old, old), self._parameters(self.new, new)
        yield from self._schema(before, after, f"{where} parameters", sent=True)
        old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        if new_body.get("required") and not old_body.get("required"):
            yield f"{where} now needs a body"
        yield from self._content(old_body, new_body, f"{where} body", sent=True)

    @staticmethod
    def _parameters(document: Node, operation: Node) -> Node:
        parameters = [_follow(document, p) for p in operation.get("parameters", [])]
        return {
            "properties": {p["name"]: p["schema"] for p in parameters},
            "required": [p["name"] for p in parameters if p.get("required")],
        }

    def _responses(self, old: Node, new: Node, where: str) -> Iterator[str]:
        for status, before in old["responses"].items():
            after = new["responses"].get(status)
            if after is None:
                yield f"{where} {status} is gone"
                continue
            yield from self._content(before, after, f"{where} {status}", sent=False)
            for header in before.get("headers", {}).keys() - after.get("headers", {}).keys():
                yield f"{where} {status}: the header {header} is gone"
            codes = [set(op.get("x-error-codes", {}).get(status, [])) for op in (old, new)]
            for code in sorted(codes[0] - codes[1]):
                yield f"{where} {status}: the code {code} is gone"

    def _content(self, old: Node, new: Node, where: str, *, sent: bool) -> Iterator[str]:
        for media_type, before in old.get("content", {}).items():
            if after := new.get("content", {}).get(media_type):
                yield from self._schema(before["schema"], after["schema"], where, sent=sent)
            else:
                yield f"{where}: {media_type} is gone"

    def _schema(self, old: Node, new: Node, where: str, *, sent: bool) -> Iterator[str]:
        """What a client sends may only widen. What it gets may gain fields and union members."""
        before, after = _alternatives(self.old, old), _alternatives(self.new, new)
        for name, form in before.items():
            if name not in after:
                yield f"{where}: {name} is gone"
            elif name != "null":
                yield from self._form(form, after[name], where, sent=sent)
        for name in after.keys() - before.keys():
            if not sent and "const" not in after[name].get("properties", {}).get("type", {}):
                yield f"{where} may now be {name}"

    def _form(self, old: Node, new: Node, where: str, *, sent: bool) -> Iterator[str]:
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self._schema(
                    field, new["properties"][name], f"{where}.{name}", sent=sent
                )
            else:
                yield f"{where}.{name} is gone"
        for inner in ("items", "additionalProperties"):
            if isinstance(old.get(inner), dict):
                yield from self._schema(old[inner], new.get(inner) or {}, f"{where}[]", sent=sent)

        was_required, is_required = set(old.get("required", [])), set(new.get("required", []))
        for name in sorted(is_required - was_required if sent else was_required - is_required):
            yield f"{where}.{name} is {'now required' if sent else 'no longer always there'}"
        if _narrowed(old, new) if sent else _values(old) != _values(new):
            yield f"{where} {'takes fewer' if sent else 'has other'} values"


def _values(form: Node) -> set[Any]:
    """Null is a form of its own."""
    return set(form.get("enum", [])) - {None}


def _narrowed(old: Node, new: Node) -> bool:
    return (
        ("enum" in new and ("enum" not in old or not _values(old) <= _values(new)))
        or any(new[rule] != old.get(rule) for rule in ("pattern", "format") if rule in new)
        or any(rule not in old or new[rule] > old[rule] for rule in _FLOORS if rule in new)
        or any(rule not in old or new[rule] < old[rule] for rule in _CEILINGS if rule in new)
    )
