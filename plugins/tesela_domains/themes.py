"""Gather domains into broad themes: the communities of the links between them."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_array
from scipy.spatial.distance import squareform

from tesela.arrays import Ints
from tesela.network import Network
from tesela_domains.bags import Bags
from tesela_domains.branching import draw_tree
from tesela_domains.communities import communities, membership
from tesela_domains.memory import Links, Memory
from tesela_domains.profiles import Index, Space, as_matrix
from tesela_domains.settings import DomainSettings

LINKS = 48
"""How many of its links a domain keeps."""

REDRAW_AFTER = 0.1
"""Themes are drawn afresh once the store has grown by this share. Till then, old domains stay."""

SAME_THEME = 0.6
"""Communities whose words are this alike are one theme, which modularity split for its size."""

_CONSENSUS_LINKS = 300_000
"""A graph gets as many runs of Louvain as read this many links in all, up to `_MOST_RUNS`."""
_MOST_RUNS = 4
_MOST_COMPARED = 500
"""Only so many of the largest communities are compared for `SAME_THEME`."""


def add_links(memory: Memory, new: Links) -> None:
    """Add to the links between domains, keeping the strongest of each domain."""
    old = memory.links
    source, target = np.append(old.source, new.source), np.append(old.target, new.target)
    # The nearest of many segments says more than the nearest of a few, so later links weigh more.
    weight = np.append(old.weight, new.weight * memory.lexicon.segments**0.5)
    touched = np.zeros(memory.last_domain + 1, bool)
    touched[new.source] = True
    redo = touched[source]
    bags = Bags.summed(source[redo], target[redo], weight[redo], len(touched))
    bags = bags.strongest(bags.values, LINKS)
    memory.links = Links(
        np.append(source[~redo], bags.owner),
        np.append(target[~redo], bags.words),
        np.append(weight[~redo], bags.values),
    )


def update_themes(memory: Memory, network: Network, settings: DomainSettings) -> None:
    """Give every domain a theme."""
    graph = _graph(memory, np.fromiter(memory.domains, np.int64))
    runs = int(np.clip(_CONSENSUS_LINKS // max(graph.nnz, 1), 1, _MOST_RUNS))
    groups = communities(graph, settings.theme_resolution, runs=runs)
    space = Space(memory.lexicon, network, inferred=settings.inferred_words, bulk=True)
    memory.tree = draw_tree(memory, _join_alike(groups, memory, space), space)


def _graph(memory: Memory, numbers: Ints) -> csr_array:
    node = np.zeros(memory.last_domain + 1, np.int32)
    node[numbers] = np.arange(len(numbers))
    source, target, weight = memory.links
    graph = csr_array((weight, (node[source], node[target])), shape=(len(numbers), len(numbers)))
    return csr_array(graph + graph.T)


def _join_alike(groups: Ints, memory: Memory, space: Space) -> Ints:
    _, groups, counts = np.unique(groups, return_inverse=True, return_counts=True)
    largest = np.argsort(-counts, kind="stable")[:_MOST_COMPARED]
    if len(largest) < 2:
        return groups
    words = as_matrix(Bags.of([each.text for each in memory.domains.values()]), len(space.lexicon))
    sums = csr_array(membership(groups).T)[largest] @ words
    profiles = space.profiles(Bags(sums.indptr.astype(np.int64), sums.indices, sums.data))
    blocks = Index(profiles, space).similarities(profiles)
    apart = 1 - squareform(np.vstack([scores for _, scores in blocks]), checks=False)
    joined = np.arange(len(counts))
    tree = linkage(np.maximum(apart, 0), "average")
    joined[largest] = len(counts) + fcluster(tree, 1 - SAME_THEME, "distance")
    return joined[groups]
