# What the pack is computed from: tesela build pack tesela_de/recipe.yaml --data FOLDER
language: de
teacher: de_core_news_md
other_teachers: {sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2: Apache-2.0}

sources:
  corpus:
    files: [corpus/de.wikipedia*.jsonl.xz, corpus/de.klexikon.jsonl.xz]
    credit: Wikipedia and Klexikon contributors
    licence: CC-BY-SA-3.0 AND CC-BY-SA-4.0
    published: [https://dumps.wikimedia.org/dewiki/, https://klexikon.zum.de/]
    note: A sample of the articles, of several years, which others had extracted as plain text.
  sections:
    files: [corpus/de.wikipedia-sections.jsonl.xz, corpus/de.klexikon.jsonl.xz]
    credit: Wikipedia and Klexikon contributors
    licence: CC-BY-SA-3.0 AND CC-BY-SA-4.0
    published: [https://dumps.wikimedia.org/dewiki/, https://klexikon.zum.de/]
    note: A sample of the articles, of several years, which others had extracted as plain text.
  informal: &klexikon
    files: [corpus/de.klexikon.jsonl.xz]
    credit: Klexikon contributors
    licence: CC-BY-SA-4.0
    published: [https://klexikon.zum.de/]
    note: A children's encyclopedia, which stands in for everyday language.
  varied: *klexikon
  leads:
    files: [encyclopedia/de.leads.jsonl.xz]
    credit: Wikipedia contributors
    licence: CC-BY-SA-3.0 AND CC-BY-SA-4.0
    published: [https://dumps.wikimedia.org/dewiki/]
    note: A sample, with no redirects.
  entities:
    files:
      - names/multi.wikipedia-titles.jsonl.xz
      - names/en.typed-titles.jsonl.xz
      - names/multi.wikidata-aliases.jsonl.xz
      - names/multi.people.jsonl.xz
      - names/en.films.jsonl.xz
      - names/multi.brands.jsonl.xz
      - names/multi.geonames-cities.jsonl.xz
      - names/en.drugs.jsonl.xz
      - tesela_en:pack/knowledge.npz
      - tesela_wikipedia:lists/*.tsv
    credit: >-
      Wikidata and Wikipedia contributors; DBpedia; YAGO; Freebase; Pantheon, Yu et al.; GeoNames;
      the name-suggestion-index; Fast Data Science's drug names
    licence: CC0-1.0 AND CC-BY-SA-4.0 AND CC-BY-4.0 AND BSD-3-Clause AND MIT
    published:
      - https://dumps.wikimedia.org/wikidatawiki/entities/
      - https://pantheon.world/data/datasets
      - https://download.geonames.org/export/dump/
    note: >-
      Extracts that others had made, converted to JSONL; the aligned titles are of 2016. Tesela's
      own list of present-day names is model-labelled.
  wordnet:
    files: [wordnet/index.noun.xz, wordnet/cntlist.rev.xz, wordnet/noun.exc.xz, wordnet/data.noun.xz]
    credit: WordNet 3.0, Princeton University
    licence: LicenseRef-WordNet-3.0
    published: [https://wordnetcode.princeton.edu/3.0/WNdb-3.0.tar.gz]
    note: The text of these terms is in tesela/senses/NOTICE.
  lemmas:
    files: [wordnet/wn-wikt-deu.tab.xz]
    credit: Bond and Foster's wordnet from Wiktionary
    licence: CC-BY-SA-3.0
    published: [https://github.com/omwn/omw-data]
  senses:
    files: [types/de.pmb.train.jsonl.xz]
    credit: The Parallel Meaning Bank, Abzianidze, Bos et al.
    licence: ODC-By-1.0
    published: [https://pmb.let.rug.nl/]
    note: The training part, converted to JSONL.

held_out: [segments/de.*.dev.jsonl.xz, segments/de.*.test.jsonl.xz, types/de.*.dev.jsonl.xz, treebanks/de.*.dev.conllu.xz]

options:
  domains: {articles: 1000, characters: 4000000, leads: 8000}
  name: {words: 800000, taught_words: 600000}
  knowledge: {least_fame: 0.15}
  analyser:
    words: {corpus: 1200000, leads: 250000, informal: 500000}
  encoder: {model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2}
  context: {teacher: encoder, words: 800000}
