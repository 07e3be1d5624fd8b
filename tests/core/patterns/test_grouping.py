from functools import cache
from math import log2

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tesela
from tesela.patterns import ArgumentFinder, find_patterns
from tesela.patterns.association import Fillers, attraction, log_dice
from tesela.patterns.grouper import Grouper
from tesela.patterns.likeness import Likeness, average_link
from tesela.patterns.occurrences import Argument, Occurrence

CPA = tesela.ontology("cpa")


@cache
def grouper(lang="en", ontology="cpa"):
    return Grouper(ArgumentFinder(lang, tesela.ontology(ontology)))


def filler(role, text):
    """`the law/Rule` is a noun, `/Human` a name, and `it` or `it>door` a pronoun."""
    form, slash, type_ = text.partition("/")
    if not slash:
        word, _, antecedent = text.partition(">")
        return Argument(role, word, None, 0, 0, "pronoun", "", antecedent)
    if not form:
        return Argument(role, "Name", type_, 0, 0, "name")
    before = "" if role in ("subject", "object", "indirect") else f"{role} "
    return Argument(role, form.split()[-1], type_ or None, 0, 0, "noun", before + form)


def lines(count, object=None, subject="/Human", *, slots=(), **fields):
    roles = {"subject": subject, "object": object, **dict(slots)}
    arguments = tuple(filler(role, text) for role, text in roles.items() if text)
    return [Occurrence("v", 0, 0, arguments=arguments, **fields)] * count


def each(count, words, type_):
    return [line for word in words.split() for line in lines(count, f"the {word}/{type_}")]


def grouped(*parts, min_share=0.02, verb="v", lang="en"):
    found = [line for part in parts for line in part]
    groups = grouper(lang).group(verb, found, Fillers(found), min_share)
    other = len(found) - sum(len(group.members) for group in groups)
    return {group.text: len(group.members) for group in groups} | (
        {"other": other} if other else {}
    )


GARMENTS = each(3, "shirt coat skirt jacket dress sweater", "Garment")


def test_the_measures_of_association():
    assert log_dice(10, 10, 10) == 14
    assert log_dice(5, 10, 30) == 14 + log2(1 / 4)
    # One in ten here, against 9.5 + 0.5 in 900 + 100 elsewhere.
    assert attraction(10, 100, 19.5, 1000) == pytest.approx(10)


def test_average_link_weighs_its_items():
    likeness = np.array([[1, 0.9, 0.6], [0.9, 1, 0.2], [0.6, 0.2, 1]], np.float32)
    assert average_link(likeness, np.array([1, 1, 1]), 0.45) == [[0, 1], [2]]
    assert average_link(likeness, np.array([3, 1, 1]), 0.45) == [[0, 1, 2]]


def test_kinship_is_by_any_sense():
    kin = Likeness("en").kinship(["promise", "word", "chrysanthemum", "zzzz"])
    assert kin[0, 1] == kin[1, 0] == 1
    assert not kin[2:, :2].any()


def test_people_alternate_and_other_subjects_part():
    subjects = {"/Human": 30, "/Institution": 20, "/Computer": 25}
    found = grouped(*(lines(count, "/Plan", subject) for subject, count in subjects.items()))
    assert found == {"[[Human | Institution]] v [[Plan]]": 50, "[[Computer]] v [[Plan]]": 25}


def test_a_word_says_more_than_a_vague_type():
    found = grouped(GARMENTS, lines(9, "the silence/Property"), lines(7, "fire/Fire"))
    assert found == {
        "[[Human]] v [[Garment]]": 18,
        "[[Human]] v {the silence}": 9,
        "[[Human]] v {fire}": 7,
    }


def test_like_words_make_a_lexical_set():
    found = grouped(each(4, "law rule", "Entity"), each(3, "leg arm", "Part"), GARMENTS)
    assert found["[[Human]] v {law | rule}"] == 8
    assert found["[[Human]] v {arm | leg}"] == 6


def test_a_head_a_word_and_a_chrysanthemum_stay_apart():
    words = {"head": "Head", "word": "Word", "chrysanthemum": "Plant Part"}
    for count in (1, 2, 5):
        found = [line for word, type_ in words.items() for line in each(count, word, type_)]
        groups = grouper().group("v", found, Fillers(found), 0.02)
        assert all(len({found[i].arguments[1].word for i in g.members}) == 1 for g in groups)


def test_a_word_that_every_verb_has_is_no_collocate():
    found = [*GARMENTS, *lines(4, "the thing/Entity")]
    corpus = Fillers([*found, *lines(400, "the thing/Entity"), *lines(600, "/Human")])
    texts = [group.text for group in grouper().group("v", found, corpus, 0.02)]
    assert texts == ["[[Human]] v [[Garment]]"]


def test_an_idiom_is_apart_from_the_free_uses_of_its_noun():
    idiom = lines(8, "paso/", slots={"a": "/Event"})
    found = grouped(idiom, lines(9, "un paso/Action"), lang="es")
    assert found == {"[[Human]] v {un paso}": 9, "[[Human]] v {paso} a [[Event]]": 8}


def test_a_pronoun_goes_with_its_antecedent_or_a_likely_pattern_or_none():
    boxes = each(3, "box bag jar basket bottle", "Container")
    assert grouped(GARMENTS, lines(5, "it")) == {"[[Human]] v [[Garment]]": 23}
    assert grouped(GARMENTS, boxes, lines(5, "it>box"))["[[Human]] v [[Container]]"] == 20
    assert grouped(lines(9, "/Human"), lines(5, "it"))["[[Human]] v [[?]]"] == 5


def test_a_missed_object_makes_no_intransitive_pattern():
    assert grouped(GARMENTS, lines(9, doubtful=True)) == {"[[Human]] v [[Garment]]": 18, "other": 9}
    assert "[[Human]] v" not in grouped(GARMENTS * 5, lines(5))
    assert grouped(GARMENTS, lines(9))["[[Human]] v"] == 9
    assert grouped(lines(20), lines(3, doubtful=True)) == {"[[Human]] v": 23}


def test_only_a_regular_preposition_enters_a_pattern():
    found = grouped(lines(60, slots={"of": "/Human"}), lines(2, slots={"by": "/Tree"}), lines(38))
    assert found == {"[[Human]] v of [[Human]]": 60, "[[Human]] v": 40}


def test_a_place_is_an_argument_only_of_a_verb_that_needs_one():
    found = lines(20, slots={"in": "/Geopolitical Area"}), lines(10)
    assert grouped(*found, verb="sing") == {"[[Human]] sing": 30}
    assert grouped(*found, verb="live")["[[Human]] live in [[Geopolitical Area]]"] == 20


def test_an_indirect_object_is_optional_and_stands_where_the_language_has_it():
    found = lines(10, "/Money", slots={"indirect": "/Human"}), lines(10, "/Money")
    assert grouped(*found) == {"[[Human]] v ([[Human]]) [[Money]]": 20}
    assert grouped(*found, lang="es") == {"[[Human]] v [[Money]] (a [[Human]])": 20}


def test_a_lone_dative_is_the_object_of_a_verb_that_takes_people():
    datives = lines(10, slots={"indirect": "/Human"})
    assert grouped(datives, lines(12, "/Human"), lang="es") == {"[[Human]] v [[Human]]": 22}
    assert grouped(datives, lang="es") == {"[[Human]] v a [[Human]]": 10}


def test_rare_patterns_are_counted_together():
    found = grouped(lines(95, "/Garment"), lines(3, "/Wind"), lines(2, None, "/Dog"), min_share=0.1)
    assert found == {"[[Human]] v [[Garment]]": 95, "other": 5}


words = st.sampled_from(["law", "rule", "door", "fire", "head", "zzz"])
nouns = st.builds(
    "{}{}/{}".format, st.sampled_from(["", "the "]), words, st.sampled_from(["", *CPA.types])
)
fillers = nouns | st.sampled_from([None, "it", "it>door", "her", "/Human", "/Geopolitical Area"])
parts = st.lists(
    st.builds(
        lines,
        st.integers(1, 20),
        fillers,
        fillers,
        slots=st.dictionaries(st.sampled_from(["indirect", "in", "of", "with"]), fillers),
        sequel=st.sampled_from(["", "", "", "CLAUSE", "to INF"]),
        fixed=st.sampled_from(["", "", "", "up"]),
        doubtful=st.booleans(),
    ),
    max_size=12,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(parts, st.sampled_from([0, 0.02, 0.3, 1]), st.randoms())
def test_each_line_is_in_one_pattern_at_most_in_any_order(parts, min_share, random):
    found = [line for part in parts for line in part]
    groups = grouper().group("v", found, Fillers(found), min_share)
    members = [index for group in groups for index in group.members]
    assert len(members) == len(set(members))
    assert all(len(group.members) >= min_share / 4 * len(found) for group in groups)
    order = random.sample(range(len(found)), len(found))
    again = grouper().group("v", [found[index] for index in order], Fillers(found), min_share)
    assert [g._replace(members=sorted(order[i] for i in g.members)) for g in again] == groups


@settings(max_examples=40, derandomize=True, deadline=None)
@given(parts, parts)
def test_filing_a_line_does_not_depend_on_the_other_new_lines(examples, parts):
    new = [part[0] for part in parts]
    assert grouper().file(examples, new) == [grouper().file(examples, [n])[0] for n in new]


def test_new_lines_are_filed_by_word_type_likeness_and_shape():
    examples = [
        GARMENTS,
        lines(6, "the silence/Property"),
        [*each(2, "law rule", "Rule"), *each(1, "promise", "Speech Act")],
        lines(5, "/Plan", slots={"into": "account/"}),
        lines(4, None, "/Human"),
        lines(4, None, "/Machine"),
        [],
    ]
    expected = {
        0: [*each(1, "scarf", "Garment"), *each(1, "boot", "Footwear"), *lines(1, "it>shirt")],
        1: lines(1, "the silence/Sound"),
        2: [*each(1, "regulation", "Rule"), *each(1, "statute", "Entity")],
        3: lines(1, "/Plan", slots={"into": "account/"}),
        4: lines(1, slots={"in": "/Building"}),
        5: lines(1, None, "/Engine"),
        None: [
            *each(1, "beauty", "Property"),
            *each(1, "horse", "Horse"),
            *lines(1, "/Plan"),
            *lines(1, "the shirt/Garment", fixed="up"),
            *lines(1, sequel="CLAUSE"),
        ],
    }
    for index, new in expected.items():
        assert grouper().file(examples, new) == [index] * len(new)


def patterns_of(verb, doc, **options):
    return {pattern.text: pattern.count for pattern in find_patterns(verb, [doc], **options).listed}


def test_two_senses_with_their_words_and_lines(typed):
    text = (
        "La abuela bordó una camisa. El vestido fue bordado por Ana. Bordamos dos camisas. "
        "La actriz bordó su actuación. El sastre ha bordado el concierto."
    )
    entry = find_patterns("Bordar", [typed("Nada."), typed(text)], lines=2)
    garment, performance = entry.patterns
    assert (garment.text, garment.count, garment.share) == ("[[Human]] bordar [[Garment]]", 3, 0.6)
    assert (performance.text, performance.count) == ("[[Human]] bordar [[Performance]]", 2)
    assert garment.passives == 1
    assert garment.slots[1].words == (("camisa", 2), ("vestido", 1))
    assert len(garment.lines) == 2
    for line in performance.lines:
        assert line.id == "2"
        assert text[line.start - len(line.left) :].startswith(line.left + line.verb + line.right)
        assert [text[a.start : a.end] for a in line.arguments] == [a.word for a in line.arguments]


def test_idioms_reflexives_clauses_and_times(typed):
    doc = typed("El gobierno llevó a cabo el plan. El ministro lleva a cabo un plan.")
    assert patterns_of("llevar", doc) == {"[[Human | Institution]] llevar [[Plan]] {a cabo}": 2}
    assert patterns_of("levantar", typed("Ana se levantó.")) == {"[[Human]] levantarse": 1}
    assert patterns_of("decir", typed("Ana dijo que no.")) == {"[[Human]] decir [CLAUSE]": 1}
    doc = typed("Ana vivió en verano en Lugo. Luis cantó en verano en Lugo.")
    assert patterns_of("vivir", doc) == {"[[Human]] vivir en [[Geopolitical Area]]": 1}
    assert patterns_of("cantar", doc) == {"[[Human]] cantar": 1}
    doc = typed("Le maire s'est installé.", "fr")
    assert patterns_of("installer", doc) == {"[[Human]] s'installer": 1}
    doc = typed("She picked up the shirt.", "en")
    assert patterns_of("pick", doc) == {"[[Human]] pick {up} [[Garment]]": 1}


def test_a_config_can_replace_the_rules(typed, tmp_path):
    (tmp_path / "mine.yaml").write_text("marks: {object: ['noun (?= @)']}")
    config = {"rules": {"arguments": tmp_path / "mine.yaml"}}
    found = patterns_of("correr", typed("El perro corre mucho."), config=config)
    assert found == {"[[?]] correr [[Dog]]": 1}


def test_a_fixed_infinitive_and_a_free_one(typed):
    doc = typed("El ministro dio a conocer el plan. " * 4 + "El niño rompió a llorar.")
    assert patterns_of("dar", doc) == {"[[Human]] dar [[Plan]] {a conocer}": 4}
    assert patterns_of("echar", typed("El niño echó a correr. " * 4)) == {
        "[[Human]] echar {a correr}": 4
    }
    assert patterns_of("romper", doc) == {"[[Human]] romper a [INF]": 1}
