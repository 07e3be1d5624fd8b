// The ranking of search.py, step for step. A test in a browser holds the two equal.
const EXACT = 4, INFLECTED = 3, BEGUN = 1, SHORTEST_STEM = 2, OWN_ID = 1000;
const LIGATURES = { "ß": "ss", "œ": "oe", "æ": "ae" };

function fold(text) {
  const plain = text.normalize("NFKD").replace(/[\p{Mn}\p{Cf}]/gu, "").toLowerCase();
  return plain.replace(/[ßœæ]/g, (letter) => LIGATURES[letter]).match(/[\p{L}\p{N}]+/gu) ?? [];
}

function relativesOf(word, matcher) {
  const found = new Set(matcher.irregular.filter((pair) => pair.includes(word)).flat());
  for (const [form, lemma] of matcher.endings) {
    for (const [old, now] of [[form, lemma], [lemma, form]]) {
      const stem = word.slice(0, word.length - old.length);
      if (word.endsWith(old) && [...stem].length >= SHORTEST_STEM) found.add(stem + now);
    }
  }
  return found;
}

function worthOf(word, sought, relatives) {
  return word === sought ? EXACT : relatives.has(word) ? INFLECTED : word.startsWith(sought) ? BEGUN : 0;
}

// The entries ({ids, terms, size}) that a query finds, the best first, each with the words that matched.
function rank(entries, query, matcher) {
  const wanted = new Map(fold(query).map((word) => [word, relativesOf(word, matcher)]));
  const telling = [...wanted.keys()].filter((word) => !matcher.stop_words.includes(word));
  const needed = new Set(telling.length ? telling : wanted.keys());
  const hits = [];
  next: for (const entry of entries) {
    entry.folded ??= entry.terms.flatMap((term, at) => fold(term).map((word) => [at, word]));
    let total = 0;
    const words = new Set();
    for (const [sought, relatives] of wanted) {
      let best = 0;
      for (const [at, word] of entry.folded) {
        const worth = worthOf(word, sought, relatives);
        if (!worth || !(needed.has(sought) || worth === EXACT)) continue;
        best = Math.max(best, worth / (at + 2));
        words.add(word);
      }
      if (entry.ids.includes(sought)) {
        best = Math.max(best, sought === entry.ids[0] ? OWN_ID : 1);
        words.add(sought);
      }
      if (!best && needed.has(sought)) continue next;
      total += best;
    }
    hits.push({ entry, words, score: total * Math.sqrt(Math.sqrt(entry.size)) });
  }
  return hits.sort((a, b) => b.score - a.score);
}
