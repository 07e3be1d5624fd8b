"""spaCy's DocBin: one compressed msgpack map, whose values hold all of the Docs."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, BinaryIO

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from tesela.corpus import Reader, Record, Source, Writer, span_rows
from tesela.errors import InputError, TeselaError
from tesela.extensions import DOC_EXTENSIONS, NOTES, NOTES_EXTENSION, key_of, register_extensions
from tesela.text.structure import parts_from
from tesela_formats.words import strings_of

MAX_BYTES = 2_000_000_000
"""The most that a DocBin may hold, decompressed. spaCy can only read one whole."""

_ATTRIBUTES = ("TAG", "POS", "MORPH", "LEMMA", "HEAD", "DEP", "SENT_START", "ENT_IOB", "ENT_TYPE")
_COLUMNS = {"lemmas": "LEMMA", "pos": "POS", "tags": "TAG", "morphs": "MORPH", "deps": "DEP"}
_BLOCK = 1 << 14  # zlib makes at most a thousand bytes of one.


def read_docbin(source: Source) -> Iterator[Record]:
    register_extensions()  # No pipeline may have been made yet.
    data = source.file.read(MAX_BYTES)
    try:
        if _unpacked_size(data) > MAX_BYTES:
            raise InputError(
                f"{source.name}: a DocBin may unpack to at most {MAX_BYTES:,} bytes. Split it."
            )
        for number, doc in enumerate(DocBin().from_bytes(data).get_docs(Vocab()), 1):
            yield _record(doc, f"{source.name}#{number}")
    except (InputError, MemoryError):
        raise
    except Exception:  # zlib, msgpack, numpy and spaCy each fail in their own ways.
        raise InputError(f"{source.name}: this is not a DocBin, or it is damaged.") from None


def _unpacked_size(data: bytes) -> int:
    unpacker, size = zlib.decompressobj(), 0
    for start in range(0, len(data), _BLOCK):
        size += len(unpacker.decompress(data[start : start + _BLOCK]))
        if size > MAX_BYTES:
            break
    return size


def _record(doc: Doc, place: str) -> Record:
    tokens: dict[str, list[Any]] = {
        "words": strings_of(doc, doc.to_array("ORTH")),
        "spaces": doc.to_array("SPACY").astype(bool).tolist(),
    }
    for name, attribute in _COLUMNS.items():
        if len(doc) and doc.has_annotation(attribute):
            tokens[name] = strings_of(doc, doc.to_array(attribute))
    if "deps" in tokens:
        tokens["heads"] = [token.head.i for token in doc]
    elif len(doc) > 1 and doc.has_annotation("SENT_START"):
        tokens["sent_starts"] = doc.to_array("SENT_START").astype("int64").tolist()
    if doc.ents:
        tokens["ents"] = [f"{t.ent_iob_}-{t.ent_type_}" if t.ent_type else "O" for t in doc]
    name = str(doc._.tesela_id or place)
    meta = dict(doc._.tesela_meta or {}) | ({"cats": doc.cats} if doc.cats else {})
    main = {key_of(doc, kind): kind for kind in NOTES}
    spans = {main.get(key, key): span_rows(doc, key) for key in doc.spans}
    # The record has these in its own fields. The rest of the user data is the file's.
    structure = parts_from(doc._.tesela_structure, len(doc.text))
    for extension in DOC_EXTENSIONS:
        doc._.set(extension, None)
    for token in doc[:1]:
        token._.set(NOTES_EXTENSION, None)
    return Record(name, doc.text, meta, tokens, spans, dict(doc.user_data), place, structure)


class DocBinWriter(Writer):
    """One DocBin, with user data. spaCy holds all of it in memory to write it."""

    extensions = (".spacy", ".docbin")

    def encode(self, nlp: Language, docs: Sequence[Doc]) -> bytes:
        return DocBin(_ATTRIBUTES, store_user_data=True, docs=docs).to_bytes()

    def write(self, nlp: Language, parts: Iterable[bytes], file: BinaryIO) -> None:
        whole, size = DocBin(_ATTRIBUTES, store_user_data=True), 0
        for part in parts:
            size += _unpacked_size(part)
            if size > MAX_BYTES:
                raise TeselaError(
                    f"A DocBin may hold at most {MAX_BYTES:,} bytes, which is some 12 million "
                    "words. Write JSONL or CoNLL-U, or annotate the corpus in parts."
                )
            whole.merge(DocBin(store_user_data=True).from_bytes(part))
        file.write(whole.to_bytes())


DOCBIN = Reader(read_docbin, (".spacy", ".docbin"))
