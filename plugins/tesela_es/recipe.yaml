language: es
teacher: es_core_news_md
other_teachers: {sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2: Apache-2.0}

sources:
  corpus:
    files: [corpus/es.wikipedia-*.jsonl.xz]
    credit: Wikipedia contributors
    licence: CC-BY-SA-3.0 AND CC-BY-SA-4.0
    published: [https://dumps.wikimedia.org/eswiki/]
    note: >-
      A sample of the articles, of several years, which others had extracted as plain text.
      The starter subjects that are grown on it follow the IPTC Media Topics (CC-BY-4.0), with
      model-labelled seed words.
  sections:
    files: [corpus/es.wikipedia-sections.jsonl.xz]
    credit: Wikipedia contributors
    licence: CC-BY-SA-3.0 AND CC-BY-SA-4.0
    published: [https://dumps.wikimedia.org/eswiki/]
    note: A sample of the articles, of several years, which others had extracted as plain text.
  news:
    files: [types/es.ancora.train.jsonl.xz]
    credit: AnCora-ES 3.0.1, CLiC, Universitat de Barcelona
    licence: ODbL-1.0
    published: [https://clic.ub.edu/corpus/]
    note: Converted to JSONL, with its senses mapped from WordNet 1.6 to 3.0.
  leads:
    files: [encyclopedia/es.leads.jsonl.xz]
    credit: Wikipedia contributors
    licence: CC-BY-SA-3.0 AND CC-BY-SA-4.0
    published: [https://dumps.wikimedia.org/eswiki/]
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
    files: [encyclopedia/es.wiktionary.jsonl.xz]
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
    files: [wordnet/wn-data-spa.tab.xz, wordnet/wn-wikt-spa.tab.xz]
    credit: Multilingual Central Repository; Bond and Foster's wordnet from Wiktionary
    licence: CC-BY-3.0 AND CC-BY-SA-3.0
    published: [https://github.com/omwn/omw-data]
  types:
    files: [types/es.ancora.train.jsonl.xz]
    credit: AnCora-ES 3.0.1, CLiC, Universitat de Barcelona
    licence: ODbL-1.0
    published: [https://clic.ub.edu/corpus/]
    note: Converted to JSONL, with its senses mapped from WordNet 1.6 to 3.0.
  senses:
    files: [types/es.elexis.train.jsonl.xz]
    credit: ELEXIS-WSD, Martelli, Navigli et al.
    licence: CC-BY-SA-4.0
    published: [http://hdl.handle.net/11356/1674]
    note: The training part, with its senses projected from the English sentences.
  foreign_senses:
    files: [types/en.semcor.train.jsonl.xz, types/en.masc.train.jsonl.xz, types/en.elexis.train.jsonl.xz, types/en.wordnet-examples.train.jsonl.xz]
    credit: SemCor and WordNet's examples, Princeton University; MASC, the American National Corpus, with senses by Google; ELEXIS-WSD, Martelli, Navigli et al.
    licence: LicenseRef-WordNet-3.0 AND CC-BY-3.0-US AND CC-BY-4.0 AND CC-BY-SA-4.0
    published: [https://web.eecs.umich.edu/~mihalcea/downloads.html, https://github.com/google-research-datasets/word_sense_disambigation_corpora, http://hdl.handle.net/11356/1674]
    note: The training parts, converted to JSONL.
  named:
    files: [types/es.ancora.train.jsonl.xz, types/es.multiconer1.train.jsonl.xz]
    credit: AnCora-ES 3.0.1, CLiC, Universitat de Barcelona; MultiCoNER, Malmasi et al.
    licence: ODbL-1.0 AND CC-BY-4.0
    published: [https://clic.ub.edu/corpus/, https://registry.opendata.aws/multiconer/]
    note: The training parts, converted to JSONL.
  varied:
    files: [corpus/es.novels.jsonl.xz, corpus/es.parlamint.jsonl.xz]
    credit: ELTeC, COST Action Distant Reading; ParlaMint-ES, Calzada Pérez et al.
    licence: CC-BY-4.0
    published: [https://github.com/COST-ELTeC, https://github.com/calzada/PARLAMINT-ES-MC]
    note: The novels are in the public domain, and none of their markup is read.
  fiction:
    files: [corpus/es.novels.jsonl.xz]
    credit: ELTeC, COST Action Distant Reading
    licence: CC-BY-4.0
    published: [https://github.com/COST-ELTeC]
    note: The novels are in the public domain, and none of their markup is read.
  speech:
    files: [corpus/es.parlamint.jsonl.xz]
    credit: ParlaMint-ES, Calzada Pérez et al.
    licence: CC-BY-4.0
    published: [https://github.com/calzada/PARLAMINT-ES-MC]
  instructions:
    files: [segments/es.programming-historian.train.jsonl.xz]
    credit: Programming Historian, its authors
    licence: CC-BY-4.0
    published: [https://programminghistorian.org/]
  treebank:
    files: [treebanks/es.gsd.train.conllu.xz]
    credit: UD Spanish GSD, its authors
    licence: CC-BY-SA-4.0
    published: [https://github.com/UniversalDependencies/UD_Spanish-GSD]
    note: A part of the training set.
  segmenter:
    files: [tesela_en:pack/segmenter.npz]
    credit: Tesela's English pack, and the sources in its NOTICE
    licence: CC-BY-SA-4.0
    note: The model that this pack's segmenter starts from.
  segments:
    files: [segments/es.programming-historian.train.jsonl.xz]
    credit: Programming Historian, its authors
    licence: CC-BY-4.0
    published: [https://programminghistorian.org/]
  foreign_segments:
    files: [segments/en.wiki300.train.jsonl.xz, segments/en.programming-historian.train.jsonl.xz, segments/en.debian-handbook.train.jsonl.xz, segments/fr.programming-historian.train.jsonl.xz]
    credit: Wikipedia contributors; Wiki-300, Badjatiya et al.; Programming Historian, its authors; The Debian Administrator's Handbook, Hertzog and Mas
    licence: CC-BY-SA-3.0 AND CC-BY-SA-4.0 AND CC-BY-4.0
    published: [https://github.com/pinkeshbadjatiya/neuralTextSegmentation, https://programminghistorian.org/, https://debian-handbook.info/]
  foreign_dialogues:
    files: [segments/en.qmsum.train.jsonl.xz, segments/en.tiage.train.jsonl.xz]
    credit: QMSum, Zhong et al.; the AMI and ICSI meeting corpora; TIAGE, Xie et al.
    licence: MIT AND CC-BY-4.0
    published: [https://github.com/Yale-LILY/QMSum, https://github.com/HuiyuanXie/tiage]

held_out: [segments/es.*.dev.jsonl.xz, cpa/es.sampled.dev.jsonl.xz, types/es.*.dev.jsonl.xz, treebanks/es.*.dev.conllu.xz]

options:
  typing: {words: 800000}
  analyser:
    words: {corpus: 1700000, leads: 400000, news: 500000, fiction: 900000, speech: 400000,
      instructions: 100000}
  knowledge: {least_fame: 0.22}
  vectors: {words: 22000}
  encoder: {model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2}
  distilled: {model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2, words: 24000}
  context: {teacher: encoder}
  segmenter: {steps: 1800, rate: 0.001}
  domains: {without: [pesetas, peseta]}
