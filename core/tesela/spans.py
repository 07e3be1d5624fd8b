"""Span groups as tables, which are quicker to change than Spans."""

from collections.abc import Sequence
from itertools import chain, repeat
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc, Span, SpanGroup

SPAN = np.dtype(
    [("id", "<u8"), ("kb_id", "<u8"), ("label", "<u8"), ("start", "<i8"), ("end", "<i8")]
)
"""A span's tokens in its Doc, and spaCy's hashes of its strings."""

_fields = attrgetter(*(SPAN.names or ()))


def table_of(groups: Sequence[SpanGroup]) -> NDArray[Any]:
    """A `SPAN` for each span of the groups, end to end."""
    fields = chain.from_iterable(map(_fields, chain.from_iterable(groups)))
    return np.fromiter(fields, np.uint64).view(SPAN)


def spans_of(doc: Doc, table: NDArray[Any]) -> list[Span]:
    """The spans in a table. Their strings must be in the Doc's vocabulary."""
    id_, kb_id, label, start, end = (table[field].tolist() for field in SPAN.names or ())
    no_vector = repeat(None)
    return list(map(Span, repeat(doc), start, end, label, no_vector, no_vector, kb_id, id_))
