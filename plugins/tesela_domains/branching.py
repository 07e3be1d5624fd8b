"""Draw the tree of topics through the themes, and hand the old tree's ids on to the new."""

from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array

from tesela.arrays import Floats, Ints, best_of_each
from tesela_domains.bags import Bags
from tesela_domains.memory import Memory
from tesela_domains.profiles import Index, Space, tightness
from tesela_domains.tree import Tree

LEAVES = 1000
"""The finest cut: so many of the largest domains are leaves, and the rest hang with them."""

_ALIKE = 0.3
"""The likeness that is assumed between the members of a domain."""
_LOYALTY = 0.3
"""Added to the likeness of two leaves that the old tree held as close as can be."""
_LOYAL_CUTS = (16, 24, 36, 54, 80, 120, 180, 270)
"""Closeness in the old tree is the share of these cuts that kept two leaves together."""
_SAME_TOPIC = 0.5
"""The share of their older segments that two topics must have in common to have one id."""
_APART = 1e9
"""The cost of joining across themes, so that it comes last."""


def draw_tree(memory: Memory, groups: Ints, space: Space) -> Tree:
    """A tree over the domains, in which each group of them is one topic, and a theme."""
    numbers, old = np.fromiter(memory.domains, np.int64), memory.tree
    sizes = np.array([max(domain.size, 1) for domain in memory.domains.values()], np.float32)
    profiles = space.profiles(Bags.of([domain.text for domain in memory.domains.values()]))
    largest = np.argsort(-sizes, kind="stable")
    in_sight = [at for at in largest.tolist() if not memory.waits(int(numbers[at]))]
    heads = np.union1d(in_sight[:LEAVES], best_of_each(groups, sizes)).astype(np.int64)

    index, leaf = Index(profiles.take(heads), space), np.zeros(len(numbers), np.int64)
    alike = np.empty((len(heads), len(heads)))
    for block, scores in index.similarities(profiles):
        leaf[block] = np.where(groups[block, None] == groups[heads], scores, -np.inf).argmax(axis=1)
        own = slice(*heads.searchsorted([block.start, block.stop]))
        alike[own] = scores[heads[own] - block.start]
    leaf[heads] = np.arange(len(heads))
    np.fill_diagonal(alike, 1)
    for count in _LOYAL_CUTS:
        covering = old.covering(old.cut(count))
        was = np.array([covering.get(number, -number) for number in numbers[heads].tolist()])
        alike += (was[:, None] == was) * (_LOYALTY / len(_LOYAL_CUTS))
    length = np.bincount(leaf, sizes) * tightness(sizes[heads], _ALIKE)
    joins = agglomerate(alike * length * length[:, None], groups[heads])

    # Until they are numbered, leaf `i` is topic `i`, and join `j` is topic `len(heads) + j`.
    splits = dict(reversed(list(enumerate(joins, len(heads)))))
    draft = Tree(splits, dict(zip(numbers.tolist(), leaf.tolist(), strict=True)))
    draft = replace(draft, themes=tuple(draft.cut(len(np.unique(groups)))))
    return _numbered(draft, old, numbers, sizes)


def agglomerate(products: Floats, groups: Ints) -> list[tuple[int, int]]:
    """Join vectors two at a time, given their dot products: within groups, and then across.

    A join costs what it takes from the summed lengths of the vectors, as in spherical k-means.
    Pairs are found by a chain of nearest neighbours, and are listed cheapest first. Join `j`
    makes the vector `len(groups) + j`.
    """
    count = len(groups)
    squares, alive = products.diagonal().copy(), np.ones(count, bool)
    node, heights = list(range(count)), [0.0] * count
    joins: list[tuple[int, int]] = []
    chain: list[int] = []
    while len(joins) < count - 1:
        chain = chain or [int(alive.argmax())]
        last = chain[-1]
        joined = np.maximum(squares + squares[last] + 2 * products[last], 0)
        cost = np.sqrt(squares) + np.sqrt(squares[last]) - np.sqrt(joined)
        cost += _APART * (groups != groups[last])
        cost[~alive] = cost[last] = np.inf
        nearest = int(cost.argmin())
        if nearest not in chain:
            chain.append(nearest)
            continue
        del chain[chain.index(nearest) :]
        joins.append((node[nearest], node[last]))
        heights.append(max(cost[nearest], heights[node[nearest]], heights[node[last]]))
        products[nearest] += products[last]
        products[:, nearest] = products[nearest]
        squares[nearest], alive[last], node[nearest] = joined[nearest], False, len(heights) - 1
    order = np.argsort(heights[count:], kind="stable")
    now = [*range(count), *(count + np.argsort(order)).tolist()]
    return [(now[joins[at][0]], now[joins[at][1]]) for at in order.tolist()]


def hang(memory: Memory, space: Space) -> Tree:
    """The tree with each new domain in the leaf whose largest learned domain it is most like."""
    tree, learned = memory.tree, memory.learned
    new = [number for number in learned if number not in tree.leaves]
    if not new:
        return tree
    by_size = sorted(learned.keys() - {*new}, key=lambda number: (learned[number].size, -number))
    heads = {tree.leaves[number]: number for number in by_size}
    ours, theirs = (Bags.of([learned[n].text for n in each]) for each in (new, heads.values()))
    nearest = Index(space.profiles(theirs), space).nearest(space.profiles(ours))
    leaves = np.array(list(heads))[nearest].tolist()
    return replace(tree, leaves=tree.leaves | dict(zip(new, leaves, strict=True)))


def _numbered(draft: Tree, old: Tree, numbers: Ints, sizes: Floats) -> Tree:
    """Give each topic the id of the old one that it is, or else a new id, the broadest first."""
    ours = [*draft.splits, *sorted({*draft.leaves.values()})]
    theirs = sorted({*old.splits, *old.parents, *old.themes})
    before, after = _members(old, theirs, numbers), _members(draft, ours, numbers)
    older = sizes * np.isin(numbers, list(old.leaves))
    shared = (before.multiply(older) @ after.T).tocoo()
    overlap = shared.data / (
        (before @ older)[shared.row] + (after @ older)[shared.col] - shared.data
    )
    pairs = [(theirs[a], ours[b]) for a, b in zip(shared.row, shared.col, strict=True)]
    # A name is never dropped, and a theme that is still a theme comes before its own larger part.
    named = np.isin(theirs, list(old.names))[shared.row]
    themed = np.isin(theirs, old.themes)[shared.row] & np.isin(ours, draft.themes)[shared.col]
    same = overlap > _SAME_TOPIC
    # A topic is much like its parent if its sibling is small. The heir is the one in the same cuts.
    (old_from, old_to), (new_from, new_to) = _lives(old, theirs), _lives(draft, ours)
    until = np.minimum(old_to[shared.row], new_to[shared.col])
    merit = overlap + np.maximum(until - np.maximum(old_from[shared.row], new_from[shared.col]), 0)
    rank = np.lexsort(
        ((after @ sizes)[shared.col], -merit * same - overlap, ~named, ~(themed & same))
    )
    number: dict[int, int] = {}
    kept: set[int] = set()
    for at in rank[(same | named)[rank]].tolist():
        was, now = pairs[at]
        if was not in kept and now not in number:
            number[now] = was
            kept.add(was)

    size = dict(zip(ours, (after @ sizes).tolist(), strict=True))
    fresh = sorted({*ours} - {*number}, key=lambda now: (now not in draft.themes, -size[now], now))
    number |= {now: id_ for id_, now in enumerate(fresh, old.last + 1)}
    closest = dict(pairs[at] for at in best_of_each(shared.row, overlap).tolist())
    for was in theirs:  # A leaf that a merge has emptied follows its parent.
        closest.setdefault(was, closest.get(old.parents.get(was, 0), ours[0]))
    heirs = {was: number[closest[was]] for was in theirs if was not in kept}
    return Tree(
        {number[now]: (number[a], number[b]) for now, (a, b) in draft.splits.items()},
        {domain: number[leaf] for domain, leaf in draft.leaves.items()},
        tuple(sorted(number[now] for now in draft.themes)),
        {heirs[was]: name for was, name in old.names.items() if was in heirs}
        | {was: name for was, name in old.names.items() if was in kept},
        {was: heirs.get(heir, heir) for was, heir in old.successors.items()} | heirs,
        old.last + len(fresh),
    )


def _lives(tree: Tree, topics: list[int]) -> Floats:
    """Two rows: the logarithms of the first cut that has each topic, and of the first after it."""
    parted = {topic: count for count, topic in enumerate(tree.splits, 2)}
    first = [parted.get(tree.parents.get(topic, -1), 1) for topic in topics]
    after = [parted.get(topic, len(parted) + 2) for topic in topics]
    return np.log(np.array([first, after], np.float32))


def _members(tree: Tree, topics: list[int], numbers: Ints) -> csr_array:
    """A row for each topic, with a 1 for each of its domains."""
    under = [tree.domains(topic) for topic in topics]
    rows = np.repeat(np.arange(len(topics)), [len(each) for each in under])
    order = np.argsort(numbers)
    columns = order[numbers[order].searchsorted([number for each in under for number in each])]
    return csr_array((np.ones(len(rows)), (rows, columns)), shape=(len(topics), len(numbers)))
