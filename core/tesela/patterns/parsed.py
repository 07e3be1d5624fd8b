"""Read a verb's arguments off a dependency parse, in UD's labels or those of spaCy's English."""

from collections.abc import Callable, Iterator

from spacy.tokens import Token

from tesela.patterns.clauses import Clause, Sequel

Marked = Callable[[Token, str], bool]
"""Whether a token is in one of the classes of the `arguments` rule set."""

_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "DET", "ADJ", "SYM", "X")
_MAX_STEPS = 20
_SMALL_CLAUSES = ("INF", "ING", "ADJ", "NOUN")


def parsed_clause(verb: Token, marked: Marked, shift: int = 0) -> Clause:
    """The verb's clause, with `shift` added to each index."""
    clause = Clause(verb.i + shift, passive=_is_passive(verb, marked))
    subject, object_ = _subject(verb, marked), None
    for child in verb.children:
        label, preposition = _label(child), _preposition(child)
        if marked(child, "reflexive_pronoun") or _is_reflexive(child, verb):
            clause.reflexive = not clause.passive and child.dep_ != "expl:impers"
        elif child.dep_ in ("prt", "compound:prt"):
            clause.particle = child.i + shift
        elif preposition is None and _is_indirect(child, marked):
            clause.indirect = child.i + shift
        elif label in ("obj", "dobj", "compound") and not _is_oblique(child, preposition, marked):
            # Of `lo vio a Juan`, the noun says more than the pronoun.
            object_ = child if object_ is None or object_.pos_ == "PRON" else object_
        elif clause.sequel is None and (sequel := _sequel(child, marked)):
            clause.sequel, predicate, link = sequel
            clause.predicate = predicate.i + shift
            clause.link = None if link is None else link.i + shift
            if label == "ccomp" and clause.sequel in _SMALL_CLAUSES:
                # spaCy's English makes `him` the subject of `go` in `let him go`.
                object_ = next(iter(_children(child, "nsubj")), object_)
    attached = _attached(clause, verb, marked)
    object_ = attached if object_ is None else object_
    for preposition, head in _prepositional(verb, object_ if marked(verb, "takes_of") else None):
        by_whom = "agent" in (preposition.dep_, head.dep_.partition(":")[2])
        if clause.passive and (by_whom or marked(preposition, "agent_preposition")):
            clause.agent = head.i + shift if clause.agent is None else clause.agent
        elif head.pos_ == "VERB" and clause.sequel is None and marked(preposition, "linking_word"):
            clause.sequel = "INF" if "Inf" in head.morph.get("VerbForm", []) else "ING"
            clause.predicate, clause.link = head.i + shift, preposition.i + shift
        elif head != object_ and head.i + shift != clause.predicate:
            clause.complements.append((preposition.i + shift, head.i + shift))
    noun = _modified(verb)
    for role, token in (("subject", subject), ("object", object_)):
        if token is not None:
            setattr(clause, role, token.i + shift)
            if noun is not None and marked(token, "relative"):
                clause.antecedents[token.i + shift] = noun.i + shift
    if noun is not None and subject is None and _is_bare_participle(verb):
        clause.modified = noun.i + shift
    clause.personal = subject is None and _person(verb) in ("1", "2")
    clause.doubtful = object_ is None and _may_have_gap(verb, subject, marked)
    return clause


def is_attributive(verb: Token) -> bool:
    """Whether a verb's form stands before a noun as an adjective does: `a broken window`."""
    return _label(verb) in ("amod", "compound") and verb.i < verb.head.i


def _is_indirect(child: Token, marked: Marked) -> bool:
    if _label(child) in ("iobj", "dative"):
        return child.pos_ in _NOMINAL and not marked(child, "adverbial_pronoun")
    return _label(child) in ("obj", "obl", "expl") and marked(child, "dative")


def _may_have_gap(verb: Token, subject: Token | None, marked: Marked) -> bool:
    """`the charges he denies`, `hard to deny`, `confirm or deny it`."""
    if marked(verb, "speech"):  # Its quotation may be another sentence.
        return True
    describes = _modified(verb) is not None and not _is_bare_participle(verb)
    if describes and (subject is None or not marked(subject, "relative")):
        return True
    if _label(verb) in ("xcomp", "ccomp", "advcl") and verb.head.pos_ == "ADJ":
        return not _children(verb, "nsubj")
    joined = [*_children(verb, "conj"), *[verb.head] * (_label(verb) == "conj")]
    return any(abs(other.i - verb.i) == 2 and _children(other, "obj", "dobj") for other in joined)


def _label(token: Token) -> str:
    return token.dep_.partition(":")[0]


def _children(token: Token, *labels: str) -> list[Token]:
    return [child for child in token.children if _label(child) in labels]


def _preposition(token: Token) -> Token | None:
    return next((child for child in _children(token, "case") if child.i < token.i), None)


def _attached(clause: Clause, verb: Token, marked: Marked) -> Token | None:
    """Read the pronouns that a tokenizer left on the verb. It is itself the object if one is."""
    clause.reflexive |= marked(verb, "with_se") and not marked(verb, "with_object")
    if clause.indirect is None and marked(verb, "with_dative"):
        clause.indirect = clause.verb
    return verb if marked(verb, "with_object") else None


def _prepositional(verb: Token, object_: Token | None) -> Iterator[tuple[Token, Token]]:
    """The verb's phrases, and those that a parser hung on an `object_` though they are its."""
    for child in [] if object_ is None else _children(object_, "nmod"):
        if (case := _preposition(child)) is not None:
            yield case, child
    for child in verb.children:
        if (
            _label(child) in ("obl", "obj", "iobj", "compound")
            and (case := _preposition(child)) is not None
        ):
            yield case, child
        elif _label(child) in ("prep", "agent", "dative"):
            yield from ((child, head) for head in _children(child, "pobj")[:1])


def _is_oblique(child: Token, preposition: Token | None, marked: Marked) -> bool:
    """Some treebanks call every argument an object, even a dative or one with a preposition."""
    if preposition is None:
        predicative = child.pos_ == "ADJ" and not _children(child, "det")
        misplaced = _label(child) == "compound" and (child.pos_ != "NOUN" or child.i < child.head.i)
        return marked(child, "dative") or predicative or misplaced or child.pos_ not in _NOMINAL
    if not (marked(preposition, "object_marker") and marked(child, "animate")):
        return True
    siblings = [other for other in _children(child.head, "obj", "ccomp") if other != child]
    taken = any(_preposition(other) is None and other.pos_ != "PRON" for other in siblings)
    reflexive = any(marked(other, "reflexive_pronoun") for other in child.head.children)
    return taken or reflexive or marked(child.head, "goes_to")


def _person(verb: Token) -> str | None:
    words = (*_children(verb, "aux", "auxpass"), verb)
    finite = (word for word in words if "Fin" in word.morph.get("VerbForm", []))
    return next((person for word in finite for person in word.morph.get("Person", [])), None)


def _is_reflexive(child: Token, verb: Token) -> bool:
    if child.pos_ != "PRON" or _preposition(child) is not None:
        return False
    if child.dep_ in ("expl:pv", "expl:pass", "expl:impers"):
        return True
    # `nos vemos`: a pronoun in the verb's own person and number.
    person, number = child.morph.get("Person", []), child.morph.get("Number", [])
    same = person == [_person(verb)] != ["3"] and number == verb.morph.get("Number", [])
    return same and _label(child) in ("obj", "iobj", "expl")


def _is_bare_participle(verb: Token) -> bool:
    forms = verb.morph.get("VerbForm", [])
    return ("Part" in forms or "Ger" in forms) and not _children(verb, "aux", "auxpass", "mark")


def _is_passive(verb: Token, marked: Marked) -> bool:
    if any(child.dep_.endswith("pass") or child.dep_ == "agent" for child in verb.children):
        return True
    if "Part" not in verb.morph.get("VerbForm", []) or "Pres" in verb.morph.get("Tense", []):
        return False
    if auxiliaries := _children(verb, "aux"):
        return any(marked(word, "passive_auxiliary") for word in auxiliaries)
    if _label(verb) == "conj" and verb.head.i < verb.i:
        return not _children(verb, "obj", "dobj") and _is_passive(verb.head, marked)
    return not _children(verb, "obj", "dobj")


def _subject(verb: Token, marked: Marked) -> Token | None:
    """The verb's own subject, or else that of the verb that it is joined to or depends on."""
    for _ in range(_MAX_STEPS):
        existential = _children(verb, "expl") and _children(verb, "attr")
        if subjects := _children(verb, "nsubj", "nsubjpass") or existential:
            return subjects[0]
        if _label(verb) not in ("conj", "xcomp") or _children(verb, "csubj"):
            return None
        if _label(verb) == "xcomp" and not marked(verb.head, "keeps_subject"):
            if objects := _children(verb.head, "obj", "dobj", "iobj"):
                return objects[0]
            if marked(verb.head, "causative"):
                return None
        elif _label(verb) == "conj" and _person(verb) not in (None, _person(verb.head)):
            return None
        verb = verb.head
    return None


def _modified(verb: Token) -> Token | None:
    """The noun that the verb's clause describes."""
    for _ in range(_MAX_STEPS):
        if _label(verb) not in ("conj", "xcomp"):
            break
        verb = verb.head
    describes = _label(verb) in ("acl", "relcl", "amod") and verb.head.pos_ in _NOMINAL
    return verb.head if describes else None


def _sequel(child: Token, marked: Marked) -> tuple[Sequel, Token, Token | None] | None:
    """The kind of sequel that a verb's dependent is, its own word, and its preposition."""
    label, follows = _label(child), child.i > child.head.i
    links = [
        word for word in _children(child, "mark", "case", "aux") if marked(word, "linking_word")
    ]
    if label == "prep" and (inner := _children(child, "pcomp", "amod")):
        child, links, label = inner[0], [child], "xcomp"
    link = links[0] if links else None
    if label == "ccomp" and not follows:
        return "QUOTE", child, None
    words = (*_children(child, "aux", "auxpass", "cop"), child)
    forms = [form for word in words for form in word.morph.get("VerbForm", [])]
    is_verbal = child.pos_ in ("VERB", "AUX") or len(words) > 1
    if label not in ("ccomp", "xcomp", "acomp", "oprd", "attr"):
        # Treebanks call `a llorar` an adverbial clause as often as a complement.
        adjoined = label in ("advcl", "obl", "obj") and link is not None and is_verbal
        bare = label == "obj" and child.pos_ == "ADJ" and not _children(child, "det", "case")
        if not (follows and (bare or (adjoined and "Fin" not in forms))):
            return None
    if not is_verbal:
        return ("ADJ" if child.pos_ == "ADJ" else "NOUN"), child, link
    opening = next((word for word in child.subtree if word.pos_ not in ("PUNCT", "ADP")), child)
    if marked(opening, "asks") and label != "advcl":
        return "WH", opening, None
    if "Fin" in forms or any(word.tag_ == "MD" for word in words):
        return "CLAUSE", opening, link
    if "Inf" in forms:
        return "INF", child, link
    is_ing = "Ger" in forms or "Pres" in child.morph.get("Tense", [])
    return ("ING" if is_ing else "ADJ"), child, link
