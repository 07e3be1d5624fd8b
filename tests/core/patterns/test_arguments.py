from functools import cache

import pytest
import spacy
from spacy.tokens import Doc, Span

import tesela
from tesela.errors import ConfigError, MissingResourceError, PipelineError
from tesela.patterns import ArgumentFinder


@cache
def finder(lang):
    return ArgumentFinder(lang, tesela.ontology("cpa"))


def described(doc, verb):
    """The verb's first clause in the active voice: `subject > object`, then the rest."""
    batch = finder(doc.lang_).read([doc])
    clause = finder(doc.lang_).clauses(batch, verb)[0]
    heads = [clause.antecedents.get(index, index) for index in clause.active()]
    parts = [" > ".join("_" if index is None else doc[index].text for index in heads)]
    parts += [f"{doc[a].text} {doc[b].text}" for a, b in clause.complements]
    parts += [flag for flag in ("passive", "reflexive", "personal") if getattr(clause, flag)]
    parts += [] if clause.particle is None else [doc[clause.particle].text]
    parts += [] if clause.indirect is None else [f"for {doc[clause.indirect].text}"]
    link = "" if clause.link is None else f"{doc[clause.link].text} "
    return ", ".join(parts + [f"{link}{clause.sequel}"] * bool(clause.sequel))


@pytest.mark.parametrize(
    ("text", "verb", "expected"),
    [
        ("La abuela de Luis hizo una camisa con hilo.", "hacer", "abuela > camisa, con hilo"),
        ("Luis, un sastre de Lugo, ha bordado la camisa.", "bordar", "Luis > camisa"),
        ("En Lugo la abuela no quiere bordar camisas.", "bordar", "abuela > camisas"),
        ("Ayer compró una camisa.", "comprar", "_ > camisa"),
        ("Compramos una camisa.", "comprar", "_ > camisa, personal"),
        ("Ayer llegó el ministro.", "llegar", "ministro > _"),
        ("«Es tarde», dijo el ministro.", "decir", "ministro > _, QUOTE"),
        ("El ministro dijo que era tarde.", "decir", "ministro > _, CLAUSE"),
        ("El ministro visitó a la abuela.", "visitar", "ministro > abuela"),
        ("El ministro llegó a Lugo.", "llegar", "ministro > _, a Lugo"),
        ("El sastre vendió una camisa a la abuela.", "vender", "sastre > camisa, a abuela"),
        ("El sastre la vendió ayer.", "vender", "sastre > la"),
        ("El sastre quiere venderla.", "vender", "sastre > venderla"),
        ("La camisa fue vendida por el sastre.", "vender", "sastre > camisa, passive"),
        ("Aquí se venden camisas.", "vender", "_ > camisas, passive"),
        ("El niño se levantó.", "levantar", "niño > _, reflexive"),
        ("Vi al sastre que vendió la camisa.", "vender", "sastre > camisa"),
        ("Vi la camisa que vendió Luis.", "vender", "Luis > camisa"),
        ("Vi la camisa que el sastre vendió.", "vender", "sastre > camisa"),
        ("El sastre llegó tarde y vendió la camisa.", "vender", "sastre > camisa"),
        ("El sastre y la abuela venden camisas.", "vender", "sastre > camisas"),
        ("El sastre vendió este verano una camisa.", "vender", "sastre > camisa"),
        ("El sastre le vendió una camisa.", "vender", "sastre > camisa, for le"),
        ("El sastre me vendió una camisa.", "vender", "sastre > camisa, for me"),
        ("El sastre la quiere vender.", "querer", "sastre > _, INF"),
        ("El niño rompió a llorar.", "romper", "niño > _, a INF"),
        ("El ministro dio a conocer el plan.", "dar", "ministro > plan, a conocer"),
        ("El niño echó a correr.", "echar", "niño > _, a INF"),
        ("El niño siguió llorando.", "seguir", "niño > _, ING"),
        ("La abuela cubrió la mesa de flores.", "cubrir", "abuela > mesa, de flores"),
        ("La abuela compró una mesa de madera.", "comprar", "abuela > mesa"),
        ("La abuela preguntó dónde estaba.", "preguntar", "abuela > _, WH"),
        ("La abuela quedó sola.", "quedar", "abuela > _, ADJ"),
        ("La abuela pasó la noche en Lugo.", "pasar", "abuela > noche, en Lugo"),
        ("Vi la camisa que llevaba en la mano.", "llevar", "_ > camisa, en mano"),
        ("El sastre llevaba puesta una camisa.", "llevar", "sastre > camisa"),
        ("El ministro visitó á la abuela.", "visitar", "ministro > abuela"),
    ],
)
def test_spanish_rules(typed, text, verb, expected):
    assert described(typed(text), verb) == expected


@pytest.mark.parametrize(
    ("lang", "text", "verb", "expected"),
    [
        ("en", "The old tailor has sold a silk shirt to Ann.", "sell", "tailor > shirt, to Ann"),
        ("en", "The shirt was sold by the tailor.", "sell", "tailor > shirt, passive"),
        ("en", "She gave the girl a shirt.", "give", "She > shirt, for girl"),
        ("en", "The tailor picked up the shirt.", "pick", "tailor > shirt, up"),
        ("en", "I met the tailor who sold it.", "sell", "tailor > it"),
        ("en", "The tailor came in and sold a shirt.", "sell", "tailor > shirt"),
        ("en", "I think the tailor left.", "think", "I > _, CLAUSE"),
        ("en", "She got me a shirt.", "get", "She > shirt, for me"),
        ("en", "Rain brought mud.", "bring", "Rain > mud"),
        ("en", "The girl hurt herself.", "hurt", "girl > _, reflexive"),
        ("fr", "Le maire n'a pas vendu la robe à Anne.", "vendre", "maire > robe, à Anne"),
        ("fr", "Elle l'a vendue hier.", "vendre", "Elle > l'"),
        ("fr", "La robe a été vendue par le maire.", "vendre", "maire > robe, passive"),
        ("fr", "Le maire est arrivé hier.", "arriver", "maire > _"),
        ("fr", "L'enfant s'est levé.", "lever", "enfant > _, reflexive"),
        ("fr", "Voici le maire qui a vendu la robe.", "vendre", "maire > robe"),
        ("en", "The tailor denied he had left.", "deny", "tailor > _, CLAUSE"),
        ("en", "The tailor denied stealing the shirt.", "deny", "tailor > _, ING"),
        ("en", "They accused the girl of stealing it.", "accuse", "They > girl, of ING"),
        ("en", "They accused the girl of theft.", "accuse", "They > girl, of theft"),
        ("en", "She wants to leave.", "want", "She > _, to INF"),
        ("en", "She let the girl go.", "let", "She > girl, INF"),
        ("en", "It made the girl happy.", "make", "It > girl, ADJ"),
        ("en", "She asked whether it was late.", "ask", "She > _, WH"),
        ("fr", "Elle lui a vendu une robe.", "vendre", "Elle > robe, for lui"),
        ("fr", "Le maire mange du pain.", "manger", "maire > pain"),
        ("fr", "Le maire parle du pain.", "parler", "maire > _, du pain"),
        ("fr", "L'enfant se mit à pleurer.", "mettre", "enfant > _, reflexive, à INF"),
        ("fr", "Elle couvrit la table de fleurs.", "couvrir", "Elle > table, de fleurs"),
    ],
)
def test_english_and_french_rules(typed, lang, text, verb, expected):
    assert described(typed(text, lang), verb) == expected


@pytest.mark.parametrize("lang", ["es", "en", "fr"])
def test_folded_rules_find_what_the_plain_ones_do(typed, examples, monkeypatch, lang):
    docs = [typed((examples / f"{lang}.txt").read_text("utf-8"), lang)]
    expected = finder(lang).clauses(finder(lang).read(docs))
    monkeypatch.setattr("tesela.patterns.finder.folded", dict)
    plain = ArgumentFinder(lang, tesela.ontology("cpa"))
    assert expected and plain.clauses(plain.read(docs)) == expected


def parsed(lang, text):
    """A Doc from `word/POS/head/label[/lemma[/features]]` items. Its proper nouns are people."""
    rows = [(*item.split("/"), "", "")[:6] for item in text.split()]
    words, pos, heads, deps, lemmas, morphs = map(list, zip(*rows, strict=True))
    lemmas = [lemma or word for lemma, word in zip(lemmas, words, strict=True)]
    heads = list(map(int, heads))
    vocab = spacy.blank(lang).vocab
    doc = Doc(vocab, words, pos=pos, heads=heads, deps=deps, lemmas=lemmas, morphs=morphs)
    labels = {"PROPN": "Human", "NOUN": "UNKNOWN"}
    doc.spans["types"] = [Span(doc, t.i, t.i + 1, labels[t.pos_]) for t in doc if t.pos_ in labels]
    return doc


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        # The parse is believed even where the rules would say otherwise.
        ("es", "capas/NOUN/1/obj v/VERB/1/ROOT monjas/NOUN/1/nsubj", "monjas > capas"),
        ("es", "v/VERB/0/ROOT a/ADP/2/case Ana/PROPN/0/obj", "_ > Ana"),
        ("es", "v/VERB/0/ROOT de/ADP/2/case Ana/PROPN/0/obj", "_ > _, de Ana"),
        ("es", "le/PRON/1/obj v/VERB/1/ROOT capas/NOUN/1/obj", "_ > capas, for le"),
        ("es", "se/PRON/1/expl:pass v/VERB/1/ROOT capas/NOUN/1/nsubj", "_ > capas, passive"),
        ("es", "se/PRON/1/expl:pv v/VERB/1/ROOT", "_ > _, reflexive"),
        ("es", "Ana/PROPN/1/nsubj quiere/VERB/1/ROOT/querer v/VERB/1/xcomp", "Ana > _"),
        ("es", "Ana/PROPN/0/ROOT que/PRON/2/nsubj v/VERB/0/acl", "Ana > _"),
        (
            "es",
            "capa/NOUN/2/nsubj fue/AUX/2/aux/ser v/VERB/2/ROOT/v/VerbForm=Part "
            "por/ADP/4/case Ana/PROPN/2/obj",
            "Ana > capa, passive",
        ),
        (
            "fr",
            "robe/NOUN/1/nsubj:pass v/VERB/1/ROOT par/ADP/3/case Anne/PROPN/1/obl:agent",
            "Anne > robe, passive",
        ),
        (
            "en",
            "Ann/PROPN/1/nsubj v/VERB/1/ROOT it/PRON/1/dobj up/ADP/1/prt "
            "with/ADP/1/prep silk/NOUN/4/pobj",
            "Ann > it, with silk, up",
        ),
        (
            "en",
            "it/PRON/1/nsubjpass v/VERB/1/ROOT by/ADP/1/agent Ann/PROPN/2/pobj",
            "Ann > it, passive",
        ),
        ("en", "Ann/PROPN/1/nsubj came/VERB/1/ROOT and/CCONJ/1/cc v/VERB/1/conj", "Ann > _"),
        ("en", "v/VERB/0/ROOT Ann/PROPN/0/dative silk/NOUN/0/dobj", "_ > silk, for Ann"),
        ("en", "v/VERB/0/ROOT Ann/PROPN/0/iobj silk/NOUN/0/obj", "_ > silk, for Ann"),
        ("en", "v/VERB/0/ROOT lying/VERB/0/xcomp/lie/Tense=Pres|VerbForm=Part", "_ > _, ING"),
        ("en", "v/VERB/0/ROOT he/PRON/2/nsubj lied/VERB/0/ccomp/lie/VerbForm=Fin", "_ > _, CLAUSE"),
        ("en", "v/VERB/0/ROOT Ann/PROPN/2/nsubj go/VERB/0/ccomp/go/VerbForm=Inf", "_ > Ann, INF"),
        (
            "en",
            "v/VERB/0/ROOT Ann/PROPN/0/dobj from/ADP/0/prep going/VERB/2/pcomp/go/VerbForm=Ger",
            "_ > Ann, from ING",
        ),
        ("es", "v/VERB/0/ROOT a/ADP/2/mark reír/VERB/0/advcl/reír/VerbForm=Inf", "_ > _, a INF"),
        ("es", "v/VERB/0/ROOT para/ADP/2/mark reír/VERB/0/advcl/reír/VerbForm=Inf", "_ > _"),
        ("es", "romperlo/VERB/0/ROOT/v", "_ > romperlo"),
        ("es", "darle/VERB/0/ROOT/v capas/NOUN/0/obj", "_ > capas, for darle"),
        ("es", "v/VERB/0/ROOT a/ADP/2/case ver/VERB/0/obl/ver/VerbForm=Inf", "_ > _, a INF"),
        ("fr", "v/VERB/0/ROOT seule/ADJ/0/xcomp", "_ > _, ADJ"),
    ],
)
def test_parses(lang, text, expected):
    assert described(parsed(lang, text), "v") == expected


def test_a_parser_hangs_on_the_object_what_the_verb_governs():
    tree = "v/VERB/0/ROOT/{} mesa/NOUN/0/obj de/ADP/3/case flores/NOUN/1/nmod"
    assert described(parsed("es", tree.format("cubrir")), "cubrir") == "_ > mesa, de flores"
    assert described(parsed("es", tree.format("ver")), "ver") == "_ > mesa"


def test_parsed_and_unparsed_docs_in_one_batch(typed):
    docs = [parsed("es", "Ana/PROPN/1/nsubj vino/VERB/1/ROOT"), typed("Luis llegó.")]
    clauses = finder("es").clauses(finder("es").read(docs))
    assert [(clause.subject, clause.verb) for clause in clauses] == [(0, 1), (2, 3)]


def test_a_language_without_argument_rules_needs_a_parse(install, tagged, tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "grammar.yaml").write_text("head: last")

    class Dutch:
        @tesela.hookimpl
        def register_languages(self):
            return {"nl": tmp_path}

    install(Dutch())
    assert described(parsed("nl", "Jan/PROPN/1/nsubj v/VERB/1/ROOT"), "v") == "Jan > _"
    doc = tagged(spacy.blank("nl"), "Jan/PROPN v/VERB")
    doc.spans["types"] = []
    with pytest.raises(MissingResourceError, match=r"no 'arguments' rule set.*--base"):
        described(doc, "v")


def test_docs_must_have_types_of_the_ontology(typed):
    doc = typed("Luis llegó.")
    with pytest.raises(ConfigError, match=r"'Human'.*'supersenses'.*--ontology"):
        ArgumentFinder("es", tesela.ontology("supersenses")).read([doc])
    del doc.spans["types"]
    with pytest.raises(PipelineError, match="tesela_voter"):
        finder("es").read([doc])
