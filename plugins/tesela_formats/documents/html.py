"""HTML: the text that a browser shows, less the site's navigation. lxml parses it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from tesela.corpus import Reader, Record, Source
from tesela.errors import InputError
from tesela.text.structure import CODE, HEADING, MARKUP, TABLE, Part
from tesela_formats.documents.draft import PARAGRAPH, Draft, whole_text

MAX_HTML = 100_000_000
"""In characters, with the markup."""

_UNSHOWN = {
    *("script", "style", "template", "noscript", "svg", "iframe", "nav"),
    *("select", "datalist", "textarea", "rt", "rp"),
}
_SURROUNDINGS = {"navigation", "banner", "contentinfo", "search", "doc-backlink"}
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_BLOCKS = {
    *("body", "main", "article", "section", "aside", "header", "footer", "div", "center", "p"),
    *("title", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "pre", "blockquote", "address"),
    *("ol", "ul", "li", "dl", "dt", "dd", "table", "caption", "tr", "td", "th"),
    *("figure", "figcaption", "details", "summary", "dialog", "form", "fieldset", "legend"),
}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_INLINE_CODE = ("code", "kbd", "samp", "tt")
_CONTENT = ("article", "main", "section", "blockquote", "figure")
_OPENS, _CLOSES = "\ufdd0", "\ufdd1"  # Inline code. Unicode keeps these for a program's own use.
_MARKS = str.maketrans("", "", _OPENS + _CLOSES)
_SPACES = re.compile(r"[ \t\r\n\f]+")
_LINE_BREAK = "\u2028"  # For `<br>`, while the source's line breaks are made spaces.
_LONGEST_CELL = 1000
"""A table with a longer cell, with a heading in it, or with one column, only lays out a page."""
_DOCUMENT = re.compile(
    r"\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?<(!doctype\s+html|html)\b", re.IGNORECASE | re.DOTALL
)


@dataclass
class _Block:
    tag: str
    text: str


class _Page:
    """A target for lxml's parser, which calls it for each tag and text, and builds no tree."""

    def __init__(self, numbers: bool) -> None:
        self.blocks: list[_Block] = []
        self.title, self._numbers = "", numbers
        self._text: list[str] = []
        self._open: list[str] = []
        self._unshown = self._content = 0
        self._whole = ""  # The heading or the `pre` that is open: blocks inside it are none.
        self._marker = ""
        self._counters: list[int | None] = []
        self._tables: list[tuple[int, list[list[int]]]] = []  # First block; each row's cells'.

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if self._unshown or self._is_unshown(tag, attributes):
            self._unshown += 1
            return
        self._open.append(tag)
        self._content += tag in _CONTENT
        if tag == "br":
            self._text.append("\n" if self._whole == "pre" else _LINE_BREAK)
        elif tag in _INLINE_CODE:
            self._text.append(_OPENS)
        elif tag in _BLOCKS and not self._whole:
            self._flush()
            self._enter(tag, attributes)

    def end(self, tag: str) -> None:
        if self._unshown:
            self._unshown -= 1
            return
        tag = self._open.pop()
        self._content -= tag in _CONTENT
        if tag in _INLINE_CODE:
            self._text.append(_CLOSES)
        elif tag in _BLOCKS and self._whole in ("", tag):
            self._flush()
            self._whole = ""
            if tag == "li":
                self._marker = ""
            elif tag in ("ol", "ul") and self._counters:
                self._counters.pop()
            elif tag == "table" and self._tables:
                self._close_table(*self._tables.pop())

    def data(self, text: str) -> None:
        if not self._unshown:
            self._text.append(text.translate(_MARKS))

    def close(self) -> None:
        self._flush()

    def _is_unshown(self, tag: str, attributes: Mapping[str, str]) -> bool:
        if tag in _UNSHOWN or (tag == "footer" and not self._content):
            return True
        if tag == "button" and self._whole in ("", "pre"):
            return True  # One in a heading unfolds its section, and holds its words.
        return bool(attributes) and (
            attributes.get("hidden", "until-found") != "until-found"
            or attributes.get("role") in _SURROUNDINGS
            or "headerlink" in attributes.get("class", "")  # The ¶ of generated manuals.
            or bool(_HIDDEN.search(attributes.get("style", "")))
        )

    def _enter(self, tag: str, attributes: Mapping[str, str]) -> None:
        if tag in ("pre", "title", *_HEADINGS):
            self._whole = tag
        elif tag in ("ol", "ul"):
            first = attributes.get("start", "1")[:9]
            self._counters.append(int(first) if tag == "ol" and first.isdecimal() else None)
        elif tag == "li":
            number = self._counters[-1] if self._counters else None
            self._marker = "- " if number is None else f"{number}. " * self._numbers
            if number is not None:
                self._counters[-1] = number + 1
        elif tag == "table":
            self._tables.append((len(self.blocks), []))
        elif self._tables and tag in ("tr", "td", "th"):
            rows = self._tables[-1][1]
            if tag == "tr" or not rows:
                rows.append([])
            if tag != "tr":
                rows[-1].append(len(self.blocks))

    def _flush(self) -> None:
        text, self._text = "".join(self._text), []
        if not text.translate(_MARKS).strip():
            return
        if self._whole == "pre":
            self.blocks.append(_Block("pre", text.translate(_MARKS).lstrip("\r\n").rstrip()))
            return
        lines = (line.strip() for line in _SPACES.sub(" ", text).split(_LINE_BREAK))
        text = (" " if self._whole else "\n").join(lines).strip()
        if self._whole == "title":
            self.title = self.title or text
        else:
            marker, self._marker = "" if self._whole else self._marker, ""
            self.blocks.append(_Block(self._whole or ("li" if marker else "p"), marker + text))

    def _close_table(self, first: int, rows: list[list[int]]) -> None:
        """Make one block of a table's, a line a row, if it holds data."""
        starts = [cell for row in rows for cell in row]
        if max(map(len, rows), default=0) < 2 or any(
            block.tag not in ("p", "li") or len(block.text) > _LONGEST_CELL
            for block in self.blocks[first:]
        ):
            return
        cells = (
            " ".join(block.text.replace("\n", " ") for block in self.blocks[start:end])
            for start, end in zip(starts, [*starts[1:], len(self.blocks)], strict=True)
        )
        lines = [" | ".join([next(cells) for _ in row]).strip() for row in rows]
        text = "\n".join(line for line in lines if line.strip("| "))
        self.blocks[starts[0] :] = [_Block("table", text)] if text else []


def html_record(source: Source, html: str, *, numbers: bool = True) -> Record:
    """The document that some HTML shows. `numbers` writes those of ordered lists."""
    from lxml import etree

    page, draft, previous = _Page(numbers), Draft(source), ""
    parser: Any = etree.HTMLParser(target=page, encoding="utf-8", huge_tree=True)
    if html.strip():
        etree.fromstring(html.encode(), parser)
        if fatal := parser.error_log.filter_from_fatals():
            raise InputError(f"{source.name}: this HTML cannot be read: {fatal[0].message.strip()}")
    for block in page.blocks:
        after, start = "\n" if block.tag == previous == "li" else PARAGRAPH, None
        for index, run in enumerate(
            re.split(f"{_OPENS}([^{_OPENS}{_CLOSES}]*){_CLOSES}", block.text)
        ):
            place = draft.add(run.translate(_MARKS), "" if index else after)
            start = place[0] if start is None else start
            if index % 2 and run.strip():
                draft.parts.append(Part(MARKUP, *place))
        kind = HEADING if block.tag in _HEADINGS else {"pre": CODE, "table": TABLE}.get(block.tag)
        if kind:
            indent = len(block.text) - len(block.text.lstrip())
            level = _HEADINGS.get(block.tag)
            draft.parts.append(Part(kind, (start or 0) + indent, draft.length, level))
        previous = block.tag
    return draft.record({"title": page.title})


def read_html(source: Source) -> Iterator[Record]:
    source.expect_declared()
    record = html_record(source, html := whole_text(source, MAX_HTML, "an HTML file"))
    if not record.text and "<script" in html.lower():
        raise InputError(
            f"{source.name}: this page has no text until its scripts run. "
            "Open it in a browser, and save it from there."
        )
    yield record


HTML = Reader(read_html, (".html", ".htm", ".xhtml"), lambda source: _DOCUMENT.match(source.head))
