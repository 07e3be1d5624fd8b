"""The settings of `tesela_voter`."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from tesela.settings import Settings


class VoterSettings(Settings):
    """Gives each chunk the type that its voters support."""

    component = "tesela_voter.component:VotingCombiner"
    writes = "types"
    assigns = ("doc.spans", "span._.tesela_confidence", "span._.tesela_votes")
    requires = ("doc.spans", "token.pos", "token.lemma")
    score_weights = {"types_accuracy": 1.0, "types_precision": 0.0}
    own_resources = ("terms", "taught")

    method: Literal["learned", "plurality"] = Field(
        "learned", description="Weigh graded votes, or count one vote a voter as the paper does."
    )
    ontology: str | None = Field(
        None, description="An ontology's name or YAML file. Default: the language's."
    )
    voters: list[str] | None = Field(
        None, min_length=1, description="Who votes. Default: all that can, but those on request."
    )
    also: list[str] = Field([], description="Voters to add that vote only on request.")
    without: list[str] = Field([], description="Voters to leave out.")
    weights: dict[str, Annotated[float, Field(ge=0)]] = Field(
        {}, description="A factor on each named voter's say; 0 leaves it out."
    )
    min_confidence: float = Field(
        0.0, ge=0, le=1, description="A less certain type gives way to an ancestor, or to UNKNOWN."
    )
    min_votes: int = Field(1, ge=1, description="How many voters must agree: the paper's k.")
    ents: bool = Field(
        False, description="Also write the typed names to `doc.ents`, around the entities there."
    )
    encoder_model: str | None = Field(
        None, description="A folder with the encoder's model. Default: from the Hugging Face hub."
    )
    chunks_key: str = Field("chunks", description="The span group to type.")
    spans_key: str = Field("types", description="The span group to write.")

    @model_validator(mode="before")
    @classmethod
    def _migrate(cls, config: Any) -> Any:
        """A pipeline that release 0.1 saved may name `topic`, which is now part of `context`."""
        if not isinstance(config, dict):
            return config
        config = dict(config)
        if isinstance(voters := config.get("voters"), list):
            config["voters"] = ["context" if name == "topic" else name for name in voters]
        if isinstance(without := config.get("without"), list):
            config["without"] = [name for name in without if name != "topic"]
        if isinstance(weights := config.get("weights"), dict):
            config["weights"] = {name: say for name, say in weights.items() if name != "topic"}
        return config
