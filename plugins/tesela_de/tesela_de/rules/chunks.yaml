# German names and noun phrases. Every noun has a capital, so a name is told by its tag, by the
# dictionary, or by a capital on a word that is no noun. The notation is in docs/chunks.md.

plurals: {e: "", en: "", n: "", er: "", s: "", es: "", ern: ""}

classes:
  capital: {shape: [capitalised, upper]}
  particle: {word: [von, van, de, del, della, di, da, dos, du, la, le, ten, ter, ben, bin, ibn, al, el, y]}
  opener: {word: [":", "„", "“", '"', "‚", "»", "«", "–", "—", "-", "•", "…", "...", "*", "("]}
  opening_quote: {word: ["„", '"', "»", "«"]}
  closing_quote: {word: ["“", '"', "»", "«", "”"]}
  polite: {word: [sie, ihnen, ihr, ihre, ihrem, ihren, ihrer, ihres, du, dich, dir, dein, deine, euch]}
  # Adjectives of places have a capital and name nothing: `die Berliner Polizei`.
  of_place: {pos: [ADJ], suffix: [er]}
  inflected_adjective: {suffix: [ischer, licher, iger, scher, eter, ter, ßer, euer, reier, aler, iver]}
  # Its capital is that of its first part: `die EU-weite Regel`.
  hyphenated: {regex: '[\w-]+-[a-zäöü]\w+'}
  initial: {shape: [capitalised, upper], regex: '\w\.'}
  letter: {shape: [capitalised, upper], regex: '[A-ZÄÖÜ]'}
  singular: {morph: [Number=Sing]}
  dotted: {suffix: ["."]}
  contraction: {word: [am, im, vom, zum, zur, beim, ans, ins, aufs, fürs]}
  long: {regex: '\w{9,}'}
  name_ending:
    regex: '\w+(dorf|heim|haus|hausen|burg|berg|stadt|bach|feld|felde|kirchen|wald|furt|hof|hofen|land|tal|brück|brücken|see|stein|hafen|ingen|leben|mann|meier|mayer|bauer|müller|thal|horn|mark)(s|es)?'
  measure:
    word: [g, kg, ml, el, tl, gramm, kilo, liter, prise, glas, tasse, becher, flasche, dose, packung,
      päckchen, esslöffel, teelöffel, scheibe, scheiben, stück, schuss]
  # Nouns that end the name of a firm.
  business: {word: [verlag, verlags, bank, holding, gruppe, stiftung, versicherung, werke, konzern]}
  regnal: {regex: '[IVX]{1,5}\.'}
  courtesy: {word: [herr, herrn, frau, dr., dr, prof., prof, hr., fr., mr., mrs., sir]}
  saint: {word: [st., sankt, bad]}
  company_form: {word: [ag, gmbh, kg, se, ohg, e.v., co., inc., ltd., mbh]}
  small_number: {shape: [numeric], regex: '\d{1,4}'}
  club: {word: [fc, sc, sv, vfb, vfl, tsv, fsv, tsg, ssv, esv, sk, bv, sg, ehc, ec]}
  calendar:
    word: [januar, jänner, februar, märz, april, mai, juni, juli, august, september, oktober,
      november, dezember]
  weekday: {suffix: [montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonnabend, sonntag]}
  # Endings that only common nouns have.
  derived:
    suffix: [ung, ungen, heit, heiten, keit, keiten, schaft, schaften, ion, ionen, ität, itäten, ismus,
      nis, nisse, nissen, tum, ment, mente, ie, ien, ik, ur, uren, enz, anz, chen, lein, ling, linge,
      innen, isten, enten, ende, enden, ige, igen, liche, lichen, iges, liches, es, eln, ern, ieren]
  never_noun:
    word: [etc., usw., ok, okay, lol, haha, hallo, hi, hey, danke, bisschen, paar, nix, nichts, etwas,
      z.b., bzw., ca., vgl., lg, vg, mfg, "%"]
  # Nouns that make one name with the name after them: `Universität Wien`.
  designator:
    word: [universität, hochschule, schloss, burg, kloster, stift, flughafen, bahnhof, hauptbahnhof,
      landgericht, amtsgericht, oberlandesgericht, verlag, sparkasse, volksbank,
      realschule, kraftwerk, olg, eintracht, borussia,
      fortuna, hotel, café, kap, radio, landkreis, bistum, erzbistum, republik, königreich]
  # Nouns that make one name with an adjective of place: `Kölner Dom`.
  landmark:
    word: [dom, doms, tor, tors, mauer, straße, platz, allee, ring, see, sees, wald, bucht, alpen,
      land, becken, zeitung, tageblatt, anzeiger, nachrichten, rundschau, allgemeine, kurier,
      abendblatt, morgenpost, philharmoniker, symphoniker, kongress, vertrag, abkommen, republik,
      sv, fc, sc, festspiele, bank, hütte, schloss, münster, kreuz, heide]
  # Nouns that go on with `für` in the names of institutions.
  office: {regex: '(?i)\w*(amt|amts|amtes|ministerium|ministeriums|institut|instituts|agentur|anstalt|zentrum)'}
  street: {shape: [capitalised], regex: '\w{3,}(straße|strasse|str\.|allee|gasse)|(\w+-){2,}(Straße|Platz|Allee|Weg|Schule|Gymnasium|Universität|Institut|Stiftung|Preis|Halle|Stadion|Haus|Museum)s?'}

phrases:
  adjectives: ['(ADJ | NUM | ADV | CCONJ | ",")*']

marks:
  # Where a capital letter proves nothing.
  opening: ['(?<= ^ (symbol | numeric)* | opener) capitalised']
  shouted:
    - ^ !lower* upper !lower* upper !lower* upper !lower* $
  informal: ['(?<! capital&!opening .*) lower (?! .* capital)']
  doubtful:
    - NOUN
    - PROPN
    - opening&VERB
    - (?= ADJ | VERB | X) informal

  # Tagged as a name, but a common noun.
  false_name:
    - (?<= numeric | ADP | DET) calendar (?! PROPN)
    - calendar (?= numeric)
    - weekday
    - (?<! PROPN) spelt_noun (?! PROPN)
    - courtesy&!PROPN
    - (?<= DET ADJ*) PROPN&known_noun&!known_name (?= PROPN PROPN)
    - (?<! PROPN) PROPN&long&known_noun&!known_name&!name_ending (?= PROPN capital | courtesy)
    - (?<! PROPN | courtesy) PROPN&long&known_noun&!known_name&!name_ending (?! PROPN)
    - measure&PROPN | measure&ADJ&capitalised
    - (?<= measure ADJ?) PROPN&known_noun&!known_name
    - (?<= NUM | "eine" | "etwas") PROPN&known_noun&!known_name (?<! numeric&!small_number .)
    - (?<! PROPN) shouted&PROPN&known_noun&!known_name (?! PROPN)
    - (?<! PROPN) PROPN&lower&known_noun&!known_name (?! PROPN)
    - (?<= ("ein" | "eine" | "einen" | "einem" | "kein" | "keine" | "keinen" | "mein" | "meine" | "meinen" | "dein" | "deine") ADJ?) PROPN&known_noun&!known_name (?! PROPN)

  # The letters of `z. B.` and `°C`.
  abridged: ['(?<= dotted&lower | "°") (initial | letter)']
  name_like: [PROPN&capital]
  unknown_noun: [NOUN&capitalised&!known_noun&!derived&!false_name&!never_noun&!idiom&!dotted&!abridged]
  name_word:
    - PROPN&!abridged&!false_name&!symbol&!numeric&!never_noun&!polite&!courtesy (?<! lower&!informal&!particle)
    - PROPN&lower&!false_name&!never_noun&!known_noun&!particle (?! lower&PROPN)
    - X&capital&!opening&!shouted&!never_noun&!false_name
    - upper&!shouted&!false_name&!never_noun&!INTJ&!seen_lower (?<= NOUN | PROPN | X)
    - NOUN&capitalised&known_name&!known_noun&!false_name&!abridged
    - street
    # A word that no dictionary knows, where a name would stand.
    - (?<! DET | ADJ | NUM | contraction) (?<! "-") unknown_noun&!opening (?! "-")
    - ^ unknown_noun (?= VERB&singular | AUX&singular | name_like)
    - (?<= "(" | "/") NOUN&lower&!known_noun&!informal (?= ")" | "/")
    # A surname is often a common noun: `Frau Koch`.
    - (?<= courtesy) NOUN&capitalised&!courtesy (?! PROPN)
    - (?<= initial | name_like letter ".") NOUN&capitalised
    - (?<= name_like) unknown_noun
  named_adjective:
    - ADJ&capitalised&!opening&!of_place&!measure&!hyphenated
    - ADJ&capitalised&!opening&inflected_adjective&!hyphenated
  name:
    - name_word
    - (initial | saint&capitalised)+ name_word
    - name_word? letter "."&glued name_word
    - saint&capitalised&dotted NOUN&capitalised
    - '"van" "der" capitalised'
    - name_word initial+ name_word
    - name_word particle&lower ("der" | "den" | "dem" | particle)? name_word
    - name_word ("&" | "+") (name_word | company_form)
    - name_word (NOUN&capitalised? company_form+ | business&capitalised)
    - name_word particle&lower unknown_noun
    - name_word regnal
    - '"1."? club name_word small_number?'
    - designator&capitalised name_word
    # `die Deutsche Bank`, `im Zweiten Weltkrieg`
    - (of_place&capitalised&!opening)? named_adjective+ (of_place&capitalised)? (NOUN&capital | PROPN&capital)
    - of_place&capitalised landmark&capitalised
    - office&capitalised "für" ADJ? NOUN ("und" NOUN)?
  inner_name:
    - (?<= designator&name) name_word+ (?! name_word)
  outer_name:
    - (?<= NOUN opening_quote&!glued) capitalised&glued !symbol{0,6} (?= closing_quote&glued)

  nominal:
    - NOUN
    - false_name
    # In mid-sentence only nouns and names have capitals, whatever the tagger says.
    - (?= VERB | ADV) capitalised&!opening&!polite&!shouted
    - ADJ&capitalised&!opening (?! adjectives (NOUN | PROPN))
    - opening&VERB&known_noun&!seen_lower (?= AUX)
  noun: [nominal&!name&!idiom&!symbol&!never_noun&!abridged]
  premodifier:
    - ADJ&!name&!noun&!idiom&!symbol&!numeric{1,2} (?= noun&NOUN)

  # Nazar and Renau, section 3.4.1, with the adjectives before the noun.
  paper:
    - ADJ* (NOUN | PROPN) ((NOUN | PROPN | ADJ | "der" | "des" | "von")* (NOUN | PROPN))?
