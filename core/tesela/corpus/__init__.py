"""Read corpora and write annotations."""

from tesela.corpus.columns import find_column, no_column
from tesela.corpus.docs import annotate_records, make_doc
from tesela.corpus.files import extension_of, find_inputs, refuse_overwrite
from tesela.corpus.objects import JSON_EXTENSIONS, json_rows
from tesela.corpus.reading import Reader, read_corpus
from tesela.corpus.records import TOO_LONG, Record, normalise, refuse_broken
from tesela.corpus.sources import Source, open_source, stop
from tesela.corpus.spans import (
    WRITTEN_KINDS,
    Annotations,
    Group,
    Row,
    annotations,
    span_rows,
    whereabouts,
)
from tesela.corpus.spreadsheet import csv_bytes
from tesela.corpus.tables import HEADER_WITHIN, find_header, read_rows, table_rows
from tesela.corpus.writing import Writer

__all__ = [
    "HEADER_WITHIN",
    "JSON_EXTENSIONS",
    "TOO_LONG",
    "WRITTEN_KINDS",
    "Annotations",
    "Group",
    "Reader",
    "Record",
    "Row",
    "Source",
    "Writer",
    "annotate_records",
    "annotations",
    "csv_bytes",
    "extension_of",
    "find_column",
    "find_header",
    "find_inputs",
    "json_rows",
    "make_doc",
    "no_column",
    "normalise",
    "open_source",
    "read_corpus",
    "read_rows",
    "refuse_broken",
    "refuse_overwrite",
    "span_rows",
    "stop",
    "table_rows",
    "whereabouts",
]
