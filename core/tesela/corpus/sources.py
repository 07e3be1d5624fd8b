"""An open input file: its bytes, decompressed, or its text."""

import codecs
import io
import lzma
import os
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import IO, Any, NoReturn

from tesela.corpus.files import STDIN, compressed
from tesela.errors import ConfigError, InputError
from tesela.text import MAX_CHARACTERS

MAX_LINE = 200_000_000
"""The longest line, in characters: room for the longest document and its annotations."""

LOOKAHEAD = MAX_CHARACTERS
"""How many bytes are searched for an accent: enough for the longest document."""

_BLOCK = 1 << 16
_TELLING_ACCENTS = 32  # Bytes.
_DECLARATION = re.compile(rb"<meta[^<>]{0,200}charset|<\?xml[^<>]{0,200}encoding", re.IGNORECASE)
_SIGNATURE_BYTES = 10
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_SUPERSETS = {"ascii": "utf-8", "iso8859-1": "cp1252"}  # A browser reads Latin-1 so.
_SIGNATURES = {
    ".gz": rb"\x1f\x8b\x08",
    ".bz2": rb"BZh[1-9](1AY&SY|\x17rE8P\x90)",
    ".xz": rb"\xfd7zXZ\x00",
    ".zst": rb"\x28\xb5\x2f\xfd",
}


def stop(error: InputError) -> NoReturn:
    """What is done with a bad record unless the caller says otherwise."""
    raise error


class Source:
    """What a reader is given. It may read `file`, `lines()` or `text()`, and only once."""

    def __init__(
        self,
        name: str,
        file: IO[bytes],
        *,
        text_column: str | None = None,
        encoding: str | None = None,
        on_error: Callable[[InputError], None] = stop,
    ) -> None:
        self.name, self.text_column, self.on_error = name, text_column, on_error
        self._given_encoding = encoding
        self._candidates: tuple[str, ...] | None = (*_UNICODE, "cp1252")
        self._start = _read_ahead(file)
        self.file: IO[bytes] = _resumed(self._start, file)

    def expect_utf8(self) -> None:
        """Say that the format's standard rules out Windows-1252. Call it before reading."""
        self._candidates = _UNICODE
        vars(self).pop("encoding", None)

    def expect_declared(self) -> None:
        """Say that the format may name its own encoding, as HTML does. Call it before reading."""
        if _DECLARATION.search(self._start, 0, _BLOCK):
            self._candidates = None
            vars(self).pop("encoding", None)

    def opens_with(self, signature: bytes) -> bool:
        """Whether the file's first bytes match a regular expression."""
        return re.match(signature, self._start) is not None

    @cached_property
    def encoding(self) -> str:
        """The encoding that the user named, or else the one that chardet finds."""
        import chardet

        if self._given_encoding:
            return self._given_encoding
        found = chardet.detect(
            self._start.replace(b"\x1b", b" "),  # Colour codes do not make a text binary.
            max_bytes=len(self._start) + 1,
            include_encodings=self._candidates,
            no_match_encoding="utf-8",
            compat_names=False,
        )
        if found["encoding"] is None:
            raise InputError(
                f"{self.name}: this is a binary file ({found['mime_type']}), not text. "
                "Export its text, and give that."
            )
        if found["encoding"] == "cp1252" and _is_garbled(self._start):
            return "utf-8"  # With a stray byte, which is reported where it stands.
        return _SUPERSETS.get(found["encoding"], found["encoding"])

    @cached_property
    def head(self) -> str:
        """The start of the text, for telling its format or its layout."""
        stream = io.TextIOWrapper(io.BytesIO(self._start[:_BLOCK]), self.encoding, "replace")
        return stream.read().lstrip("\ufeff")

    def lines(self, *, exact_ends: bool = False) -> Iterator[tuple[int, str]]:
        """Each line and its number. It ends in a line feed, or with `exact_ends` as in the file."""
        read = partial(self._stream("" if exact_ends else None).readline, MAX_LINE + 1)
        for number, line in enumerate(iter(read, ""), 1):
            if len(line) > MAX_LINE:
                self.report(number, f"a line may have at most {MAX_LINE:,} characters.")
                while line and not line.endswith(("\n", "\r")):
                    line = read()
            else:
                yield number, line.lstrip("\ufeff")

    def text(self, limit: int, *, exact_ends: bool = False) -> str:
        """The whole text, or more than `limit` characters of it if it is longer."""
        return self._stream("" if exact_ends else None).read(limit + 2).removeprefix("\ufeff")

    def report(self, line: int, message: str) -> None:
        """Say that the record at this line is left out, and why."""
        self.on_error(InputError(f"{self.name}:{line}: {message}"))

    def _stream(self, newline: str | None = None) -> io.TextIOWrapper:
        # A bad byte becomes a lone surrogate, which `checked` finds in the one record that has it.
        return io.TextIOWrapper(self.file, self.encoding, "surrogateescape", newline)


@contextmanager
def open_source(
    path: Path,
    *,
    text_column: str | None = None,
    encoding: str | None = None,
    on_error: Callable[[InputError], None] = stop,
    on_progress: Callable[[int], object] | None = None,
) -> Iterator[Source]:
    """Open a file, or standard input for `-`. A failure to read it is an `InputError`."""
    check_encoding(encoding)
    name = "stdin" if path == STDIN else os.fsencode(path).decode(errors="replace")
    try:
        with ExitStack() as opened:
            raw = sys.stdin.buffer if path == STDIN else opened.enter_context(path.open("rb"))
            start = raw.read(_SIGNATURE_BYTES)
            file = _resumed(start, raw, on_progress)
            for extension, signature in _SIGNATURES.items():
                if re.match(signature, start):
                    file = opened.enter_context(compressed(file, "rb", extension))
            yield Source(name, file, text_column=text_column, encoding=encoding, on_error=on_error)
    except UnicodeError as error:
        raise InputError(f"{name}: {error}. Mend the file, or name its --encoding.") from None
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        cause = getattr(error, "strerror", None) or f"the file is damaged or cut short ({error})"
        raise InputError(f"{name}: {cause}.") from None


def check_encoding(encoding: str | None) -> None:
    """Refuse a name that is no text encoding."""
    try:
        codecs.encode("", encoding or "utf-8").decode(encoding or "utf-8")
    except (LookupError, TypeError, AttributeError):
        raise ConfigError(f"Unknown encoding {encoding!r}. Try utf-8 or latin-1.") from None


def _is_garbled(start: bytes) -> bool:
    """Whether ftfy finds UTF-8 that was taken for Windows-1252."""
    from ftfy.badness import is_bad

    accented = b" ".join(word for word in start.split() if not word.isascii())
    return is_bad(accented.decode("cp1252", "ignore"))


def _read_ahead(file: IO[bytes]) -> bytes:
    """The start of a file, up to a block beyond its first few accents: one may be a stray byte."""
    blocks, accents = [file.read(_BLOCK)], 0
    for _ in range(LOOKAHEAD // _BLOCK):
        accents += len(blocks[-1]) - len(blocks[-1].decode("ascii", "ignore"))
        if len(blocks[-1]) < _BLOCK or accents >= _TELLING_ACCENTS:
            break
        blocks.append(file.read(_BLOCK))
    return b"".join(blocks) + (file.read(_BLOCK) if len(blocks[-1]) == _BLOCK else b"")


def _resumed(
    start: bytes, rest: IO[bytes], on_read: Callable[[int], object] | None = None
) -> IO[bytes]:
    return io.BufferedReader(_Resumed(io.BytesIO(start), rest, on_read), _BLOCK)


class _Resumed(io.RawIOBase):
    """A stream from its beginning, though its start has been read: a pipe cannot be rewound."""

    def __init__(
        self, start: io.BytesIO, rest: Any, on_read: Callable[[int], object] | None
    ) -> None:
        self._start, self._rest, self._on_read = start, rest, on_read

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size: int = self._start.readinto(buffer) or self._rest.readinto1(buffer)
        if self._on_read:
            self._on_read(size)
        return size
