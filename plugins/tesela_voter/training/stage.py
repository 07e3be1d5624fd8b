"""The `typing` stage of a pack."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from pydantic import Field

from tesela.errors import InputError
from tesela.network import Network
from tesela.packs import Build, Stage
from tesela.schema import Schema
from tesela.services import catalogue
from tesela.votes import Reviser, Voter
from tesela_voter.context.voter import ContextVoter
from tesela_voter.election import first_votes
from tesela_voter.familiarity import Familiarity, count_words
from tesela_voter.model import TypingModel, starting_weights
from tesela_voter.names.voter import NameVoter
from tesela_voter.training.examples import Batch, excerpts
from tesela_voter.training.precedents import subjects_of
from tesela_voter.training.stacking import stack
from tesela_voter.training.voters import train_precedents, train_usage
from tesela_voter.training.workshop import RESOURCES, RULES, Workshop
from tesela_voter.voters.trained import trained_voters

TRAINED = ["usage", "precedent"]
MODELS = {"context": ContextVoter, "name": NameVoter}
FOLDS = 6


class Options(Schema):
    """The recipe's `options.typing`."""

    words: int = Field(2_000_000, ge=0, description="Words of plain text to tell gold text from.")
    balanced_gold: bool = Field(
        False, description="Whether the gold text spans the genres, so that it holds for any text."
    )
    gold_nouns: bool = Field(True, description="Whether to learn from gold labels of common nouns.")
    gold_names: bool = Field(True, description="Whether to learn from the gold labels of names.")


def train_typing(build: Build) -> None:
    """Train what the recipe has data for. The rest keeps the language-neutral weights."""
    options = build.options(Options)
    shop = Workshop.of(build)
    if shop is None:
        build.report("Nothing to learn from: that takes chunk rules, and a dictionary or leads.")
        return
    label, (lexicons, revisers) = shop.label, _untrained_voters(build, shop)
    rows = list(build.rows("types")) if options.gold_nouns or options.gold_names else []
    cuts = [len(rows) * fold // FOLDS for fold in range(FOLDS + 1)]
    folds = [list(label(rows[start:end])) for start, end in pairwise(cuts)]
    if rows and not any(len(batch.labelled) for fold in folds for batch in fold):
        raise InputError(
            "The `types` source labels no noun. Each row needs `spans` with a `label`, and with a "
            "`start` and an `end` that count the characters of its `text`."
        )
    if not (options.gold_nouns and options.gold_names):
        folds = [[batch.only(names=options.gold_names) for batch in fold] for fold in folds]
    gold, start = [batch for fold in folds for batch in fold], starting_weights(lexicons)
    model = TypingModel(start, {})
    if gold:
        network = build.resource("network")
        subjects = subjects_of(Network.load(network) if network else None)

        def train(batches: Sequence[Batch]) -> TypingModel:
            return TypingModel(start, train_usage(batches), train_precedents(batches, subjects))

        ballots = []
        for fold in folds:
            rest = [batch for batch in gold if batch not in fold]
            voters = lexicons | trained_voters(train(rest))
            ballots += [first_votes(voters, batch.mentions, {}) for batch in fold]
        weights, names = stack(gold, ballots, revisers, start)
        model = replace(train(gold), weights=weights, names=names)
        if not options.balanced_gold:
            plain = label({"text": text} for text in excerpts(build.texts("corpus"), options.words))
            familiarity = Familiarity.from_counts(_words(gold), _words(plain), len(rows))
            model = replace(model, familiarity=familiarity)
    model.save(build.output)
    build.report(f"Trained voters: {', '.join(trained_voters(model)) or 'none'}")
    labelled = sum(len(batch.labelled) for batch in gold)
    build.report(f"Weights from {labelled:,} gold labels" if gold else "Language-neutral weights")


def _untrained_voters(build: Build, shop: Workshop) -> tuple[dict[str, Voter], dict[str, Reviser]]:
    """Those of the default that have weights. A model is this pack's own, not an installed one."""
    weighed = starting_weights([])
    voters = shop.voters(
        name
        for name in catalogue().names("voter")
        if name in weighed
        and name not in (*TRAINED, *MODELS)
        and not getattr(catalogue().get("voter", name), "on_request", False)
    )
    voters |= {name: make(shop.host) for name, make in MODELS.items() if build.resource(name)}
    return (
        {name: voter for name, voter in voters.items() if not isinstance(voter, Reviser)},
        {name: voter for name, voter in voters.items() if isinstance(voter, Reviser)},
    )


def _words(batches: Iterable[Batch]) -> Counter[int]:
    counts: Counter[int] = Counter()
    for batch in batches:
        counts.update(count_words(batch.mentions.tokens))
    return counts


STAGE = Stage(
    train_typing,
    sources=("types", "corpus"),
    resources=(*RESOURCES, *MODELS),
    rules=RULES,
    version=3,
)
