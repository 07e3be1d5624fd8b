language: fr
teacher: fr_core_news_md
other_teachers: {sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2: Apache-2.0}

sources:
  corpus:
    files: [corpus/fr.wiki*.jsonl.xz]
    credit: Wikipedia and Wikinews contributors
    licence: CC-BY-SA-3.0 AND CC-BY-SA-4.0 AND CC-BY-2.5
    published: [https://dumps.wikimedia.org/frwiki/, https://dumps.wikimedia.org/frwikinews/]
    note: >-
      A sample of the articles, of several years, which others had extracted as plain text.
      The starter subjects that are grown on it follow the IPTC Media Topics (CC-BY-4.0), with
      model-labelled seed words.
  sections:
    files: [corpus/fr.wikipedia-sections.jsonl.xz]
    credit: Wikipedia contributors
    licence: CC-BY-SA-3.0 AND CC-BY-SA-4.0
    published: [https://dumps.wikimedia.org/frwiki/]
    note: A sample of the articles, of several years, which others had extracted as plain text.
  news:
    files: [corpus/fr.wikinews.jsonl.xz]
    credit: Wikinews contributors
    licence: CC-BY-2.5
    published: [https://dumps.wikimedia.org/frwikinews/]
    note: The articles of the WiNER corpus.
  leads:
    files: [encyclopedia/fr.leads.jsonl.xz]
    credit: Wikipedia contributors
    licence: CC-BY-SA-3.0 AND CC-BY-SA-4.0
    published: [https://dumps.wikimedia.org/frwiki/]
    note: A sample, mostly of the oldest articles, with no redirects.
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
  wiktionary:
    files: [encyclopedia/fr.wiktionary.jsonl.xz]
    credit: Wiktionary contributors
    licence: CC-BY-SA-3.0 AND CC-BY-SA-4.0
    published: [https://kaikki.org/]
    note: A sample of the nouns, from other extractions than kaikki.org's.
  wordnet:
    files: [wordnet/index.noun.xz, wordnet/cntlist.rev.xz, wordnet/noun.exc.xz, wordnet/data.noun.xz]
    credit: WordNet 3.0, Princeton University
    licence: LicenseRef-WordNet-3.0
    published: [https://wordnetcode.princeton.edu/3.0/WNdb-3.0.tar.gz]
    note: The text of these terms is in tesela/senses/NOTICE.
  lemmas:
    files: [wordnet/wn-data-fra.tab.xz, wordnet/wn-wikt-fra.tab.xz]
    credit: WOLF, Sagot and Fišer; Bond and Foster's wordnet from Wiktionary
    licence: CECILL-C AND CC-BY-SA-3.0
    published: [https://github.com/omwn/omw-data]
  treebank:
    files: [treebanks/fr.sequoia.train.conllu.xz, treebanks/fr.parisstories.train.conllu.xz]
    credit: UD French Sequoia and ParisStories, their authors
    licence: LGPLLR AND CC-BY-SA-4.0
    published: [https://github.com/UniversalDependencies/UD_French-Sequoia, https://github.com/UniversalDependencies/UD_French-ParisStories]
  types:
    files: [types/fr.frsemcor.train.jsonl.xz]
    credit: FrSemCor, its authors
    licence: LGPLLR
    published: [https://github.com/FrSemCor/FrSemCor]
    note: Converted to JSONL.
  foreign_senses:
    files: [types/en.semcor.train.jsonl.xz, types/en.masc.train.jsonl.xz, types/en.elexis.train.jsonl.xz, types/en.wordnet-examples.train.jsonl.xz]
    credit: SemCor and WordNet's examples, Princeton University; MASC, the American National Corpus, with senses by Google; ELEXIS-WSD, Martelli, Navigli et al.
    licence: LicenseRef-WordNet-3.0 AND CC-BY-3.0-US AND CC-BY-4.0 AND CC-BY-SA-4.0
    published: [https://web.eecs.umich.edu/~mihalcea/downloads.html, https://github.com/google-research-datasets/word_sense_disambigation_corpora, http://hdl.handle.net/11356/1674]
    note: The training parts, converted to JSONL.
  named:
    files: [types/fr.winer.train.jsonl.xz]
    credit: WiNER, Dupont; Wikinews contributors
    licence: CC-BY-4.0 AND CC-BY-2.5
    published: [https://github.com/YoannDupont/WiNER-fr]
    note: The training part, converted to JSONL.
  varied:
    files: [corpus/fr.novels.jsonl.xz]
    credit: ELTeC, COST Action Distant Reading
    licence: CC-BY-4.0
    published: [https://github.com/COST-ELTeC]
    note: The novels are in the public domain, and none of their markup is read.
  fiction:
    files: [corpus/fr.novels.jsonl.xz]
    credit: ELTeC, COST Action Distant Reading
    licence: CC-BY-4.0
    published: [https://github.com/COST-ELTeC]
    note: The novels are in the public domain, and none of their markup is read.
  instructions:
    files: [segments/fr.programming-historian.train.jsonl.xz]
    credit: Programming Historian, its authors
    licence: CC-BY-4.0
    published: [https://programminghistorian.org/]
  segmenter:
    files: [tesela_en:pack/segmenter.npz]
    credit: Tesela's English pack, and the sources in its NOTICE
    licence: CC-BY-SA-4.0
    note: The model that this pack's segmenter starts from.
  segments:
    files: [segments/fr.programming-historian.train.jsonl.xz]
    credit: Programming Historian, its authors
    licence: CC-BY-4.0
    published: [https://programminghistorian.org/]

held_out: [segments/fr.*.dev.jsonl.xz, cpa/fr.sampled.dev.jsonl.xz, types/fr.*.dev.jsonl.xz, treebanks/fr.*.dev.conllu.xz]

# FrSemCor has no class for places, so its names would teach that a city is a group.
options:
  knowledge: {least_fame: 0.22}
  analyser:
    words: {corpus: 1700000, leads: 400000, news: 300000, fiction: 1000000, instructions: 50000}
    lemmas:
      VERB: {connait: connaître, apparait: apparaître, convient: convenir, boivent: boire}
  # FrSemCor has no class for places, and its other conventions differ from WordNet's.
  typing: {gold_names: false, gold_nouns: false}
  encoder: {model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2}
  distilled: {model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2}
  context: {teacher: encoder}
