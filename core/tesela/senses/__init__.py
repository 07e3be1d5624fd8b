"""Word senses in a form that no language and no ontology owns: WordNet's noun synsets."""

from tesela.senses.concepts import Inventory, inventory
from tesela.senses.dictionary import Dictionary
from tesela.senses.lookup import Lookup, Senses, numerals
from tesela.senses.phrases import WELL_ATTESTED, find_phrases
from tesela.senses.wordnet import WordNet, read_lemmas

__all__ = [
    "WELL_ATTESTED",
    "Dictionary",
    "Inventory",
    "Lookup",
    "Senses",
    "WordNet",
    "find_phrases",
    "inventory",
    "numerals",
    "read_lemmas",
]
