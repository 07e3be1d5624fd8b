# English names and noun phrases. The notation is in docs/chunks.md.

plurals: {s: "", es: "", ies: y}

classes:
  capital: {shape: [capitalised, upper]}
  noun_determiner: {word: [the, a, an, my, your, his, its, our, their, every, whose]}
  function_word:
    word: [the, a, an, of, in, on, at, to, for, from, with, by, and, or, but, as, is, are, was,
      were, be, i, it, he, she, we, they, you, his, her, its, their, my, your, our, this, that,
      not, "'s", if, when, what, why, how, there]
  particle: {word: [van, von, der, den, de, del, la, le, da, dos, di, della, du, ben, bin, ibn, al, y]}
  greeting:
    word: [hi, hello, hey, thanks, cheers, dear, sorry, congrats, congratulations, welcome, bye, goodbye]
  opener: {word: [":", "“", '"', "‘", "``", "—", "–", "--", "•", "…", "...", "*"]}
  quote: {word: ['"', "“", "”"]}
  possessive: {word: ["'s", "'"]}
  plural: {suffix: [s]}
  plural_verb: {word: [are, were, have, do]}
  praise:
    word: [good, great, best, better, excellent, amazing, awesome, wonderful, fantastic, nice, lovely,
      friendly, poor, bad, worst, terrible, horrible, awful, very]
  gerund: {suffix: [ing]}
  # After these a gerund is a verb: `thanks for coming`.
  before_clause: {word: [by, for, without, before, after]}
  participle: {suffix: [ed, en]}
  superlative: {suffix: [est]}
  # Adjectives that stand for a noun said before, as in `the first` and `the latter`.
  anaphoric:
    word: [first, second, third, last, next, other, same, former, latter, few, little, own, most,
      only, worst, least, more, less, better, many, much, such, following]
  # Words that taggers take for nouns: exclamations, pronouns, and `sooo`.
  drawn_out: {shape: [lower], regex: '\w*([a-z])\1\1\w*'}
  filler: {word: [uh, um, mm, mmm, hmm, hm, yep, yup, nope, erm], shape: [capitalised]}
  resuming: {word: [so, well, now, then, just, also, anyway, actually, maybe, alright, "no"]}
  never_noun:
    word: [someone, somebody, anyone, anybody, everyone, everybody, nobody, something, anything,
      everything, nothing, none, uh, um, hmm, oh, ah, yeah, lol, lmao, omg, haha, ok, okay, please,
      pls, plz, hi, hello, hey, "yes", etc, etc., et, cf, ie, eg, p., pp., u, ur, im, dont, cant, lets, thats, herein]
  # The endings of adjectives of places and creeds, which have a capital and name nothing.
  relational:
    suffix: [an, ish, ese, i, ic, ch, ern, al, ite, lim, ist, eek, wiss, ive, ous, lsh, arab, ine]
  prefix:
    word: [co, ex, non, anti, pre, pro, vice, e, re, mid, sub, semi, multi, self, counter, post, half,
      cross, over, under, inter, micro, mini, neo, ultra, bio, eco, cyber]
  inflected: {suffix: [ed, ing]}
  initial: {shape: [capitalised], regex: '\w\.?'}
  letter: {shape: [lower], regex: '\w\.?|et|al\.'}
  clock: {suffix: [am, pm, a.m., p.m.]}
  half_day: {word: [am, pm, a.m., p.m., a.m, p.m]}
  bound_particle: {word: [al, el, ad, ar, as, ash, az, d]}
  code: {shape: [numeric], regex: '\d{1,3}[A-Z]{1,4}'}
  small_number: {shape: [numeric], regex: '\d{1,3}'}
  number_word:
    word: [two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twenty]
    pos: [NUM]
  large_number: {word: [million, billion, trillion]}
  calendar:
    word: [january, february, march, april, may, june, july, august, september, october, november,
      december, jan., feb., aug., sept., oct., nov., dec.]
    shape: [capitalised]
  weekday: {suffix: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  owned: {word: [college, school, church, cathedral, hospital, bay, creek, day, island, party]}
  title:
    word: [president, senator, governor, mayor, secretary, minister, premier, chancellor, chairman,
      congressman, congresswoman, councilman, commissioner, ambassador, director, manager, coach,
      professor, judge, sheriff, colonel, captain, lieutenant, sergeant, admiral, commander,
      detective, inspector, bishop, archbishop, emperor, ceo, cfo, coo, cto, vp, mp, founder,
      chair, chairwoman, chairperson, spokesman, spokeswoman, spokesperson, representative, speaker,
      leader, officer, editor, treasurer, superintendent, councillor, councilor, attorney,
      prosecutor, adviser, advisor, analyst, correspondent, reporter, producer, chief]
  officer: {word: [ceo, cfo, coo, cto, ceos]}
  title_part:
    word: [prime, vice, chief, deputy, executive, foreign, defense, defence, finance, health, interior,
      managing, assistant, senior, acting, former, financial, operating, press, majority, minority]
  # Firms whose names end in a possessive even before a noun.
  possessive_firm:
    word: [mcdonald, macy, kohl, lowe, denny, sainsbury, arby, applebee, domino, hardee, nando,
      moody, sotheby, kellogg, hershey, bloomingdale, chili, harrah, zaxby]
  courtesy: {word: [mr, mr., mrs, mrs., ms, ms., miss, dr, dr., prof., rev., sen., rep., gov., sir,
    lt, sgt, capt, gen, col]}
  company_form: {word: [inc, inc., ltd, ltd., llc, plc, jr, jr., sr, sr.]}
  # Nouns that go on with `of` or `for` in the names of places, institutions and events.
  designator:
    word: [academy, act, administration, agency, alliance, archdiocese, army, assembly, association,
      bank, battle, bay, bill, board, book, borough, bureau, cape, cathedral, center, centre,
      chamber, church, city, coalition, college, commission, committee, commonwealth, company,
      conference, congress, convention, corps, council, county, court, declaration, department,
      diocese, district, division, duchy, duke, earl, empire, faculty, federation, festival,
      foundation, fund, government, guild, gulf, hall, house, institute, institution, island,
      isle, journal, king, kingdom, league, library, lord, minister, ministry, movement, museum,
      office, order, organisation, organization, parliament, party, port, prince, princess,
      prize, province, queen, republic, school, sea, secretary, siege, society, state, states,
      statue, strait, tower, town, treaty, union, university, war]
  # Nouns that say what an institution deals with, and name nothing by themselves.
  subject:
    suffix: [tion, tions, sion, ment, ments, ence, ences, ance, ity, ities, ics, ogy, ure, ing, ers,
             ism, affairs, arts, art, state, commerce, defense, defence, health, justice, labor,
             labour, law, music, medicine, energy, interior, trade, rights, fame, history, war,
             representatives, commons, lords, appeals, staff, studies, research, treasury]

phrases:
  hyphen: ['"-"&glued (?= glued)']
  score: ['("-" | "–" | ":") small_number']
  # After a plural, these show that it is a name: `Jobs was`, `Gates, who`.
  name_ahead:
    - (CCONJ | "," | "of" | "&")? capital
    - ADV* (VERB | AUX) (?<! plural_verb)
    - '"," (PRON | DET)'
  noun_ahead: ['(ADJ | NUM | CCONJ | ADV | VERB&participle | VERB&gerund | quote | "," | "-")* (NOUN | PROPN)']

marks:
  hyphenated: ['!symbol (hyphen !symbol)+']
  # One noun, whatever its parts are: `T-shirt`, `mother-in-law`. Before a noun, most are adjectives.
  compound:
    - numeric half_day
    - (?<! known_compound) (initial | letter) (?= hyphen) known_compound* known_compound&lower (?! known_compound) (?<= known_compound)
    - (?<! known_compound) (?= known_compound* NOUN&known_compound) known_compound* known_compound&lower&!idiom (?! known_compound | noun_ahead)
    - (?<= (noun_determiner | possessive) ADJ?) (?<! known_compound) known_compound* known_compound&lower (?! known_compound | noun_ahead)
  # Where a capital letter proves nothing.
  opening: ['(?<= ^ (symbol | numeric)* | opener) capitalised']
  shouted:
    - ^ !lower* upper !lower* upper&!PROPN !lower* $
    - ^ !lower* upper&!PROPN !lower* upper !lower* $
    - upper* upper&function_word (upper | initial)* upper
  informal: ['(?<! capital .*) lower (?! .* capital)']
  # A heading in title case, shown by a capital on a word that would have none in a name.
  titled:
    - ^ symbol* praise (capital | function_word | symbol)+ $
    - ^ (capital | symbol)+ capitalised&function_word (capital | function_word | symbol)+ $
  caseless: [informal, shouted]
  doubtful:
    - opening&!function_word&!PRON&!ADV&!DET&!ADP
    - shouted&upper
    - PROPN&lower
    - titled&capitalised
    - (?= NOUN | ADJ | VERB | X) informal
    - (?<= NOUN | PROPN | ADJ | possessive | CCONJ | ",") (VERB&!inflected | ADJ) (?= symbol | CCONJ | $)
  office:
    - title_part&capitalised{0,2} title&!lower (?= capitalised&!title&!designator&!function_word&!calendar)
    - title&caseless (?= PROPN&!title&!designator)
  # A capital that makes no name: `Dutch painters`, `Ann, Please call`, `the BEST`.
  capital_only:
    - (?<! capital&!opening&!relational | capital "-") (ADJ&capitalised&relational hyphen?)+ (?! hyphen? capital&!office) (?= noun_ahead)
    - (?<= AUX ADV?) ADJ&capitalised&relational (?! hyphen? capital)
    - (?<= "(" | ",") VERB&capitalised (?= (DET | PRON | VERB | ADJ) (?<= lower))
    - (?<! capital) (?= ADJ | ADV | VERB) upper&seen_lower (?! capital)
    - (?<! capital) (?= INTJ | PRON | AUX | SCONJ | CCONJ | DET) capitalised (?! capital)
    - (?<! capital) INTJ&upper (?! capital)
    - (?<= glued&"/") letter | letter (?= glued&"/")
    - (?<! capital) never_noun (?! capital&!"i")
    - filler | (?<= "'") "kay"
    - (?<! capital) (?= ADV | VERB) capitalised&seen_lower&!seen_capitalised (?! capital | hyphen)
    - (?<! capital) resuming&capitalised&!PROPN (?! capital | hyphen | possessive)
    - (?<= ^) ("re" | "fw" | "fwd" | "cc" | "bcc") (?= ":")
    - (?<= "subject" ":") ("re" | "fw" | "fwd") (?= ":")
    - '"no" (?= "." numeric)'
    - (?<= "°") initial

  # Capitalised like a name, and perhaps tagged as one, but a common noun.
  false_name:
    - opening&PROPN&seen_lower&!seen_capitalised (?! capital)
    - opening&PROPN&plural&!seen_capitalised (?= ADV? plural_verb)
    - opening&PROPN&plural&known_noun&!known_name&!seen_capitalised (?! name_ahead)
    - (?<! PROPN) shouted&PROPN&seen_lower&!seen_capitalised (?! PROPN)
    - (?<! PROPN) shouted&PROPN&known_noun&!known_name&!seen_capitalised (?! PROPN)
    - (?<! PROPN&!known_noun&!praise) titled&PROPN&known_noun&!praise (?<! ADP known_name) (?! PROPN&!known_noun)
    - (?<! PROPN&lower) PROPN&lower&!informal&!particle&!function_word&!letter (?<! known_name&!known_noun) (?! PROPN&lower)
    - (?<! capitalised&!opening&!calendar) calendar&PROPN (?! capitalised&!calendar&!function_word)
    - (?<= numeric) calendar
    - calendar (?= numeric)
    - weekday (?! capitalised&!calendar&!function_word)
    - office&title
    - officer
    - (?! VERB&opening !numeric) (?<! capital&!opening hyphen?) spelt_noun&capital&!calendar&!shouted (?! hyphen? capital | glued&numeric | hyphen numeric)
    - (?<! PROPN) informal&PROPN&known_noun&!known_name (?! PROPN | "of" PROPN)

  name_like:
    - code&!shouted&!clock
    - PROPN&!false_name&!function_word&!symbol&!numeric&!letter (?<! titled&praise)
    - capitalised&!opening&!shouted&!titled&!false_name&!function_word
    - upper&!shouted&!false_name&!function_word
    - opening&seen_capitalised&!seen_lower&!function_word&!false_name&!PRON&!DET&!ADP&!ADV&!SCONJ&!CCONJ&!INTJ
    - opening&designator (?= "of" "the"? capitalised)
    - opening&NOUN&seen_capitalised&!false_name (?= VERB | AUX | possessive)
    # With no capitals to go by, or a tag that missed it, the dictionary may know a name.
    - (?! opening&VERB (DET | PRON | NUM | ADJ | NOUN | ADP | "to")) doubtful&known_name&!known_noun&!ADJ&!function_word&!letter (?<= caseless | opening)
    - (?<= PROPN&caseless) NOUN&caseless&!known_noun
    - NOUN&caseless&!known_noun (?= PROPN&caseless)
    - (?<= PROPN&caseless) designator&caseless
    - (?<! hyphen) bound_particle (?= hyphen capitalised)
  greeted:
    - opening&greeting (?= capitalised&!function_word | ADP&!"from"&!"of" | "!")
    - (?<= symbol) greeting&lower (?= ADP&!"from"&!"of" | "!")
  name_word: [name_like&!capital_only&!office&!compound&!greeted]
  word_run:
    - name_word
    - initial&name_word "."&glued initial&name_word "."&glued
    - (?<! name_word) possessive_firm&name_word "'s"
    - (?<= ("at" | "to" | "from") name_word+) "'s"&PART (?= "." | "," | "!" | "?" | ADP | $)
    - (?<= name_word) "'s"&PART (?= AUX | "said" | "announced")
    - (?<= name_word) (?= glued) ("+" | "#") (?! glued&!symbol)
    - name_word capitalised&function_word&!opening&!titled&!PRON+ name_word
    - name_word (particle&lower{1,2} | hyphen) name_word
    - (?<! name_word) name_word ("&" | "+") name_word
    - name_word ("&" | "+") name_word (?! name_word&!company_form&!designator)
    - initial hyphen name_word
    - (initial | courtesy | name_word) "."&glued name_word
    - initial "'" name_word
    - name_word hyphen numeric
    - name_word small_number (?! score) (?= symbol | $ | VERB | AUX)
    - name_word "," company_form
    - name_word possessive owned&name_word
  description:
    - word_run* designator&word_run (("of" | ("for" | "on") (?! upper)) "the"? word_run+)+
    - word_run* designator&word_run ("of" | "for" | "on") "the"? word_run+ "and" word_run* subject&word_run
  name: [word_run, description]
  name_start:
    - (?<= name) courtesy
    - (?<= possessive_firm possessive) !owned
    # `Secretary of State Ana Ruiz`: the office ends with its subject.
    - (?<= title ("of" | "for") "the"? capitalised? subject) capitalised&!subject&!designator&!function_word
  inner_name:
    - (?<= description&"of" "the"?) word_run&!name_start* word_run&!name_start&!subject&!seen_lower (?! word_run&!name_start)
    - (?<= description&"of" "the"?) word_run&!name_start* designator description&!name_start* (?! name_start)
  outer_name:
    - (?<= lower quote&!glued) capitalised&glued (!symbol | possessive){1,7} (?= ("," | ".")? quote&glued)

  nominal:
    - NOUN
    - false_name
    - (?<= NUM) large_number
    - (?<! NUM | NOUN | PROPN | "no") number_word (?= "." | "," | "of" | "o'clock" | VERB | AUX) (?! noun_ahead)
    # A number that counts nothing is a noun itself: `from 0 to 8`, `one of them`.
    - (?<= ADP | "to" | VERB | AUX | CCONJ | "No." | "no" "." | ",") (?<! calendar .) small_number (?= "." | "," | ")" | ";" | CCONJ | "of" | "to") (?! ("to" | CCONJ | ",") NUM noun_ahead)
    - (?<= ADP&!before_clause) VERB&gerund (?= "." | ";")
    - (?<= ADJ&!anaphoric&!superlative) (?<= noun_determiner ADV? ADJ) VERB&!participle (?! noun_ahead)
    - ^ VERB&plural (?= "." $)
    # Whatever its tag, the last word after a determiner or a preposition is the noun.
    - (?<= noun_determiner ADJ&!anaphoric?) (ADJ&!anaphoric&!superlative | X | VERB&!participle) (?! noun_ahead | ADJ | NUM | DET | "-")
    - (?<= "of") (ADJ&!anaphoric&!superlative | VERB&!participle) (?= "." | ";" | "of" | AUX)
    - (?<= (noun_determiner | "of") ADJ?) VERB&gerund (?= "of")
    - (?<= ADP ADJ) VERB&plural
    # The clause has its verb, so a known noun that ends its last phrase is no other.
    - (?<= (VERB | AUX) !symbol&!PRON&!SCONJ&!CCONJ{0,6} ADP (DET | NUM)* (ADJ | NOUN | PROPN | possessive)+) VERB&known_noun&!inflected (?= "." | $)
    - (?<= noun_determiner ADJ? | possessive&PART) VERB&!participle (?= "." | "," | "of" | AUX)
    # In a list of nouns.
    - (?<= NOUN ",") doubtful&known_noun&!opening&!informal (?= ("," | ","? CCONJ) NOUN)
    - (?<= NOUN "," NOUN ","? CCONJ) doubtful&known_noun&!opening&!informal (?= "." | ",")
  bound: ['prefix (?= hyphen)']
  # A lone letter is a label or a scrap of a word, unless it is a unit.
  scrap: ['(?<! numeric | NUM) letter', '(?<! numeric) initial&!PROPN', '(?<= hyphen) ("up" | "in" | "out" | "off" | "on")']
  noun:
    - nominal&!greeted&!bound&!name&!idiom&!drawn_out&!symbol&!never_noun&!capital_only&!scrap&!compound
    - nominal&capital_only&ADJ
  premodifier:
    - office&title_part&!noun
    - bound&!name hyphen
    - (?<! hyphen) (ADJ&!name&!noun&!idiom&!anaphoric&!symbol hyphen?){0,2} (noun&NOUN hyphen?)* (?= noun&NOUN)
  phrase_head: ['NOUN&!idiom (?= "of")', 'ADJ (?= NOUN NOUN)']
  postmodifier: ['(?<= noun&NOUN) "of"&phrase_tail phrase_tail*']
  # `a new kitchen table` has no new kitchen in it, but `a high school teacher` has a high school.
  outer_premodifier: ['ADJ (?! hyphen | phrase_tail !phrase_tail)']

  # Nazar and Renau, section 3.4.1, with the adjectives before the noun.
  paper:
    - ADJ* (NOUN | PROPN) ((NOUN | PROPN | ADJ | "the" | "of")* (NOUN | PROPN))?
