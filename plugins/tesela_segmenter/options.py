"""The options of a recipe's `segmenter` stage."""

from pydantic import Field

from tesela.schema import Schema


class SegmenterOptions(Schema):
    """The options of a recipe's `segmenter` stage."""

    steps: int = Field(1500, ge=1, description="The most training steps, of about 2,500 sentences.")
    rate: float = Field(
        1e-4,
        gt=0,
        description="How fast the layers learn. Raise it only if the sources have every genre, "
        "or the model forgets the others.",
    )
    afresh: bool = Field(False, description="Start from random weights, not from another pack's.")
    subsections: bool = Field(
        False, description="Long articles in `sections` are divided at their subsections too."
    )
