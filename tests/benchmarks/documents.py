"""Write articles as the documents that people have, for `commands.py` to read."""

import textwrap
import zipfile
from html import escape

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
PAGE_LINES, LINE_WIDTH, CUE_SECONDS = 55, 90, 3


def write_documents(folder, articles):
    """One file of each format, with all the articles in it."""
    paragraphs = [part for row in articles for part in (row["title"], *row["text"].splitlines())]
    lines = [line for part in paragraphs for line in (*textwrap.wrap(part, LINE_WIDTH), "")]
    html = "".join(f"<p>{escape(part)}</p>\n" for part in paragraphs)
    (folder / "in.html").write_text(f"<!DOCTYPE html><meta charset=utf-8>{html}", "utf-8")
    (folder / "in.pdf").write_bytes(pdf(lines))
    with zipfile.ZipFile(folder / "in.docx", "w", zipfile.ZIP_DEFLATED) as docx:
        body = "".join(f"<w:p><w:r><w:t>{escape(part)}</w:t></w:r></w:p>" for part in paragraphs)
        xml = f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'
        docx.writestr("word/document.xml", xml)
    said = [escape(line, quote=False) for line in lines if line]
    (folder / "in.srt").write_text(cues(said, ","), "utf-8")
    (folder / "in.vtt").write_text("WEBVTT\n\n" + cues(said, "."), "utf-8")


def cues(lines, point):
    def time(number):
        minutes, seconds = divmod(number * CUE_SECONDS, 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}{point}000"

    return "".join(f"{n + 1}\n{time(n)} --> {time(n + 1)}\n{x}\n\n" for n, x in enumerate(lines))


def pdf(lines):
    """With no table of offsets, which PDFium works out."""
    pages = [lines[at : at + PAGE_LINES] for at in range(0, len(lines), PAGE_LINES)]
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    for page in pages:
        shown = " ".join(f"<{line.encode('cp1252', 'replace').hex()}>'" for line in page)
        stream = f"BT /F 10 Tf 12 TL 50 750 Td {shown} ET"
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F{font}>>>>"
            f"/Contents {len(objects) + 2} 0 R>>"
        )
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()
