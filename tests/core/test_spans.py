from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, Span, SpanGroup
from spacy.vocab import Vocab

from tesela.spans import spans_of, table_of

DOC = Doc(Vocab(), list("abcdefghij"))
TEXT = st.sampled_from(["", "name", "Lima"])
SPANS = st.builds(
    lambda start, size, label, kb_id, id_: Span(
        DOC, start, start + size, label, None, None, kb_id, id_
    ),
    st.integers(0, 6),
    st.integers(1, 4),
    TEXT,
    TEXT,
    TEXT,
)


@given(st.lists(st.lists(SPANS, max_size=4), max_size=3))
def test_a_table_gives_its_spans_back(groups):
    table = table_of([SpanGroup(DOC, spans=spans) for spans in groups])
    assert spans_of(DOC, table) == [span for spans in groups for span in spans]
