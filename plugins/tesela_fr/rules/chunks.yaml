# French names and noun phrases. The notation is in docs/chunks.md.

plurals: {s: "", x: "", aux: al}

classes:
  capital: {shape: [capitalised, upper]}
  article: {word: [le, la, les, "l'"]}
  of: {word: [de, "d'", du, des]}
  bare_of: {word: [de, "d'"]}
  # What comes before a name that is a description, such as `la Banque de France`, and not before
  # a person's name.
  determiner: {word: [le, la, les, "l'", du, des, au, aux, un, une, ce, cet, cette, son, sa, notre]}
  noun_determiner:
    word: [le, la, les, "l'", du, des, au, aux, un, une, ce, cet, cette, ces, mon, ma, mes, ton, ta,
      tes, son, sa, ses, notre, nos, votre, vos, leur, leurs, chaque, aucun, aucune]
  never_before_verb: {word: [du, un, une, cet, cette, ces, mon, ma, mes, ta, tes, sa, ses, notre, votre, chaque]}
  function_word:
    word: [le, la, les, "l'", un, une, de, "d'", du, des, à, au, aux, en, dans, par, pour, sur, sous,
      avec, sans, chez, et, ou, ni, que, "qu'", qui, se, "s'", ce, "c'", son, sa, ses, ne, "n'",
      pas, est, il, elle, ils, je, "j'", nous, vous]
  # Words that taggers take for nouns: exclamations, pronouns, and `sooo`.
  drawn_out: {shape: [lower], regex: '\w*([a-z])\1\1\w*'}
  never_noun:
    word: [euh, heu, hum, bah, ben, hein, ouais, ah, oh, eh, ok, lol, mdr, tu, toi, -tu, -toi, je,
      "j'", "t'", ça, oui, voilà, etc, etc., moi, me, soi, chacun, chacune, uns, unes, mien, mienne, miens,
      miennes, tiens, tienne, sien, sienne, siens, siennes, nôtre, nôtres, vôtre, vôtres, tel, tels,
      eux-mêmes, soi-même, faut, peut, est-ce, debout, volontiers]
  short: {shape: [lower], regex: '\w{1,3}'}
  figure_ordinal: {shape: [numeric], regex: '\d+(e|è|er|re|ère|ème|eme)'}
  cut_short: {suffix: ["~"]}
  participle: {suffix: [é, és, ées]}
  officer: {word: [ceo, cfo, cto, pdg, drh]}
  particle: {word: [van, von, der, den, da, dos, di, del, della, ben, bin, ibn, el, al]}
  dash_after: {suffix: ["-", —], shape: [capitalised]}
  greeting:
    word: [bonjour, bonsoir, salut, coucou, merci, bravo, félicitations, bienvenue, adieu, pardon,
      désolé, désolée, cher, chère]
  opener: {word: [":", "«", "“", '"', "‘", "—", "–", "--", "•", "…", "...", "*"]}
  opening_quote: {word: ['"', "«", "“"]}
  closing_quote: {word: ['"', "»", "”"]}
  plural: {suffix: [s, x]}
  plural_verb: {pos: [VERB, AUX], suffix: [ent, ont]}
  initial: {shape: [capitalised], regex: '\w\.?'}
  ordinal: {shape: [capitalised], regex: '[IVX]+(e|è|ème|eme)'}
  code: {shape: [numeric], regex: '\d{1,3}[A-Z]{1,4}'}
  small_number: {shape: [numeric], regex: '\d{1,3}'}
  year: {shape: [numeric], regex: '(1\d|20)\d\d'}
  month:
    word: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre,
      décembre]
  weekday: {word: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]}
  title:
    word: [m., mm., mme, mmes, mlle, me, dr, mgr, monsieur, madame, mademoiselle, messieurs, mesdames,
      président, présidente, ministre, commissaire, gouverneur, sénateur, député, maire, colonel,
      capitaine, lieutenant, commandant, amiral, maréchal, docteur, professeur, cardinal,
      maître, général, préfet, juge, conseiller, secrétaire, directeur, directrice, chef, élu]
  nationality:
    word: [français, française, américain, américaine, britannique, allemand, allemande, espagnol,
      espagnole, italien, italienne, belge, suisse, suissesse, canadien, canadienne, russe, chinois,
      chinoise, japonais, japonaise, australien, australienne, brésilien, brésilienne, néerlandais,
      néerlandaise, portugais, portugaise, argentin, colombien, polonais, polonaise, norvégien,
      norvégienne, suédois, suédoise, danois, danoise, autrichien, autrichienne, tchèque, slovaque,
      slovène, serbe, croate, ukrainien, ukrainienne, marocain, algérien, kényan, sud-africain,
      néo-zélandais, anglais, anglaise, irlandais, écossais, québécois]
  saint: {word: [saint, sainte, st]}
  given_name:
    word: [alain, albert, andré, anne, antoine, bernard, bruno, catherine, charles, christian,
      christine, christophe, claude, daniel, david, denis, didier, dominique, édouard, élisabeth,
      emmanuel, éric, françois, françoise, frédéric, georges, gérard, gilles, guillaume, guy, henri,
      hervé, isabelle, jacques, jean, joseph, julien, laurent, lionel, louis, luc, manuel, marc,
      marcel, marie, martine, maurice, michel, michèle, nathalie, nicolas, olivier, pascal, patrice,
      patrick, paul, philippe, pierre, raymond, rené, robert, roger, roland, sophie, stéphane,
      thierry, valérie, vincent, xavier, yves]
  # Adjectives that qualify the name after them or stand for a noun said before.
  epithet:
    word: [ancien, ancienne, nouveau, nouvelle, vieux, vieille, célèbre, futur, future, actuel,
      actuelle, ex, dernier, dernière, derniers, dernières, deuxième, second, seconde, troisième,
      autre, autres, même, mêmes, seul, seule, seuls, seules, meilleur, meilleure, suivant, suivante]
  after_article: {word: [havre, mans, caire, haye, rochelle, monde, figaro, réunion, pen]}
  unit: {word: ["%", €, h]}
  early_adjective:
    word: [premier, première, premiers, premières, grand, grande, grands, grandes, petit, petite,
      petits, petites, haut, haute, hauts, hautes, jeune, jeunes]
  # Nouns that start the names of places, institutions and events.
  designator:
    word: [académie, accord, agence, alliance, amicale, assemblée, association, banque, bataille,
      bibliothèque, bureau, caisse, centre, chambre, championnat, charte, club, collège, comité,
      commission, communauté, compagnie, confédération, conférence, congrès, conseil, convention,
      coupe, cour, déclaration, délégation, direction, école, église, empire, fédération,
      festival, fondation, fonds, front, groupe, guerre, institut, jeux, ligue, maison,
      ministère, mouvement, musée, observatoire, office, ordre, organisation, palais, parlement,
      parti, prix, rassemblement, république, royaume, société, syndicat, théâtre, tour, traité,
      tribunal, union, université]
  # Nouns that take a name in apposition and stay the head: `la rue Ferrer` is a street.
  named_thing:
    word: [rue, avenue, boulevard, place, quai, pont, école, collège, lycée, église, cathédrale,
      centre, hôpital, hôtel, salle, stade, musée, parc, société, groupe, affaire, festival,
      prix, loi, rapport, plan, programme]
  # Nouns that say what an institution deals with, and name nothing by themselves.
  subject:
    suffix: [tion, tions, sion, ment, ments, ence, ences, ité, ités, ique, iques, logie, ure, isme,
             arts, état, etat, monde, homme, paix, santé, justice, travail, commerce, défense,
             résistance, affaires, finances, comptes, sciences]

phrases:
  link: [of article?]
  hyphen: ['"-"&glued (?= glued)']
  score: ['("-" | "–" | ":") small_number']
  # After a plural, these show that it is a name: `Tours est`, `Dumas, qui`.
  name_ahead:
    - (link | CCONJ | "," | "-")? capital
    - (PRON | ADV)* (VERB | AUX) (?<! plural_verb | plural)
    - '"," (PRON | DET&!plural | NOUN&!plural)'
  noun_ahead: ['(ADJ | NUM | CCONJ | ADV | opening_quote | "," | "-")* NOUN']

marks:
  # Where a capital letter proves nothing.
  opening: ['(?<= ^ (symbol | numeric)* | opener | "-"&!glued) capitalised']
  shouted:
    - ^ !lower* upper !lower* upper&!PROPN !lower* $
    - ^ !lower* upper&!PROPN !lower* upper !lower* $
    - upper* upper&function_word (upper | initial)* upper
  informal: ['(?<! capital .*) lower (?! .* capital)']
  caseless: [informal, shouted]
  doubtful:
    - opening&!function_word&!PRON&!ADV&!DET&!ADP
    - shouted&upper
    - PROPN&lower
    - short&NOUN
    - (?<= AUX ADV?) NOUN&participle
    - (?= NOUN | ADJ | X) informal
    - (?<= (title | officer) link capital+) capitalised
    - (?<= NOUN ("," | CCONJ)) (ADJ | VERB) (?= symbol | CCONJ)

  # Capitalised like a name, and perhaps tagged as one, but a common noun.
  false_name:
    - officer
    - (?<! capital&!opening) spelt_noun&capitalised (?= numeric | initial | upper)
    - (?<! capital&!opening) spelt_noun&upper&!shouted (?! capital | "-" | glued&numeric)
    - (?<! PROPN) title&caseless (?= PROPN)
    - (?<! PROPN link?) informal&PROPN&known_noun&!known_name&!given_name (?! link? PROPN)
    - opening&PROPN&seen_lower&!seen_capitalised (?! capital)
    - opening&PROPN&plural&!seen_capitalised (?= ADJ&plural&lower | ADV? PRON? plural_verb)
    - opening&PROPN&plural&known_noun&!known_name&!seen_capitalised (?! name_ahead)
    - (?<! PROPN) shouted&PROPN&seen_lower&!seen_capitalised (?! PROPN)
    - (?<! PROPN link?) shouted&PROPN&known_noun&!known_name&!seen_capitalised&!given_name (?! link? PROPN)
    - (?<! PROPN&lower) PROPN&lower&!informal&!particle&!function_word (?<! known_name&!known_noun) (?! PROPN&lower)
    - (?<! capitalised&!opening&!title link?) title&!lower&!PRON (?! designator)
    - (?<= numeric) month
    - weekday&opening

  name_like:
    - code&!shouted
    - PROPN&!false_name&!function_word&!symbol&!numeric&!ordinal
    - capitalised&!opening&!shouted&!false_name&!function_word&!ordinal
    - upper&!shouted&!false_name&!function_word
    - opening&seen_capitalised&!seen_lower&!function_word&!false_name&!PRON&!DET&!ADP&!ADV&!SCONJ&!CCONJ
    - (opening&NOUN&!false_name | opening&ADJ&!epithet) (?= hyphen? capitalised&!function_word)
    - opening&designator (?= link capitalised)
    # With no capitals to go by, or a tag that missed it, the dictionary may know a name.
    - doubtful&known_name&!known_noun&!ADJ&!VERB&!function_word (?<= caseless | opening)
    - (?<= PROPN&caseless) NOUN&caseless&!known_noun
    - given_name&caseless&!known_noun
  # A capital that makes neither a name nor a noun: a greeting's, and that of `°C`.
  capital_only:
    - opening&greeting (?= capitalised&!function_word | ADP | "!")
    - (?<= "°") initial
  name_word:
    - name_like&!never_noun&!cut_short&!capital_only
    - name_like&capitalised&!capital_only (?= capitalised)
    - (?<= capitalised&!opening) name_like&capitalised
  word_run:
    - name_word
    - initial&name_word "."&glued initial&name_word "."&glued
    - (?<= name_word) (?= glued) ("+" | "#") (?! glued&!symbol)
    - (?<= lower | "," | "(" | name_word) capitalised&function_word+ name_word
    - article&opening after_article&name_word
    - name_word (particle&lower{1,2} | "&") name_word
    - name_word hyphen ((lower hyphen | article | of)* name_word | numeric | lower&!PRON)
    - (initial | name_word) "."&glued name_word
    - name_word ADJ&lower? ("unis" | "unies")
    - name_word small_number (?! score) (?= symbol | $ | VERB | AUX)
  # A name that is a description goes on over `de`, and French leaves its later words in lower case.
  description:
    - (?<= determiner) word_run&!upper word_run* (link word_run+)+
    - (?<= determiner) (word_run&NOUN | word_run&seen_lower | "pays"&word_run) ADJ&lower
    - designator&word_run word_run* ADJ&lower{0,2} ((link | "pour" article) (word_run+ | NOUN&!idiom) ADJ&lower{0,2})*
  name:
    - word_run
    - description
    - (?<! word_run) word_run&!upper (hyphen word_run)? link word_run&!upper&!designator
    - (?<= given_name) word_run bare_of word_run&!upper&!designator (?= "," | VERB | AUX)
  # `le ministre du Budget Michel Durand`: the office ends where the given name starts.
  name_start:
    - (?<= title ADJ? name* link name* name&!given_name&!saint&!"-"&!of) given_name (?= hyphen? capitalised)
    - (?<= upper&!shouted) given_name&capitalised
    - (?<= dash_after) .
    - (?<= determiner nationality) capitalised (?= capitalised)
    - (?<= (title | officer) link capital&!designator&!given_name&!saint&!epithet&!function_word) capitalised&!known_noun&!subject&!ADJ (?= capitalised&!known_noun&!subject (?! capital))
  inner_name:
    - (?<= description&of article?) (?= word_run&!name_start* word_run&!subject&!seen_lower (?! word_run&!name_start)) word_run&!name_start+
    - (?<= description&of article?) designator&word_run description&!name_start+
  outer_name:
    - (?<= lower&!VERB opening_quote&!glued) capitalised !symbol{1,9} (?= closing_quote)
    - (?<= VERB opening_quote&!glued) capitalised&!VERB !symbol&!VERB&!AUX{1,9} (?= closing_quote)
    - (?<= lower | "," | "(") capitalised&function_word article? ADJ? noun ADJ? (link (noun | name+) ADJ?)*

  nominal:
    - NOUN&!symbol
    - ADJ&opening&plural&known_noun (?! noun_ahead | DET | ADP | word_run)
    - false_name
    - (?<= numeric | ADP) unit
    - (?<= never_before_verb) VERB (?! noun_ahead)
    - (?<= ADP | month | NOUN | PROPN | "et" | "(" | "," | ^ symbol*) year (?! NOUN&plural | ADJ&plural | unit | numeric)
    # Whatever its tag, the last word after a determiner is the noun.
    - (?<= noun_determiner&!PRON (NUM | ADJ)?) (ADJ&!epithet&!early_adjective&!ordinal | X) (?! ADJ | noun_ahead | word_run)
    # A caption has no verb: `Porte de garage`.
    - opening&VERB&known_noun (?= (ADJ | "de" !VERB&!AUX&!symbol+) "."? $)
    # In a list of nouns.
    - (?<= NOUN ",") doubtful&known_noun&!opening&!informal (?= ("," | CCONJ) NOUN)
    - (?<= NOUN "," NOUN CCONJ) doubtful&known_noun&!opening&!informal (?= "." | ",")
  # A scrap of a word, as speech and hasty typing have, or a word where no noun is due.
  scrap:
    - capital_only
    - (?<= symbol | CCONJ) greeting&lower (?= ADP | "!")
    - cut_short
    - figure_ordinal (?= NOUN | ADJ | upper)
    - (?<= numeric) ("e" | "er" | "re" | "ème" | "es")
    - (?<! DET | ADP | ADJ) ("est" | "a") | (?<= ^ symbol*) "a"
    - (?<= AUX ADV?) NOUN&participle&!known_noun
    - (?<= "très" | "trop" | "hyper") NOUN (?! ADJ | "de")
    - (?<! DET | NUM | ADP | ADJ) short&NOUN&!known_noun
    - (?<= (?<! "-") ("je" | "j'" | "tu" | "il" | "ils" | "on" | "me" | "m'" | "te" | "t'" | "se" | "s'")) NOUN&lower
    - (?<! DET | NUM | ADP | ADJ) ("ensemble" | "personne") (?! ADJ | "de")
    - (?<= "et") ("demi" | "demie")
  noun: [nominal&!scrap&!name&!idiom&!drawn_out&!never_noun&!symbol, nominal&unit&!idiom]
  adjective: [ADJ&!name&!noun&!idiom]
  premodifier: ['early_adjective&adjective (?= noun&NOUN)']
  phrase_head: [NOUN&!idiom]
  postmodifier:
    - (?<= noun&NOUN) phrase_tail* adjective{0,2} (bare_of&!idiom noun&NOUN phrase_tail* adjective{0,2})*
    - (?<= noun&named_thing) name+

  # Nazar and Renau, section 3.4.1.
  paper:
    - (NOUN | PROPN) ((NOUN | PROPN | ADJ | article | of)* (NOUN | PROPN | ADJ))?
