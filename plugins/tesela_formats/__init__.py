"""The corpus formats that Tesela reads and writes."""

from tesela.hookspecs import Offers, hookimpl


@hookimpl
def register_readers() -> Offers:
    return {
        "text": "tesela_formats.text:TEXT",
        "markdown": "tesela_formats.text:MARKDOWN",
        "html": "tesela_formats.documents.html:HTML",
        "docx": "tesela_formats.documents.docx:DOCX",
        "pdf": "tesela_formats.documents.pdf:PDF",
        "srt": "tesela_formats.documents.subtitles:SRT",
        "webvtt": "tesela_formats.documents.subtitles:WEBVTT",
        "jsonl": "tesela_formats.jsonl:JSONL",
        "conllu": "tesela_formats.conllu.reader:CONLLU",
        "vertical": "tesela_formats.vertical.reader:VERTICAL",
        "csv": "tesela_formats.table:CSV",
        "tsv": "tesela_formats.table:TSV",
        "docbin": "tesela_formats.docbin:DOCBIN",
    }


@hookimpl
def register_writers() -> Offers:
    return {
        "terminal": "tesela_formats.terminal:TerminalWriter",
        "jsonl": "tesela_formats.jsonl:JsonlWriter",
        "csv": "tesela_formats.table:CsvWriter",
        "conllu": "tesela_formats.conllu.writer:ConlluWriter",
        "vertical": "tesela_formats.vertical.writer:VerticalWriter",
        "docbin": "tesela_formats.docbin:DocBinWriter",
        "html": "tesela.report:HtmlWriter",
    }
