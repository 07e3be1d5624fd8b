import textwrap

import pytest
from spacy.tokens import Doc

import tesela

CASES = {
    "es": [
        "El Sr. Gómez llegó tarde. |La Dra. Ruiz no vino.",
        "Lo escribió J. R. Jiménez. |Nadie lo leyó.",
        "Viajó a EE. UU. en mayo. |Volvió de EE. UU. |El viaje fue largo.",
        "Compró peras, uvas, etc. y pagó. |Vendió sal, pan, etc. |Luego se fue.",
        "Véase la pág. 12 del art. 3. |Dijo que no. |Ana calló.",
        "Lee el cap. IX y el vol. II. |Vale la pena.",
        "—¿Vienes? —preguntó Ana. |—No —dijo él—. |Estoy cansado.",
        "—Hola\n|—Adiós",
        "Dijo: «Ya voy». |«Bien.» |(Era mentira.) |¡Qué pena! |¿Y ahora?",
        "Costó 3.500 euros en 1990. |2.000 personas lo vieron.",
        "Dudó... y se fue... |El tren partió (...). |Ana lloró.",
        "Nació en Lima.[1] |Murió en Quito.[2][3]\u200b |Fue poeta.",
        "Historia\n|La ciudad fue fundada por los romanos.\n\n|1. Primera parte\n|2. Segunda parte",
        "El presidente habló ayer con\r\nJuan Pérez. |Nadie lo supo.",
        "\n\n Empieza aquí.  |Y sigue.\n",
        "hola, qué tal. |yo bien.",
        "Las FF. AA. desfilaron. |Vive en la Pl. Mayor. |Lo vio Felipe V. |El rey calló.",
        "Nació en Lima.[nota 1] |Murió en Quito.² |Vivió en Toledo.3 |Fue poeta.",
    ],
    "en": [
        "Mr. Smith met Prof. Lee at 5 p.m. on Monday. |They talked.",
        "The U.S. Army left the U.S. |It went home.",
        "John F. Kennedy spoke. |A. Lincoln did not.",
        '"Is it far?" she asked. |"Is it?" Mary asked. |"No." |He left.',
        "Beware!! |Rusted cars are sold here?! |Yes.",
        "See fig. 3, e.g. London. |The answer was no. |Paris won.",
        "I said no. |I had read vol. IV already.",
        "It ended.|The next began at example.com today.",
        "We need:\n|- eggs\n|- milk",
    ],
    "fr": [
        "M. Dupont est venu. |Mme Roy aussi.",
        "« Tu viens ? » demanda-t-il. |« Non. » |Elle partit.",
        "Il est né en 52 av. J.-C. à Rome. |Quoi ? |Rien !",
        "Léa demande : « Tu viens ? » |Marc répond : « Oui. »",
    ],
}


@pytest.mark.parametrize(("lang", "marked"), [(k, text) for k in CASES for text in CASES[k]])
def test_sentences(analyser, lang, marked):
    doc = analyser(lang)(marked.replace("|", ""))
    assert "|".join(sentence.text_with_ws for sentence in doc.sents) == marked


@pytest.mark.parametrize("lang", list(CASES))
def test_wrapping_changes_no_sentence_and_no_tag(analyser, examples, lang):
    text = (examples / f"{lang}.txt").read_text("utf-8")
    lines = (textwrap.fill(line, 70, break_on_hyphens=False) for line in text.splitlines())
    plain, wrapped = (
        [(t.text, t.pos_, t.lemma_, t.is_sent_start) for t in doc if not t.is_space]
        for doc in analyser(lang).pipe([text, "\r\n".join(lines)])
    )
    assert wrapped == plain


def test_a_user_adds_an_abbreviation(analyser, tmp_path):
    rules = tmp_path / "sentences.yaml"
    rules.write_text("extend: true\nabbreviations: [Insp.]\n")
    nlp = tesela.load("en", config={"pipeline": ["tesela_analyser"], "rules": {"sentences": rules}})
    text = "They called Insp. Morse and Capt. Cook."
    assert [len(list(pipeline(text).sents)) for pipeline in (analyser("en"), nlp)] == [2, 1]


def test_a_year_ends_a_sentence_where_the_tokenizer_keeps_ordinals_whole(analyser):
    nlp = analyser("en")
    words = ["It", "was", "1990.", "Smith", "came", "on", "3.", "May"]
    doc = nlp(Doc(nlp.vocab, words=words))
    assert [sentence.start for sentence in doc.sents] == [0, 3]
