"""Learn narrow domains and broad themes from segments, and label segments with them."""

from tesela.hookspecs import Offers, hookimpl


@hookimpl
def register_components() -> Offers:
    return {"tesela_domains": "tesela_domains.settings:DomainSettings"}


@hookimpl
def register_rule_sets() -> Offers:
    return {
        "inflections": "tesela_domains.search:Inflections",
        "subjects": "tesela_domains.subjects:Subjects",
    }


@hookimpl
def register_stages() -> Offers:
    return {"domains": "tesela_domains.stage:STAGE"}


@hookimpl
def register_commands() -> Offers:
    return {
        "learn": "tesela_domains.commands:learn",
        "domains": "tesela_domains.commands:domains",
    }
