import pickle
import zlib
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import tesela
from tesela.errors import ConfigError, InputError
from tesela.parallel import docs
from tesela.splitting import count_words

PROSE = "The river rose in the night. By morning it had reached the bridge, and the road was shut."
CODE = (
    "```python\ndef run():\n    # Start the engine\n    start()\n\n    # Stop it\n    stop()\n```"
)
TABLE = "| Fruit | Price |\n|---|---|\n| Apple. Red | 3 |\n| Pear. Green | 4 |"
COUNTS = {
    "characters": len,
    "bytes": lambda text: (len(text.encode(errors="replace")) + 3) // 4,
    "words": lambda text: len(text.split()),
    "erratic": lambda text: 1 + zlib.crc32(ascii(text).encode()) % (2 * len(text) - 1),
    "square": lambda text: len(text) ** 2,
    "saturating": lambda text: 1 if len(text) < 9 else 41,
    "nothing": lambda text: 0,
}
BITS = [
    *(PROSE, CODE, TABLE, "\n", "\n\n", "\r\n", " ", "    ", "\f", "\ufeff", "\xa0", "\ud83d"),
    *("# Title\n", "\n2. Rent.\n\n", "Article 3. ", "and so on ", "x" * 90, "exam-\nple", "```"),
    *("河水在夜里上涨。", "👩‍👩‍👧", "e\u0301", "🇪🇸", "[1]", ":"),
]


@pytest.fixture(scope="module")
def splitter():
    return tesela.Splitter("en", 60, len, 10)


def check(text, pieces, most, count, overlap=0):
    """Offsets are exact, no limit is passed, and only whitespace is left out."""
    done = 0
    for piece in pieces:
        own = piece.start + piece.overlap
        assert text[piece.start : piece.end] == piece.text and count(piece.text) <= most
        assert done <= own < piece.end and not text[done:own].strip()
        assert piece.start >= done or count(text[piece.start : done]) <= overlap
        done = piece.end
    assert not text[done:].strip()
    assert all(a.start < b.start for a, b in pairwise(pieces))


@given(
    st.lists(st.sampled_from(BITS) | st.text(max_size=5), max_size=14).map("".join),
    st.sampled_from(sorted(COUNTS)),
    st.integers(1, 40) | st.integers(40, 200),
    st.sampled_from([0, 0.3, 0.99]),
    st.sampled_from([None, "markdown"]),
)
@example("", "words", 1, 0, None)
@example(" \n\f ", "words", 1, 0, "markdown")
def test_any_text_fits_any_count(split, text, name, most, share, markup):
    count, overlap = COUNTS[name], int(most * share)
    check(text, split(text, most, count, overlap, markup=markup), most, count, overlap)


@pytest.mark.parametrize("unit", ["and so on ", "x", "河水上涨", "👩‍👩‍👧", "e\u0301", "🇪🇸"])
def test_a_long_text_with_no_sentences_is_cut_in_few_counts(split, unit):
    text, seen = unit * (30_000 // len(unit)), []
    pieces = split(text, 100, lambda text: seen.append(text) or len(text), 10)
    check(text, pieces, 100, len, 10)
    assert len(pieces) < 600 and sum(map(len, seen)) < 6 * len(text)
    if unit not in ("and so on ", "河水上涨"):
        assert all(not piece.text.replace(unit, "") for piece in pieces)


def test_prose_is_counted_about_once_and_cut_between_sentences(split, news):
    text, seen = "\n\n".join([news] * 8), []
    pieces = split(text, 120, lambda text: seen.append(text) or count_words(text))
    check(text, pieces, 120, count_words)
    assert sum(map(len, seen)) < 1.2 * len(text)
    assert all(piece.text[-1] in '.?!"”' and piece.keywords for piece in pieces)


def test_with_room_to_spare_pieces_end_where_the_subject_changes(split, pipeline, news):
    segments = {segment.start_char for segment in pipeline("en")(news).spans["segments"]}
    pieces = split(news, 8000)
    assert 1 < len(segments) <= len(pieces) <= 2 * len(segments)
    assert segments <= {piece.start for piece in pieces}


def test_an_overlap_is_of_whole_sentences_or_else_words(split):
    text = " ".join(f"The barge number {n} went down the river." for n in range(30))
    for overlap, repeated in ((12, "The barge number"), (4, "down the river.")):
        pieces = split(text, 60, count_words, overlap)
        assert len(pieces) > 3 and all(
            p.overlap and p.text.startswith(repeated) for p in pieces[1:]
        )


def test_front_matter_goes_with_the_title(split):
    text = "---\ntitle: Guide\n---\n\n# Guide\n\nPlug the cable in."
    [piece] = split(text, 200, markup="markdown")
    assert (piece.text, piece.headings) == (text, ("Guide",))
    check(text, split(text, 20, len, markup="markdown"), 20, len, 0)


def test_pieces_know_their_headings(split):
    text = f"# River\n\n## Floods\n\n{PROSE}\n\n### `May`\n\n{PROSE}\n\nBoats\n-----\n\n{PROSE}"
    pieces = split(text, 200, overlap=20, markup="markdown")
    assert [(piece.text[:5], piece.headings) for piece in pieces] == [
        ("# Riv", ("River", "Floods")),
        ("### `", ("River", "Floods", "May")),
        ("Boats", ("River", "Boats")),
    ]


@pytest.mark.parametrize("markup", [None, "markdown"])
@pytest.mark.parametrize("overlap", [0, 30])
@pytest.mark.parametrize("block", [CODE, TABLE])
@pytest.mark.parametrize("above", [f"{PROSE}\n\n", "Run this:\n", "# How it is done\n\n"])
def test_a_block_that_fits_is_not_cut(split, above, block, overlap, markup):
    text = f"{above}{block}\n\n{PROSE}"
    for most in range(len(block), len(block) + 60, 7):
        pieces = split(text, most, len, overlap, markup=markup)
        assert sum(block in piece.text for piece in pieces) == 1


def test_a_block_that_is_too_long_is_cut_between_lines(split):
    lines = [
        "```",
        *(f"    total = add(total, {n})  # One more. And on." for n in range(40)),
        "```",
    ]
    pieces = split("# Sums\n\n" + "\n".join(lines), 200, len, markup="markdown")
    assert [line for piece in pieces for line in piece.text.split("\n")] == ["# Sums", "", *lines]
    assert pieces[0].text != "# Sums" and {piece.headings for piece in pieces} == {("Sums",)}


@pytest.mark.parametrize("most", [30, 45, 80, 400])
@pytest.mark.parametrize("body", [PROSE, "河" * 200])
def test_a_heading_opens_a_piece_and_never_ends_one(split, most, body):
    titles = ["1. Definitions.", "2. Rent.", "3. Ending the Lease."]
    pieces = split("".join(f"{title}\n\n{body}\n\n" for title in titles), most, len)
    assert all(any(p.text.startswith(f"{title}\n\n") for p in pieces) for title in titles)


@given(st.lists(st.lists(st.sampled_from(BITS), max_size=8).map("".join), max_size=5))
def test_pieces_do_not_depend_on_the_batch(splitter, texts):
    assert list(splitter.pipe(texts)) == [splitter(text) for text in texts]


def test_a_character_over_the_limit_is_an_error(split):
    with pytest.raises(InputError, match="'😀', at 2, counts as 4 tokens by itself"):
        split("a 😀", 3, lambda text: len(text.encode()))


@pytest.mark.parametrize(
    "options",
    [{"max_tokens": 0}, {"max_tokens": 2.5}, {"overlap": 256}, {"overlap": -1}, {"count": "gpt2"}],
)
def test_bad_settings_are_named(options):
    with pytest.raises(ConfigError, match=next(iter(options))):
        tesela.Splitter("en", **options)


def test_a_splitter_is_light_and_can_be_pickled_and_shared(news, monkeypatch):
    splitter = tesela.Splitter("en", max_tokens=300, count=len, overlap=50)
    assert splitter.nlp.pipe_names == ["tesela_analyser", "tesela_segmenter"]
    expected, saved = splitter(news), pickle.dumps(splitter)
    monkeypatch.setattr(docs, "LASTING_STRINGS", 0)
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(pickle.loads(saved), [news] * 3)) == [expected] * 3
    assert len(saved) < 5000
    with pytest.raises(ConfigError, match="Unknown markup 'md'"):
        splitter(news, markup="md")
