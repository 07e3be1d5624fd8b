# Where the arguments of a Spanish verb (`@`) stand. See docs/methods/patterns.md.

before: 32
after: 12
contractions: {al: a, á: a, del: de}
reflexive_lemma: {$: se}
citation_forms: {mi: su, tu: su, mis: sus, tus: sus}
indirect_preposition: a
place_prepositions: [en, por, desde, hasta, entre, sobre, bajo, ante, tras, hacia]
manner_prepositions: [con, sin]
locating_verbs: [ir, venir, llegar, volver, regresar, salir, entrar, subir, bajar, pasar, caer, andar,
  correr, caminar, pasear, viajar, huir, dirigir, avanzar, penetrar, vivir, residir, habitar, quedar,
  permanecer, encontrar, hallar, situar, ubicar, instalar, establecer, poner, colocar, meter, dejar,
  echar, tirar, arrojar, lanzar, guardar, encerrar, esconder, sentar, tender, apoyar, clavar, hundir,
  introducir, depositar, extender, refugiar, asomar, desembocar, desembarcar, aterrizar, alojar, vagar]
impersonal_pronouns: [eso, esto, aquello, ello, algo, nada, todo, que, qué]
anaphors: {him: a_masculine, her: a_feminine, them_masculine: masculines, them_feminine: feminines}

classes:
  plural: {morph: [Number=Plur]}
  singular: {morph: [Number=Sing]}
  tensed: {pos: [VERB, AUX], morph: [VerbForm=Fin]}
  masculine: {morph: [Gender=Masc]}
  feminine: {morph: [Gender=Fem]}
  first: {morph: [Person=1]}
  second: {morph: [Person=2]}
  first_or_second: {morph: [Person=1, Person=2]}
  participle: {pos: [VERB, AUX, ADJ], morph: [VerbForm=Part]}
  infinitive_form: {pos: [VERB, AUX], regex: '(?i)\w*[aeiáéí]r(me|te|se|n?os|l[aeo]s?){0,2}'}
  gerund: {pos: [VERB, AUX], regex: '(?i)\w*[aeáé]ndo(me|te|se|n?os|l[aeo]s?){0,2}'}
  with_object: {pos: [VERB], regex: '(?i)\w*(r|ndo|[aei]d|[áéíóú]\w*)(me|te|se|n?os)?l[ao]s?'}
  with_se: {pos: [VERB, AUX], regex: '(?i)\w*(r|ndo|ó|ía|ába)se(l[aeo]s?)?'}
  with_dative: {pos: [VERB], regex: '(?i)\w*(r|ndo|[aei]d|[áéíóú]\w*)(se)?les?'}
  with_speaker: {pos: [VERB], regex: '(?i)\w*([aeiáéí]r|ndo|[áéíóú]\w*(?=me|te|nos))(me|te|n?os)(l[aeo]s?)?'}
  him: {pos: [PRON, VERB], suffix: [lo]}
  her: {pos: [PRON, VERB], suffix: [la]}
  them_masculine: {pos: [PRON, VERB], suffix: [los]}
  them_feminine: {pos: [PRON, VERB], suffix: [las]}

  clitic: {pos: [PRON], word: [me, te, se, nos, os, lo, la, los, las, le, les]}
  accusative: {pos: [PRON], word: [lo, la, los, las]}
  dative: {pos: [PRON], word: [le, les]}
  speaker_clitic: {pos: [PRON], word: [me, te, nos, os]}
  reflexive_pronoun: {word: [se]}
  speaker: {word: [yo, tú, vos, nosotros, nosotras, vosotros, vosotras]}
  nominative: {pos: [PRON], word: [yo, tú, él, ella, ellos, ellas, usted, ustedes, nosotros, nosotras]}
  human_pronoun:
    word: [yo, tú, vos, él, ella, usted, nosotros, nosotras, vosotros, vosotras, ellos, ellas,
      ustedes, me, te, nos, os, mí, ti, quien, quienes, quién, alguien, nadie]
  relative_pronoun: {pos: [PRON], word: [que, quien, quienes, cual, cuales]}
  wh: {word: [donde, dónde, cuando, cuándo, como, cómo, cuyo, cuya, cuyos, cuyas, qué]}
  asks: {word: [si, qué, quién, quiénes, cuál, cuáles, dónde, adónde, cuándo, cómo, cuánto, cuánta, cuántos, cuántas]}
  linking_word: {word: [a, á, de, en, con, por]}
  article: {word: [el, la, los, las, lo]}
  quote: {word: ['"', «, », “, ”, "'", ‘, ’]}
  dash: {word: ["-", "--", –, —]}
  # Adverbs that make a compound preposition.
  locative:
    word: [dentro, fuera, antes, después, cerca, lejos, encima, debajo, delante, detrás, además,
      alrededor, más, menos]
  # With one of these, a noun of time is an argument and not an adverb.
  referring: {word: [un, una, unos, unas, su, sus, mi, mis]}
  month:
    word: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre,
      diciembre]
  year: {shape: [numeric], regex: '\d{4}'}
  time_noun:
    lemma: [año, mes, semana, día, hora, minuto, noche, mañana, tarde, madrugada, vez, momento,
      temporada, siglo, lunes, martes, miércoles, jueves, viernes, sábado, domingo, verano, invierno]

  to: {word: [a, á]}  # Until 1911 it had an accent.
  object_marker: {word: [a, á, al]}
  agent_preposition: {word: [por]}
  passive_auxiliary: {lemma: [ser, estar]}
  # Verbs that hand their subject on to the infinitive or gerund after them.
  keeps_subject:
    lemma: [querer, poder, deber, soler, ir, volver, empezar, comenzar, seguir, continuar, acabar,
      llegar, tener, intentar, lograr, conseguir, decidir, pretender, esperar, desear, preferir,
      parecer, necesitar, pensar, saber, prever, venir, terminar, pasar, evitar, prometer, aceptar]
  causative: {lemma: [hacer, dejar, permitir, impedir, mandar]}
  # A noun of time after one of these is its object.
  takes_time: {lemma: [pasar, durar, tardar, cumplir, perder, dedicar, llevar, tener, hacer]}
  # After these and their object, `de` belongs to the verb: `cubrió la mesa de flores`.
  takes_of:
    lemma: [cubrir, llenar, colmar, cargar, rodear, inundar, sembrar, salpicar, adornar, dotar, proveer,
      privar, despojar, librar, liberar, salvar, proteger, acusar, culpar, tachar, calificar, informar,
      avisar, advertir, convencer, persuadir, sacar, extraer, separar, apartar, alejar, retirar,
      expulsar, arrancar, excluir, distinguir, eximir, revestir, impregnar, teñir, manchar, colgar]
  # These say something of their subject: `quedó sola`.
  copular:
    lemma: [quedar, parecer, resultar, permanecer, seguir, continuar, andar, salir, caer, acabar]
  # These say something of their object, or with `se` of their subject: `la dejó sola`.
  resultative:
    lemma: [dejar, poner, hacer, volver, mantener, considerar, creer, encontrar, hallar, sentir, ver,
      declarar, mostrar, juzgar]
  wonders: {lemma: [saber, preguntar, ignorar, comprender, entender, adivinar, averiguar, explicar]}
  naming: {lemma: [llamar, denominar, nombrar, considerar, elegir, proclamar, declarar, apodar, titular]}
  speech:
    lemma: [decir, afirmar, explicar, señalar, indicar, añadir, agregar, asegurar, declarar,
      comentar, manifestar, informar, apuntar, subrayar, precisar, recordar, advertir, concluir,
      destacar, reconocer, admitir, preguntar, responder, contestar, escribir, contar, opinar,
      sostener, insistir, anunciar, expresar, aclarar, relatar, exclamar, confesar, sentenciar,
      gritar, murmurar, susurrar, replicar, reponer, proseguir, matizar, balbucear, objetar, observar]
  # A noun after one of these is its subject.
  intransitive:
    lemma: [llegar, venir, ir, salir, entrar, aparecer, desaparecer, surgir, existir, ocurrir,
      suceder, faltar, quedar, sobrar, bastar, nacer, morir, fallecer, crecer, caer, participar,
      asistir, acudir, figurar, residir, intervenir, estallar, gustar, encantar, importar, interesar,
      doler, convenir, corresponder, resultar, permanecer, predominar, abundar, reinar, sobresalir,
      transcurrir, regresar, volver, partir, viajar, actuar, funcionar, trabajar, hablar, depender,
      pertenecer, coincidir, competir, luchar, triunfar, emerger, proceder, provenir, caber, yacer,
      habitar, florecer, brotar, sobrevivir, perecer, persistir, prevalecer,
      comparecer, avanzar, evolucionar, pender, parecer, estar, ser, sonar, resonar, brillar, dimitir,
      fracasar, colaborar, reír, sonreír, temblar, arder, huir, acontecer, sobrevenir]
  # These need an object, so a relative pronoun is theirs if nothing else is.
  transitive:
    lemma: [llevar, traer, dar, tener, hacer, tomar, poner, echar, sacar, coger, dejar, recibir, ocupar,
      sentir, ver, oír, decir, usar, utilizar, emplear, buscar, encontrar, hallar, conocer, guardar,
      pedir, ofrecer, producir, causar, inspirar, contener, poseer, necesitar, merecer, desear, formar,
      realizar, obtener, adquirir, comprar, vender, pagar, enviar, entregar, presentar, mostrar, lanzar,
      dirigir, mantener, sostener, ejercer, desempeñar, experimentar, padecer, pronunciar, escribir,
      leer, contar, referir, describir, publicar, construir, crear, preparar, cometer, proponer, cubrir]
  # After these, `a` marks a goal or a recipient, never the object.
  goes_to:
    lemma: [ir, llegar, venir, volver, regresar, salir, entrar, subir, bajar, viajar, acudir,
      asistir, pasar, pertenecer, corresponder, renunciar, acceder, recurrir, contribuir, aspirar,
      equivaler, ascender, responder, gustar, parecer, dar, decir, pedir, preguntar, ofrecer,
      entregar, explicar, declarar, contar, comunicar, exigir, solicitar, conceder, otorgar, permitir,
      recomendar, prometer, vender, pagar, escribir, agradecer, ingresar, sobrevivir]
  moves:
    lemma: [llevar, traer, trasladar, enviar, mandar, conducir, transportar, exportar, arribar, huir,
      emigrar, marchar, partir, retornar, acompañar, invitar, ceder, devolver, incorporar, unir]
  ditransitive:
    lemma: [dar, decir, pedir, hacer, contar, parecer, gustar, permitir, ofrecer, quedar, faltar,
      pasar, costar, importar, interesar, ocurrir, preguntar, explicar, enseñar, encantar, servir]
  # With `se`, these are pronominal verbs rather than passives.
  pronominal:
    lemma: [encontrar, hallar, situar, ubicar, convertir, tratar, quedar, ir, producir, dar, sumar,
      unir, acercar, extender, levantar, alzar, reunir, presentar, mantener, desarrollar, acabar]

phrases:
  # From the start of a noun phrase to its head.
  opening: ['DET{0,3} (NUM | ADJ | ADV ADJ | quote | ADJ CCONJ ADJ)*']
  aside:
    - '"(" !")"* ")"'
    - dash !dash+ dash
    - '"," !finite&!","&!SCONJ+ ("," !finite&!","&!SCONJ+){0,2} ","'
    - '"," (ADP? article? relative | wh | SCONJ | "según") !","+ ","'
  # What may follow a head within its phrase, or stand between it and its verb.
  filler:
    - ADJ | ADV | NUM | SYM | quote | participle&!AUX&!@ | apposed | aside
    - ADP+ opening (head | ADV | ADJ)
    - ADP (infinitive_form&!@ (opening head)?)
    - CCONJ (opening head | (?= ADP | ADJ | participle))
    - opening time
  short_relative:
    - ADP? article? relative (opening head)? before AUX* VERB&!@ (infinitive_form&!@)? (opening head)? filler*
  before: ['(clitic | ADV)*']
  chain: ['(helper&!passive_auxiliary | passive_auxiliary&AUX (?! ADV* (infinitive_form | ADP | SCONJ))) ADV* ((to | "de" | "que") (?= ADV* infinitive_form))? ADV*']
  # The verb with its auxiliaries, from the first clitic or adverb.
  group: ['before (@&finite | (?= finite) chain+ @&!finite)']
  pause: ['(ADV | opening time ADJ? | quote | ADP idiomatic | "," (ADV | ADP idiomatic) "," | date)*']
  date: ['("el" | "en") (numeric "de")? month ("de" numeric)?', '"en" year']
  after: ['@ clitic&glued* pause']

marks:
  # Taggers take `que` for a conjunction before a subject, though the verb then lacks its object.
  relative: [relative_pronoun, '(?<= article noun ADJ*) "que" (?= article noun ADJ* VERB&!intransitive symbol)']
  time: ['(?<! referring ADJ? | takes_time&VERB (DET | NUM){0,2}) time_noun', month, year, '"vez" | "veces"', '"fin" (?= "de" "semana")', 'numeric (?= "de" month)']
  finite: [tensed&!infinitive_form&!gerund]
  helper: [AUX&!@, keeps_subject&VERB&!@]
  idiomatic: [NOUN&!noun]
  term_tail: ['(?<= NOUN) "de" NOUN&lower']
  salient: ['(?<! ("de" | "del") DET?) noun&NOUN&!time_noun']
  a_masculine: [salient&masculine&!plural]
  a_feminine: [salient&feminine&!plural]
  masculines: [salient&masculine&plural]
  feminines: [salient&feminine&plural]
  head:
    - noun&!symbol | NOUN&!wh&!symbol | PROPN&!symbol
    - PRON&!clitic&!relative&!wh&!"sí"&!"conmigo"&!"contigo"&!"consigo"
    - (?<= NUM) "%"
    - NUM&!symbol (?! opening (noun | NUM))
  apposed: ['(?<= head (ADJ | NUM | quote | dash&glued)*) head&!PRON']
  governed:
    - (?<= ADP opening) head
    - (?<= ADP opening head (ADJ | apposed)* ("," opening head (ADJ | apposed)*)* CCONJ opening) head (?! filler* before finite)
    - (?<= (^ | SCONJ | relative) !finite* ADP opening head (ADJ | apposed | quote)* CCONJ opening) head (?<! finite !SCONJ&!relative*)
    - (?<= ("como" | "que"&SCONJ (?<= ("más" | "menos") .{1,4})) opening) head (?! filler* before finite)
  after_verb: ['(?<= (VERB | AUX) clitic&glued* ADV* opening) head']
  second_conjunct: ['(?<= head&!governed&!after_verb filler* CCONJ opening) head (?= filler* before finite&plural | (?<! finite .*))']
  free: [head&!idiomatic&!governed&!apposed&!after_verb&!time&!second_conjunct]

  # These hold for every token of the sentence, or for none.
  plural_verb: ['.* (@&finite&plural | finite&plural&helper (?= ADV* (to | "de" | "que")? ADV* chain* @&!finite)) .*']
  speaker_verb: ['.* (@&finite&first_or_second | finite&first_or_second&helper (?= ADV* (to | "de" | "que")? ADV* chain* @&!finite)) .*']
  has_se: ['.* "se" before chain* @ .*', '.* @&with_se .*', '.* @ "se"&glued .*']
  has_object_clitic: ['.* accusative before chain* @ .*', '.* @&with_object .*']
  has_dative: ['.* dative before chain* @ .*', '.* @&with_dative .*']
  is_passive: ['.* passive_auxiliary&AUX ADV* @&participle .*']
  is_tensed: ['.* group .*']
  has_subject: ['.* subject .*']
  person_subject: ['.* person (ADJ | apposed)* ","? relative&subject .*']
  has_object: ['.* object .*']

  ago: ['.* @&"hace" opening time_noun .*']

  # A country or a team takes `a` as a person does, unless something can be moved there.
  animate: [person, '(?<! @&moves .*) name']
  agrees:
    - speaker&speaker_verb
    - plural_verb&!speaker_verb&!singular
    - plural_verb&!speaker_verb (?= filler* ("," opening head filler*)* CCONJ opening head | ADJ* ("de" | "del") opening plural | ADJ* "de" opening NUM)
    - plural_verb&NUM
    - '!plural_verb&!speaker_verb&!plural'
    - '!plural_verb&!speaker_verb&name'
  next_noun: ['(?<= after opening) head&!time&!apposed']
  # A person who is the object would have `a`.
  speaker_named: ['(?<= @&speech&!infinitive_form&!gerund&!has_se pause (article | "su" | "mi")? ADJ?) head&person&agrees&!apposed&!bare_plural']
  bare_plural: ['(?<! DET ADJ?) plural&!name']

  subject:
    # `"...", dijo el ministro`
    - (?<= (quote "," | "," quote | dash | "según") group pause (ADP opening head apposed*)? (article opening)?) head&agrees&!time&!governed&!apposed&!idiomatic (?<= speech .+ | quote "," .+) (?<= article opening . | name)
    - speaker_named (?<= (symbol | ^) group .*)
    - free&agrees&!ago (?= filler* group)
    - speaker_named
    # `el libro que escribió Ana`
    - (?<= after opening) head&agrees&is_tensed&nominative
    - (?<= (relative | wh | "según") group pause (article opening)?) head&agrees&person&!governed&!of_people (?<= article opening . | name)
    - (?<= head&!person ADJ* "que"&relative group pause) head&name&agrees&!has_se&!has_object_clitic
    - (?<= (quote | "," | dash | "según" | "como") group (?<= speech) pause (ADP opening head)? opening) head&agrees&!time&!governed&person
    - (?<! ADP article?) relative&!speaker_verb&relative_agrees&!ago&!wants_object (?= aside? pause group)
    - free&agrees (?= filler* short_relative group)
    - free&agrees (?= filler* ("," opening head filler*)+ CCONJ opening head filler* group)
    - (?<= @&intransitive pause (ADP opening head ADJ*){0,2} opening) head&agrees&is_tensed&!governed&!time&!apposed
    - (?<= (quote | "," | dash | "según") group (?<= speech) pause opening) head&agrees&!time
    - next_noun&agrees&is_tensed&has_se&!has_object_clitic&!named
    - next_noun&agrees&is_tensed&is_passive
    - next_noun&agrees&is_tensed&has_object_clitic&!named
    - (?<= (ADP article? relative | wh | "medida" "que") group pause article opening) head&agrees&!time&!has_se (?= (ADJ | apposed)* (symbol | finite | "se"))
    # `Ana llegó y bordó`
    - (?<= (^ | SCONJ | "," | quote) opening) free&agrees (?= filler* before finite !finite&!SCONJ&!relative&!";"&!":"* CCONJ group)
    - (?<= ^ opening) free&agrees (?= filler* "," (ADP? article? relative | wh) .+ "," group)
    # `obligó al alcalde a dimitir`
    - (?<= VERB&!keeps_subject&!intransitive object_marker opening) head&person (?= (ADJ | apposed)* to ADV? @&infinitive_form)
  # `el puesto que ocupan,`: nothing but the pronoun can be the object.
  wants_object:
    - (?<= head&!person ADJ*) "que"&!has_se&!has_object_clitic&!is_passive (?= group (?<! intransitive) (symbol&!quote&!":" | finite))
    - '"que" (?= "hay" "que")'
    - (?<= (head&!person ADJ* ","? | "lo")) "que"&!has_se&!has_object_clitic&!is_passive (?= group (?<= transitive) (?! (ADV | ADJ | participle | ADP opening head ADJ*){0,3} (DET | NUM | quote | head | SCONJ | asks | ":" | VERB&!participle | object_marker opening (person | name)) (?<! ADP opening head | ADP opening .)))
  of_people: ['(?<= noun&person (ADJ | apposed)* ","? relative group pause opening) head&!name']
  relative_agrees:
    - (?<= plural .{0,9} | CCONJ .{1,6}) relative&plural_verb
    - (?<= (head&!plural | name | "lo" | "el" | "la") .{0,9}) relative&!plural_verb

  object:
    - accusative&!climbed (?= before chain* @&!bare_participle)
    - '@&with_object'
    - (?<= @ clitic&glued?) accusative&glued
    - (?<! @&intransitive pause opening) next_noun&!subject&!ago&!is_passive&!nominative&!named&!NUM&!"respecto"&!"gracias" (?<= @&!bare_participle pause clitic* opening .)
    - (?<! ADP article?) (?<= head filler* ","?) relative&"que"&!subject&!is_passive&!has_se (?= (opening subject filler*)? before (finite&helper ADV* chain*)? @&!intransitive&!hands_on)
    - (?<= @&!goes_to&!intransitive&!bare_participle pause object_marker opening) head&animate&!is_passive&!has_se&!has_dative (?! (ADJ | apposed)* (DET | "que"&SCONJ))
    - speaker_clitic&!speaker_verb&!has_se (?= before (AUX ADV*)* @&!ditransitive&!intransitive&!speech&!keeps_subject pause (symbol | ADP | CCONJ | ADJ))
    - (?<= @&!intransitive&!bare_participle pause ((ADP opening head (ADJ | apposed)*){1,2} | aside | ADJ&!copula_said | participle) DET opening) head&!subject&!is_passive&!has_se&!time&!governed
  named: ['(?<= @&naming&has_se opening | @&naming&has_object_clitic opening) head']
  copula_said: ['(?<= @&copular ADV*) ADJ']
  hands_on: ['@&keeps_subject (?= ADV* (to | "de" | "que")? (infinitive_form | gerund))']
  # `lo quiere vender`: the pronoun is the infinitive's.
  climbed: ['clitic (?= clitic? hands_on)']
  echo:
    - '"me" (?= before finite&first&singular) | "nos" (?= before finite&first&plural)'
    - '"te" (?= before finite&second&singular) | "os" (?= before finite&second&plural)'
  indirect:
    - dative&!climbed (?= before chain* @)
    - '@&with_dative'
    - speaker_clitic&!object&!echo&!climbed (?= before chain* @)
    - '"se" (?= accusative chain* (@&ditransitive | @&speech | @&goes_to))'
    - '@&with_speaker&has_object'
  bare_participle: ['(?<! AUX ADV* | helper ADV*) @&participle']

  agent: ['(?<= (@&is_passive | bare_participle) pause (ADP&!"por" opening head (ADJ | apposed)*){0,2} "por" opening) head&!idiomatic']
  modified: ['head (?= ADJ* ADV* bare_participle)']
  antecedent:
    - noun&!apposed&agreeing_antecedent (?= (ADJ | apposed | quote | NUM | participle)* ("(" !")"* ")")? ","? article? relative (?<= subject | object))
    - noun&!apposed&agreeing_antecedent (?= filler* ","? article? relative (?<= subject | object))
  agreeing_antecedent: ['agrees', '.* relative&object .*']
  passive:
    - '@&is_passive'
    - bare_participle
    - '@&has_se&!pronominal&!intransitive&!has_dative (?= pause opening subject&!person)'
  reflexive:
    - (?<! climbed clitic?) @&has_se&!has_object_clitic&!passive
    - echo&!climbed (?= before chain* @)
    - '@&with_speaker&speaker_verb&!has_object'
  personal: ['@&speaker_verb&!has_subject']

  preposition: [ADP]
  complement:
    - (?<= after (opening (subject | object) (ADJ | apposed)*)? ADP opening) head&!apposed&!of_object&!in_preposition
    - (?<= @&takes_of pause object_marker opening object apposed* ("de" | "del") opening) head&!apposed
    - (?<= after ADP opening head (ADJ | apposed)* ADP&!"de"&!"del" opening) head&!apposed&!in_preposition
  in_preposition: ['idiomatic (?= "de" | "del" | to | "al")']
  leaves_of: ['(?<= @&takes_of pause opening) head', '(?<= @) idiomatic']
  of_object:
    - (?<= (subject | object&!@&!clitic&!leaves_of) (ADJ | apposed)* ("de" | "del") opening) head
    - (?<= locative ("de" | "del") opening) head
  question: ['(?<= after (object_marker opening head apposed*)? ("de" | "en" | to | "por")?) asks&!"si"', '(?<= after) "si"', '(?<= @&wonders pause) "lo" (?= "que")']
  clause:
    - (?<= after (object_marker opening head (ADJ | apposed)* | opening subject apposed* | idiomatic | (?<= speech) ADP opening head ADJ*)? ("de" | "en" | to | "con")? quote?) "que"&SCONJ (?! infinitive_form)
    - (?<= @&!bare_participle) "que" (?! infinitive_form)
  infinitive:
    - (?<= after (object_marker opening object apposed*)? (linking_word | "que")? "no"?) infinitive_form
    - (?<= after opening (object | subject) apposed* to "no"?) infinitive_form
    - (?<= @ object&NOUN ("de" | "en") "no"?) infinitive_form
  ing_form: ['(?<= @&keeps_subject ADV* | @&copular ADV*) gerund']
  quotation:
    - (?<= (quote ","? | "," quote | dash) before) @&speech&!has_object
    - '@&speech&!has_object (?= (ADV | ADJ | opening subject apposed* | ADP opening head){0,5} ":" | quote)'
    - (?<= ("," | ";" | "?" | "!" | "..." | "(") before) @&speech&finite&!has_object (?= pause opening subject)
    - (?<= ("," | ";") dative) @&speech&finite&!has_object
  predicative:
    - (?<= (@&copular | @&resultative) ADV*) (ADJ | participle&VERB) (?! opening head)
    - (?<= @&resultative (object_marker opening object apposed*) ADV*) ADJ (?! opening head)
    - (?<= @ "por") (ADJ | participle&VERB) (?! opening head)
  predicate_noun:
    - named&!subject | (?<= @&naming&passive ADV* opening) head&!subject&!object
  link:
    - (?<= @ .*) (linking_word | "que") (?= "no"? infinitive | clause | predicative)
  doubtful:
    - '@&with_speaker&!reflexive'
    - '@&!intransitive (?= pause (DET | NUM | ADJ | participle | quote | head | accusative | "cuanto" | ":" | ("más" | "menos" | "cerca") "de"))'
    - (?<= relative .{0,5}) @&!intransitive&!person_subject
    - '@ (?= (CCONJ | ",") VERB pause opening head)'
    - (?<= (head ADJ* ","? | article) "que"&!subject | asks) .{0,6} @&!intransitive
    - (?<= (ADJ | head) ("de" | "que" | "por") | "de") @&infinitive_form&!intransitive
    - (?<= (clitic | causative | "que") (causative | helper)? ) @&infinitive_form&!intransitive
    - (?<= "la" | "lo" | "las" | "los") @
