"""Tesela's segmenter: cuts a text where its subject changes."""

from tesela import hookimpl


@hookimpl
def register_components() -> dict[str, str]:
    return {"tesela_segmenter": "tesela_segmenter.settings:SegmenterSettings"}


@hookimpl
def register_stages() -> dict[str, str]:
    return {"segmenter": "tesela_segmenter.stage:STAGE"}


@hookimpl
def register_rule_sets() -> dict[str, str]:
    return {"markers": "tesela_segmenter.markers:MarkerRules"}
