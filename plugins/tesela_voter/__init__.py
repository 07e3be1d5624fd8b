"""The voting combiner, and the voters that need no encyclopedia."""

from tesela import hookimpl


@hookimpl
def register_components() -> dict[str, str]:
    return {"tesela_voter": "tesela_voter.settings:VoterSettings"}


@hookimpl
def register_voters() -> dict[str, str]:
    return {
        "terms": "tesela_voter.voters.terms:TermsVoter",
        "dictionary": "tesela_voter.voters.dictionary:DictionaryVoter",
        "context": "tesela_voter.voters.trained:context",
        "name": "tesela_voter.names.voter:NameVoter",
        "usage": "tesela_voter.voters.trained:usage",
        "precedent": "tesela_voter.voters.trained:precedent",
        "ents": "tesela_voter.voters.ents:EntsVoter",
        "document": "tesela_voter.voters.document:DocumentVoter",
        "apposition": "tesela_voter.voters.apposition:AppositionVoter",
        "coordination": "tesela_voter.voters.apposition:CoordinationVoter",
    }


@hookimpl
def register_commands() -> dict[str, str]:
    return {"teach": "tesela_voter.taught.command:teach"}


@hookimpl
def register_rule_sets() -> dict[str, str]:
    return {
        "frames": "tesela_voter.names.rules:FrameRules",
    }


@hookimpl
def register_stages() -> dict[str, str]:
    return {
        "context": "tesela_voter.context.stage:STAGE",
        "name": "tesela_voter.names.stage:STAGE",
        "typing": "tesela_voter.training.stage:STAGE",
    }
