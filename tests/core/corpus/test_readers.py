import csv
import io
import json
from pathlib import Path

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin

from tesela.corpus import Record, Source, annotate_records, make_doc, read_rows, table_rows
from tesela.errors import InputError
from tesela.parallel import PipelineSpec
from tesela_formats import docbin
from tesela_formats.conllu import LINES
from tesela_formats.conllu import reader as conllu_reader

TABLE = [Record("1", "El niño comió, y salió.", {"n": "5"}), Record("2", 'Un "sí".', {"n": "6"})]
ROWS = '1,"El niño comió, y salió.",5\n2,"Un ""sí"".",6\n'

CONLLU = Path(__file__).with_name("sample.conllu").read_text("utf-8")


@pytest.mark.parametrize(
    "content",
    [
        f"id,text,n\n{ROWS}",
        f"ID , Text ,n\n{ROWS}".replace("\n", "\r\n"),
        f"Text,,\n,,\nid,text,n\n{ROWS},,\n\n",
        f"Exported,today\nBy,the archive\n\nid,text,n\n{ROWS}",
        f"Survey export,March,2024,all\nid,text,n\n{ROWS}",
        f"Survey export,March,2024\nid,text,n\n{ROWS}",
        f"Our news\nid,text,n,\n{ROWS}",
        'sep=;\nid;text;n\n1;El niño comió, y salió.;5\n \n2; "Un ""sí"".";6',
        'n\ttext\tid\n5\tEl niño comió, y salió.\t1\n6\tUn "sí".\t2\n',
    ],
)
def test_tables_as_people_save_them(read, content):
    assert read("a.csv", content) == (TABLE, [])


def test_a_text_column_is_named_in_any_case(read):
    records, _ = read("a.tsv", "Título\tCuerpo\nUno\tHola\n", text_column="cuerpo")
    assert records == [Record("a.tsv#1", "Hola", {"Título": "Uno"})]


def test_one_column_needs_no_quotes_and_tsv_none_at_all(read):
    assert read("a.csv", "text\nSí, claro; hoy\n")[0][0].text == "Sí, claro; hoy"
    records, errors = read("a.tsv", 'id\ttext\n1\t"Sí", dijo\n2\t"No\n3\tBien\n')
    assert ([record.text for record in records], errors) == (['"Sí", dijo', '"No', "Bien"], [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,titular,cuerpo\n1,a,b\n", "Choose from: cuerpo, id, titular. Name the text with"),
        ("id,kind,body\n1,text,Hola\n", "Unknown column 'text'"),
        ("name,kind,body\nAna,text,Hola\nLuis,voice note,Adiós\n", "Unknown column 'text'"),
        ("Text,text\na,b\n", "ambiguous: 'Text' and 'text'"),
    ],
)
def test_a_doubtful_text_column_is_not_guessed(read, content, cause):
    records, [error] = read("a.csv", content)
    assert not records and error.startswith("a.csv") and cause in error


def test_a_bad_row_costs_only_itself(read):
    content = 'id,text\n1,"two\nlines"\n2,"open\n3,fine\n4,a, comma\n5,"also fine"\n6\n'
    records, errors = read("a.csv", content)
    assert [record.id for record in records] == ["1", "3", "5"]
    assert [error.split()[0] for error in errors] == ["a.csv:4:", "a.csv:6:", "a.csv:8:"]


@pytest.mark.parametrize("mark", ["\t", "|"])
def test_quotes_in_an_unquoted_table_join_no_rows_and_no_cells(read, mark):
    texts = ['"We will win, said the coach.', "The dog ate.", 'A screen of 24"', "The cat slept."]
    content = "".join(f"{n}{mark}{text}\n" for n, text in enumerate(texts))
    records, errors = read("a.tsv", f"id{mark}text\n{content}")
    assert ([record.text for record in records], errors) == (texts, [])
    [record], _ = read("a.tsv", f'text{mark}size\n"Big{mark}24"\n')
    assert (record.text, record.meta) == ('"Big', {"size": '24"'})


def test_spaces_belong_to_a_text_unless_the_header_has_them_too(read):
    assert read("a.csv", "id,text\n1, Hola \n")[0][0].text == " Hola "
    assert read("a.csv", "id, text\n1, Hola \n")[0][0].text == "Hola"


def test_a_quoted_tsv_text_may_have_lines_and_tabs(read):
    [record], _ = read("a.tsv", 'id\ttext\n1\t"One.\n\tTwo."\n')
    assert record.text == "One.\n\tTwo."


PIECES = ["El me\u0301dico", "llegó", " ", "\r\n", "\n", "\r", ", ", ";", '"', "\xa0"]


@given(st.lists(st.lists(st.sampled_from(PIECES)).map("".join), max_size=4), st.sampled_from(",;"))
def test_a_csv_text_is_the_string_that_was_saved(texts, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([("id", "text"), *enumerate(texts)])
    rows = table_rows(Source("a.csv", io.BytesIO(file.getvalue().encode())))
    assert [text for _, text, _ in rows] == texts


def test_offsets_index_the_json_string_and_find_the_clean_texts_nouns(read, pipeline):
    clean = "El médico llegó.\nSu perro come.\n\nLa abuela borda un pañuelo."
    given = clean.replace("\n", "\r\n").replace("é", "e\u0301").replace("ñ", "n\u0303")
    records, _ = read("a.jsonl", "\n".join(json.dumps({"text": text}) for text in (clean, given)))
    first, second = (doc.spans["types"] for doc in annotate_records(pipeline("es"), records))
    nouns = [given[span.start_char : span.end_char] for span in second]
    assert nouns == ["me\u0301dico", "perro", "abuela", "pan\u0303uelo"]
    assert [span.label_ for span in first] == [span.label_ for span in second]


def test_a_long_cell_is_read_and_the_csv_modules_limit_is_left_alone(read):
    before = csv.field_size_limit(1000)
    try:
        [record], _ = read("a.csv", f"id,text\n1,{'a' * 200_000}\n")
        assert (len(record.text), csv.field_size_limit()) == (200_000, 1000)
    finally:
        csv.field_size_limit(before)


def test_repeated_and_blank_column_names_lose_nothing(read):
    [record], _ = read("a.csv", ",text,n,n\n0,Hola,1,2\n")
    assert record.meta == {"column_1": "0", "n": "1", "n_4": "2"}


def test_named_columns_of_any_table(tmp_path):
    path = tmp_path / "terms.csv"
    path.write_bytes("Our terms\nType;TERM;note\nDevice;ratón;x\n".encode("cp1252"))
    assert list(read_rows(path, ["term", "type"])) == [(3, {"term": "ratón", "type": "Device"})]
    with pytest.raises(InputError, match="header row with the columns term, kind"):
        list(read_rows(path, ["term", "kind"]))


def test_jsonl_keeps_other_keys_and_joins_sections(read):
    rows = [
        {"id": 7, "Text": "Hola", "types": ["news"], "n": float("nan"), "big": 2**70},
        {"sections": [{"heading": "", "text": "Uno."}, {"heading": "Vida", "text": "Dos."}]},
    ]
    expected = [
        Record("7", "Hola", {"types": ["news"], "n": None, "big": str(2**70)}),
        Record("a.json#2", "Uno.\n\nVida\n\nDos."),
    ]
    for content in (
        "\n\n".join(map(json.dumps, rows)),
        json.dumps(rows),
        json.dumps(rows, indent=1),
    ):
        assert read("a.json", content) == (expected, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "cut', "not JSON"),
        ("42", "expected an object"),
        ('{"text": null}', "holds null"),
        ('{"texto": "a"}', "Did you mean 'texto'"),
        ('{"sections": 3}', "needs a 'text'"),
        ('{"text": "half \\ud83d"}', "character is broken"),
        ('{"text": "a", "m": ["\\ud83d"]}', "character is broken"),
        ('{"text": "a", "m": ' + "[" * 200 + "]" * 200 + "}", "100 levels"),
        ("[" * 100_000, "100 levels"),
        ('{"text": "a", "n": ' + "9" * 5000 + "}", "digits"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_json_line_is_reported_and_the_rest_are_read(read, line, cause):
    records, [error] = read("a.jsonl", f'{{"text": "a"}}\n{line}\n{{"text": "b"}}\n')
    assert [record.text for record in records] == ["a", "b"]
    assert error.startswith("a.jsonl:2: ") and cause in error


def test_a_misnamed_key_is_not_reported_without_end(read):
    _, errors = read("a.jsonl", '{"body": "a"}\n' * 1000)
    assert len(errors) == 21 and "rest of the file is not read" in errors[-1]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_markdown_is_kept_as_the_file_has_it(read, end):
    content = (
        "---\ntitle: 'El río'\n---\n# El *río*\n\nVer [el mapa](http://x.invalid)\ny `algo` &amp; "
        "ma\u0301s.\n\n```\n# code()\n```\n| a | b |\n|---|---|\n\nDos\n---\n<div>tres</div>\n"
    ).replace("\n", end)
    [record], errors = read("a.md", content)
    assert (record.text, record.meta, errors) == (content, {"title": "El río"}, [])
    parts = [(p.kind, content[p.start : p.end].replace(end, "\n")) for p in record.structure]
    assert parts == [
        ("code", "---\ntitle: 'El río'\n---"),
        ("heading", "# El *río*"),
        *(("markup", mark) for mark in ("(http://x.invalid)", "`algo`", "&amp;")),
        ("code", "```\n# code()\n```"),
        ("table", "| a | b |\n|---|---|"),
        ("heading", "Dos\n---"),
        *(("markup", mark) for mark in ("<div>", "</div>")),
    ]


def test_code_is_no_evidence_of_another_language(read):
    code = "# this is what we do when there is no more of it and they have all gone\n" * 9
    check = PipelineSpec("es").check
    assert read("a.md", f"Ejecuta esto:\n\n```\n{code}```\n", check=check)[1] == []
    assert "this text is in 'en'" in read("a.md", code, check=check)[1][0]


def test_in_markdown_an_indented_sentence_is_no_code(read):
    [record], _ = read("a.md", "\tThe dog ate.\n\n    The cat slept.\n\nRun:\n\n    dog = eat()\n")
    assert [record.text[part.start : part.end] for part in record.structure] == ["dog = eat()"]


@pytest.mark.parametrize("name", ["a.conllup", "a.cupt", "a.conllu", "a.txt"])
@pytest.mark.parametrize(
    ("columns", "row"),
    [
        (
            "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC X:Y",
            "{}\t{}\t{}" + "\t_" * 7 + "\t*",
        ),
        ("LEMMA ID X:Y FORM", "{2}\t{0}\t*\t{1}"),
        ("FORM LEMMA X:Y", "{1}\t{2}\t*"),
    ],
)
def test_conllu_plus_is_read_by_its_columns(read, name, columns, row):
    rows = [row.format(1, "Bakers", "baker"), row.format(2, "sold", "sell")]
    [record], errors = read(name, "\n".join([f"# global.columns = {columns}", *rows, "", *rows]))
    assert (record.text, errors) == ("Bakers sold Bakers sold", [])
    assert record.tokens["lemmas"] == ["baker", "sell"] * 2
    assert record.user_data[LINES][0].startswith("1\tBakers\tbaker" + "\t_" * 6 + "\tX:Y=*\n")


@pytest.mark.parametrize(
    ("names", "row"),
    [
        ("ref word lemma pos", "{}\t{}\t{}\t{}"),
        ("upos lex/ lemma ref word", "{3}\t|\t{2}\t{0}\t{1}"),
        ("note word lempos pos", "\t{1}\t{2}-n\t{3}"),
        (None, "{}\t{}\t{}\t{}"),
    ],
)
def test_the_word_need_not_be_the_first_vertical_column(read, names, row):
    head = f"<!-- #vrt positional-attributes: {names} -->\n" if names else ""
    rows = [row.format(1, "Bakers", "baker", "NOUN"), row.format(2, "sold", "sell", "VERB")]
    [record], errors = read("a.vrt", head + "\n".join(["<text>", *rows, "</text>", ""]))
    assert (record.text, errors) == ("Bakers sold", [])
    assert (record.tokens["lemmas"], record.tokens["pos"]) == (["baker", "sell"], ["NOUN", "VERB"])


@pytest.mark.parametrize(
    ("name", "head"),
    [
        ("a.vrt", "<!-- #vrt positional-attributes: ref lemma -->"),
        ("a.cupt", "# global.columns = ID LEMMA"),
    ],
)
def test_declared_columns_without_the_word_are_refused(read, name, head):
    records, [error] = read(name, f"{head}\n1\tdog\n")
    assert not records and error.startswith(f"{name}:1: ")


def test_conllu_keeps_its_analysis_and_its_real_text(read):
    [record], errors = read("a.conllu", CONLLU)
    doc = make_doc(spacy.blank("es"), record)
    assert (doc._.tesela_id, doc._.tesela_meta, errors) == ("d1", {"year": 1999}, [])
    assert doc.text == record.text == "Vino al bar.\n\nVerlo"
    assert [
        (t.text, t.lemma_, t.pos_, t.tag_, t.dep_, t.head.i) for t in doc if not t.is_space
    ] == [
        ("Vino", "venir", "VERB", "vmis", "ROOT", 0),
        ("al", "a", "ADP", "sp", "case", 2),
        ("bar", "bar", "NOUN", "nc", "obl", 0),
        (".", ".", "PUNCT", "fp", "punct", 0),
        ("Ver", "ver", "VERB", "vmn", "ROOT", 5),
        ("lo", "él", "PRON", "pp", "obj", 5),
    ]
    assert [sentence.start for sentence in doc.sents] == [0, 5]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("4\tbar\tbar", "4 bar bar", "a.conllu:9: expected 10 columns"),
        ("4\tbar", "7\tbar", "a.conllu:9: expected word 4"),
        ("1\tobl", "9\tobl", "a.conllu:9: the head '9'"),
        ("1\tobl", "2\tobl", "circle"),
        ("2-3", "2-8", "a.conllu:6: the range"),
    ],
)
def test_a_bad_conllu_sentence_costs_only_itself(read, old, new, cause):
    [record], [error] = read("a.conllu", CONLLU.replace(old, new))
    assert (record.id, record.text) == ("d1", "Verlo") and cause in error


def test_a_treebank_with_no_documents_streams_in_pieces(read, monkeypatch):
    monkeypatch.setattr(conllu_reader, "PIECE_WORDS", 2)
    records, _ = read("a.conllu", "1\tSí\t_\t_\t_\t_\t_\t_\t_\t_\n\n" * 5)
    assert [record.text for record in records] == ["Sí Sí", "Sí Sí", "Sí"]
    assert records[2].id == "a.conllu#3"


@pytest.mark.parametrize("columns", ["{0}\t{1}\t{2}", "{0}\t{2}\t{1}", "{0}\t{1}\t{2}-x"])
def test_vertical_columns_are_found_in_either_order(read, columns):
    words = [("Los", "DA0", "el"), ("perros", "NCP", "perro"), ("&lt;", "Fz", "&lt;")]
    first, second, third = (columns.format(*word) for word in words)
    content = (
        f'<corpus>\n<doc id="a&amp;b" n=32>\n<p>\n<s>\n{first}\n{second}\n<g/>\n{third}\n</s>\n'
        f"</p>\n<p>\n<s>\n{second}\n</s>\n</p>\n</doc>\n</corpus>\n"
    )
    [record], errors = read("a.vert", content)
    assert (record.id, record.meta, errors) == ("a&b", {"n": 32}, [])
    assert record.text == "Los perros<\n\nperros"
    assert record.tokens["lemmas"] == ["el", "perro", "<", "\n\n", "perro"]
    assert record.tokens["tags"] == ["DA0", "NCP", "Fz", "", "NCP"]
    assert record.tokens["sent_starts"] == [True, False, False, False, True]


@pytest.mark.parametrize("base", [None, "es_core_news_md"])
def test_no_tagger_overwrites_what_a_file_says(read, pipeline, load_md, base):
    nlp = load_md(base, exclude=["ner"]) if base else pipeline("es")
    odd = CONLLU.replace("bar\tNOUN", "taberna\tADJ").replace("1\tobl", "1\tnsubj")
    vertical = "<text>\nLos\tDA0\tel\nperros\tNCP\tperrito\nladran\tVMI\tladrar\n</text>\n"
    parsed, tagged = annotate_records(nlp, read("a.conllu", odd)[0] + read("a.vrt", vertical)[0])
    assert (parsed[2].lemma_, parsed[2].pos_, parsed[2].dep_) == ("taberna", "ADJ", "nsubj")
    assert (tagged[1].lemma_, tagged[1].tag_, tagged[1].pos_) == ("perrito", "NCP", "NOUN")


def test_a_text_too_long_for_a_spacy_pipeline_is_named():
    with pytest.raises(InputError, match=r"a\.csv:7: .* at most 1,000,000 characters"):
        make_doc(spacy.blank("es"), Record("1", "a " * 600_000, where="a.csv:7"))


def test_a_strangers_docbin_keeps_what_it_holds(read):
    nlp = spacy.blank("es")
    doc = Doc(
        nlp.vocab, ["En", "La", "Paz"], pos=["ADP", "PROPN", "PROPN"], ents=["O", "B-L", "I-L"]
    )
    doc.spans["mine"], doc.user_data["note"] = [doc[1:]], "kept"
    [record], _ = read("a.spacy", DocBin(docs=[doc], store_user_data=True).to_bytes())
    again = make_doc(nlp, record, keep_annotations=False)
    assert (again.text, again[1].pos_, again.user_data["note"]) == (doc.text, "PROPN", "kept")
    assert again.ents[0].text == again.spans["mine"][0].text == "La Paz"


def test_a_docbin_that_unpacks_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(docbin, "MAX_BYTES", 50_000)
    content = DocBin(docs=[spacy.blank("es")("a " * 5000)]).to_bytes()
    assert "at most 50,000 bytes" in read("a.spacy", content)[1][0]
