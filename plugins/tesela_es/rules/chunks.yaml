# Spanish names and noun phrases. The notation is in docs/chunks.md.

plurals: {s: "", es: "", ces: z, ones: ón}

classes:
  capital: {shape: [capitalised, upper]}
  article: {word: [el, la, los, las]}
  of: {word: [de, del]}
  # These come before a name that describes its bearer, `el Banco de España`, not a person's.
  determiner: {word: [el, la, los, las, del, al, un, una, este, esta, ese, esa, su]}
  noun_determiner:
    word: [el, la, los, las, del, al, un, una, unos, unas, su, sus, mi, mis, tu, tus, este, esta,
      estos, estas, ese, esa, esos, esas, aquel, aquella, aquellos, aquellas, cada, nuestro,
      nuestra, nuestros, nuestras, cuyo, cuya, cuyos, cuyas, algún, ningún, cualquier]
  never_before_verb: {word: [del, un, su, sus, mi, mis, cada, cuyo, cuya, algún, ningún]}
  function_word:
    word: [el, la, los, las, un, una, unos, unas, de, del, a, al, en, con, por, para, sin, sobre,
      entre, tras, desde, hasta, contra, ante, y, e, o, u, ni, que, se, su, sus, no, es, lo]
  # Adjectives that qualify the name after them, where `el italiano Coppi` has a noun.
  epithet:
    word: [gran, antiguo, antigua, nuevo, nueva, viejo, vieja, propio, propia, mismo, misma, actual,
      llamado, llamada, famoso, famosa, célebre, pequeño, pequeña, primer, primera, último, última,
      futuro, futura, próximo, próxima, pasado, pasada, ex, mítico, mítica, legendario, legendaria,
      difunto, difunta, citado, citada, denominado, denominada, histórico, histórica, vecino,
      vecina, cercano, cercana, lejano, lejana, buen, pobre, reciente, moderno, moderna]
  # Adjectives that stand for a noun said before, as in `el primero` and `las mejores`.
  anaphoric:
    word: [primero, primeros, primeras, segundo, segunda, tercero, tercera, cuarto, cuarta, quinto,
      quinta, sexto, sexta, últimos, últimas, mejor, mejores, peor, peores, mayor, menor, único,
      única, únicos, únicas, mismos, mismas, anterior, anteriores, siguiente, siguientes, otro, otra]
  # Words that taggers take for nouns: exclamations, pronouns, and `sooo`.
  drawn_out: {shape: [lower], regex: '\w*([a-z])\1\1\w*'}
  never_noun:
    word: [ah, ay, oh, eh, em, mmm, uf, bah, ja, jaja, jajaja, hola, ojalá, vosotros, vosotras,
      vos, tú, ti, usted, ustedes, conmigo, contigo, dónde, adónde, cuándo, cómo, quién, qué, etc, etc.,
      también, tampoco, pues, pero, porque, aunque, siquiera, todavía, todavia, cuanto, tal, es, todas,
      todos, aquél, aquélla, aquéllos, mío, mía, mio, mia, sólo, sola, solas]
  short: {shape: [lower], regex: '\w{1,3}'}
  letter: {shape: [lower], regex: '\w'}
  adverb: {pos: [ADV], suffix: [mente]}
  officer: {word: [ceo, cfo, cto]}
  particle: {word: [van, von, der, den, da, das, do, dos, di, della, du, ben, bin, ibn, i, pro]}
  dash_after: {suffix: ["-", —], shape: [capitalised]}
  greeting:
    word: [hola, gracias, adiós, chao, enhorabuena, felicidades, perdón, perdona, saludos, querido, querida,
      estimado, estimada, bienvenido, bienvenida]
  opener: {word: [¿, ¡, ":", «, “, '"', ‘, "'", —, –, "-", "--", •, …, ...]}
  opening_quote: {word: ['"', «, “, "'", ‘]}
  closing_quote: {word: ['"', », ”, "'", ’]}
  plural: {suffix: [s]}
  marked_plural: {suffix: [os, as]}
  plural_verb: {pos: [VERB, AUX], suffix: [n]}
  non_finite: {suffix: [ar, er, ir, se, ndo, ado, ada, ados, adas, ido, ida, idos, idas]}
  initial: {shape: [capitalised], regex: '\w\.?'}
  # An abbreviation of a plural doubles its letters: `FF. AA.`
  doubled: {shape: [upper], regex: '(\w)\1'}
  roman: {shape: [upper, capitalised], regex: '(?=[IVX])X{0,3}(IX|IV|V?I{0,3})'}
  code: {shape: [numeric], regex: '\d{1,3}[A-Z]{1,4}'}
  small_number: {shape: [numeric], regex: '\d{1,3}'}
  division: {word: [cap, capítulo, tomo, vol, volumen, art, artículo, título, anexo, sección]}
  century: {word: [siglo, siglos, s.]}
  calendar:
    word: [enero, febrero, marzo, abril, junio, agosto, septiembre, setiembre, octubre, noviembre,
      diciembre, lunes, martes, miércoles, jueves, viernes, sábado]
  quantity:
    word: [millón, millones, billón, billones, millar, millares, centenar, centenares, decena,
      decenas, docena, docenas, mitad, tercio, tercios]
  title:
    word: [presidente, presidenta, ministro, ministra, gobernador, gobernadora, senador, senadora,
      diputado, diputada, alcalde, alcaldesa, coronel, teniente, capitán, sargento, comandante,
      almirante, mariscal, doctor, doctora, profesor, profesora, ingeniero, licenciado, obispo,
      arzobispo, cardenal, monseñor, emperador, señor, señora, juez, jueza, portavoz, secretario,
      secretaria, consejero, consejera, concejal, director, directora, líder, dirigente, jugador,
      entrenador, piloto, delegado, delegada, jefe, vicepresidente, embajador, fiscal]
  saint: {word: [san, santa, santo, são, don, doña, fray, sor, rey, reina]}
  given_name:
    word: [abel, adolfo, adrián, agustín, alberto, alejandro, alfonso, alfredo, alicia, alonso,
      álvaro, ana, andrés, ángel, ángela, antonio, arturo, baltasar, bartolomé, beatriz, benito,
      bernardo, borja, carlos, carmen, carolina, catalina, césar, clara, claudia, cristina,
      cristóbal, daniel, david, diego, domingo, eduardo, elena, emilio, enrique, ernesto, esteban,
      eugenio, eva, federico, felipe, félix, fernando, francesc, francisco, gabriel, gerardo,
      gonzalo, gregorio, guillermo, gustavo, héctor, hernán, hugo, ignacio, inés, iñaki, isabel,
      jaime, javier, jesús, joan, joaquín, jordi, jorge, josé, josep, juan, juana, julia, julián,
      julio, laura, leopoldo, lorenzo, lucía, luis, luisa, manuel, marcelo, marcos, margarita, maría,
      mariano, mario, marta, martín, miguel, nicolás, óscar, pablo, patricia, pedro, pilar, rafael,
      ramón, raúl, ricardo, roberto, rodrigo, rosa, rubén, salvador, santiago, sara, sebastián,
      sergio, silvia, sofía, sonia, susana, teresa, tomás, vicente, víctor, xabier, xavier]
  # Surnames that often go on with `de`: `Pedro Martínez de la Rosa`, `Juan Ponce de León`.
  patronymic: {shape: [capitalised], suffix: [ez, iz, nz, az, hurtado, ponce, primo, cabeza, garcía]}
  after_article:
    word: [salvador, habana, paz, ángeles, palmas, cairo, coruña, haya, rioja, plata, vegas, meca]
  before_and: {word: [castilla, trinidad, bosnia, antigua, ortega, ramón, menéndez, goya, cristóbal]}
  after_and: {word: [león, tobago, herzegovina, barbuda, gasset, cajal, pelayo, lucientes, nieves]}
  # Nouns that start the names of places, institutions and events.
  designator:
    word: [academia, acuerdo, aeropuerto, agencia, alianza, archivo, asamblea, asociación,
      audiencia, avenida, ayuntamiento, banco, batalla, biblioteca, bolsa, cámara, campeonato,
      carta, casa, catedral, centro, ciudad, club, colegio, comisión, comité, compañía, comunidad,
      confederación, conferencia, congreso, consejo, convención, copa, corona, corte, cumbre,
      declaración, departamento, día, dirección, ejército, escuela, estado, estados, facultad,
      federación, feria, festival, fondo, foro, frente, fuerzas, fundación, gobierno, grupo, guerra,
      hospital, iglesia, imperio, instituto, junta, juegos, juzgado, ley, liga, ministerio,
      movimiento, museo, observatorio, oficina, orden, organización, orquesta, pacto, palacio,
      parlamento, parque, partido, plan, plaza, premio, programa, protocolo, provincia, reino,
      república, secretaría, servicio, sindicato, sistema, sociedad, teatro, tratado, tribunal,
      unión, universidad, virreinato, vuelta]
  # Words that say what an institution deals with, and name nothing by themselves.
  subject:
    suffix: [ción, sión, ones, dad, dades, miento, ncia, ncias, gía, mía, ría, ismo, tura, ica, icas,
      ico, icos, ores, ales, arte, artes, letras, estado, trabajo, interior, exterior, defensa,
      justicia, salud, hacienda, finanzas, comercio, industria, fomento, ambiente, guerra, paz,
      mundo, rey, reina, honor, oro, plata, derecho, historia, medicina, fútbol, cine, música,
      deporte, deportes, pueblo, mujer, humanos, ministros, diputados, cuentas, desarrollo, libertad]

phrases:
  link: [of article?]
  hyphen: ['"-"&glued (?= glued)']
  score: ['("-" | "–" | ":") small_number']
  # After a plural, these show that it is a surname: `Flores dijo`, `Ríos, que`.
  name_ahead:
    - (link | CCONJ | ",")? capital
    - (PRON | ADV)* (VERB | AUX) (?<! plural_verb | non_finite)
    - '"," (PRON | DET&!plural | NOUN&!plural | "sin")'
  noun_ahead: ['(ADJ | NUM | CCONJ | ADV | opening_quote | ",")* NOUN']

marks:
  # Three places where letter case proves nothing.
  opening: ['(?<= ^ (symbol | numeric)* | opener) capitalised']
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
    - (?= NOUN | ADJ | X) informal
    - (?<= (title | officer) link capital+) capitalised
    - (?<= NOUN ("," | CCONJ)) (ADJ | VERB) (?= symbol | CCONJ)

  # Perhaps capitalised, perhaps tagged as a name, but a common noun.
  false_name:
    - officer
    - (?<! capital&!opening) spelt_noun&capitalised (?= numeric | roman | initial)
    - (?<! capital&!opening) spelt_noun&upper&!shouted (?! capital | "-" | glued&numeric)
    - (?<! PROPN) title&caseless (?= PROPN)
    - (?<! PROPN link?) informal&PROPN&known_noun&!known_name&!given_name (?! link? PROPN)
    - opening&PROPN&seen_lower&!seen_capitalised (?! link? capital)
    - opening&PROPN&plural&!seen_capitalised&!given_name (?= ADJ&plural&lower | ADV? PRON? plural_verb)
    - opening&PROPN&plural&known_noun&!known_name&!seen_capitalised (?! name_ahead)
    - (?<! PROPN) shouted&PROPN&seen_lower&!seen_capitalised (?! PROPN)
    - (?<! PROPN link?) shouted&PROPN&known_noun&!known_name&!seen_capitalised&!given_name (?! link? PROPN)
    - (?<! PROPN&lower) PROPN&lower&!informal&!particle&!function_word (?<! known_name&!known_noun) (?! PROPN&lower)
    - (?<! capital link?) calendar (?! link? capital)
    - (?<! capital link?) title&!lower (?= capitalised&!ADJ)
  date: ['(?<= century | century roman . | division "."?) roman']

  name_like:
    - code&!shouted
    - PROPN&!false_name&!function_word&!date&!symbol&!numeric
    - capitalised&!opening&!shouted&!false_name&!function_word&!date
    - upper&!shouted&!false_name&!function_word&!date
    - (?= NOUN | ADJ | VERB | X) opening&seen_capitalised&!seen_lower&!false_name
    - (?= NOUN | ADJ) opening&!false_name (?= capitalised&!function_word)
    - opening&designator (?= link? capitalised)
    # A common noun cannot be a subject without its article, unless it is plural.
    - opening&NOUN&!seen_lower (?= (PRON | "no")* (VERB | AUX) (?<! plural_verb | non_finite))
    - opening&NOUN&seen_capitalised (?= (PRON | "no")* (VERB | AUX) | ",")
    # With no capitals to go by, or a tag that missed it, the dictionary may know a name.
    - doubtful&known_name&!known_noun&!ADJ&!VERB&!function_word (?<= caseless | opening)
    - (?<= PROPN&caseless) NOUN&caseless&!known_noun
    - given_name&caseless&!known_noun
  # A capital that makes neither a name nor a noun: a greeting's, that of `°C`, and that of an order
  # taken for a name, in a sentence with no other verb.
  capital_only:
    - opening&greeting (?= capitalised&!function_word | ADP | "!")
    - (?<= "°") initial
    - ^ opening&PROPN&!seen_capitalised&!given_name (?= article NOUN&lower !VERB&!AUX{2,40} $)
  name_word:
    - name_like&!never_noun&!letter&!adverb&!capital_only
    - name_like&capitalised&!capital_only (?= capitalised)
    - (?<= capitalised&!opening) name_like&capitalised
  word_run:
    - name_word
    - initial&name_word "."&glued initial&name_word "."&glued
    - (?<= name_word) (?= glued) ("+" | "#") (?! glued&!symbol)
    - (?<= lower | "," | "(" | name_word) capitalised&function_word+ (name_word | small_number)
    - (article&opening after_article&name_word | of&opening&seen_capitalised name_word)
    - (?<= lower | ",") of&capitalised article name_word
    - name_word (particle&lower{1,2} | "&" | hyphen | "'"&glued (?= glued)) name_word
    - before_and&name_word ("y" | "e") after_and&name_word
    - (initial | name_word) "."&glued name_word
    - doubled "."&glued doubled "."&glued?
    - name_word hyphen numeric
    - name_word small_number (?! score) (?= symbol | $ | VERB | AUX | capitalised)
    - (?<= given_name) opening_quote . closing_quote name_word
  description:
    - (?<= determiner (ADJ&lower | opening_quote)?) word_run&!upper word_run* (link word_run+)+
    - designator&word_run word_run* ((link | ("para" | "por" | "sobre" | "contra") article) word_run+)+
  name:
    - word_run
    - description
    - (?<! word_run) word_run&!upper link word_run&!upper&!designator
    - (given_name | patronymic | saint word_run) (?<= word_run) link word_run&!upper&!designator
    - word_run&!upper "de" article word_run&!upper&!designator
    - description&subject ("y" | "e") link? word_run? subject&word_run word_run*
    - (?<= title link word_run?) subject&word_run ("y" | "e") word_run? subject&word_run word_run*
  # `el ministro de Defensa Juan Ruiz`: the office ends where the given name starts.
  name_start:
    - (?<= title ADJ? link name* word_run&!given_name&!saint) given_name (?= capitalised)
    - (?<= upper&!roman&!shouted) given_name&capitalised
    - (?<= dash_after) .
    - (?<= (title | officer) link capital&!designator&!given_name&!saint&!epithet&!function_word) capitalised&!known_noun&!subject&!ADJ (?= capitalised&!known_noun&!subject (?! capital))
  inner_name:
    - (?<= description&of article?) (?= word_run&!name_start* word_run&!subject&!seen_lower (?! word_run&!name_start)) word_run&!name_start+
    - (?<= description&of article?) designator description&!name_start+
  # The title of a work, whose nouns keep their own chunks.
  outer_name:
    - (?<= lower&!VERB&!SCONJ opening_quote&!glued) capitalised&glued !symbol{1,9} (?= closing_quote&glued)
    - (?<= VERB opening_quote&!glued) capitalised&glued&!VERB !symbol&!VERB&!AUX{1,9} (?= closing_quote&glued)
    - (?<= lower | "(") capitalised&function_word article? ADJ? noun ADJ? (link (noun | name+) ADJ?)*

  nominal:
    - NOUN&!numeric&!date
    - false_name
    - quantity
    - (?= ADJ | VERB&non_finite) opening&plural&known_noun (?! noun_ahead | DET | word_run)
    # Whatever its tag, the last word after a determiner is the noun.
    - (?<= noun_determiner&!PRON (NUM | ADJ)?) (ADJ&!epithet&!anaphoric | X) (?! ADJ | NUM | noun_ahead | word_run)
    - (?<= noun_determiner&!PRON ADV?) ADJ&!epithet&!anaphoric (?= word_run)
    - (?<= never_before_verb ADJ?) VERB (?! noun_ahead | word_run)
    - (?<= (ADP | VERB | CCONJ) NUM) ADJ&plural (?! noun_ahead)
    - (?<= ADP) ADJ&plural (?! noun_ahead | word_run)
    # A caption has no verb: `Receta de lentejas`.
    - opening&VERB&known_noun (?= (ADJ | "de" !VERB&!AUX&!symbol+) "."? $)
    # A call that is repeated: `¡Abuela, abuela!`
    - opening&known_noun&seen_lower (?= "," NOUN ("," | "!"))
    # In a list of nouns.
    - (?<= NOUN ",") doubtful&known_noun&!opening&!informal (?= ("," | CCONJ) NOUN)
    - (?<= NOUN "," NOUN CCONJ) doubtful&known_noun&!opening&!informal (?= "." | ",")
  # A scrap of a word, as speech and hasty typing have, where no noun is due.
  scrap:
    - capital_only
    - (?<= symbol) greeting&lower (?= ADP | "!")
    - (?<= "tan" | "muy") NOUN
    - (?<! ("un" | "el" | "del" | "al" | "su" | "ese" | "este" | "los" | "unos" | "sus") ADJ?) ("solo" | "solos" | "nada" | "tanto" | "decir")
    - (?<! DET | NUM | ADP | ADJ) short&NOUN&!known_noun
    - (?<= (lower&!VERB&!DET&!ADP&!ADJ | ^) ("me" | "se" | "le" | "les" | "nos")) NOUN&lower
  noun: [nominal&!scrap&!name&!idiom&!drawn_out&!never_noun&!symbol]
  adjective: ['ADJ&!name&!noun&!idiom (?<! NOUN&!plural marked_plural)']
  phrase_head: [NOUN&!idiom]
  postmodifier:
    - (?<= noun&century) date
    - (?<= noun&NOUN) phrase_tail* adjective{0,2} ("de"&!idiom noun&NOUN phrase_tail* adjective{0,2})*

  # Nazar and Renau, section 3.4.1.
  paper:
    - (NOUN | PROPN) ((NOUN | PROPN | ADJ | article | of)* (NOUN | PROPN | ADJ))?
