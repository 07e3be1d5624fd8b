# Where the arguments of a French verb (`@`) stand. See docs/methods/patterns.md.

before: 32
after: 12
contractions: {au: à, aux: à, du: de, des: de, "d'": de, "jusqu'": jusque}
reflexive_lemma: {"^(?=[aeiouéèêâîh])": "s'", ^: "se "}
citation_forms: {mon: son, ton: son, ma: sa, ta: sa, mes: ses, tes: ses}
indirect_preposition: à
place_prepositions: [à, dans, en, sur, sous, chez, devant, derrière, entre, parmi, par, vers]
manner_prepositions: [avec, sans]
locating_verbs: [aller, venir, arriver, revenir, retourner, rentrer, entrer, sortir, monter, descendre,
  passer, tomber, marcher, courir, partir, rendre, diriger, avancer, pénétrer, vivre, habiter, demeurer,
  résider, rester, trouver, situer, installer, établir, mettre, poser, placer, déposer, jeter, lancer,
  laisser, cacher, enfermer, asseoir, étendre, appuyer, enfoncer, plonger, introduire, conduire, mener,
  emmener, ramener, porter, envoyer, précipiter, réfugier, promener, errer]
impersonal_pronouns: [cela, ça, ceci, ce, que, "qu'", quoi, rien, tout]
anaphors: {him: a_masculine, her: a_feminine, elided: a_singular, them: several}

classes:
  plural: {morph: [Number=Plur]}
  singular: {morph: [Number=Sing]}
  masculine: {morph: [Gender=Masc]}
  feminine: {morph: [Gender=Fem]}
  tensed: {pos: [VERB, AUX], morph: [VerbForm=Fin]}
  participle_form: {pos: [VERB, AUX], morph: [VerbForm=Part]}
  present_participle: {pos: [VERB, AUX], suffix: [ant]}
  infinitive_form: {pos: [VERB, AUX], morph: [VerbForm=Inf]}

  nominative: {pos: [PRON], word: [je, "j'", tu, il, elle, on, nous, vous, ils, elles, "c'", ce]}
  inverted: {word: [-je, -tu, -il, -elle, -on, -nous, -vous, -ils, -elles, -ce, -t-il, -t-elle, -t-on]}
  weak: {pos: [PRON], word: [me, "m'", te, "t'", se, "s'", nous, vous, le, la, "l'", les, lui, leur, y, en]}
  article: {word: [le, la, "l'", les]}
  dative: {pos: [PRON], word: [lui, leur, -lui, -leur]}
  adverbial_pronoun: {word: [y, en, -y, -en, dont]}
  him: {word: [le, -le]}
  her: {word: [la, -la]}
  elided: {word: ["l'"]}
  them: {word: [les, -les]}
  speaker_clitic: {pos: [PRON], word: [me, "m'", te, "t'", nous, vous]}
  reflexive_pronoun: {pos: [PRON], word: [se, "s'"]}
  human_pronoun:
    word: [je, "j'", tu, on, nous, vous, me, "m'", te, "t'", moi, toi, -je, -tu, -on, -nous, -vous,
      "quelqu'un", personne]
  relative: {pos: [PRON], word: [qui, que, "qu'", lequel, laquelle, lesquels, lesquelles]}
  that: {word: [que, "qu'"]}
  wh: {word: [où, dont, quand, comment, auquel, auxquels, auxquelles, duquel]}
  asks: {word: [si, comment, pourquoi, combien, où, quel, quelle, quels, quelles]}
  linking_word: {word: [à, de, "d'", par]}
  floating: {word: [peu, tous, toutes, chacun, chacune, lui-même, elle-même, eux-mêmes, elles-mêmes, moi-même]}
  of: {word: [de, "d'", du, des]}
  to: {word: [à, de, "d'"]}
  quote: {word: ['"', «, », “, ”]}
  dash: {word: ["-", "--", –, —]}
  # Adverbs that make a compound preposition.
  locative:
    word: [près, loin, lors, autour, hors, auprès, au-delà, au-dessus, plus, moins]
  # With one of these, a noun of time is an argument and not an adverb.
  referring: {word: [un, une, son, sa, ses, leur, leurs]}
  year: {shape: [numeric], regex: '\d{4}'}
  time_noun:
    lemma: [an, année, mois, semaine, jour, heure, minute, nuit, matin, après-midi, soir, veille, lendemain, fois,
      moment, siècle, lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, janvier, février,
      mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]

  agent_preposition: {word: [par]}
  be: {pos: [AUX], lemma: [être]}
  has: {lemma: [avoir]}
  # Verbs that hand their subject on to the infinitive after them.
  keeps_subject:
    lemma: [pouvoir, devoir, vouloir, aller, venir, sembler, paraître, savoir, souhaiter, espérer,
      commencer, continuer, cesser, tenter, essayer, chercher, réussir, parvenir, décider, refuser,
      accepter, risquer, compter, préférer, oser, finir, tendre, viser, choisir, tenir, entendre]
  causative: {lemma: [faire, laisser, permettre, falloir, convenir]}
  takes_time: {lemma: [passer, durer, perdre, consacrer, mettre, attendre, prendre]}
  # After these, `du` and `des` are prepositions. After others, they open the object.
  governs_of:
    lemma: [parler, sortir, venir, revenir, provenir, partir, descendre, tomber, chuter, dépendre, disposer,
      bénéficier, profiter, jouir, souffrir, mourir, rire, rêver, douter, manquer, changer, décider,
      discuter, débattre, traiter, témoigner, résulter, découler, relever, hériter, abuser, user, jouer,
      servir, approcher, vivre, causer, répondre, juger, convenir, émaner, dater, différer, triompher,
      sauter, jaillir, surgir, disparaître, démissionner, participer, trembler, sourire, frapper, suivre,
      agir, aller, passer, varier]
  # After these and their object, `de` belongs to the verb: `couvrit la table de fleurs`.
  takes_of:
    lemma: [couvrir, remplir, emplir, combler, charger, entourer, inonder, orner, garnir, doter, munir,
      priver, dépouiller, délivrer, débarrasser, sauver, protéger, accuser, soupçonner, qualifier,
      traiter, informer, avertir, prévenir, remercier, féliciter, menacer, convaincre, tirer, retirer,
      extraire, séparer, écarter, éloigner, chasser, exclure, accabler]
  copular: {lemma: [devenir, redevenir, rester, demeurer, sembler, paraître, tomber, apparaître]}
  resultative:
    lemma: [rendre, trouver, croire, juger, laisser, sentir, faire, montrer, tenir, déclarer, estimer]
  wonders: {lemma: [savoir, demander, ignorer, comprendre, deviner, expliquer]}
  naming: {lemma: [appeler, nommer, élire, surnommer, proclamer, baptiser, intituler]}
  impersonal: {lemma: [falloir, convenir, agir, suffire, pleuvoir]}
  # With `il`, these bring in what follows: `il reste deux jours`.
  presents: {lemma: [exister, rester, sembler, paraître, arriver, manquer, apparaître]}
  speech:
    lemma: [dire, affirmer, expliquer, souligner, indiquer, ajouter, assurer, déclarer, préciser,
      rappeler, conclure, demander, répondre, écrire, raconter, estimer, confier, annoncer, noter,
      commenter, constater, insister, poursuivre, regretter, reconnaître, rapporter, lancer,
      murmurer, crier, écrier, répliquer, balbutier, grommeler, soupirer]
  # These make their past with `être`, which then marks no passive.
  takes_be:
    lemma: [aller, venir, arriver, partir, entrer, sortir, naître, mourir, décéder, rester, tomber,
      devenir, revenir, parvenir, intervenir, survenir, apparaître, retourner, rentrer, demeurer]
  intransitive: {lemma: [figurer, exister, résider, résulter, sembler, paraître, être]}

phrases:
  # From the start of a noun phrase to its head.
  opening: ['(DET | "tout" | "tous" | "toutes"){0,3} (NUM | ADJ | ADV ADJ | quote | ADJ CCONJ ADJ)*']
  aside:
    - '"(" !")"* ")"'
    - dash&!glued !dash+ dash
    - '"," !finite&!","&!SCONJ+ ("," !finite&!","&!SCONJ+){0,2} ","'
    - '"," (ADP? relative | wh | SCONJ) !","+ ","'
  # What may follow a head within its phrase, or stand between it and its verb.
  filler:
    - ADJ | ADV | NUM | SYM | X | quote | apposed | aside | "/" | "-"&glued
    - participle&!AUX&!@ ((?<= present_participle) opening head)?
    - (ADP+ | "des" | "du") opening (head | ADV | ADJ)
    - ADP infinitive_form&!@ (opening head)?
    - CCONJ (opening head | (?= ADP | ADJ | participle))
    - opening time
  short_relative:
    - (ADP? relative | wh) (opening head | nominative)? before (AUX ADV*)* VERB&!@ infinitive_form&!@? (opening head)? filler*
  before: ['(clitic | ADV | "ne" | "n''")*']
  between: ['("-t" | inverted | ADV | ADP idiomatic | "," !finite&!","{1,6} ",")*']
  chain: ['AUX&!@ between (?= participle | AUX | "fait")', 'helper between to? before (?= infinitive_form)']
  # The verb with its auxiliaries, from the first clitic or adverb.
  group: ['before (@&finite | (?= finite) chain+ @)']
  pause: ['("-t" | inverted | ADV | opening time ADJ? | quote | ADP idiomatic | "," (ADV | ADP idiomatic) "," | date)*']
  date: ['("le" numeric | "en") time year?', '"en" year']
  after: ['@ pause']

marks:
  # Taggers take `dit` and `prit` for participles, and a pronoun before them for an article.
  finite: [tensed, 'participle_form (?= "-t"? inverted)', '(?<= nominative (weak | article | "ne" | "n''")*) participle_form&!present_participle']
  participle: [participle_form&!finite]
  accusative: [article&PRON, 'article (?= tensed | dative | AUX)', '(?<= nominative ("ne" | weak)?) article (?= VERB)']
  clitic: [weak, accusative]
  term_tail: ['(?<= NOUN) ("de" | "d''") NOUN&lower']
  # Set phrases, which are no uses of their verbs.
  adjectival: ['(?<= "en" "ce" "qui") "concerne"', '(?<= "," "à") "savoir"', '"concernant"']
  salient: ['(?<! of DET?) noun&NOUN&!time_noun']
  a_singular: [salient&!plural]
  a_masculine: [a_singular&masculine]
  a_feminine: [a_singular&feminine]
  several: [salient&plural]
  time: ['(?<! referring ADJ? | takes_time&VERB (DET | NUM){0,2}) time_noun', year]
  helper: [keeps_subject&!@]
  idiomatic: [NOUN&!noun]
  head:
    - noun | NOUN&!symbol | PROPN&!symbol
    - PRON&!clitic&!relative&!wh&!nominative&!inverted&!"-t"
    - NUM (?! opening (noun | NUM))
  apposed: ['(?<= head (ADJ | NUM | quote | "/" | dash&glued)*) head&!PRON']
  governed:
    - (?<= (ADP | head ADJ* of) opening) head
    - (?<= ADP opening head (ADJ | apposed)* ("," opening head (ADJ | apposed)*)* CCONJ opening) head (?! filler* before finite)
    - (?<= (^ | SCONJ | relative) !finite* ADP opening head (ADJ | apposed | quote)* CCONJ opening) head (?<! finite !SCONJ&!relative*)
  after_verb: ['(?<= (VERB&!participle | present_participle | AUX | AUX ADV* VERB) ADV* opening) head']
  second_conjunct:
    - (?<= head&!governed&!after_verb filler* CCONJ opening) head (?= filler* before finite&plural | (?<! finite .*))
  free: [head&!idiomatic&!governed&!apposed&!after_verb&!time&!second_conjunct]

  # These hold for every token of the sentence, or for none.
  plural_verb: ['.* (?= before finite&plural) group .*']
  has_se: ['.* reflexive_pronoun before (AUX between)* @ .*']
  is_passive: ['.* be between @&participle&!present_participle&!takes_be&!has_se .*']
  has_object: ['.* object .*']
  is_impersonal:
    - .* (@&impersonal | "y" before AUX? ADV* @&has) .*
    - .* "il" before AUX* ADV* @&presents pause (DET | that | to) .*
    - .* "il" before (AUX ADV*)* be ADV* @&participle (that | to infinitive_form) .*

  agrees:
    - plural_verb&!singular
    - plural_verb (?= filler* ("," opening head filler*)* CCONJ opening head | ADJ* of opening (plural | NUM))
    - '!plural_verb&!plural'
    - '!plural_verb&name'
  named: ['(?<= @&naming&has_se ADV* opening) head']
  hands_on: ['@&keeps_subject (?= (inverted | ADV)* to? before infinitive_form)']
  next_noun:
    - (?<= after (of&!"du" (?<= ("pas" | "plus" | "jamais") .))? opening) head&!time&!apposed&!floating&!named&!"tout"&!"grâce"&!"face"

  subject:
    - (?<= (quote ","? | "," quote) group (?<= speech) pause opening) head&!time&!apposed (?<= person | (quote "," | "," quote) .+)
    - (?<! ADP | (nominative | head | relative) ("ne" | "n'")?) nominative&!is_impersonal (?= group)
    - (?<= head | relative) nominative&!clitic&!is_impersonal (?= group)
    - (?<= @&finite "-t"?) inverted&!is_impersonal
    - (?<= finite "-t"?) inverted&!is_impersonal (?= between to? before chain* @&!finite)
    - (?<! ADP) "qui" (?= aside? group)
    - (?<= ("," | "!" | "?" | "..." | "…") group (?<= speech) pause opening) head&person&!apposed
    - free&agrees&!is_impersonal (?= filler* group)
    - (?<= that | wh) nominative (?= group)
    - free&agrees (?= filler* short_relative group)
    - free&agrees (?= filler* ("," opening head filler*)+ CCONJ opening head filler* group)
    - (?<= ((that | wh | ADP relative | "comme") group | ("," | "!" | "?") group (?<= speech)) pause opening) head&agrees&!time&!apposed&!is_impersonal
    # `Anne arriva et broda`
    - (?<! ADP opening) (free&agrees | nominative | "qui") (?= filler* before finite !finite&!SCONJ&!relative&!";"&!":"* CCONJ group)
    - (?<! ADP opening) (free | nominative) (?= filler* before finite !finite&!SCONJ&!relative&!";"&!":"* CCONJ before (?<= be .+) @&participle&!present_participle)
    - (?<= ^ opening) free&agrees (?= filler* "," (ADP? relative | wh) .+ "," group)

  object:
    - accusative (?= before (AUX between)* @)
    - (?<= AUX ADV* | helper ADV* to? | ADP) ("rien" | "tout") (?= @&!is_passive&!takes_be&!hands_on (?! pause opening head))
    - (?<= @) ("-le" | "-la" | "-les")
    - (?<= (?<! echo (AUX between)?) @&!governs_of&!has_se&!is_passive&!bare_participle&!takes_be&!intransitive (inverted | "-t" | ADV&!locative)* ("du" | "des" | "de" "la" | "de" "l'" | of (?= ADJ&plural)) ADJ*) head&NOUN&!subject&!time&!idiomatic (?! ADJ* DET&!of opening noun&!time (?! filler* before finite))
    - next_noun&!subject&!is_passive&!NUM (?<= @&!bare_participle&!takes_be&!intransitive .+)
    - (?<= head filler* ","?) that&relative&!is_passive (?= (opening subject filler*)? group (?<! hands_on))
    - speaker_clitic&!subject&!echo (?= before (AUX between)* @&!is_passive&!speech&!causative&!takes_be&!intransitive&!keeps_subject pause (symbol | CCONJ | ADP&!of))
    - (?<= @&!takes_be&!intransitive&!bare_participle pause (ADP opening head (ADJ | apposed)*){1,2} DET&!of opening) head&!subject&!is_passive&!has_se&!time&!governed
  echo:
    - (?<= ("je" | "j'") (before finite ADV* to?)? before) ("me" | "m'")
    - (?<= "tu" (before finite ADV* to?)? before) ("te" | "t'")
    - (?<= "nous" (before finite ADV* to?)? before) "nous"
    - (?<= "vous" (before finite ADV* to?)? before) "vous"
  indirect:
    - (?<! ADP&!to) dative (?= before (AUX between)* @)
    - speaker_clitic&!subject&!object&!echo (?= before (AUX between)* @)
    - (?<= @ object?) ("-moi" | "-lui" | "-leur")
  bare_participle: ['(?<! AUX between) @&participle&!present_participle']

  agent:
    - (?<= (@&is_passive | bare_participle) pause (ADP&!"par" opening head (ADJ | apposed)*){0,2} "par" opening) head&!idiomatic
  modified: ['head (?= ADJ* ADV* (bare_participle | @&present_participle))']
  antecedent:
    - noun&!apposed&agreeing_antecedent (?= (ADJ | apposed | quote | NUM | participle)* ("(" !")"* ")")? ","? relative (?<= subject | object))
    - noun&!apposed&agreeing_antecedent (?= filler* ","? relative (?<= subject | object))
  agreeing_antecedent: [agrees, .* relative&object .*]
  passive: ['@&is_passive', bare_participle&!takes_be]
  reflexive: ['@&has_se', 'echo (?= before (AUX between)* @)']

  preposition: [ADP, of]
  complement:
    - (?<= after (of? opening (subject | object) (ADJ | apposed)* | opening object&"coup" term_tail{2,2})? ADP opening) head&!apposed&!of_object&!in_preposition
    - (?<= after ADP opening head (ADJ | apposed)* ADP&!of opening) head&!apposed&!in_preposition
  in_preposition: ['idiomatic (?= of | "à" | "au" | "aux")']
  leaves_of: ['(?<= @&takes_of pause opening) head', '(?<= @ ADV*) idiomatic']
  of_object:
    - (?<= (subject | object&!leaves_of) (ADJ | apposed)* of opening) head
    - (?<= locative of opening) head
  question: ['(?<= after (ADP opening head apposed*)?) asks&!"où"&!ADV', '(?<= @ (inverted | "pas" | "plus")*) asks&!"si"', '(?<= @&wonders (inverted | ADV)*) "ce" (?= that | "qui" | "dont")']
  clause: ['(?<= after (ADP opening head (ADJ | apposed)* | idiomatic)?) that&SCONJ (?<! ("ne" | "n''") clitic* AUX? @ that)']
  infinitive: ['(?<= after (ADP? opening head apposed*)? linking_word? before) infinitive_form']
  quotation:
    - (?<= (quote ","? | "," quote) before (AUX between)?) @&speech&!has_object
    - '@&speech&!has_object (?= (ADV | ADJ | inverted | opening subject | ADP opening head){0,5} ":" | quote)'
    - (?<= ("," | "!" | "?" | "..." | "…") before (AUX inverted?)?) @&speech&!has_object (?= "-t"? inverted | opening subject)
    - (?<= "," before) @&finite&!has_object (?= "-t"? ("-il" | "-elle" | "-t-il" | "-t-elle") symbol&!"?")
  predicative:
    - (?<= (@&copular | @&resultative) (inverted | ADV)*) (ADJ | participle&VERB&!present_participle) (?! opening head)
  predicate_noun:
    - (?<= (@&naming&passive | @&naming&has_se | @&copular) (inverted | ADV)* opening) head&!subject&!object&!time
  link:
    - (?<= @ .*) linking_word (?= before infinitive)
  doubtful:
    - '@&!takes_be&!intransitive (?= pause (DET | NUM | quote | head | "ce" | ":" | that))'
    - '@&!takes_be&!intransitive (?= (inverted | ADV)* (ADJ | "," !finite&!","{0,4} "," DET))'
    - '@ (?= (CCONJ | ",") VERB pause opening head)'
    - (?<= that&relative | (head ADJ* ","? | "ce") that | "quoi" | ^ that) .{0,7} @&!takes_be
    - (?<= ("en" | "y" (?= @&has) | "rien" | "tout" | "dont" | article) (AUX | ADV)*) @
    - (?<= (ADJ | head) "à" | causative ADV*) @&infinitive_form&!takes_be
