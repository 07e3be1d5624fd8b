"""Word's DOCX. mammoth turns it into plain HTML, with its notes, text boxes and tables."""

import io
import re
import zipfile
from collections.abc import Iterator

from tesela.corpus import Reader, Record, Source
from tesela.errors import InputError, needs_extra
from tesela_formats.documents.draft import whole_bytes
from tesela_formats.documents.html import html_record

MAX_BYTES = 500_000_000
MAX_UNPACKED = 50_000_000
"""The bytes that may be unpacked from a file. Its pictures are not."""

_OLE = b"\xd0\xcf\x11\xe0"  # The container of Word 97's files, and of encrypted new ones.
_CODE_STYLES = ("Source Code", "Code", "HTML Preformatted", "Preformatted Text")
_STYLES = "\n".join(
    [
        "p[style-name='Title'] => h1:fresh",
        *(f"p[style-name='Heading {level}'] => h{level + 1}:fresh" for level in range(1, 6)),
        *(f"p[style-name='{name}'] => pre:separator('\\n')" for name in _CODE_STYLES),
        *(f"r[style-name='{name}'] => code" for name in ("Verbatim Char", "Source Text")),
    ]
)
_LINK_BACK = re.compile(r'<a href="#(?:foot|end)note-ref-[^"]*">↑</a>')


class _Metered(io.BytesIO):
    """An archive that lets only so much be unpacked, whichever of its members are asked for."""

    def __init__(self, data: bytes, name: str) -> None:
        super().__init__(data)
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            self._sizes = {each.header_offset: each.file_size for each in archive.infolist()}
        self._name, self._left = name, MAX_UNPACKED

    def read(self, size: int | None = -1, /) -> bytes:
        # zipfile reads a member's header to open it, and never gives more than its stated size.
        self._left -= self._sizes.get(self.tell(), 0)
        if self._left < 0:
            raise InputError(
                f"{self._name}: a DOCX may unpack to at most {MAX_UNPACKED:,} bytes, "
                "pictures aside. Split it."
            )
        return super().read(size)


def read_docx(source: Source) -> Iterator[Record]:
    with needs_extra("documents", "Reading DOCX"):
        import mammoth
    data = whole_bytes(source, MAX_BYTES, "a DOCX")
    if data.startswith(_OLE):
        raise InputError(
            f"{source.name}: this file is encrypted, or in Word's old format. "
            "Save it as a DOCX with no password."
        )
    try:
        html = mammoth.convert_to_html(
            _Metered(data, source.name),
            style_map=_STYLES,
            include_embedded_style_map=False,
            convert_image=lambda image: [],
        ).value
    except (InputError, MemoryError):
        raise
    except Exception:  # zipfile, zlib, expat and mammoth each fail in their own ways.
        raise InputError(f"{source.name}: this is not a DOCX, or it is damaged.") from None
    # Word works out the numbers of a list as it shows them, and mammoth's would be wrong ones.
    yield html_record(source, _LINK_BACK.sub("", html), numbers=False)


DOCX = Reader(read_docx, (".docx", ".docm"), signature=rb"(?s)PK\x03\x04.{0,4000}?word/")
