"""Cut a memory down to its best domains, small enough to ship in a pack."""

from dataclasses import replace

import numpy as np

from tesela.network import Network
from tesela_domains.bags import Bag, Bags
from tesela_domains.grouping import Grouping
from tesela_domains.ledger import Ledger
from tesela_domains.lexicon import Lexicon
from tesela_domains.memory import Aggregate, Links, Memory
from tesela_domains.phrases import PhraseTable
from tesela_domains.profiles import Space
from tesela_domains.settings import DomainSettings
from tesela_domains.themes import update_themes
from tesela_domains.tree import Tree
from tesela_domains.units import Counts

_WORDS = 150
"""How many words a condensed domain keeps."""
_ABSORBED_FROM = 0.26
"""A dropped domain this like a kept one is folded into it."""
_COMMON = 10
"""A word in this many segments stays in the lexicon, so that it is not taken for a rare one."""


def condense(memory: Memory, kept: list[int], network: Network, settings: DomainSettings) -> None:
    """Keep these domains, numbered afresh. Any other joins one that it fits, or is dropped."""
    old, lexicon = memory.domains, memory.lexicon
    bags = Bags.of([domain.text for domain in old.values()])
    few = replace(memory, domains={new: old[number] for new, number in enumerate(kept, 1)})
    choosy = settings.model_copy(update={"label_similarity": _ABSORBED_FROM})
    now = np.zeros(memory.last_domain + 1, np.int64)
    now[list(old)] = Grouping(few, network, choosy).match(Counts(lexicon.keys, bags, Bags.of([])))
    now[kept] = list(few.domains)

    parts: list[list[Aggregate]] = [[] for _ in range(len(kept) + 1)]
    for number, domain in old.items():
        parts[now[number]].append(domain)
    sums = bags.pooled(now[list(old)], len(parts)).take(np.arange(1, len(parts)))
    weights = Space(lexicon, network, inferred=False).weights
    sums = sums.strongest(sums.values * weights[sums.words], _WORDS)

    used = lexicon.frequency >= _COMMON
    used[sums.words] = True
    spellings = [lexicon.spellings[row] for row in np.flatnonzero(used).tolist()]
    memory.lexicon = Lexicon(
        lexicon.keys[used], spellings, lexicon.frequency[used], lexicon.segments
    )
    row = used.cumsum() - 1
    memory.domains = {
        number: Aggregate(Bag(row[words], values), size=sum(each.size for each in parts[number]))
        for number, (words, values) in enumerate(sums, 1)
    }
    source, target = now[memory.links.source], now[memory.links.target]
    alive = (source > 0) & (target > 0)
    links = Bags.summed(source[alive], target[alive], memory.links.weight[alive], len(parts))
    memory.links = Links(links.owner, links.words, links.values)
    memory.successors, memory.tree, memory.ledger = {}, Tree(), Ledger()
    memory.phrases = PhraseTable()
    memory.last_domain, memory.themed_at = len(kept), 0
    update_themes(memory, network, settings)
