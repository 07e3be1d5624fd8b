"""Gather domains into broad themes: the communities of a graph of like passages."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_array
from scipy.spatial.distance import squareform

from tesela.arrays import Bools, Floats, Ints
from tesela.network import Network
from tesela_domains.bags import Bags, highest
from tesela_domains.branching import draw_tree, hang
from tesela_domains.communities import communities
from tesela_domains.memory import FEW_DOCUMENTS, Memory
from tesela_domains.profiles import Index, Profiles, Space
from tesela_domains.sample import SEGMENTS, STRETCH
from tesela_domains.settings import DomainSettings

REDRAW_AFTER = 0.1
"""Themes are drawn afresh once the store has grown by this share. Till then, old domains stay."""
NEIGHBOURS = 32
"""How many of the nearest passages each is linked to, at most."""
SAME_THEME = 0.6
"""Communities whose words are this alike are one theme, which modularity split for its size."""

_NETWORK_SHARE = 0.18
"""The network's part in the likeness of passages."""
_UNRELATED = 0.05
"""Texts on different subjects are this alike by chance."""
_ASIDE = 50
"""A segment with fewer distinct words is read with its neighbours, however unlike them."""
_BACKGROUND = 0.8
"""This share of the last neighbour's likeness is taken for chance, in all of the neighbours."""
_FULL_SAY = 120
"""A passage with fewer distinct words has less say: its neighbours are more a matter of luck."""
_CONSENSUS_LINKS = 1_000_000
"""A graph gets as many runs of Louvain as read this many links in all, up to `_MOST_RUNS`."""
_MOST_RUNS = 6
_MOST_THEMES = 200
"""Only so many of the largest communities can be themes."""


def update_themes(memory: Memory, network: Network, settings: DomainSettings) -> None:
    """Bring the tree up to date, so that every domain is in a leaf and has a theme."""
    tree, share = memory.tree, _NETWORK_SHARE * settings.inferred_words
    space = Space(memory.lexicon, network, share=share, bulk=True)
    grown = memory.lexicon.segments > memory.themed_at * (1 + REDRAW_AFTER)
    if not grown and tree.is_whole and memory.learned.keys() & tree.leaves.keys():
        memory.tree = hang(memory, space)
        return
    groups = {number: -tree.theme_of[number] for number in memory.seeds}
    if memory.learned:
        groups |= zip(memory.learned, _themes(memory, space, settings).tolist(), strict=True)
    memory.tree = draw_tree(memory, np.array([groups[each] for each in memory.domains]), space)
    memory.themed_at = memory.lexicon.segments


def _themes(memory: Memory, space: Space, settings: DomainSettings) -> Ints:
    """A group for each learned domain: the one that its passages are in, or that it is like."""
    learned = memory.learned
    numbers = np.fromiter(learned, np.int64)
    segments, owners, passage = _passages(memory, space)
    squares = Bags(segments.bounds, segments.words, segments.values**2)
    counts = squares.pooled(passage, int(passage.max()) + 1)
    bags = Bags(counts.bounds, counts.words, np.sqrt(counts.values))
    graph = _graph(space.profiles(bags, shared_only=True), space)
    runs = int(np.clip(_CONSENSUS_LINKS // max(graph.nnz, 1), 1, _MOST_RUNS))
    groups = communities(graph, settings.theme_resolution, runs=runs)

    # A lone segment that is like no other is no theme.
    in_sight = np.bincount(passage, [not memory.waits(number) for number in owners.tolist()]) > 0
    groups = _join_alike(groups, in_sight, bags, space)
    count, voting = int(groups.max()) + 1, groups[passage] >= 0
    votes = np.zeros((len(numbers), count), np.float32)
    cells = numbers.searchsorted(owners[voting]), groups[passage][voting]
    np.add.at(votes, cells, np.diff(segments.bounds)[voting])
    votes /= np.maximum(votes.sum(axis=1, keepdims=True), 1)
    index = Index(_centres(groups, bags, space), space)
    domains = space.profiles(Bags.of([domain.text for domain in learned.values()]))
    for block, scores in index.similarities(domains):
        votes[block] += scores
    return np.asarray(votes.argmax(axis=1))


def _passages(memory: Memory, space: Space) -> tuple[Bags, Ints, Ints]:
    """The sampled segments, their domains, and the passage of a document that each is part of.

    Domains that were learned with no sample, as format 1's were, stand in for their segments.
    """
    ledger, rows, bags = memory.ledger, memory.sample.rows, memory.sample.bags
    owners, joined = ledger.domain[rows].astype(np.int64), np.zeros(len(rows), bool)
    same_stretch = np.diff(ledger.start[rows] // STRETCH) == 0
    first = np.flatnonzero((np.diff(ledger.document[rows]) == 0) & same_stretch)
    if len(first):
        profiles = space.profiles(bags)
        lengths = np.diff(bags.bounds)[[first, first + 1]]
        related = profiles.take(first).paired(profiles.take(first + 1)) > _UNRELATED
        slight = (lengths.min(axis=0) < _ASIDE) & (len(memory.documents) >= FEW_DOCUMENTS)
        joined[first + 1] = related | slight
    unsampled = sorted(memory.learned.keys() - {*owners.tolist()})
    unsampled.sort(key=lambda number: -memory.domains[number].size)
    del unsampled[SEGMENTS - len(rows) :]
    bags = Bags.of([*bags, *(memory.domains[number].text for number in unsampled)])
    opens = np.append(~joined, np.ones(len(unsampled), bool))
    return bags, np.append(owners, np.array(unsampled, np.int64)), opens.cumsum() - 1


def _graph(profiles: Profiles, space: Space) -> csr_array:
    """Each passage shares its say among its nearest, by how far they stand out from the last."""
    count = min(NEIGHBOURS, 2 + int(len(profiles) ** 0.5), len(profiles))
    near = np.zeros((len(profiles), count), np.int64)
    weight: Floats = np.zeros(near.shape, np.float32)
    for block, scores in Index(profiles, space).similarities(profiles):
        np.fill_diagonal(scores[:, block], 0)
        near[block], weight[block] = highest(scores, count)
    weight = np.maximum(weight - np.maximum(_BACKGROUND * weight[:, -1:], _UNRELATED), 0)
    say = np.minimum(np.diff(profiles.words.bounds) / _FULL_SAY, 1)
    weight *= (say / np.maximum(weight.sum(axis=1), _UNRELATED))[:, None]
    source = np.repeat(np.arange(len(near)), count)
    graph = csr_array((weight.ravel(), (source, near.ravel())), shape=(len(near), len(near)))
    return csr_array(graph + graph.T)


def _join_alike(groups: Ints, in_sight: Bools, bags: Bags, space: Space) -> Ints:
    """Communities as themes, numbered from 0. The passages of those too slight get -1."""
    _, groups, counts = np.unique(groups, return_inverse=True, return_counts=True)
    standing = counts + np.bincount(groups, in_sight)
    largest = np.argsort(-standing, kind="stable")[:_MOST_THEMES]
    largest = largest[: max(1, (standing > 1).sum())]
    theme = np.full(len(counts), -1)
    theme[largest] = np.arange(len(largest))
    if len(largest) > 1:
        centres = _centres(theme[groups], bags, space)
        alike = np.vstack([scores for _, scores in Index(centres, space).similarities(centres)])
        tree = linkage(np.maximum(1 - squareform(alike, checks=False), 0), "average")
        theme[largest] = fcluster(tree, 1 - SAME_THEME, "distance") - 1
    return theme[groups]


def _centres(groups: Ints, bags: Bags, space: Space) -> Profiles:
    kept = np.flatnonzero(groups >= 0)
    return space.profiles(bags.take(kept).pooled(groups[kept], int(groups.max()) + 1))
