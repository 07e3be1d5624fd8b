"""Readers of documents that are more than text: HTML, DOCX, PDF and subtitles."""
