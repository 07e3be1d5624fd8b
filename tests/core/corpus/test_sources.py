import bz2
import gzip
import io
import json
import lzma
import os
import sys
import unicodedata
import zipfile
from pathlib import Path

import pytest

from tesela import hookimpl
from tesela.corpus import Reader, Record, find_inputs, read_corpus, refuse_overwrite, sources
from tesela.errors import ConfigError, InputError, TeselaWarning
from tesela.text import MAX_CHARACTERS

TEXTS = ["Sí", "¿Qué año?", "“Hi”, it’s €5", "L’œuf à la coque\ncoûte 2 €.\n", "\x1b[1mbold", ""]


def lines(*texts):
    return "".join(json.dumps({"text": text}, ensure_ascii=False) + "\n" for text in texts)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", TEXTS)
def test_short_texts_read_the_same_in_any_usual_encoding(read, text, encoding):
    assert read("a.txt", text.encode(encoding)) == ([Record("a.txt", text)], [])


@pytest.mark.parametrize("lang", ["es", "en", "fr"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be"])
def test_windows_files_read_as_the_clean_ones(read, examples, lang, encoding):
    text = (examples / f"{lang}.txt").read_text("utf-8")
    assert read("a.txt", text.replace("\n", "\r\n").encode(encoding))[0][0].text == text


def test_decomposed_accents_are_composed(read):
    assert read("a.txt", unicodedata.normalize("NFD", "El niño\rcomió"))[0][0].text == (
        "El niño\ncomió"
    )


@pytest.mark.parametrize("padding", [65_535 - len("text\n"), 500_000, 9_000_000])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(read, padding, encoding):
    text = "a" * padding + "é"
    records, errors = read("a.csv", f"text\n{text}\naño\n".encode(encoding))
    assert [record.text[padding:] or record.text for record in records] == ["é", "año"]
    assert not errors


@pytest.mark.parametrize(
    ("name", "head", "row"),
    [
        ("a.jsonl", "", '{{"text": "{}"}}\n'),
        ("a.csv", "text\n", "{}\n"),
        ("a.vrt", "", "<text>\n{}\n</text>\n"),
        ("a.conllu", "", "# newdoc\n1\t{}" + "\t_" * 8 + "\n\n"),
    ],
)
def test_utf8_is_utf8_beyond_all_that_is_read_ahead(read, monkeypatch, name, head, row):
    monkeypatch.setattr(sources, "LOOKAHEAD", 0)
    content = head + row.format("a" * 1000) * 200 + row.format("Erdoğan😀")
    records, errors = read(name, content)
    assert (records[-1].text, errors) == ("Erdoğan😀", [])


def test_a_windows_file_whose_first_line_is_also_utf8(read):
    text = "“EL CAFÉ”\nEl niño comió jamón.".removeprefix("“")
    assert read("a.txt", text.encode("cp1252"))[0][0].text == text


def test_a_stray_byte_costs_only_its_own_record(read):
    content = lines("año").encode() + b'{"text": "ma\xff"}\n' + lines("niño").encode()
    records, [error] = read("a.jsonl", content)
    assert [record.text for record in records] == ["año", "niño"]
    assert error.startswith("a.jsonl:2: a character is broken")


@pytest.mark.parametrize("padding", [0, 300_000])
@pytest.mark.parametrize("stray", [b"\x92", b"\xe9", b"\xa0", b"\xff"])
@pytest.mark.parametrize("text", ["El niño comió.", "Un été à Sète", "It’s late — go", "Größe 😀"])
def test_a_stray_byte_does_not_make_utf8_windows_1252(read, text, stray, padding):
    content = b"text\nma" + stray + b"s\n" + b"a" * padding + f" {text}\n".encode()
    [record], [error] = read("a.csv", content)
    assert record.text.endswith(text) and error.startswith("a.csv:2: a character is broken")
    records, [error] = read("a.txt", content)
    assert not records and "a character is broken in 'text ma" in error


def test_json_is_utf8_unless_another_encoding_is_named(read):
    windows = lines("año").encode("cp1252")
    records, [error] = read("a.jsonl", windows + lines("niño").encode())
    assert [record.text for record in records] == ["niño"]
    assert error.startswith("a.jsonl:1: a character is broken") and "--encoding" in error
    assert read("a.jsonl", windows, encoding="cp1252")[0][0].text == "año"


def test_naming_utf8_finds_the_rows_of_a_table_that_are_not(read):
    content = "text\nniño\n".encode() + "año\n".encode("cp1252")
    [record], [error] = read("a.csv", content, encoding="utf-8")
    assert record.text == "niño" and error.startswith("a.csv:3: a character is broken")


def test_another_encoding_can_be_named(read):
    assert read("a.txt", "año".encode("mac_roman"), encoding="mac_roman")[0][0].text == "año"
    for name in ("utf-9", "rot13", "hex"):
        with pytest.raises(ConfigError, match="Unknown encoding"):
            read("a.txt", "año", encoding=name)


def zipped():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(zipfile.ZipInfo("word/document.xml"), "<w>hola</w>")
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", b"%PDF-1.7\n1 0 obj\n", "not a PDF, or it is damaged"),
        ("a.txt", b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n", "not a PDF, or it is damaged"),
        ("a.csv", zipped(), "not a DOCX, or it is damaged"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "binary file (image/png)"),
        ("a.bin", bytes(range(256)) * 4, "binary file"),
        ("a.rtf", rb"{\rtf1 hola}", "RTF or XML"),
        ("a.xml", b"<?xml version='1.0'?>\n<p>Hola y adi&#243;s</p>", "RTF or XML"),
        ("a.txt.gz", gzip.compress(b"hola " * 99, mtime=0)[:-9], "damaged or cut short"),
        ("a.txt.xz", lzma.compress(b"hola")[:30] + bytes(40), "damaged or cut short"),
        ("a.spacy", b"hola", "not a DocBin"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_text_is_refused_by_name_and_cause(read, name, content, cause):
    records, [error] = read(name, content)
    assert not records
    assert error.startswith(f"{name}: ") and cause in error


@pytest.mark.parametrize("packer", [gzip, bz2, lzma])
def test_compression_and_format_are_found_on_standard_input(monkeypatch, packer):
    content = packer.compress(lines("año", "día").encode("utf-16"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert list(read_corpus("-")) == [Record("stdin#1", "año"), Record("stdin#2", "día")]


@pytest.mark.parametrize(
    "content",
    [
        '{"text": "Hola"}\n',
        "id;Text\n1;Hola\n",
        "# text = Hola\n1\tHola\thola\tINTJ\t_\t_\t0\troot\t_\t_\n\n",
        '<doc id="1">\nHola\tINTJ\thola\n</doc>\n',
        "Hola",
    ],
)
def test_the_content_tells_the_format_when_the_name_does_not(read, content):
    assert [record.text for record in read("export.dat", content)[0]] == ["Hola"]


@pytest.mark.parametrize(
    "text", ["Text\n\nA title.", "Sound, text, and all that.", "<b>Hi</b> you"]
)
def test_prose_is_not_taken_for_another_format(read, text):
    assert read("a.txt", text)[0][0].text == text


def test_progress_counts_every_byte_on_disk(read):
    content, counts = gzip.compress(lines(*map(str, range(9000))).encode()), []
    read("a.JSONL.GZ", content, on_progress=counts.append)
    assert sum(counts) == len(content)


def test_a_document_past_the_limit_is_refused(read):
    records, [error] = read("a.txt", b"a" * (MAX_CHARACTERS + 1))
    assert not records and "at most 20,000,000 characters" in error


def test_a_line_past_the_limit_is_skipped(read, monkeypatch):
    monkeypatch.setattr(sources, "MAX_LINE", 50)
    records, errors = read("a.jsonl", lines("a", "b" * 500, "c"))
    assert [record.where for record in records] == ["a.jsonl:1", "a.jsonl:3"]
    assert errors == ["a.jsonl:2: a line may have at most 50 characters."]


def test_without_a_handler_a_bad_record_raises(tmp_path):
    (tmp_path / "a.jsonl").write_text("{}\n")
    with pytest.raises(InputError, match=r"a\.jsonl:1: Unknown column 'text'"):
        list(read_corpus(tmp_path))


def test_inputs_are_files_folders_and_globs_each_read_once(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("c/b.txt", "c/d/a.txt", "c/.hidden", "c/.git/x", "c/~$lock.txt", "[1].txt"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).touch()
    found = find_inputs(["[1].txt", "c/**/a.txt", "c", tmp_path / "c/b.txt"])
    assert list(map(str, found)) == ["[1].txt", "c/d/a.txt", "c/b.txt"]
    with pytest.raises(InputError, match=r"c/\*\.csv: no such file"):
        find_inputs("c/*.csv")


def test_linked_folders_are_read_once_even_in_a_loop(tmp_path):
    for name in ("corpus/a.txt", "elsewhere/b.txt"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).touch()
    for link, target in [("corpus/more", "elsewhere"), ("elsewhere/back", "corpus")]:
        (tmp_path / link).symlink_to(tmp_path / target)
    (tmp_path / "corpus/self").symlink_to(".")
    found = find_inputs(tmp_path / "corpus")
    assert found == [tmp_path / "corpus/a.txt", tmp_path / "corpus/more/b.txt"]


@pytest.mark.parametrize("inputs", ["c", "c/*/*.txt", "c/**/*.txt"])
def test_a_folder_that_cannot_be_listed_is_reported(tmp_path, monkeypatch, inputs):
    monkeypatch.chdir(tmp_path)
    for name in ("c/open/a.txt", "c/shut/b.txt"):
        Path(name).parent.mkdir(parents=True)
        Path(name).write_text("Hola")

    def refusing(function):  # Permissions would not stop a test that root runs.
        def call(path, *arguments):
            if Path(path).name == "shut":
                raise PermissionError(13, "Permission denied", str(path))
            return function(path, *arguments)

        return call

    monkeypatch.setattr(os, "scandir", refusing(os.scandir))
    monkeypatch.setattr(Path, "open", refusing(Path.open))
    monkeypatch.setattr(os, "access", lambda path, mode: Path(path).name != "shut")
    errors = []
    assert [record.id for record in read_corpus(inputs, on_error=errors.append)] == ["c/open/a.txt"]
    assert list(map(str, errors)) == ["c/shut: Permission denied."]


def test_an_input_is_no_output_under_any_name(tmp_path):
    source = tmp_path / "a.txt"
    source.touch()
    (tmp_path / "soft").symlink_to(source)
    (tmp_path / "hard").hardlink_to(source)
    refuse_overwrite([tmp_path / "new"], [source])
    for name in ("a.txt", "soft", "hard"):
        with pytest.raises(InputError, match="also an input"):
            refuse_overwrite([tmp_path / name], [source])


def test_a_plugin_adds_a_format_and_a_broken_one_stops_no_other(read, install):
    def verses(source):
        return (Record(str(number), line.strip()) for number, line in source.lines())

    class Plugin:
        @hookimpl
        def register_readers(self):
            return {"broken": "no_such_module:READER", "verses": Reader(verses, (".poem",))}

    install(Plugin())
    with pytest.warns(TeselaWarning, match="broken"):
        assert read("a.poem", "uno\ndos\n")[0] == [Record("1", "uno"), Record("2", "dos")]
