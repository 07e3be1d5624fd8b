# How a search of topics gets from a word's forms to its lemma. Case and accents do not count.
endings:
  "": [s, x, e, es]
  al: [aux]
  ail: [aux]
  if: [ive, ives]
  eux: [euse, euses]
  eur: [euse, euses]
  teur: [trice, trices]
  en: [enne, ennes]
  el: [elle, elles]
  er: [é, ée, és, ées, ent, ez, ons, ait, aient, era, eront, ant, ère, ères]
  ir: [i, ie, is, ies, it, issent, issait, ira, iront, issant]
  re: [u, ue, us, ues, ent, ait, ra, ront]
irregular:
  œil: [yeux]
  élire: [élu, élue, élus, élues]
  mourir: [meurt, meurent, mort, morte, morts]
