"""The settings of `tesela_domains`."""

from typing import Literal

from pydantic import Field

from tesela.settings import Settings


class DomainSettings(Settings):
    """How segments are gathered into domains and themes, and labelled with them."""

    component = "tesela_domains.component:DomainLearner"
    assigns = ("doc.spans",)
    requires = ("token.pos", "token.lemma", "doc.spans")
    score_weights = {"domains_ami": 1.0, "themes_ami": None}

    method: Literal["default", "paper"] = Field(
        default="default", description="`paper` is Ferret and Grau's aggregation."
    )
    spans_key: str = Field(default="segments", description="The span group to label.")
    names: bool | None = Field(
        default=None, description="Whether names are topic words. Default: yes, but not in `paper`."
    )
    inferred_words: bool = Field(
        default=True, description="Whether the network adds to what a segment's own words say."
    )
    min_words: int = Field(
        default=3, ge=1, description="A segment with fewer distinct topic words is not learned."
    )
    join_similarity: float = Field(
        default=0.23, gt=0, le=1, description="Segments this alike share a domain."
    )
    label_similarity: float = Field(
        default=0.15, gt=0, le=1, description="A segment less like every domain gets no label."
    )
    theme_resolution: float = Field(
        default=1.15, gt=0, description="Higher gives more and narrower themes."
    )

    threshold: float = Field(
        default=0.25, ge=0, le=1, description="`paper`: the similarity to join or take a label."
    )
    min_weight: float = Field(default=0.1, ge=0, description="`paper`: lighter words are ignored.")
    inferred_weight: float = Field(
        default=0.5, gt=0, description="`paper`: what an inferred word counts for."
    )
    inferred_share: float = Field(
        default=0.75,
        gt=0,
        le=1,
        description="`paper`: the share of positions that must select an inferred word.",
    )
    window: int = Field(
        default=19, ge=2, description="`paper`: the window that selects inferred words."
    )

    @property
    def counts_names(self) -> bool:
        """`names`, or else what the method prefers."""
        return self.method != "paper" if self.names is None else self.names
