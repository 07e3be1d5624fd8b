"""The file format of networks, knowledge bases, domains and weights.

A store is one `.npz` file: numpy arrays, and a JSON header with its kind and format version.
It holds no pickle. Small stores are compressed; large ones are not, and are memory-mapped.
"""

import json
import mmap
import struct
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar, cast, overload
from weakref import WeakValueDictionary

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from tesela._framework.atomic import replacing
from tesela.errors import StoreError

MAPPED_FROM = 96_000_000
"""A store with more bytes of arrays than this is left uncompressed, to be memory-mapped."""

_HEADER = "tesela.json"
_ALIGNMENT = 64
_LOCAL_HEADER = struct.Struct("<26xHH")
_ZIP64_EXTRA = 20

T = TypeVar("T")
Contents = Mapping[str, NDArray[Any] | Sequence[str]]


class Strings(Sequence[str]):
    """A table of strings that decodes only those asked for."""

    def __init__(self, text: NDArray[np.uint8], ends: NDArray[np.int64]) -> None:
        self._text, self._bounds = text.data, np.concatenate([[0], ends])

    def __len__(self) -> int:
        return len(self._bounds) - 1

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        index = range(len(self._bounds) - 1)[index]
        return self._decode(self._bounds.item(index), self._bounds.item(index + 1))

    def __iter__(self) -> Iterator[str]:
        return (self._decode(start, end) for start, end in pairwise(self._bounds.tolist()))

    def _decode(self, start: int, end: int) -> str:
        return str(self._text[start:end], "utf-8", "surrogatepass")


def write_store(
    path: Path,
    kind: str,
    version: int,
    contents: Contents,
    meta: Mapping[str, Any] | None = None,
) -> None:
    """Write arrays and string tables atomically. Equal contents give equal bytes."""
    arrays: dict[str, NDArray[Any]] = {}
    for name, value in contents.items():
        if isinstance(value, np.ndarray):
            arrays[name] = np.ascontiguousarray(value)
        else:
            encoded = [string.encode("utf-8", "surrogatepass") for string in value]
            arrays[f"{name}.text"] = np.frombuffer(b"".join(encoded), np.uint8)
            arrays[f"{name}.lengths"] = np.fromiter(map(len, encoded), np.uint32, len(encoded))
    mapped = sum(array.nbytes for array in arrays.values()) > MAPPED_FROM
    header = {"kind": kind, "version": version, "meta": meta or {}}
    with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_HEADER), json.dumps(header, sort_keys=True))
        for name, array in arrays.items():
            member = zipfile.ZipInfo(f"{name}.npy")
            if mapped:
                member.extra = _padding(file.tell() + len(member.filename.encode()))
            else:
                member.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(member, "w", force_zip64=True) as stream:
                npy.write_array(stream, array, version=(1, 0), allow_pickle=False)


def _padding(position: int) -> bytes:
    """A zip extra field that makes the member's data start on an aligned address."""
    size = -(position + _LOCAL_HEADER.size + _ZIP64_EXTRA + 4) % _ALIGNMENT
    return struct.pack("<HH", 0xD935, size) + bytes(size)


class Store:
    """An open store. Its arrays are read-only, and are checked against their CRC when read."""

    def __init__(self, path: Path, kind: str, version: int) -> None:
        """Open the file, or `KIND.npz` in a folder. `version` is the newest format known."""
        self.path, self.kind = path / f"{kind}.npz" if path.is_dir() else path, kind
        if not self.path.exists():
            raise StoreError(f"{self.path}: there is no {kind} store here.")
        with self._reading(), self.path.open("rb") as file, zipfile.ZipFile(file) as archive:
            self._map = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            self._bytes = memoryview(self._map)
            self._members = {member.filename: member for member in archive.infolist()}
            header = json.loads(archive.read(_HEADER))
            found, self.version = header["kind"], int(header["version"])
            self.meta: dict[str, Any] = header["meta"]
        if found != kind:
            raise StoreError(f"{self.path}: this is a {found} store, not a {kind} store.")
        if self.version > version:
            raise StoreError(
                f"{self.path}: this {kind} store has format {self.version}, and this release "
                f"reads up to format {version}. Upgrade Tesela."
            )

    def __contains__(self, name: str) -> bool:
        return f"{name}.npy" in self._members or f"{name}.text.npy" in self._members

    def __getitem__(self, name: str) -> NDArray[Any]:
        with self._reading():
            member = self._members[f"{name}.npy"]
            lengths = _LOCAL_HEADER.unpack_from(self._bytes, member.header_offset)
            start = member.header_offset + _LOCAL_HEADER.size + sum(lengths)
            data: bytes | memoryview = self._bytes[start : start + member.compress_size]
            if member.compress_type == zipfile.ZIP_DEFLATED:
                data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(data, member.file_size)
                if sys.platform != "win32":  # Or the packed pages would stay in memory too.
                    self._map.madvise(mmap.MADV_DONTNEED)
            if zlib.crc32(data) != member.CRC:
                raise ValueError(f"{name} fails its checksum")
            head = BytesIO(data[:4096])
            npy.read_magic(head)
            shape, _, dtype = npy.read_array_header_1_0(head)
            return np.frombuffer(data, dtype, offset=head.tell()).reshape(shape)

    def strings(self, name: str) -> Strings:
        """A table that was written as a sequence of strings."""
        return Strings(self[f"{name}.text"], np.cumsum(self[f"{name}.lengths"], dtype=np.int64))

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except PermissionError as error:
            raise StoreError(f"{self.path}: {error.strerror}.") from None
        except Exception as error:  # zipfile, zlib, json and numpy each fail in their own ways.
            raise StoreError(
                f"{self.path}: this {self.kind} store is damaged ({error}). "
                "Restore it from a copy, or build it again."
            ) from None


_OPEN: WeakValueDictionary[tuple[Any, ...], Any] = WeakValueDictionary()


def open_shared(load: Callable[[Path], T], path: Path) -> T:
    """`load(path)`, or the object that it gave before if that is alive and the file is the same."""
    status = path.stat()
    key = (load, path.resolve(), status.st_ino, status.st_mtime_ns, status.st_size)
    loaded = _OPEN.get(key)
    if loaded is None:
        loaded = _OPEN[key] = load(path)
    return cast(T, loaded)
