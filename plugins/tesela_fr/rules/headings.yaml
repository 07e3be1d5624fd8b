divisions:
  - [partie, annexe]
  - [livre]
  - [titre]
  - [sous-titre, chapitre]
  - [section]
  - [sous-section]
  - [paragraphe]
  - [article, art, clause]
ordinals: [
  préliminaire, liminaire, unique, premier, première, second, seconde, deuxième, troisième,
  quatrième, cinquième, sixième, septième, huitième, neuvième, dixième, onzième, douzième,
  un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix,
]
suffixes: [er, re, ère, ᵉʳ, °, bis, ter, quater, quinquies]
