divisions:
  - [teil, anhang, anlage]
  - [buch]
  - [kapitel]
  - [abschnitt]
  - [unterabschnitt]
  - [titel]
  - [artikel, art, paragraph, paragraf, ziffer]
ordinals: [
  erster, erstes, zweiter, zweites, dritter, drittes, vierter, viertes, fünfter, fünftes, sechster,
  sechstes, siebter, siebtes, achter, achtes, neunter, neuntes, zehnter, zehntes,
  eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn,
]
suffixes: [a, b, c, d]
