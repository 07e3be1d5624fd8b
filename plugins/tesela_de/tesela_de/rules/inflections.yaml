# How a search of topics gets from a word's forms to its lemma. Case and accents do not count.
endings:
  "": [e, en, "n", er, ern, es, s, em, se, sen, ses, nen]
  um: [en]
  a: [en]
  us: [en]
  en: [t, te, ten, et, ete, eten]
