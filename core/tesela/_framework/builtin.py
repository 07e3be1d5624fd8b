"""What the core offers, through the same hooks as any plugin."""

from tesela.hookspecs import Offers, hookimpl


@hookimpl
def register_rule_sets() -> Offers:
    return {
        "grammar": "tesela.languages:Grammar",
        "headings": "tesela.text.numbering:HeadingRules",
        "senses": "tesela.senses.rules:SenseRules",
        "lexicon": "tesela.senses.rules:LexiconRules",
        "arguments": "tesela.patterns.rules:ArgumentRules",
    }


@hookimpl
def register_stages() -> Offers:
    return {
        "network": "tesela.network.stage:STAGE",
        "dictionary": "tesela.senses.stage:STAGE",
        "vectors": "tesela.senses.vectors_stage:STAGE",
    }


@hookimpl
def register_commands() -> Offers:
    return {
        "annotate": "tesela.cli.annotate:annotate",
        "explain": "tesela.cli.explain:explain",
        "index": "tesela.cli.index:index",
        "patterns": "tesela.cli.patterns:patterns",
        "evaluate": "tesela.cli.evaluate:evaluate",
        "run": "tesela.cli.run:run",
        "build network": "tesela.cli.build_network:build_network",
        "build pack": "tesela.cli.build_pack:build_pack",
        "plugins": "tesela.cli.plugins:plugins",
        "new-plugin": "tesela.cli.new_plugin:new_plugin",
    }
