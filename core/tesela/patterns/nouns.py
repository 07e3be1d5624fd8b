"""Which typed span each token of a batch stands for."""

from dataclasses import dataclass, replace

import numpy as np

from tesela.arrays import Bools, Ints
from tesela.errors import ConfigError, PipelineError
from tesela.extensions import key_of
from tesela.mentions import Mentions
from tesela.senses.ontologies import UNKNOWN, Ontology
from tesela.tokens import Tokens


@dataclass(frozen=True)
class Nouns:
    """The typed spans of a batch. A whole name counts as one noun, whatever is nested in it."""

    mentions: Mentions
    types: Ints
    """Each mention's index in the ontology, or -1. The last item is for no mention."""
    mention_of: Ints
    """For each token, the name that it is in or the phrase that it heads, or -1."""

    @classmethod
    def of(
        cls, tokens: Tokens, ontology: Ontology, head: str, capital_nouns: bool = False
    ) -> "Nouns":
        """Read the main group of types, whose labels must be the ontology's."""
        if any(key_of(doc, "types") not in doc.spans for doc in tokens.docs):
            raise PipelineError(
                "Patterns need doc.spans['types']. Annotate the texts with `tesela.load(lang)`, "
                "or add tesela_chunker and tesela_voter to the pipeline."
            )
        groups = [doc.spans[key_of(doc, "types")] for doc in tokens.docs]
        labels = [span.label_ for group in groups for span in group]
        index = {label: _index(ontology, label) for label in dict.fromkeys(labels)}
        mentions = Mentions.from_chunks(tokens, groups, head=head)
        # Files keep types and not chunks, so a name is told by its look, however it came.
        capitalised = tokens.forms["capitalised"]
        if capital_nouns:  # As in German, where a capital says nothing of a noun.
            capitalised = capitalised & ~tokens.has_pos("NOUN")
        late = capitalised[mentions.end - 1] & (mentions.end - mentions.start > 1)
        inner = capitalised[mentions.start] & ~tokens.sent_start[mentions.start]
        proper = mentions.proper | inner | (late & capitalised[mentions.start])
        mention_of = np.full(len(tokens), -1)
        mention_of[mentions.head] = np.arange(len(mentions))
        mention, token = mentions.members
        # A title that holds a verb is a sentence with arguments of its own.
        verbal = (tokens.has_pos("VERB") & ~capitalised)[token]
        whole = (proper & (np.bincount(mention, verbal, len(mentions)) == 0))[mention]
        order = np.argsort((mentions.end - mentions.start)[mention[whole]], kind="stable")
        mention_of[token[whole][order]] = mention[whole][order]  # The longest is written last.
        types = np.array([*(index[label] for label in labels), -1], np.int64)
        return cls(replace(mentions, proper=proper), types, mention_of)

    @property
    def head_of(self) -> Ints:
        """The head of each token's noun, or -1."""
        return np.append(self.mentions.head, -1)[self.mention_of]

    @property
    def in_name(self) -> Bools:
        """Which tokens belong to a name."""
        return np.append(self.mentions.proper, False)[self.mention_of]


def _index(ontology: Ontology, label: str) -> int:
    if label != UNKNOWN and label not in ontology:
        raise ConfigError(
            f"The texts have the type {label!r}, which is not in the ontology {ontology.name!r}. "
            "Name the ontology that they were annotated with: --ontology NAME."
        )
    return -1 if label == UNKNOWN else ontology.index(label)
