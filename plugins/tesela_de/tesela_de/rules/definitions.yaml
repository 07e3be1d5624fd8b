# How a lead says what its subject is. A compound counts as its head: `Fußballspieler` is `Spieler`.

# Each pattern ends where the defining phrase begins. The first in the text to reach a noun wins.
patterns:
  copula: '\b(?:ist|sind|war|waren)\b(?: (?:heute|auch|seit \d+|von \d+ bis \d+))*'
  # `ist ein 1990 in Köln gegründetes Unternehmen`: the noun follows the participle.
  participle: '\b(?:ist|war) (?:eine?|der|die|das) (?:\d+|in|im|am|an|auf|aus|von|vom|seit|nach|zur?|zum|für|mit|durch|bei|zwischen|über|unter) [^,;]{0,70}?(?-i:\b[a-zäöüß]{3,}(?:te|ene|nde|ige|che|are)[rs]?)(?= (?-i:[A-ZÄÖÜ]))'
  field: '\b(?:ist|sind|bezeichnet) (?:in der|im|in den) \w+(?= (?:eine?n?|der|die|das)\b)'
  denotes: '\b(?:bezeichnet|bezeichnen|beschreibt|versteht|nennt)(?: man)?\b'
  name_for: '\b(?:ist|war) (?:die|eine|der|ein) (?:\w+ )?\w*(?:bezeichnung|begriff|name|ausdruck) für\b'

cues:
  person.n.01:
    - '[(;] ?(?:\*|†|geb\.|geboren) '
    - '\bist ein (?:\w+ ){0,3}(?:Vorname|Familienname)\b'

transparent: [Art, Form, Gattung, Familie, Ordnung, Unterart, Unterfamilie, Sorte, Typ, Variante, Name, Gesamtheit,
  Titel, Teil, Bezeichnung, einer, eine, eines, Abkürzung]

aliases:
  - '\b(?:auch|kurz|abgekürzt|früher|eigentlich|amtlich|offiziell|umgangssprachlich):?(?= (?-i:[A-ZÄÖÜ„"]))'
  - '\bbekannt als\b'

hypernyms:
  person.n.01: [Mensch, Person, Einwohner, Mitglied, Mann, Frau, Angehöriger, Beruf]
  plant.n.02: [Pflanze, Pflanzenart, Pflanzengattung, Pflanzenfamilie, Gewächs]
  tree.n.01: [Baum, Baumart]
  animal.n.01: [Tier, Tierart, Rasse]
  fish.n.01: [Fisch, Fischart]
  bird.n.01: [Vogel, Vogelart]
  device.n.01: [Gerät, Vorrichtung, Apparat, Instrument, Bauteil, Bauelement]
  tool.n.01: [Werkzeug]
  artifact.n.01: [Gegenstand]
  vehicle.n.01: [Fahrzeug]
  chemical_element.n.01: [chemisch Element, chemisches Element]
  compound.n.02: [chemische Verbindung]
  substance.n.01: [Gemisch, Stoff, Substanz, Material]
  dish.n.02: [Speise, Spezialität]
  beverage.n.01: [Getränk]
  disease.n.01: [Krankheit, Erkrankung, Syndrom]
  discipline.n.01: [Wissenschaft, Teilgebiet, Disziplin, Fachgebiet, Lehre]
  method.n.01: [Verfahren, Methode]
  unit_of_measurement.n.01: [Maßeinheit]
  monetary_unit.n.01: [Währung]
  language.n.01: [Sprache]
  sport.n.01: [Sportart]
  time_period.n.01: [Zeitraum, Epoche]

# The same for definitions of names, beside the words in triggers.yaml.
name_hypernyms:
  person.n.01: [Vorname, Familienname, Figur, Person, Mitglied, Heiliger, Heilige, Adliger, Unternehmer,
    Moderator, Offizier, Model, Pseudonym]
  country.n.02: [Staat, Inselstaat, Binnenstaat]
  administrative_district.n.01: [Bundesstaat, Bundesland, Département, Verwaltungseinheit, Kolonie,
    Gebietskörperschaft, Verbandsgemeinde, Samtgemeinde, Verwaltungsgemeinschaft, Woiwodschaft]
  town.n.01: [Hofschaft, Ort, Ortschaft, Siedlung, Ortsteil, Stadtteil, Stadtbezirk, Markt, Flecken, Weiler]
  region.n.03: [Gebiet, Landschaft]
  continent.n.01: [Kontinent, Erdteil]
  island.n.01: [Inselgruppe]
  mountain.n.01: [Gebirgszug, Höhenzug, Erhebung, Pass]
  river.n.01: [Zufluss, Nebenfluss, Bach, Strom]
  celestial_body.n.01: [Stern, Mond, Krater]
  building.n.01: [Bauwerk, Talsperre, Denkmal, Ruine]
  place_of_worship.n.01: [Kirche, Kirchengebäude]
  company.n.01: [Hersteller, Marke, Label, Betreiber, Anbieter, Kette, Brauerei, Werft, Reederei]
  organization.n.01: [Gruppe, Bewegung, Einrichtung, Zusammenschluss, Körperschaft, Orden, Netzwerk]
  musical_organization.n.01: [Musikgruppe, Rockgruppe, Popgruppe, Ensemble, Trio]
  broadcast.n.02: [Serie, Sendung, Show, Sitcom]
  book.n.01: [Werk, Erzählung, Novelle, Märchen, Comic, Schrift]
  play.n.01: [Drama, Theaterstück, Schauspiel, Tragödie, Musical]
  movie.n.01: [Komödie, Thriller, Western, Filmdrama]
  song.n.01: [Single]
  painting.n.01: [Gemälde]
  computer_game.n.01: [Computerspiel, Videospiel, Spiel]
  program.n.07: [Software, Programm, Betriebssystem, Browser, Programmiersprache]
  web_site.n.01: [Website, Portal, Plattform]
  tournament.n.01: [Wettbewerb, Rennen, Saison, Liga, Spielklasse]
  war.n.01: [Konflikt, Feldzug]
  car.n.01: [Automobil, Pkw, Sportwagen, Kleinwagen, Limousine]
  aircraft.n.01: [Flugzeug, Hubschrauber]
  holiday.n.02: [Feiertag]
  dynasty.n.01: [Adelsgeschlecht]
