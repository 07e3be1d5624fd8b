import pytest

import tesela
from tesela.patterns import ArgumentFinder
from tesela.patterns.reading import read_occurrences


@pytest.fixture
def read(typed):
    def read(text, verb, lang="es"):
        finder = ArgumentFinder(lang, tesela.ontology("cpa"))
        return read_occurrences(finder, [typed(text, lang)], verb)[0]

    return read


def roles(line, field="word"):
    return {argument.role: getattr(argument, field) for argument in line.arguments}


def test_a_recipient_is_indirect_with_a_preposition_or_without(read):
    text = "Ana dio una camisa al sastre. Luis le dio el vestido. Luis llegó a Lugo."
    first, second = read(text, "dar")
    assert roles(first) == {"subject": "Ana", "object": "camisa", "indirect": "sastre"}
    assert roles(second, "type")["indirect"] == "Human"
    assert roles(read(text, "llegar")[0]) == {"subject": "Luis", "a": "Lugo"}


def test_a_passive_with_two_objects(read):
    (line,) = read("The girl was denied a shirt.", "deny", "en")
    assert roles(line) == {"indirect": "girl", "object": "shirt"}


def test_forms_are_as_a_dictionary_cites_them(read):
    assert (
        roles(read("Ann shook her old head.", "shake", "en")[0], "form")["object"] == "one's head"
    )
    (line,) = read("Anne jeta un coup d'œil sur la robe.", "jeter", "fr")
    assert roles(line, "form") == {"subject": "", "object": "un coup d'œil", "sur": "sur la robe"}


def test_a_pronoun_has_the_nearest_noun_that_agrees(read):
    (line,) = read("Ana vio la camisa y el vestido. La abuela la vendió.", "vender")
    assert roles(line, "antecedent")["object"] == "camisa"


def test_an_antecedent_is_never_from_another_doc(typed):
    docs = [typed("Ana vio la camisa."), typed("Luis la vendió.")]
    found = read_occurrences(ArgumentFinder("es", tesela.ontology("cpa")), docs, "vender")
    assert not found[0] and roles(found[1][0], "antecedent")["object"] == ""


def test_the_sequel_is_marked(read):
    text = "El niño rompió a llorar."
    (line,) = read(text, "romper")
    assert (line.sequel, roles(line)["sequel"]) == ("a INF", "llorar")
    assert [text[start:end] for _, start, end in line.marks] == ["a"]


@pytest.mark.parametrize(
    ("text", "verb"),
    [
        ("They closed a coal-fired plant.", "fire"),
        ("The plant is gas-fired.", "fire"),
        ("She mended the broken window.", "break"),
        ("It has a built-in lamp.", "build"),
        ("They left, including the tailor.", "include"),
    ],
)
def test_a_participial_adjective_is_no_occurrence(read, text, verb):
    assert read(text, verb, "en") == []


@pytest.mark.parametrize(
    ("text", "doubtful"),
    [
        ("These are the charges he denies.", True),
        ("She would not confirm or deny.", True),
        ("It is hard to deny.", True),
        ("He denies it.", False),
    ],
)
def test_an_object_that_may_be_elsewhere(read, text, doubtful):
    assert read(text, "deny", "en")[0].doubtful == doubtful
