"""Subtitles: what is said, and when. pysubs2 reads SRT, and webvtt-py reads WebVTT."""

import re
from collections.abc import Iterable, Iterator
from html import unescape
from typing import NamedTuple

from tesela.corpus import Reader, Record, Source
from tesela.errors import InputError, needs_extra
from tesela.text import MAX_CHARACTERS
from tesela.text.layout import CLOSERS, QUOTES, TERMINALS
from tesela.text.structure import CUE, Part
from tesela_formats.documents.draft import PARAGRAPH, Draft, whole_text

_TAG = re.compile(r"</?[A-Za-z][^<>]{0,200}>|<[\d:.]{5,20}>")
_VOICE = re.compile(r"<v(?:\.[^\s<>]{1,100})?\s([^<>]{1,100})>")
_TURN = re.compile(r"[-–—]|>>|[^\W\d_][\w .'’-]{0,30}: ")
_SRT = re.compile(r"\s*\d+[ \t]*\n\d+:\d\d:\d\d[,.]\d+ *--> ")
_PAUSE = 2.0
"""After a sentence, a silence of so many seconds ends a paragraph."""
_UNPUNCTUATED = 0.05
"""If a smaller share of the cues has a stop, the cues are all that tells sentences apart."""
_TOUCHING = 0.05  # Seconds.


class _Cue(NamedTuple):
    start: float
    end: float
    text: str


def read_srt(source: Source) -> Iterator[Record]:
    with needs_extra("documents", "Reading SRT"):
        from pysubs2 import SSAFile
    text = whole_text(source, MAX_CHARACTERS, "a file of subtitles")
    events = SSAFile.from_string(text, "srt", keep_unknown_html_tags=True)
    if not events and text.strip():
        raise InputError(f"{source.name}: this is not SRT: it has no line with two times.")
    yield _record(source, (_Cue(e.start / 1000, e.end / 1000, e.plaintext) for e in events))


def read_webvtt(source: Source) -> Iterator[Record]:
    with needs_extra("documents", "Reading WebVTT"):
        import webvtt
    text = whole_text(source, MAX_CHARACTERS, "a file of subtitles")
    try:
        captions = webvtt.from_string(text).captions
    except (webvtt.errors.MalformedFileError, webvtt.errors.MalformedCaptionError) as error:
        raise InputError(f"{source.name}: this is not WebVTT, or it is damaged: {error}") from None
    # The library passes over a cue whose times it cannot read, and one that has no text.
    if len(captions) < len(re.findall(r"-->.*\n(?: +\n)?[ \t]*\S", text)):
        raise InputError(f"{source.name}: this WebVTT is damaged: a cue's times cannot be read.")
    yield _record(source, (_Cue(_seconds(c.start), _seconds(c.end), c.raw_text) for c in captions))


def _seconds(time: str) -> float:
    hours, minutes, seconds = map(float, time.split(":"))
    return round(hours * 3600 + minutes * 60 + seconds, 3)


def _spoken(cues: Iterable[_Cue]) -> Iterator[tuple[_Cue, list[str]]]:
    """Each cue's new lines, without their tags. A speaker is named when the speaker changes."""
    speaker, shown, until = "", [""], 0.0

    def name(voice: re.Match[str]) -> str:
        nonlocal speaker
        changed, speaker = voice[1] != speaker, voice[1]
        return f"\n{speaker}: " if changed else ""

    for cue in sorted(cues, key=lambda cue: cue.start):
        text = unescape(_TAG.sub("", _VOICE.sub(name, cue.text)))
        lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
        # Automatic captions roll: a cue shows the last line again, above its own or for an instant.
        rolls = len(lines) > 1 or cue.end - cue.start <= _TOUCHING
        again = rolls and lines[:1] == shown[-1:] and cue.start - until <= _TOUCHING
        shown, until = lines or shown, cue.end
        if lines[again:]:
            yield cue, lines[again:]


def _record(source: Source, cues: Iterable[_Cue]) -> Record:
    spoken, draft = list(_spoken(cues)), Draft(source)
    stops = sum(any(mark in line for line in lines for mark in TERMINALS) for _, lines in spoken)
    unpunctuated = stops < _UNPUNCTUATED * len(spoken)
    stopped, until = False, 0.0
    for cue, lines in spoken:
        parted, starts = unpunctuated or (stopped and cue.start - until >= _PAUSE), []
        for line in lines:
            starts.append(draft.add(line, PARAGRAPH if parted or _TURN.match(line) else " ")[0])
            parted, stopped = False, line.rstrip(CLOSERS + QUOTES).endswith(tuple(TERMINALS))
        draft.parts.append(Part(CUE, starts[0], draft.length, [cue.start, cue.end]))
        until = cue.end
    return draft.record()


SRT = Reader(read_srt, (".srt",), lambda source: _SRT.match(source.head))
WEBVTT = Reader(read_webvtt, (".vtt",), lambda source: source.head.startswith("WEBVTT"))
