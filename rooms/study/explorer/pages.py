"""Stores how many games made each step, in 12 bytes for each step.

Most positions are reached by one game only, and a row for each would take more room than the games.
So a row is a page, with all steps whose digests begin with the same bits. A full page splits in two
by the next bit. Its `prefix` is those bits after a leading 1: the first page is 1, and its halves
are 2 and 3. Of a digest's prefixes exactly one has a page, which one query finds.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from struct import Struct

from django.db.models import Max

from rooms.study.explorer.models import Page
from rooms.study.explorer.steps import DIGEST_BITS, Step

_POSITIONS_A_PAGE = 48
_LONGEST_PREFIX_BITS = 24
_FIRST_PAGE = 1
# The step, and its count.
_ENTRY = Struct(">QI")

Counts = Counter[int]


def counts_at(digest: int) -> dict[Step, int]:
    prefixes = _and_shorter(_prefix(digest, _LONGEST_PREFIX_BITS))
    pages = Page.objects.filter(pk__in=prefixes).values_list("entries", flat=True)
    return {
        _unpacked(key): count
        for entries in pages
        for key, count in _ENTRY.iter_unpack(entries)
        if key >> 16 == digest
    }


def add_counts(counts: Mapping[Step, int]) -> None:
    """In a transaction that holds the lock of `Progress`."""
    if not counts:
        return  # Finding no page would be taken for an empty explorer.
    bits = (Page.objects.aggregate(last=Max("pk"))["last"] or _FIRST_PAGE).bit_length() - 1
    longest = {_prefix(step.digest, bits) for step in counts}
    stored = Page.objects.in_bulk({each for prefix in longest for each in _and_shorter(prefix)})
    pages = {
        prefix: Counts(dict(_ENTRY.iter_unpack(page.entries))) for prefix, page in stored.items()
    } or {_FIRST_PAGE: Counts()}
    page_of = {prefix: pages[max(pages.keys() & _and_shorter(prefix))] for prefix in longest}
    for step, count in counts.items():
        page_of[_prefix(step.digest, bits)][_packed(step)] += count
    rows = [row for page in pages.items() for row in _rows(*page)]
    Page.objects.filter(pk__in=stored.keys() - {row.pk for row in rows}).delete()
    Page.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["prefix"], update_fields=["entries"]
    )


def _and_shorter(prefix: int) -> list[int]:
    return [prefix >> dropped for dropped in range(prefix.bit_length())]


def _prefix(digest: int, bits: int) -> int:
    return (1 << DIGEST_BITS | digest) >> DIGEST_BITS - bits


def _rows(prefix: int, counts: Counts) -> Iterator[Page]:
    bits = prefix.bit_length() - 1
    if len({key >> 16 for key in counts}) <= _POSITIONS_A_PAGE or bits == _LONGEST_PREFIX_BITS:
        yield Page(prefix, b"".join(_ENTRY.pack(*entry) for entry in counts.items()))
        return
    for half in (2 * prefix, 2 * prefix + 1):
        inside = {key: n for key, n in counts.items() if _prefix(key >> 16, bits + 1) == half}
        yield from _rows(half, Counts(inside))


def _packed(step: Step) -> int:
    return step.digest << 16 | step.move << 3 | step.is_arrival << 2 | step.winner


def _unpacked(key: int) -> Step:
    return Step(key >> 16, (key & 0xFFFF) >> 3, bool(key & 4), key & 3)
