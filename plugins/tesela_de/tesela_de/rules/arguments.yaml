# Where the arguments of a German verb (`@`) stand: anywhere in its clause, and told by their case.

contractions: {am: an, ans: an, aufs: auf, beim: bei, durchs: durch, fürs: für, im: in, ins: in,
  übers: über, ums: um, vom: von, zum: zu, zur: zu}
reflexive_lemma: {^: "sich "}
citation_forms: {mein: sein, dein: sein, meine: seine, deine: seine, meinen: seinen, deinen: seinen}
place_prepositions: [in, an, auf, bei, vor, hinter, neben, unter, zwischen, innerhalb, außerhalb]
manner_prepositions: [mit, ohne]
locating_verbs: [gehen, kommen, laufen, fahren, fliegen, fallen, fließen, reisen, landen, leben, wohnen,
  bleiben, sitzen, stehen, liegen, hängen, setzen, stellen, legen, stecken, werfen, gießen, verstecken,
  befinden, steigen, springen, ziehen]
impersonal_pronouns: [es, das, dies, was, etwas, nichts, alles]

classes:
  finite: {pos: [VERB, AUX], morph: [VerbForm=Fin]}
  participle: {pos: [VERB, AUX], morph: [VerbForm=Part]}
  infinitive_form: {pos: [VERB, AUX], morph: [VerbForm=Inf]}
  with_zu: {pos: [VERB], regex: '(ab|an|auf|aus|bei|durch|ein|fest|her|hin|mit|nach|um|vor|weg|zu|zurück|zusammen)zu\w{4,}'}
  case_nom: {morph: [Case=Nom]}
  case_acc: {morph: [Case=Acc]}
  case_dat: {morph: [Case=Dat]}
  case_gen: {morph: [Case=Gen]}
  only_subject: {pos: [PRON], word: [ich, du, er, wir, man, wer]}
  only_object: {pos: [PRON, DET], word: [mich, dich, ihn, wen, einen, keinen, seinen, meinen, deinen]}
  only_dative: {pos: [PRON, DET], word: [mir, dir, ihm, ihnen, wem, dem, einem, keinem, seinem, ihrem, meinem]}
  reflexive_pronoun: {word: [sich]}
  human_pronoun:
    word: [ich, du, wir, man, mich, dich, uns, euch, mir, dir, wer, wen, wem, jemand, jemanden, niemand]
  relative_word: {pos: [PRON], word: [der, die, das, den, dem, denen, welcher, welche, welches]}
  asks: {word: [ob, wie, warum, wieso, weshalb, wo, wann, wer, was, wohin, woher]}
  quote: {word: ['"', „, “, », «]}
  stop: {word: [",", ";", ":", ".", "!", "?", –, —, (, )]}
  separable:
    word: [ab, an, auf, aus, bei, dar, durch, ein, entgegen, fest, fort, her, heraus, herum, hervor, hin,
      hinzu, los, mit, nach, statt, teil, um, unter, vor, vorbei, weg, weiter, zu, zurück, zusammen]
  time_noun:
    lemma: [jahr, monat, woche, tag, stunde, minute, nacht, morgen, abend, mal, moment, anfang, ende, mitte,
      montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag, januar, februar, märz, april, mai,
      juni, juli, august, september, oktober, november, dezember]
  takes_time: {lemma: [verbringen, dauern, brauchen, verlieren, feiern, haben]}
  agent_preposition: {word: [von, vom, durch]}
  passive_auxiliary: {lemma: [werden]}
  speech:
    lemma: [sagen, fragen, antworten, erklären, rufen, flüstern, meinen, betonen, erwidern, schreiben]
  copular: {lemma: [sein, werden, bleiben, scheinen, wirken, klingen, heißen]}
  intransitive:
    lemma: [sein, werden, bleiben, scheinen, kommen, gehen, geschehen, passieren, sterben, fallen, steigen,
      sitzen, stehen, liegen, wohnen, leben, warten, schlafen, lachen, lächeln, helfen, danken, folgen,
      gehören, gefallen, gelten, entstehen, stammen, heißen, dienen]

phrases:
  # From a noun phrase's determiner to its head, and the same from its start.
  inner: ['(ADJ | NUM | ADV ADJ | quote | modifier | ADJ ("," | CCONJ) ADJ)*']
  opening: ['DET{0,2} inner']
  within: ['!boundary*']

marks:
  nominal: [noun&!PRON&!NUM, NOUN&!symbol, PROPN&!symbol]
  modifier: ['nominal&!name&!time_noun (?= name)']
  head: [nominal&!modifier, PRON&!reflexive_pronoun]
  relative: ['(?<= "," ADP?) relative_word']
  boundary:
    - (?<! ADJ) stop | stop (?! ADJ) | SCONJ
    - (?<= VERB | AUX | separable) CCONJ
    - CCONJ (?= (ADV | opening head)? finite)
  governed:
    - (?<= ADP opening) head&!only_subject
    - (?<= ADP opening head CCONJ&!boundary opening) head&!only_subject
  genitive: ['(?<= (DET&case_gen | "des" | "eines") inner) head', '(?<= nominal ADJ+) nominal']
  conjunct: ['(?<= head CCONJ&!boundary opening) head']
  time: ['(?<! takes_time .*) time_noun (?! .* takes_time)']
  free: [head&!governed&!genitive&!conjunct]
  dative: ['(?<= (only_dative&DET | DET&case_dat) inner) free', PRON&free&case_dat, PRON&free&only_dative]
  accusative: ['(?<= (only_object&DET | DET&case_acc) inner) free', PRON&free&case_acc, PRON&free&only_object]
  surely_oblique: ['(?<= (only_object&DET | only_dative&DET | "den") inner) free', only_object, only_dative]
  nominative: ['(?<= DET&case_nom inner) free', PRON&free&case_nom]

  # The other tokens of the verb's clause.
  mate: ['(?<= @ within) !boundary', '!boundary (?= within @)']
  # These hold for every token of the sentence, or for none.
  is_finite: ['.* (@&finite | mate&finite) .*']
  is_passive: ['.* mate&passive_auxiliary .* @&participle .*', '.* @&participle passive_auxiliary .*']
  has_object: ['.* object .*']
  candidate: [mate&free&is_finite&!surely_oblique&!time]

  subject:
    - mate&only_subject
    - (?<! candidate&nominative within) candidate&nominative
    - (?<! candidate within) candidate&!accusative&!dative
    # `Anna kam und nähte`
    - free&!surely_oblique&!time (?= finite !finite&!SCONJ* CCONJ ADV? @&finite)
    - (?<= finite opening) free&!surely_oblique (?= !finite&!SCONJ* CCONJ ADV? @&finite)
    - (?<! candidate within) candidate&!dative
  may_be_object: [mate&free&!subject&!only_subject&!time&!is_passive&!is_intransitive&!dative]
  is_intransitive: ['.* @&intransitive .*']
  object:
    - may_be_object&accusative
    - may_be_object
    # `den Patienten` is a dative only beside another object, or with a verb that takes none.
    - (?<= "den" inner) mate&free&!time&!is_passive&!is_intransitive
  indirect: [mate&dative&!subject&!object&!time]
  agent: ['(?<= agent_preposition opening) mate&governed&is_passive']
  particle: ['(?<= @&finite within) separable (?= boundary | quote | $)']
  passive: ['@&is_passive']
  reflexive:
    - mate&reflexive_pronoun
    - (?<= "ich" within) mate&"mich"
    - (?<= "du" within) mate&"dich"
    - (?<= "wir" within) mate&"uns"
  antecedent: ['nominal (?= "," relative (?<= subject | object))']

  preposition: [ADP]
  of_noun:
    - (?<= nominal ("von" | "vom") opening) governed
    - (?<= (^ | stop) opening nominal ADP opening) governed (?= finite)
  complement: [mate&governed&!of_noun&!conjunct]
  question: ['(?<= @ within ",") asks']
  clause: ['(?<= @ within ",") "dass"']
  infinitive:
    - (?<= @ within ("," !boundary&!finite&!"um"*)? "zu") infinitive_form
    - (?<= @ within ("," !boundary&!finite&!"um"*)?) with_zu
  quotation:
    - (?<= quote "," | "," quote) @&speech&!has_object
    - '@&speech&!has_object (?= within ":" quote)'
  predicative: ['(?<= @&copular within) ADV (?= boundary | $)']
  predicate_noun: ['(?<= @&copular within) nominal&free&!subject&!time&!dative']
  doubtful: ['@&!intransitive (?= (CCONJ | ",") VERB)', '(?<= VERB (CCONJ | ",")) @&!intransitive']
