"""The transformer voter of the `accurate` preset, which also teaches the packs."""

from tesela import hookimpl


@hookimpl
def register_voters() -> dict[str, str]:
    return {"encoder": "tesela_encoder.voter:EncoderVoter"}


@hookimpl
def register_stages() -> dict[str, str]:
    return {
        "encoder": "tesela_encoder.stage:STAGE",
        "distilled": "tesela_encoder.distilling:STAGE",
    }
