# Where the arguments of an English verb (`@`) stand. See docs/methods/patterns.md.

before: 32
after: 12
reflexive_lemma: {$: " oneself"}
citation_forms: {my: "one's", your: "one's", his: "one's", her: "one's", its: "one's", our: "one's",
  their: "one's"}
place_prepositions: [in, at, "on", near, inside, outside, within, throughout, across, around, along,
  behind, under, above, below, between, over]
manner_prepositions: [with, without, by, as]
locating_verbs: [go, come, arrive, run, walk, fly, fall, flow, travel, spread, land, live, stay, remain,
  reside, settle, sit, stand, lie, put, place, lay, set, locate, situate, base, hang, hide, store, keep,
  pour, throw, drop, insert, install, bury, station, house]
impersonal_pronouns: [it, this, that, what, which, something, anything, nothing, everything]
anaphors: {it: a_thing, them: several}

classes:
  tensed: {pos: [VERB, AUX], morph: [VerbForm=Fin]}
  participle: {pos: [VERB, AUX], morph: [VerbForm=Part]}
  plural: {morph: [Number=Plur]}
  inflected: {suffix: [s, ed]}
  irregular:
    word: [ate, became, began, blew, bought, broke, brought, built, came, caught, chose, cut, drank,
      drew, drove, fell, felt, flew, forgot, fought, found, gave, got, grew, had, heard, held, hit,
      hurt, kept, knew, left, lost, made, meant, met, paid, put, ran, read, rode, rose, said, sang,
      sat, saw, sent, set, shook, shot, slept, sold, spent, spoke, spread, stole, stood, struck,
      taught, thought, threw, told, took, went, woke, won, wore, wrote]
  gerund: {pos: [VERB, AUX], suffix: [ing]}
  nominative: {word: [i, he, she, we, they]}
  accusative: {word: [me, him, us, them]}
  possessive: {pos: [PRON, DET], word: [my, your, his, her, its, our, their, whose]}
  genitive: {pos: [PART], word: ["'s", "'"]}
  reflexive_pronoun: {pos: [PRON], suffix: [self, selves]}
  human_pronoun:
    word: [i, you, he, she, we, me, him, her, us, who, whom, anyone, anybody, everyone, everybody,
      nobody]
  relative: {pos: [PRON], word: [who, whom, which, that]}
  wh: {word: [where, when, why, how]}
  asks: {word: [whether, if, what, who, where, why, how]}
  linking_word: {word: [to, from, of, in, for, "on", about, at, with, into, as]}
  prepositional: {word: [according, including, regarding, concerning, following, excluding]}
  it: {word: [it]}
  them: {word: [them]}
  quote: {word: ['"', “, ”]}
  dash: {word: ["-", "--", –, —]}
  adverb_particle: {word: [up, down, out, off, away, back, over, around, through, along, apart, aside]}
  # Before a noun phrase, these are prepositions.
  path: {word: [over, around, through, along]}
  # Adverbs that make a compound preposition.
  locative:
    word: [out, because, instead, ahead, outside, inside]
  # With one of these, a noun of time is an argument and not an adverb.
  referring: {word: [a, an, my, your, his, her, its, our, their]}
  time_noun:
    lemma: [year, month, week, day, hour, minute, night, morning, evening, afternoon, time, moment,
      today, yesterday, tomorrow, tonight, weekend, monday, tuesday, wednesday, thursday, friday,
      saturday, sunday]

  agent_preposition: {word: [by]}
  passive_auxiliary: {lemma: [be, get]}
  # Verbs that hand their subject on to the infinitive or gerund after them.
  keeps_subject:
    lemma: [try, begin, start, continue, decide, seem, appear, tend, fail, manage, refuse, hope,
      plan, agree, attempt, go, have, use, stop, keep, finish, happen, learn, forget, promise, intend]
  # Verbs whose object, if they have one, is the subject of the infinitive after it.
  control: {lemma: [want, need, like, love, ask, tell, get, expect, choose, help, force, urge, persuade]}
  causative: {lemma: [let, make, allow, help]}
  speech:
    lemma: [say, ask, reply, add, explain, write, answer, declare, note, shout, cry, whisper, insist]
  # Verbs that take a clause without `that`.
  reporting:
    lemma: [say, think, believe, know, feel, hope, guess, suppose, realize, realise, wish, mean,
      claim, assume, suspect, bet, decide, figure, swear, find, notice, discover, hear, deny, admit,
      agree, argue, announce, insist, suggest, show, prove, reveal, report, confirm, state, fear, doubt,
      expect, imagine, remember, forget, learn, understand, ensure, promise, warn, allege, conclude,
      indicate, estimate, predict, recall, reckon, pretend, maintain, acknowledge, declare]
  # An `-ing` form after one of these is its complement, whatever follows.
  takes_ing:
    lemma: [deny, admit, avoid, begin, start, stop, keep, continue, finish, enjoy, like, love, hate,
      prefer, consider, suggest, recommend, risk, mind, miss, remember, recall, regret, resume, cease,
      quit, try, involve, imagine, propose, delay, go]
  # These take an object and a bare infinitive or an `-ing` form.
  perceives: {lemma: [see, hear, watch, feel, notice, find, keep, catch, leave]}
  takes_time: {lemma: [spend, take, last, waste, celebrate, mark, lose, save, need, have]}
  # After these and their object, `of` belongs to the verb.
  takes_of:
    lemma: [accuse, deprive, rob, strip, inform, remind, convince, convict, acquit, suspect, warn, assure,
      rid, cure, relieve, notify]
  copular:
    lemma: [become, remain, seem, appear, look, sound, feel, get, grow, turn, go, come, stay, prove, fall,
      break, run, stand, smell, taste]
  resultative: {lemma: [make, keep, find, leave, consider, render, declare, deem, hold, set, drive, get]}
  naming:
    lemma: [call, name, consider, elect, appoint, declare, dub, term, nickname, rename, crown, proclaim]
  ditransitive:
    lemma: [give, tell, send, show, offer, bring, teach, hand, pay, charge, cost, ask, buy, sell, lend,
      deny, grant, award, owe, promise, refuse, wish, allow, earn, feed, serve, save, spare, fine]
  intransitive:
    lemma: [be, become, remain, seem, appear, come, go, arrive, happen, occur, exist, die, fall, rise,
      sit, stand, stay, look, sound, wait, last, live, lie, walk, talk, listen, sleep, smile, laugh]

phrases:
  # From the start of a noun phrase to its head.
  opening:
    - (DET | possessive&!"her" | "her" (?= ADJ | NUM | nominal)){0,2} (NUM | SYM | ADJ | ADV ADJ | quote | "-"&glued | modifier | genitive | ADJ ("," | CCONJ) ADJ | attributive&!@ | NUM "to" NUM)*
  aside:
    - '"(" !")"* ")"'
    - dash&!glued !dash+ dash
    - '"," !finite&!","&!SCONJ+ ("," !finite&!","&!SCONJ+){0,2} ","'
    - '"," (ADP? relative | wh | SCONJ) !","+ ","'
  # What may follow a head within its phrase, or stand between it and its verb.
  filler:
    - ADJ | ADV | NUM | quote | apposed | aside | reflexive_pronoun | "all" | "both"
    - participle&VERB&!@ ((?<= gerund) opening head)?
    - ADP+ opening (head | ADV | ADJ)
    - '"to" VERB&!@ (opening head)?'
    - CCONJ opening head
  short_relative:
    - (ADP? relative | wh | (?= nominative)) (opening head)? before (AUX before)* (VERB&!@ | AUX) (opening head)? filler*
  before: ['(ADV | "not" | "n''t" | "all")*']
  chain:
    - AUX&!@ before (?! "to")
    - (keeps_subject&VERB&!@ | control&VERB&!@) before ("to" before | (?= gerund))
  # The verb with its auxiliaries, from the first adverb.
  group: ['before (@&finite | (?= finite) chain+ @)']
  after: ['@ (adverb_particle&!path | ADV | quote)*']
  past_object: ['after (opening object (particle | ADV)*)?']

marks:
  time: ['(?<! referring ADJ? | takes_time&VERB (DET | NUM | ADJ){0,3}) time_noun']
  finite: [tensed, AUX&!participle&!"be"]
  idiomatic: [NOUN&!noun]
  nominal: [noun&!PRON&!NUM, NOUN&!symbol, PROPN&!symbol]
  attributive:
    - (?<= DET | possessive&!"her" | ADJ | genitive | "-"&glued) participle&VERB (?= ADJ* nominal)
    - (?<= ^ ADV*) participle&VERB (?= ADJ* nominal&!plural)
    # `tap water`: a singular noun with no determiner is no subject for a bare verb.
    - (?<= (^ | symbol) (ADJ | NOUN)* (NOUN&!plural | ADJ)) VERB&!inflected&!irregular (?= ADJ* NOUN? (symbol | $ | ADP))
  # `coal-fired`, `built-in`, `a broken window`: these are not occurrences of the verb.
  adjectival:
    - (?<= !symbol "-"&glued) VERB&glued
    - VERB (?= "-"&glued !symbol&glued)
    - (?<= DET&!"that"&!"this"&!"which"&!"each"&!"all"&!"both" | possessive&!"her" | genitive | ADP ADJ) participle&VERB (?= ADJ* nominal)
    - (?<! AUX before) prepositional
    - (?<= ADJ | (DET | ADJ) ADV | ADP&!adverb_particle) participle&VERB&!gerund (?= ADJ* nominal&!name)
    - (?<= !symbol) VERB&name&capitalised
  term_head: ['NOUN&lower (?= NOUN&lower)']
  a_thing: ['(?<! "of" DET?) nominal&!modifier&!plural&!person&!time_noun']
  several: ['(?<! "of" DET?) nominal&!modifier&plural&!time_noun']
  # In headings and fragments, the chunker takes a capitalised adjective for a name.
  unsure: ['(?<! (DET | possessive) (ADJ | ADV)*) (ADJ | ADV | INTJ | VERB)']
  modifier:
    - nominal (?= genitive | "-"&glued)
    - nominal&!name (?= nominal&!name | name)
    - name (?= (ADJ | NUM)* nominal&!name | name)
  head:
    - noun&!modifier&!unsure | nominal&!modifier&!unsure
    - PRON&!relative&!possessive&!"there" (?<! PRON ("all" | "both"))
    - (?<! nominal | PRON | NUM | ",") relative&"that"
    - '"her" (?! ADJ | NUM | nominal)'
    - NUM (?! "to"? opening (noun | NUM))
  apposed: ['(?<= head&!PRON) NUM']
  governed:
    - (?<= (ADP&!adverb_particle | path) opening) head&!nominative
    - (?<= (^ | SCONJ | relative) !finite* ADP opening head CCONJ opening) head&!nominative (?<! finite !SCONJ&!relative*)
  after_verb: ['(?<= (gerund | "to" VERB) opening) head&!nominative']
  second_conjunct:
    - (?<= (^ | SCONJ | ",") opening head filler* CCONJ opening) head (?<! finite !SCONJ&!","*)
  free: [head&!is_modifier&!governed&!apposed&!after_verb&!second_conjunct&!accusative&!reflexive_pronoun]
  # The object of an earlier verb, which only a nearer verb's subject can follow at once.
  taken: ['(?<= (VERB&!reporting | AUX) opening) head&!nominative']

  # These hold for every token of the sentence, or for none.
  is_modifier: ['.* @&attributive .*']
  is_passive: ['.* passive_auxiliary before @&participle&!gerund .*']
  has_object: ['.* object .*']

  next_noun: ['(?<= after opening) head&!nominative&!apposed&!reflexive_pronoun']

  subject:
    - (?<= (quote "," | "," quote) @&speech opening) head
    - (?<= head filler* ","?) relative (?= aside? group)
    - free&!taken (?= filler* group)
    - free (?= group) (?<= PRON | (SCONJ | wh | reporting) .+)
    - (?<= (^ | wh | "what" | "," | quote | CCONJ) AUX "n't"? opening) head (?= before chain* @&!finite)
    - (?<= (control | causative) opening) head (?= before "to"? before @&!finite&!participle)
    - free&!taken (?= filler* short_relative group)
    - (?<= "there" group opening) head
    - free (?= group)
    # `Ann came and sewed`
    - free&!taken (?= filler* before finite !finite&!SCONJ&!relative&!nominative&!";"&!":"* CCONJ "then"? group)
    - free&!taken (?= filler* before finite (before AUX)* before ("to" | keeps_subject "to")? VERB&!finite !VERB&!AUX&!SCONJ&!relative* CCONJ before @&!finite&!gerund)

  object:
    - (?<= recipient (CCONJ name)? opening) head&!time
    - (?<= @&ditransitive opening head&!time (DET | NUM | possessive) opening) head&!time
    - (?<= @&ditransitive (accusative | "you" | "it") opening) head&!time&!PRON
    - (?<= @&!causative (accusative | "you" | "someone") DET opening) head&!time&!PRON&!of_clause (?! before finite)
    - (?<= @&!intransitive&!is_passive&!bare_participle ("both" | "either" | "not" "only") opening) head&!time
    - (?<= @&ditransitive&is_passive opening) head&!time&!PRON
    - (?<= @&ditransitive opening name&person) head&NOUN&!name&!time
    - next_noun&!subject&!is_passive&!time&!"there"&!of_clause&!homeward&!recipient (?<= @&!bare_participle&!intransitive&!attributive .+)
    - (?<= head filler* ","?) relative&!subject&!is_passive (?= opening subject group (?<! intransitive) (?! ADP symbol | "to" VERB | opening head))
    - '"what" (?= (AUX opening subject before @ | opening subject group) (?<! intransitive) (?! ADP | "to" VERB | opening head))'
  someone: [head&person, human_pronoun]
  recipient: ['(?<= @&ditransitive&!is_passive&!speech opening) someone (?= (CCONJ name)? (DET | NUM | ADJ | possessive | "so" | "more"))']
  homeward: ['(?<= @) "home"']
  of_clause:
    - next_noun (?= before finite) (?<= @&reporting .+ | PRON)
    - (?<= @&reporting opening) head (?= filler* before finite | VERB&!gerund symbol)
    - (?<= @&causative opening) head (?= before finite&AUX)
    - (?<= @&!causative&!perceives opening) head (?= before (VERB&!finite&!participle | "be"))
    - (?<= @&takes_ing gerund opening) head
    - next_noun&"what" | next_noun&"who" | next_noun&"which"
  indirect:
    - (?<= @ opening) head&!object (?= opening object)
    - recipient
  bare_participle: ['(?<! AUX (before | opening head before) | passive_auxiliary before | CCONJ before) @&participle&!gerund']

  agent: ['(?<= (@&is_passive | bare_participle) ADV* (ADP&!"by" opening head){0,2} "by" opening) head']
  modified:
    - head&!PRON (?= ADV* (bare_participle | @&gerund))
    - head&!PRON (?= quote? ("," | "(" | dash) ADV* bare_participle)
  particle: ['(?<= @ object?) adverb_particle (?<! path (?= opening head))']
  antecedent: ['head (?= ("(" !")"* ")")? ","? relative (?<= subject | object))']
  passive: ['@&is_passive', bare_participle&!intransitive]
  reflexive: ['(?<= @) reflexive_pronoun']

  preposition: [ADP]
  complement:
    - (?<= past_object ADP&!particle opening) head&!of_object&!apposed
    - (?<= after ADP opening head ADP&!"of" opening) head&!apposed
  leaves_of: ['(?<= @&takes_of opening) head', '(?<= @) idiomatic']
  of_object:
    - (?<= object&!leaves_of "of" opening) head
    - (?<= locative&!particle "of" opening) head
  question: ['(?<= after (opening object)?) "whether"', '(?<= after ADP?) asks&!"if"&!object', '(?<= @&reporting | @&speech) "if"']
  clause:
    - (?<= after (opening head | "to" opening head)?) SCONJ&"that"
    - (?<= @&reporting ADV* opening) (of_clause | nominative | "there")
    - (?<= @&reporting) "that" (?= opening (head | "there") filler* before finite)
    - (?<= (@&ditransitive | @&reporting) object) nominative
  infinitive:
    - (?<= past_object "not"? "to" before) (VERB&!gerund | AUX&!gerund)
    - (?<= @&causative (opening object)? before | @&perceives opening object before) (VERB&!participle&!inflected&!irregular | "be")
  ing_form:
    - (?<= @&takes_ing before | @&perceives opening object before) gerund
    - (?<= past_object linking_word&!"as" before) gerund (?! NOUN)
  quotation:
    - (?<= (quote ","? | "," quote) (opening subject)?) @&speech&!has_object
    - '@&speech&!has_object (?= ("," | ":")? quote)'
  predicative:
    - (?<= @&copular ADV* | @&resultative (opening object)? ADV*) ADJ (?! opening nominal)
  predicate_noun:
    - (?<= (@&naming&passive | @&naming opening object | @&copular&intransitive&!"go"&!"went"&!"come"&!"came") ADV* opening) head&!object&!subject&!time
    - (?<= (@&naming&passive | @&naming opening object) ADV* DET? quote) !symbol
  link:
    - (?<= @ .*) linking_word (?= before (infinitive | ing_form))
  doubtful:
    - '@&!intransitive (?= ADV* (DET | NUM | SYM | PRON | quote | nominal | ADJ | VERB | AUX | ":" | "(" | "["))'
    - '@&!intransitive (?= ("," !finite&!","{1,5} "," | ADP opening head) (DET | possessive))'
    - (?<= ("what" | "which") .{1,6}) @&!intransitive
    - '@ (?= (CCONJ | "," | "/") before VERB)'
    - (?<= (VERB | participle) (CCONJ | "," | "/") before) @&!intransitive
    - (?<= (head | relative | asks) opening subject&!relative before (AUX before | chain)*) @&!intransitive
    - (?<= (ADJ | head | asks) "to" before) @&!intransitive
    - (?<= DET | ADJ | ADP | possessive | nominal) @&gerund
    - (?<= ^ | symbol | nominal) @&inflected&!intransitive (?= "by" | $ | symbol)
