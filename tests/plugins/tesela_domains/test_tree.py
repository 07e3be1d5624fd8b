"""The hierarchy of topics, lone segments, and what bounds a store."""

import random
import shutil
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela.errors import ConfigError
from tesela_domains import grouping, sample
from tesela_domains.branching import agglomerate
from tesela_domains.folder import name_domain, open_domains

STORES = Path(__file__).parents[2] / "fixtures" / "stores"
ALL = ("football", "tennis", "flu", "banks", "cooking")


def invented(stem):
    return " ".join(f"{stem}{letter}" for letter in "abcdef")


def test_every_cut_shares_out_the_domains_and_divides_the_last(new_learner, corpus):
    learner = new_learner(join_similarity=0.6)
    learner.learn(corpus(*ALL))
    coarser = [set(learner.memory.domains)]
    for count in range(1, len(learner.domains) + 1):
        cut = [set(topic.numbers) for topic in learner.topics(count).values()]
        assert len(cut) == count and sum(map(len, cut)) == len(learner.memory.domains)
        assert all(any(part <= whole for whole in coarser) for part in cut)
        coarser = cut
    assert list(learner.topics(len(learner.themes))) == list(learner.themes)
    assert any({"gol", "raqueta"} <= set(topic.words) for topic in learner.topics(4).values())


@pytest.mark.parametrize("count", [0, -1, 2.5, "3", True])
def test_a_cut_needs_a_whole_number(new_learner, count):
    with pytest.raises(ConfigError, match="whole number"):
        new_learner().topics(count)


def test_topics_keep_their_ids_and_names_as_the_store_grows(new_learner, corpus):
    learner = new_learner()
    learner.learn(corpus("flu", "banks", "football"))
    before = {id_: topic.numbers for id_, topic in learner.topics(3).items()}
    for id_ in before:
        learner.domains.node(id_).name = f"Topic {id_}"
    learner.from_bytes(learner.to_bytes()).learn(corpus("flu", "cooking", seed=1))
    after = learner.topics(4)
    assert {id_: after[id_].numbers for id_ in before} == before
    assert all(after[id_].name == f"Topic {id_}" for id_ in before)


@given(st.lists(st.lists(st.sampled_from(ALL), min_size=1, max_size=3), min_size=2, max_size=4))
def test_every_id_that_a_cut_gave_still_leads_somewhere(new_learner, corpus, calls):
    learner, given_out = new_learner(join_similarity=0.6, inferred_words=False), set()
    for seed, topics in enumerate(calls):
        learner.learn(corpus(*topics, count=3, seed=seed))
        given_out |= {id_ for count in range(1, 6) for id_ in learner.topics(count)}
        assert all(learner.domains.node(id_).size for id_ in given_out)


@pytest.mark.parametrize("seed", range(5))
def test_joins_are_those_of_a_plain_search(seed):
    vectors = np.eye(6) + np.random.default_rng(seed).random((6, 6)) / 4
    found = agglomerate(vectors @ vectors.T, np.array([0, 0, 1, 1, 2, 2]))
    assert sorted(map(sorted, found[:3])) == [[0, 1], [2, 3], [4, 5]]

    def cost(pair):
        first, second = vectors[list(pair)]
        return np.linalg.norm(first) + np.linalg.norm(second) - np.linalg.norm(first + second)

    first = agglomerate(vectors @ vectors.T, np.zeros(6, int))[0]
    assert tuple(sorted(first)) == min(combinations(range(6), 2), key=cost)


def test_a_lone_segment_waits_until_another_joins_it(new_learner, corpus):
    learner = new_learner()
    report = learner.learn(corpus("flu", "banks") + corpus(invented("zor"), count=1))
    (lone,) = learner.domains.waiting
    assert report.new == list(learner.domains) == ["d1", "d2"] and len(learner.themes) == 2
    assert learner.domains[lone.id].size == 1
    assert learner.learn(corpus(invented("zor"), count=1, seed=1)).new == [lone.id]
    assert lone.id in list(learner.domains) and not learner.domains.waiting


def test_only_so_many_segments_wait(new_learner, corpus, monkeypatch):
    monkeypatch.setattr(grouping, "MOST_WAITING", 2)
    learner = new_learner()
    learner.learn(corpus("flu", "banks"))
    for stem in ("zor", "mug", "fen", "qua", "plis", "dri"):
        learner.learn(corpus(invented(stem), count=1))
    assert [domain.id for domain in learner.domains.waiting] == ["d6", "d7", "d8"]
    assert learner.domains["d3"].id in ("d1", "d2")
    assert sum(theme.size for theme in learner.themes.values()) == 18


def test_a_story_founds_a_domain_beside_its_subject(new_learner, corpus, make_doc, about):
    learner = new_learner()
    learner.learn(corpus(*ALL[1:]))
    flu = [" ".join(text.split()[:9]) for text in about("flu", 5, seed=2)]
    story = [make_doc(f"{text} {invented('Zor')}") for text in flu]
    report = learner.learn(story + corpus(*ALL[1:], seed=1))
    (new,) = report.new
    assert learner.domains[new].size == 5 and "Zora" in learner.domains[new].words


def test_more_of_an_old_subject_is_no_story(new_learner, corpus):
    learner = new_learner()
    learner.learn(corpus("flu", "banks", count=10))
    assert learner.learn(corpus("flu", count=40, seed=1)).new == []


def test_the_sample_is_the_same_in_any_order(new_learner, corpus, monkeypatch):
    monkeypatch.setattr(sample, "SEGMENTS", 12)
    docs, found = corpus(*ALL), []
    for seed in range(2):
        learner, shuffled = new_learner(), random.Random(seed).sample(docs, len(docs))
        for start in range(0, len(docs), 10):
            learner.learn(shuffled[start : start + 10])
        ledger = learner.memory.ledger
        found.append([ledger.ids[at] for at in ledger.document[learner.memory.sample.rows]])
    assert found[0] == found[1] and len(found[0]) == 12


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_format_opens_whole_and_can_be_cut_and_named(tmp_path, version):
    file = shutil.copy(STORES / f"domains-{version}.npz", tmp_path / "domains.npz")

    def facts():
        domains = open_domains(file).values()
        return [(d.id, d.name, d.theme, d.words, d.arrivals, d.typical) for d in domains]

    before = facts()
    assert "Gripe" in [name for _, name, *_ in before] and all(each[-1] for each in before)
    (root,) = open_domains(file).cut(1)
    name_domain(file, root, "Todo")
    assert facts() == before and open_domains(file).cut(1)[root].name == "Todo"
