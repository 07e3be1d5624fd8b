import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela.text.layout import Layout
from tesela.tokens import Tokens
from tesela_segmenter.gaps import Gaps
from tesela_segmenter.markers import KINDS, MarkerRules, Markers
from tesela_segmenter.speakers import Turns

CHATS = {
    "en": [
        "Did you get the car back from the garage?",
        "Yes, they changed the brakes and it cost me 300.",
        "Ouch, that's a lot for brakes.",
        "By the way, what should we cook for mum's birthday dinner?",
        "She loves lasagne, and I can bake a lemon cake.",
    ],
    "es": [
        "¿Ya recogiste el coche del taller?",
        "Sí, le cambiaron los frenos y me costó 300.",
        "Vaya, es mucho por unos frenos.",
        "Por cierto, ¿qué cocinamos para el cumpleaños de mamá?",
        "Le encanta la lasaña, y yo puedo hacer una tarta de limón.",
    ],
    "fr": [
        "Tu as récupéré la voiture au garage ?",
        "Oui, ils ont changé les freins et ça m'a coûté 300.",
        "Aïe, c'est cher pour des freins.",
        "Au fait, qu'est-ce qu'on cuisine pour l'anniversaire de maman ?",
        "Elle adore les lasagnes, et je peux faire un gâteau au citron.",
    ],
}
LABELS = [
    ("Ana: ", "Bob Lee: "),
    ("[00:01:02] SPEAKER 1: ", "[00:01:09] SPEAKER 2: "),
    ("a: ", "b: "),
]


def transcript(turns, labels):
    return "\n".join(labels[at % 2] + turn for at, turn in enumerate(turns))


def turns_of(doc):
    tokens = Tokens([doc])
    return Turns.of(tokens, Layout.of(tokens))


@pytest.mark.parametrize("lang", CHATS)
@pytest.mark.parametrize("labels", [*LABELS, ("", "")])
def test_a_five_turn_chat_is_cut_where_it_moves_on(segmenter, analysed, lang, labels):
    doc = segmenter(lang)(analysed(transcript(CHATS[lang], labels), lang))
    _, second = doc.spans["segments"]
    assert second.text.startswith(labels[1] + CHATS[lang][3])
    assert not {"ana", "bob", "lee", "speaker"} & {k.lower() for k in second._.tesela_keywords}


@pytest.mark.parametrize("labels", LABELS)
def test_each_turn_is_a_gap_and_its_label_is_not_its_text(analysed, labels):
    turns = ["hi there", "hey how are you", "fine", "good"]
    doc = analysed(transcript(turns, labels), "en")
    gaps = Gaps.of(tokens := Tokens([doc]), Layout.of(tokens))
    assert [doc[at].text for at in gaps.body.tolist()] == ["hi", "hey", "fine", "good"]
    assert not gaps.paragraph.any()
    assert " ".join(doc[at].text for at in gaps.prose(tokens).tolist()) == " ".join(turns)


@pytest.mark.parametrize(
    "text",
    [
        "From: Ana\nTo: Bob\nSubject: The car\nDate: Monday",
        "Note: stir.\nNote: wait.\nNote: serve.",
        "Step 1: stir.\nStep 2: wait.\nStep 3: serve.",
        "He said this: no.\nShe said this: yes.\nHe said this: maybe.",
    ],
)
def test_other_colons_name_no_speakers(analysed, text):
    assert not len(turns_of(analysed(text, "en")).start)


def test_a_speaker_enters_after_a_long_silence(analysed):
    text = transcript(["yes"] * 20, LABELS[0]) + "\nEva: me too\nAna: good\nEva: thanks"
    assert np.flatnonzero(turns_of(analysed(text, "en")).entrance).tolist() == [20]


PIECES = ["Ana:", "Bob:", "\n", "\n", "\n\n", " ", "yes", "Why?", ":", "[1]", "# Title\n", "```\n"]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=30).map(" ".join), max_size=3))
def test_any_transcript_is_tiled_alike_in_any_batch(segmenter, analysed, texts):
    component = segmenter("en")
    for text, doc in zip(texts, component.pipe(analysed(t, "en") for t in texts), strict=True):
        assert "".join(span.text_with_ws for span in doc.spans["segments"]) == text
        assert np.isfinite(doc._.tesela_cohesion["values"]).all()
        assert doc._.tesela_cohesion == component(analysed(text, "en"))._.tesela_cohesion


def test_markers_are_counted_by_kind_and_within_their_sentence(analysed):
    rules = MarkerRules(markers={"shift": ["by the way"], "plan": ["let's"], "group": ["we"]})
    tokens = Tokens(
        [analysed("By the way, let's go as we said we would. Stand by. The way.", "en")]
    )
    words = np.flatnonzero(tokens.forms["words"])
    bounds = np.append(words.searchsorted(np.flatnonzero(tokens.sent_start)), len(words))
    first, *others = Markers(rules).count(tokens, words, bounds)
    opens, counts = ({k: n for k, n in zip(KINDS, h, strict=True) if n} for h in np.split(first, 2))
    assert (opens, counts) == ({"shift": 1}, {"shift": 1, "plan": 1, "group": 2})
    assert not np.any(others)
    assert not Markers(MarkerRules()).count(tokens, words, bounds).any()
