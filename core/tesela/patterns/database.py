"""The file format of an index: one SQLite database in a folder of its own."""

import errno
import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tesela._framework.atomic import refuse_read_only, remove_drafts, replacing
from tesela.errors import StoreError
from tesela.patterns.occurrences import Argument, Occurrence

FILE = "index.sqlite"
VERSION = 1

_APPLICATION = b"TslI"
_APPLICATION_AT = 68  # Where SQLite's header keeps the application's id.
_CACHE_KIB = 48_000  # SQLite also sorts in runs of this size.
_PATIENCE = 2.0  # Seconds for the workers of a killed run to let go of the lock.

_SCHEMA = f"""
PRAGMA application_id = {int.from_bytes(_APPLICATION)};
PRAGMA user_version = {VERSION};
PRAGMA journal_mode = OFF;  -- Only a finished file gets the index's name.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -{_CACHE_KIB};
PRAGMA temp_store = FILE;

CREATE TABLE facts (name TEXT PRIMARY KEY, json TEXT);
CREATE TABLE texts (text INTEGER PRIMARY KEY, id TEXT, words INT);
CREATE TABLE fields (name TEXT, text INT, value TEXT, PRIMARY KEY (name, text)) WITHOUT ROWID;
-- Sentences. Every `start` is a character of its text.
CREATE TABLE passages (text INT, start INT, passage TEXT);
CREATE INDEX passage_at ON passages (text, start);
-- `types` has the arguments' types between tabs, and `occurrence` the rest of an Occurrence.
CREATE TABLE lines (
    verb TEXT, text INT, start INT, key TEXT, types TEXT, occurrence TEXT,
    PRIMARY KEY (verb, text, start)
) WITHOUT ROWID;
-- `places` is a JSON list, less its brackets, of [text, start, length, use...], where a use is
-- [role, verb, the verb's start less the noun's, the verb's length]. No type is ''.
CREATE TABLE nouns (word TEXT, type TEXT, count INT, places TEXT);
-- The counts that association is measured against.
CREATE TABLE fillers (role TEXT, word TEXT, count INT, PRIMARY KEY (role, word)) WITHOUT ROWID;
CREATE TABLE slots (verb TEXT, role TEXT, count INT, PRIMARY KEY (verb, role)) WITHOUT ROWID;
CREATE TABLE roles (role TEXT PRIMARY KEY, count INT) WITHOUT ROWID;
CREATE TABLE auxiliaries (verb TEXT PRIMARY KEY, count INT) WITHOUT ROWID;
CREATE TABLE forms (form TEXT, verb TEXT, count INT, PRIMARY KEY (form, verb)) WITHOUT ROWID;
-- The default grouping of each common verb, as deflated JSON.
CREATE TABLE sortings (verb TEXT PRIMARY KEY, sorting BLOB);
"""

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def pack(occurrence: Occurrence) -> str:
    """An occurrence, less the verb and the start, which have columns."""
    return to_json(occurrence[2:])


def unpack(verb: str, start: int, packed: str) -> Occurrence:
    """The inverse of `pack`."""
    end, passive, reflexive, fixed, sequel, arguments, marks, *rest = json.loads(packed)
    found = tuple([Argument(*argument) for argument in arguments]), tuple(map(tuple, marks))
    return Occurrence(verb, start, end, passive, reflexive, fixed, sequel, *found, *rest)


def index_file(path: Path) -> Path | None:
    """The database that a path means, if it is an index's folder or its file."""
    file = path if path.name == FILE else path / FILE
    with suppress(OSError):  # A verb may be too long for a file's name.
        return file if file.is_file() else None
    return None


def _is_ours(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(_APPLICATION_AT + len(_APPLICATION))[_APPLICATION_AT:] == _APPLICATION


def open_database(path: Path) -> sqlite3.Connection:
    """Open an index for reading."""
    if (file := index_file(path)) is None:
        raise StoreError(f"{path}: there is no index here. Make one with `tesela index`.")
    if not _is_ours(file):
        raise StoreError(f"{file}: this is not a Tesela index, or it is damaged.")
    with reading(file):
        # An index is replaced, never changed, so it needs no locks and may be on read-only media.
        address = f"{file.absolute().as_uri()}?mode=ro&immutable=1"
        database = sqlite3.connect(address, uri=True, check_same_thread=False)
        [version] = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        database.close()
        raise StoreError(
            f"{file}: this index has format {version}, and this release reads up to format "
            f"{VERSION}. Upgrade Tesela."
        )
    return database


@contextmanager
def reading(path: object) -> Iterator[None]:
    """Say plainly that an index is damaged."""
    try:
        yield
    except (sqlite3.DatabaseError, zlib.error, json.JSONDecodeError) as error:
        if isinstance(error, sqlite3.ProgrammingError):  # Such as a question after `close`.
            raise
        raise StoreError(f"{path}: this index is damaged ({error}). Build it again.") from None


@contextmanager
def writing(path: object) -> Iterator[None]:
    """Say plainly that there is no room."""
    try:
        yield
    except sqlite3.OperationalError as error:
        cause = f"{error}. An index needs room here and in the folder for temporary files (TMPDIR)"
        raise OSError(errno.EIO, cause, str(path)) from None


def new_database(file: str = "") -> sqlite3.Connection:
    """An empty index. One with no name is on disk, and goes when it is closed."""
    database = sqlite3.connect(file, check_same_thread=False)
    database.executescript(_SCHEMA)
    return database


@contextmanager
def replacing_database(folder: Path) -> Iterator[sqlite3.Connection]:
    """An empty index that takes the place of the folder's if the block ends without an error."""
    from filelock import FileLock, Timeout

    file, lock = folder / FILE, folder / f".{FILE}.lock"
    _refuse_other_things(folder)
    refuse_read_only(file)
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(lock).acquire(timeout=_PATIENCE)
    except Timeout:
        raise StoreError(f"{folder}: another run is writing this index.") from None
    try:
        with held, writing(folder):
            remove_drafts(file)
            with replacing(file) as draft, closing(new_database(draft.name)) as database:
                yield database
                database.commit()
    finally:
        with suppress(OSError):
            lock.unlink(missing_ok=True)
            if is_new:
                folder.rmdir()  # Only if it is still empty.


def _refuse_other_things(folder: Path) -> None:
    file = folder / FILE
    if folder.exists() and not folder.is_dir():
        problem = "this is a file, and an index is a folder"
    elif file.exists() and not (file.is_file() and _is_ours(file)):
        problem = f"its {FILE} is not a Tesela index"
    elif not file.exists() and any(not path.name.startswith(".") for path in folder.glob("*")):
        problem = "this folder holds other files, and no index"
    else:
        return
    raise StoreError(f"{folder}: {problem}. It was left alone: name a new folder.")
