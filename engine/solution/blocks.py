"""A file of separately compressed blocks, every byte of which a checksum covers.

    magic, format version | blocks | their sizes | description (JSON) | counts | SHA-256

Numbers are little-endian. A block is a Zstandard frame with a checksum of its own, which is
checked when it is read. The SHA-256 covers all between it and the blocks, and is checked at once.
"""

import hashlib
import json
import os
import struct
import threading
import weakref
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import zstandard

FORMAT_VERSION = 1
_MAGIC = b"BAGHBAKRI-SOLVED"
_HEAD = struct.Struct("<16sI")
_COUNTS = struct.Struct("<QQ")
_TAIL_SIZE = _COUNTS.size + hashlib.sha256().digest_size


class DamagedSolution(Exception):
    """A file is damaged, unreadable, or not the solution that its name promises."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = path, cause

    def __str__(self) -> str:
        return f"The solution file {self.path} can't be used: {self.cause}."


class _Codecs(threading.local):
    """Zstandard's contexts are slow to make, and serve one thread at a time."""

    def __init__(self) -> None:
        self.decompressor = zstandard.ZstdDecompressor()
        self.compressors: dict[int, zstandard.ZstdCompressor] = {}


_codecs = _Codecs()


def compress(block: bytes | memoryview, level: int) -> bytes:
    if level not in _codecs.compressors:
        _codecs.compressors[level] = zstandard.ZstdCompressor(level, write_checksum=True)
    return _codecs.compressors[level].compress(block)


def write_blocks(
    path: Path, description: Mapping[str, Any], blocks: Iterable[bytes], *, draft: Path
) -> None:
    """Write compressed blocks to `draft`, which becomes `path` once it is whole and on disk."""
    try:
        with draft.open("wb") as file:
            file.write(_HEAD.pack(_MAGIC, FORMAT_VERSION))
            sizes = np.fromiter((file.write(block) for block in blocks), "<u4")
            text = json.dumps(description, separators=(",", ":")).encode()
            contents = sizes.tobytes() + text + _COUNTS.pack(len(sizes), len(text))
            file.write(contents + hashlib.sha256(contents).digest())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)  # Half a file is of no use, least of all on a full disk.


class BlockFile:
    """Safe to share between threads, and across a fork. Raises `DamagedSolution`.

    Blocks are read, not mapped: processes share the system's page cache all the same, and a file
    that is cut short while open gives an error rather than a bus fault.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        except OSError as error:
            raise DamagedSolution(path, f"it can't be opened ({error.strerror})") from None
        weakref.finalize(self, os.close, self._descriptor)
        size = os.fstat(self._descriptor).st_size
        self._check_head(size)
        tail = self._read(size - _TAIL_SIZE, _TAIL_SIZE)
        blocks, text_size = _COUNTS.unpack_from(tail)
        contents_size = 4 * blocks + text_size + _COUNTS.size
        start = size - _TAIL_SIZE + _COUNTS.size - contents_size
        if start < _HEAD.size:
            raise DamagedSolution(path, "it is cut short or damaged")
        contents = self._read(start, contents_size)
        sizes = np.frombuffer(contents, "<u4", blocks)
        self._offsets = np.cumsum(np.append(_HEAD.size, sizes), dtype=np.int64).data
        if hashlib.sha256(contents).digest() != tail[_COUNTS.size :] or self._offsets[-1] != start:
            raise DamagedSolution(path, "its checksum is wrong")
        self.description: dict[str, Any] = json.loads(contents[4 * blocks : -_COUNTS.size])

    def __len__(self) -> int:
        return len(self._offsets) - 1

    def block(self, number: int) -> bytes:
        start = self._offsets[number]
        packed = self._read(start, self._offsets[number + 1] - start)
        try:
            # Unlike `decompress`, a stream doesn't reserve whatever size a damaged frame claims.
            stream = _codecs.decompressor.decompressobj()
            block = stream.decompress(packed)
            if stream.eof and not stream.unused_data:
                return block
        except zstandard.ZstdError:
            pass
        raise DamagedSolution(self.path, f"block {number} is damaged")

    def check_every_block(self) -> None:
        for number in range(len(self)):
            self.block(number)

    def _check_head(self, size: int) -> None:
        head = self._read(0, min(size, _HEAD.size))
        if not head.startswith(_MAGIC):
            raise DamagedSolution(self.path, "it is not a solution")
        if size < _HEAD.size + _TAIL_SIZE:
            raise DamagedSolution(self.path, "it is cut short")
        if (version := _HEAD.unpack(head)[1]) != FORMAT_VERSION:
            raise DamagedSolution(
                self.path, f"it has format {version}, and this release reads {FORMAT_VERSION}"
            )

    def _read(self, start: int, size: int) -> bytes:
        try:
            data = os.pread(self._descriptor, size, start)
        except OSError as error:
            raise DamagedSolution(self.path, f"it can't be read ({error.strerror})") from None
        if len(data) < size:
            raise DamagedSolution(self.path, "it is cut short")
        return data
