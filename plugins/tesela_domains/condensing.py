"""Cut a memory down to its subjects, small enough to ship in a pack."""

from collections.abc import Sequence

import numpy as np

from tesela.keys import key
from tesela.network import Network
from tesela_domains.bags import Bag, Bags
from tesela_domains.branching import draw_tree
from tesela_domains.lexicon import Lexicon
from tesela_domains.memory import Memory
from tesela_domains.profiles import NETWORK_SHARE, Space

_ATTESTED = 4
"""A word that fewer segments had says more of them than of their subject."""
_COMMON = 12
"""A word in this many segments stays in the lexicon, so that it is not taken for a rare one."""
_BITS = 4
"""The precision of a value. Rounded so, values compress to a third."""


def condense(
    memory: Memory, background: Bag, network: Network, without: Sequence[str] = ()
) -> Memory:
    """The subjects alone, with no trace of any one text: no place, no rare word and no name.

    Names that are not seeds would tie a subject to the stories of its sources' day.
    """
    old = memory.lexicon
    is_name = np.append(network.is_name, True)[network.find(old.keys)]
    general = (old.frequency >= _ATTESTED) & ~is_name
    general &= ~np.isin(old.keys, np.array([key(word) for word in without], np.uint64))
    used = (old.frequency >= _COMMON) & ~is_name

    def pruned(bag: Bag, seeds: Bag | None = None) -> Bag:
        kept = general[bag.words] | np.isin(bag.words, seeds.words if seeds else [])
        fraction, exponent = np.frexp(bag.values[kept])
        used[bag.words[kept]] = True
        return Bag(bag.words[kept], np.ldexp(np.rint(fraction * 2**_BITS), exponent - _BITS))

    texts = {each: pruned(memory.domains[each].text, seeds) for each, seeds in memory.seeds.items()}
    background = pruned(background)
    used[Bags.of(list(memory.seeds.values())).words] = True
    row = used.cumsum() - 1

    def moved(bag: Bag) -> Bag:
        return Bag(row[bag.words], bag.values)

    spellings = [old.spellings[at] for at in np.flatnonzero(used).tolist()]
    small = Memory(
        memory.lang,
        Lexicon(old.keys[used], spellings, old.frequency[used], old.segments),
        seeds={number: moved(seeds) for number, seeds in memory.seeds.items()},
        background=moved(background),
        names={number: memory.names[number] for number in texts},
        themed_at=old.segments,
    )
    for number, text in texts.items():
        small.put(number, memory.domains[number]._replace(text=moved(text)))
    themes = {number: memory.tree.theme_of[number] for number in texts}
    small.tree = memory.tree.flat(themes, max(themes.values()), memory.tree.names)
    space = Space(small.lexicon, network, share=NETWORK_SHARE, bulk=True)
    small.tree = draw_tree(small, np.array(list(themes.values())), space)
    return small
