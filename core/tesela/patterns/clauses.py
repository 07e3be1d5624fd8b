"""What is found around one occurrence of a verb."""

from dataclasses import dataclass, field
from typing import Literal

Sequel = Literal["CLAUSE", "WH", "QUOTE", "INF", "ING", "ADJ", "NOUN"]


@dataclass
class Clause:
    """A verb and the heads of its arguments, as token indices. The roles are the surface's.

    A pronoun that is written as part of the verb has the verb's own index.
    """

    verb: int
    subject: int | None = None
    object: int | None = None
    complements: list[tuple[int, int]] = field(default_factory=list)
    """(preposition, head) pairs."""
    agent: int | None = None
    """Who does the action of a passive."""
    modified: int | None = None
    """The noun that a participle describes, as in `a cloth embroidered by hand`."""
    particle: int | None = None
    sequel: Sequel | None = None
    """What follows beside or in place of an object: a clause of some kind, or a predicative."""
    antecedents: dict[int, int] = field(default_factory=dict)
    """The noun that each relative pronoun among the arguments stands for."""
    passive: bool = False
    reflexive: bool = False
    personal: bool = False
    """Whether the verb's own form shows that the speaker or the hearer is the subject."""
    indirect: int | None = None
    """An indirect object with no preposition: a dative pronoun, or the first of two objects."""
    predicate: int | None = None
    """The sequel's own verb, adjective or noun, or the word that opens a finite clause."""
    link: int | None = None
    """The preposition before the sequel."""
    doubtful: bool = False
    """Whether an object that was not found may yet be there."""

    def active(self) -> tuple[int | None, int | None]:
        """The subject and the object of the same clause in the active voice."""
        if not self.passive:
            return self.modified if self.subject is None else self.subject, self.object
        patients = (self.subject, self.modified, self.object)
        return self.agent, next((token for token in patients if token is not None), None)
