"""PDF. PDFium gives each page's lines; their places and sizes tell paragraphs and headings."""

import re
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from statistics import median_low
from typing import Any, NamedTuple

from tesela.corpus import TOO_LONG, Reader, Record, Source
from tesela.errors import InputError, TeselaWarning, needs_extra
from tesela.text import MAX_CHARACTERS
from tesela.text.layout import CLOSERS, QUOTES, TERMINALS
from tesela.text.pages import running_lines
from tesela.text.structure import HEADING, PAGE, Part
from tesela_formats.documents.draft import PARAGRAPH, Draft, whole_bytes

MAX_BYTES = 500_000_000

_LARGER = 1.12
"""A heading's type is at least so many times the size of the text's."""
_LONGEST_HEADING, _DEEPEST_LEVEL = 200, 6
_APART = 1.25
"""Lines that are so many times further apart than is usual are in two paragraphs."""
_SHORT = 4
"""A line that ends so many times its height before the next one does is its paragraph's last."""
_BROKEN = "\ufffe\x02"  # What PDFium puts for a hyphen at the end of a line.
_LINE = re.compile(rf"[^\s{_BROKEN}][^\r\n{_BROKEN}]*[{_BROKEN}]?")
_UNMAPPED = re.compile(r"[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_ITEM = re.compile(r"[-–—•·◦▪●■\uf0a7\uf0b7] |\(?\w{1,3}[.)] ")
_SYMBOL_BULLET = re.compile(r"^[\uf0a7\uf0b7]")  # Word's, in a font of symbols.
_LEADER, _LEADS = re.compile(r" ?(?:\. ?){5,}"), " … "  # The dots of a table of contents.
_WORD = re.compile(r"[^\W\d_]{2}")
_SCANT = 50
"""A page with a picture and fewer characters than this may be a scan with a stamp on it."""
_OCR = "Run OCR on it first, for example with OCRmyPDF."


class _Line(NamedTuple):
    text: str
    page: int
    size: float
    top: float
    right: float


def read_pdf(source: Source) -> Iterator[Record]:
    with needs_extra("documents", "Reading PDF"):
        import pypdfium2 as pdfium
    data = whole_bytes(source, MAX_BYTES, "a PDF")
    pages: list[list[_Line]] = []
    pictured, length = [], 0
    try:
        with closing(pdfium.PdfDocument(data)) as pdf:
            title = pdf.get_metadata_value("Title")
            for number in range(1, len(pdf) + 1):
                with closing(pdf[number - 1]) as page:
                    pages.append(list(_lines(page, number)))
                    size = sum(len(line.text) for line in pages[-1])
                    pictures = page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])
                    if size < _SCANT and next(pictures, None) is not None:
                        pictured.append(number)
                if (length := length + size) > MAX_CHARACTERS:
                    raise InputError(f"{source.name}: {TOO_LONG}")
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            cause = "this PDF is encrypted. Save a copy with no password."
        else:
            cause = "this is not a PDF, or it is damaged."
        raise InputError(f"{source.name}: {cause}") from None
    _refuse_unreadable(source.name, pages, pictured)
    yield _draft(source, pages).record({"title": title})


def _lines(page: Any, number: int) -> Iterator[_Line]:
    from pypdfium2.raw import FPDFText_GetCharIndexFromTextIndex as character_at

    with closing(page.get_textpage()) as layer:
        text = layer.get_text_range(errors="replace")
        units = done = 0  # PDFium counts in UTF-16.
        for match in _LINE.finditer(text):
            line = match[0].rstrip()
            units += _units(text[done : match.start()])
            done, size = match.start(), _units(line)
            places = (character_at(layer, units + at) for at in (0, size // 2, size - 1))
            boxes = [layer.get_charbox(at, loose=True) for at in places if at >= 0]
            # PDFium makes up the spaces between words, and gives them no size.
            boxes = [box for box in boxes if box[3] > box[1]] or [(0, 0, 0, 0)]
            height = min(top - bottom for _, bottom, _, top in boxes)
            line = _SYMBOL_BULLET.sub("•", re.sub(f"[{_BROKEN}]", "-", line))
            line = _LEADER.sub(_LEADS, line)
            yield _Line(line, number, round(height * 2) / 2, boxes[0][3], boxes[-1][2])


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _refuse_unreadable(name: str, pages: list[list[_Line]], pictured: list[int]) -> None:
    text = "".join(line.text for lines in pages for line in lines)
    if len(pictured) > len(pages) / 2 and len(text) < _SCANT * len(pages):
        raise InputError(f"{name}: this PDF is scanned: its pages are pictures, not text. {_OCR}")
    if not text:
        raise InputError(f"{name}: this PDF has no text: it is blank, drawn or damaged.")
    if len(_UNMAPPED.findall(text)) > len(text) / 4:
        raise InputError(f"{name}: this PDF's fonts do not say what their letters are. {_OCR}")
    if pictured:
        listed = ", ".join(map(str, pictured[:10])) + ", …" * (len(pictured) > 10)
        message = f"{name}: these pages are scanned or are pictures, and gave no text: {listed}."
        warnings.warn(f"{message} {_OCR}", TeselaWarning, stacklevel=1)


def _draft(source: Source, pages: list[list[_Line]]) -> Draft:
    sizes: Counter[float] = Counter()
    for line in (line for lines in pages for line in lines):
        sizes[line.size] += len(line.text)
    [(body, _)] = sizes.most_common(1)
    margins = running_lines([[line.text for line in lines] for lines in pages])
    lines = [
        line
        for page, running in zip(pages, margins, strict=True)
        for index, line in enumerate(page)
        if index not in running or line.size >= _LARGER * body  # Slides may share a title.
        if not _UNMAPPED.fullmatch(line.text)  # A part of a tall bracket.
    ]
    steps = [a.top - b.top for a, b in pairwise(lines) if a.size == b.size == body]
    # If most paragraphs are of one line, the usual step is that between paragraphs.
    pitch = min(median_low([step for step in steps if step > body / 2] or [body]), 2 * body)
    paragraphs: list[list[_Line]] = []
    for line in lines:
        if paragraphs and _goes_on(paragraphs[-1], line, pitch / max(body, 1)):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    larger = sorted({each[0].size for each in paragraphs if _is_heading(each, body)}, reverse=True)
    draft = Draft(source)
    spans: dict[int, tuple[int, int]] = {}
    for paragraph in paragraphs:
        places, after = [], PARAGRAPH
        for line in paragraph:
            places.append(draft.add(line.text, after))
            spans[line.page] = spans.get(line.page, places[-1])[0], draft.length
            # The tokenizer mends a word that is broken over a line break, and keeps a true hyphen.
            after = "\n" if line.text.endswith("-") else " "
        if _is_heading(paragraph, body):
            level = min(larger.index(paragraph[0].size) + 1, _DEEPEST_LEVEL)
            draft.parts.append(Part(HEADING, places[0][0], draft.length, level))
    draft.parts += (Part(PAGE, *span, number) for number, span in spans.items())
    return draft


def _is_heading(paragraph: list[_Line], body: float) -> bool:
    text = " ".join(line.text for line in paragraph)
    brief = len(text) <= _LONGEST_HEADING and _LEADS not in text
    return paragraph[0].size >= _LARGER * body and brief and bool(_WORD.search(text))


def _goes_on(paragraph: list[_Line], line: _Line, leading: float) -> bool:
    """Whether a line is the next of a paragraph. `leading` is the usual step over the size."""
    last = paragraph[-1]
    if _LEADS in last.text or max(last.size, line.size) >= _LARGER * min(last.size, line.size):
        return False
    stopped = last.text.rstrip(CLOSERS + QUOTES).endswith((*TERMINALS, ":"))
    step = last.top - line.top
    if last.page != line.page or step < -last.size:  # A new page, or a new column.
        return not stopped and (len(paragraph) > 1 or line.text[0].islower())
    if step > _APART * leading * last.size:
        return False
    if line.text[0].islower() and not stopped and not _ITEM.match(line.text):
        return True
    widest = max(each.right for each in (*paragraph[-3:], line))
    return last.right > widest - _SHORT * last.size and not (stopped and _ITEM.match(line.text))


PDF = Reader(read_pdf, (".pdf",), signature=rb"%PDF-\d")
