divisions:
  - [libro, anexo, apéndice]
  - [parte]
  - [
      título, titulo, disposición adicional, disposición transitoria, disposición derogatoria,
      disposición final,
    ]
  - [capítulo, capitulo]
  - [sección, seccion]
  - [subsección]
  - [artículo, articulo, art, cláusula, clausula, estipulación, base, regla]
ordinals: [
  preliminar, único, única, primero, primera, segundo, segunda, tercero, tercera, cuarto, cuarta,
  quinto, quinta, sexto, sexta, séptimo, séptima, septimo, septima, octavo, octava, noveno, novena,
  décimo, décima, decimo, decima, undécimo, undécima, duodécimo, duodécima, decimoprimero,
  decimoprimera, decimosegundo, decimosegunda, decimotercero, decimotercera, decimocuarto,
  decimocuarta, decimoquinto, decimoquinta, decimosexto, decimosexta, decimoséptimo, decimoséptima,
  decimoctavo, decimoctava, decimonoveno, decimonovena, vigésimo, vigésima, trigésimo, trigésima,
  uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez,
]
suffixes: [º, ª, °, bis, ter, quater, quáter, quinquies]
