# The starter subjects, after the IPTC Media Topics (CC BY 4.0), with model-labelled seed words.
# Every pack has the same ids. The `domains` stage grows the seeds on the recipe's texts.
subjects:
  t1 Kunst und Unterhaltung:
    d1 Film: Film Kino Schauspieler Schauspielerin Regisseur Drehbuch Hollywood Oscar Spielfilm
      Hauptrolle Dreharbeiten Berlinale Dokumentarfilm Filmfestival
    d2 Fernsehen und Radio: Fernsehen Fernsehserie Folge Staffel Netflix ARD ZDF RTL Sender Sendung
      Radio Moderator Podcast Rundfunk Einschaltquote
    d3 Musik: Musik Lied Song Album Sänger Sängerin Band Konzert Gitarre Pop Jazz Rapper Orchester
      Komponist Sinfonie Oper Spotify Klavier
    d4 Literatur: Roman Schriftsteller Gedicht Dichter Lyrik Literatur literarisch Erzählung
      Bestseller Autor Verlag Buchmesse Goethe
    d5 Bildende Kunst: Gemälde Maler Malerei Skulptur Bildhauer Museum Galerie Ausstellung Kunstwerk
      Porträt Fotograf Kunst Künstler Picasso
    d6 Theater und Tanz: Theater Bühne Inszenierung Ballett Tanz Tänzer Choreograf Kabarett Zirkus
      Shakespeare Intendant Schauspielhaus
    d7 Architektur: Architektur Architekt Fassade Kathedrale Palast Schloss Denkmal gotisch barock
      Kuppel Hochhaus Turm Bauwerk
    d8 Comics und Trickfilm: Comic Manga Anime Zeichentrickfilm Superheld Marvel Batman Asterix
      Zeichner Disney Pixar
    d9 Prominente: Promi Prominente Klatsch Paparazzi Boulevardpresse Supermodel Glamour Superstar
      Affäre Liebesaus
    d10 Presse und Journalismus: Journalist Journalismus Zeitung Redaktion Redakteur Schlagzeile
      Zeitschrift Desinformation Zensur Pressefreiheit Chefredakteur
  t2 Konflikte, Krieg und Frieden:
    d11 Krieg: Krieg Schlacht Truppe Armee Invasion Offensive Luftangriff Waffenruhe Belagerung
      Rebell Soldat Artillerie Gaza Miliz Völkermord Massaker Zivilist Front Hamas Beschuss
    d12 Terrorismus: Terrorismus Terrorist Bombe Anschlag Islamist Attentat Geisel Extremist Taliban
      Sprengstoff Attentäter Terror
    d13 Streitkräfte und Waffen: Waffe Rakete Sprengkopf Marine U-Boot Kriegsschiff Militär
      Bundeswehr NATO Panzer Rüstung Wehrpflicht
    d14 Schusswaffen: Schusswaffe Gewehr Pistole Munition Revolver Patrone Kaliber Waffenschein
      Schütze
  t3 Kriminalität, Recht und Justiz:
    d15 Kriminalität und Polizei: Polizei Mord Täter Verdächtige festnehmen Raub Einbruch Diebstahl
      Vergewaltigung Ermittler Mörder Tatort Polizist Straftat Festnahme
    d16 Gerichte und Recht: Gericht Richter Klage Urteil Staatsanwalt Anwalt Angeklagte Kläger
      verurteilen Gefängnis Landgericht Freiheitsstrafe Bundesgerichtshof Haftung Paragraf
    d17 Betrug und Korruption: Betrug Korruption Bestechung Untreue Geldwäsche Schmiergeld Betrüger
      Steuerhinterziehung korrupt
    d18 Drogen und organisierte Kriminalität: Kokain Heroin Cannabis Marihuana Droge Mafia Schmuggel
      Rauschgift Dealer Drogenhandel
  t4 Katastrophen und Unfälle:
    d19 Naturkatastrophen: Erdbeben Tsunami Hochwasser Überschwemmung Erdrutsch Vulkanausbruch Beben
      evakuieren Katastrophe Lawine Flut
    d20 Unfälle und Brände: Unfall Absturz Zusammenstoß entgleisen Wrack Feuerwehr Brand Waldbrand
      verletzen Rettungskraft Explosion Rettungswagen Sachschaden
  t5 Wirtschaft:
    d21 Konjunktur: Wirtschaft Inflation Rezession Bruttoinlandsprodukt Ökonom Konjunktur Wachstum
      Wirtschaftswachstum Zentralbank EZB Volkswirtschaft
    d22 Unternehmen: Unternehmen Konzern Gewinn Umsatz Fusion Übernahme Vorstand Aktionär Start-up
      Tochtergesellschaft Firma Insolvenz Quartal GmbH Geschäftsführer
    d23 Finanzmärkte: Aktie Anleger Börse DAX Dividende Anleihe Fonds Wertpapier Rendite Währung
      Investor ETF
    d24 Banken und private Finanzen: Bank Kredit Darlehen Schulden Sparkasse Zins Konto Hypothek
      Versicherung Überweisung Sparer Girokonto
    d25 Kryptowährungen: Bitcoin Kryptowährung Krypto Blockchain Ethereum NFT Binance Coinbase
    d26 Wohnen und Immobilien: Wohnung Miete Vermieter Mieter Immobilie Makler Mietvertrag
      Wohnungsbau Nebenkosten Mietpreisbremse Eigentümer Kaution
    d27 Handel und Industrie: Export Import Zoll Handel Fabrik Industrie Stahl Bergbau Rohstoff
      Produktion industriell exportieren
    d28 Einkauf und Verbraucher: Einzelhandel Supermarkt Kunde einkaufen Rabatt Verbraucher
      Discounter Werbung Marketing Aldi Lidl Versand kaufen verkaufen Bestellung
    d29 Energie: Erdöl Erdgas Pipeline Raffinerie Strom Kraftwerk Reaktor erneuerbar Windrad Kohle
      Megawatt Energie Energiewende Wärmepumpe
    d30 Landwirtschaft und Fischerei: Bauer Landwirt Landwirtschaft Bauernhof Ernte Weizen Getreide
      Vieh Dünger Acker Fischerei landwirtschaftlich Pestizid
  t6 Bildung:
    d31 Schulen: Schule Lehrer Schüler Unterricht Lehrplan Hausaufgabe Abitur Gymnasium Kindergarten
      Grundschule Lehrerin Zeugnis Bildung
    d32 Hochschulen: Universität Hochschule Campus Student Studium Fakultät Stipendium Professor
      Promotion Semester Studiengang Bachelor
  t7 Umwelt und Natur:
    d33 Klimawandel: Klimawandel Erderwärmung Emission Treibhausgas Kohlendioxid CO2 Klimaschutz
      Klima Methan klimaneutral
    d34 Umwelt- und Naturschutz: Umweltverschmutzung Müll Abfall Recycling Plastik Deponie Umwelt
      Naturschutz Artenvielfalt Abholzung Ökosystem Abwasser Schadstoff
    d35 Tiere: Tier Vogel Säugetier Fisch Insekt Raubtier Lebensraum Reptil Wal Beute Nest Weibchen
      Männchen fressen
    d36 Pflanzen: Pflanze Blüte Blatt Baum Strauch Samen botanisch Pilz Wald Pollen Stängel Wurzel
  t8 Gesundheit:
    d37 Krankheiten und Behandlung: Krankheit Krebs Symptom Behandlung Patient Diagnose Therapie
      Tumor Diabetes Medikament chronisch Erkrankung Schmerz Arzt Entzündung Allergie
    d38 Epidemien und Impfungen: Virus Impfstoff Pandemie Epidemie Corona COVID-19 Coronavirus
      Infektion Grippe Lockdown Quarantäne Impfung HIV Masern
    d39 Gesundheitswesen: Krankenhaus Arzt Pflege Klinik Krankenkasse Gesundheitswesen Hausarzt
      medizinisch Apotheke Pflegekraft Gesundheit
    d40 Psychische Gesundheit: Depression psychisch Psychiatrie Therapeut Psychologe Sucht Autismus
      Schizophrenie Psychologie Stress Psychotherapie Angststörung
    d41 Fitness und Ernährung: Fitnessstudio Fitness Yoga Diät Kalorie Ernährung Vitamin Übergewicht
      Muskel joggen abnehmen Ausdauer
  t9 Arbeit:
    d42 Beruf und Arbeitsplatz: Job Arbeitnehmer Arbeitgeber Gehalt Lohn Arbeitslosigkeit Bewerbung
      Kündigung Arbeitsplatz Fachkraft Beruf Arbeitszeit Homeoffice
    d43 Gewerkschaften und Streiks: Gewerkschaft Streik Warnstreik Tarifvertrag Betriebsrat streiken
      Tarifverhandlung Gewerkschafter
    d44 Rente und Soziales: Rente Ruhestand Rentner Sozialhilfe Bürgergeld Armut obdachlos
      Rentenversicherung Kindergeld Sozialstaat
  t10 Lebensart und Freizeit:
    d45 Essen und Kochen: Rezept kochen backen Ofen Soße Mehl Butter Zwiebel Knoblauch Käse
      Restaurant Koch Teig Suppe Pfanne würzen
    d46 Getränke: Wein Bier Whisky Cocktail Brauerei Winzer Kaffee Tee Getränk Rebsorte Schnaps
    d47 Reisen und Tourismus: Tourist Tourismus Hotel Urlaub Reise Urlauber Sehenswürdigkeit Strand
      Kreuzfahrt Ferienwohnung Gepäck Reisende
    d48 Mode und Schönheit: Mode Kleidung Kleid Laufsteg Kosmetik Parfüm Jeans Hose Schuh Frisur
      Schminke Kleidungsstück
    d49 Haus und Garten: Möbel Garten Heimwerker Sofa Rasen Badezimmer Kompost Renovierung
      Spülmaschine Beet Balkon Baumarkt
    d50 Haustiere: Hund Katze Welpe Haustier Tierarzt Leine Tierheim Kater Hunderasse
    d51 Videospiele: Videospiel Computerspiel Gamer Konsole PlayStation Xbox Nintendo Multiplayer
      E-Sport Minecraft Fortnite Gaming
    d52 Spiele und Hobbys: Schach Poker Puzzle Würfel Casino Lotto Glücksspiel Spielzeug Brettspiel
      Lego Hobby Kartenspiel
    d53 Feste und Feiertage: Weihnachten Karneval Halloween Fest feiern Feiertag Silvester Feuerwerk
      Brauch Ostern Oktoberfest Advent
  t11 Politik:
    d54 Wahlen und Parteien: Wahl Kandidat Wähler Umfrage Wahlkampf Partei Politiker Opposition
      Wahlkreis CDU SPD FDP AfD CSU Bundestagswahl Trump Republikaner Demokrat
    d55 Regierung und Parlament: Regierung Parlament Minister Bundestag Bundesrat Gesetz
      Gesetzentwurf Kabinett Abgeordnete Kanzler Bundeskanzler Verfassung Bürgermeister Koalition
      Bundesregierung Reform
    d56 Internationale Beziehungen: Diplomat diplomatisch Botschafter Außenminister Abkommen
      Sanktion UNO Diplomatie EU Brexit Außenpolitik
    d57 Steuern und Staatshaushalt: Steuer Steuerzahler Mehrwertsteuer Finanzamt Finanzminister
      Schuldenbremse Einkommensteuer Bundeshaushalt Etat
    d58 Proteste und Bürgerrechte: Protest Demonstrant Demonstration Aktivist Dissident
      Unterdrückung Menschenrecht Diktatur protestieren Kundgebung
  t12 Religion und Weltanschauung:
    d59 Christentum: Kirche Christ Jesus Christus Papst Bischof katholisch evangelisch Bibel
      Evangelium Priester Vatikan Christentum Gott Sünde Gebet Gottesdienst Pfarrer
    d60 Weltreligionen: Religion Judentum Rabbiner Synagoge Buddhismus Hinduismus Buddha religiös
      Atheist jüdisch
    d61 Islam: Islam Muslim Koran Moschee islamisch Ramadan Imam Allah Sunnit Scharia Mohammed
    d62 Mythen und Okkultes: Mythologie Mythos Göttin Zeus Gottheit Astrologie Horoskop Sternzeichen
      Hexe Sage okkult UFO
    d63 Philosophie: Philosophie Philosoph Ethik Metaphysik Moral Kant Platon Aristoteles
      Erkenntnistheorie philosophisch Hegel
  t13 Wissenschaft:
    d64 Raumfahrt und Astronomie: Planet Galaxie Umlaufbahn NASA Teleskop Astronom Raumsonde
      Astronaut Asteroid Mars Satellit SpaceX Mond Komet Stern Weltall Raumfahrt
    d65 Physik: Physik Physiker Teilchen Quantenmechanik Elektron Relativitätstheorie Magnetfeld
      Photon Wellenlänge Thermodynamik physikalisch
    d66 Chemie: Chemie chemisch Molekül Säure Oxid Wasserstoff Lösungsmittel Chemiker Katalysator
      Ion Atom
    d67 Biologie: Gen DNA Zelle Protein genetisch Genom Enzym Organismus Biologie Bakterie Chromosom
      Nervenzelle
    d68 Geowissenschaften: Geologie geologisch Fossil Mineral tektonisch Sediment Dinosaurier
      vulkanisch Erdkruste Gestein Eiszeit
    d69 Mathematik: Mathematik Gleichung Algebra Geometrie Primzahl Mathematiker Polynom
      mathematisch Vektor Dreieck
    d70 Forschung: Wissenschaftler Forscher wissenschaftlich Labor Experiment Wissenschaft Forschung
      Nobelpreis Studie
  t14 Technik:
    d71 Software und Programmierung: Software Programmierung Programmierer Compiler Datenbank Python
      GitHub Datei Entwickler Schnittstelle Quellcode Server API JavaScript Programmiersprache
    d72 Betriebssysteme: Windows Microsoft Linux Ubuntu macOS Betriebssystem installieren Neustart
      Desktop Treiber Update
    d73 Computer: Computer Prozessor CPU Laptop Mainboard Festplatte Hardware Intel USB Nvidia PC
      Rechner Arbeitsspeicher SSD Monitor Tastatur Drucker
    d74 Elektronik: Schaltung Kondensator Transistor Verstärker Halbleiter Elektronik Diode Volt
      löten Arduino Stromkreis
    d75 Digitale Bilder: Grafik Pixel JPEG GIF Photoshop rendern 3D Bildbearbeitung Digitalkamera
      PNG
    d76 Handys und Geräte: Smartphone iPhone Android Handy Tablet Samsung App Bluetooth 5G Kopfhörer
      Smartwatch Mobilfunk Akku
    d77 Internet und soziale Medien: Internet Website Facebook Twitter Instagram TikTok YouTube
      Google online Influencer Hashtag Blog Browser WhatsApp
    d78 Künstliche Intelligenz: KI Chatbot ChatGPT OpenAI Sprachmodell neuronal Roboter Robotik
      Deepfake Algorithmus
    d79 IT-Sicherheit und Datenschutz: Hacker Schadsoftware Ransomware Phishing Cyberangriff
      Verschlüsselung Passwort Datenschutz verschlüsseln Kryptographie NSA Überwachung
      Sicherheitslücke
  t15 Gesellschaft:
    d80 Familie und Beziehungen: Erziehung Ehe Scheidung Hochzeit Kinderbetreuung Kleinkind
      Schwangerschaft Baby Adoption Eltern Sorgerecht heiraten
    d81 Migration: Einwanderer Migrant Flüchtling Asyl Einwanderung Abschiebung Visum Asylbewerber
      Migration Zuwanderung
    d82 Gleichstellung und Diskriminierung: Rassismus Diskriminierung Feminismus schwul lesbisch
      transgender Gleichberechtigung Sexismus Abtreibung homosexuell rassistisch Antisemitismus
    d83 Sprache: Sprache Dialekt Grammatik Vokal Sprachwissenschaft Alphabet Verb Aussprache
      Konsonant Wortschatz
  t16 Sport:
    d84 Fußball: Fußball Stürmer Torwart Mittelfeld FIFA UEFA DFB Bundesliga Fußballspieler Elfmeter
      Schiedsrichter Borussia Halbzeit Spieltag Tor
    d85 Basketball: Basketball NBA Rebound Basketballspieler Lakers Nowitzki
    d86 Tennis: Tennis Wimbledon Tennisspieler ATP WTA Djokovic Federer Zverev
    d87 Baseball und Cricket: Baseball Pitcher Inning MLB Yankees Cricket Homerun
    d88 Rugby und American Football: Rugby NFL Quarterback Touchdown Football
    d89 Wintersport: Ski Skispringen Biathlon Eiskunstlauf Snowboard Slalom Skirennläufer
      Wintersport Rodeln
    d90 Eishockey: Eishockey NHL Puck DEL Eishockeyspieler Hockey
    d91 Leichtathletik und Olympia: olympisch Olympia Athlet Leichtathletik Marathon Medaille
      Goldmedaille Sprinter Schwimmer Turnen Triathlon Olympiasieger
    d92 Radsport: Radsport Radrennfahrer Radrennen Etappe Giro Rennrad
    d93 Motorsport: Motorsport Rennfahrer Rennwagen Prix MotoGP Ferrari McLaren Verstappen
      Rennstrecke Rallye
    d94 Kampfsport: Boxen Boxer Ringer Wrestling UFC Schwergewicht Judo Karate Kampfsport
    d95 Andere Sportarten: Sport Volleyball Handball Turnier Meisterschaft Regatta Trainer Spieler
      Mannschaft Saison Weltmeisterschaft
  t17 Wetter:
    d96 Wetter und Stürme: Wetter Wetterdienst Regen Sturm Hurrikan Schneefall Gewitter Hitzewelle
      Wind Tornado Unwetter Dürre Niederschlag
  t18 Verkehr:
    d97 Autos: Auto Fahrzeug Limousine SUV Reifen Bremse Volkswagen BMW Mercedes Tesla Autobahn
      Motor Getriebe Diesel Pkw Autofahrer Elektroauto
    d98 Motorräder: Motorrad Motorradfahrer Moped Biker Motorroller Harley Yamaha Kawasaki Ducati
    d99 Luftfahrt: Fluggesellschaft Flugzeug Flughafen Flug Boeing Airbus Lufthansa Luftfahrt
      Landebahn Pilot
    d100 Bahn und Nahverkehr: Eisenbahn Bahn Zug Bahnhof U-Bahn S-Bahn Straßenbahn Lokomotive Bus
      Pendler Nahverkehr Gleis Fahrgast
    d101 Schiffe und Häfen: Schiff Hafen Frachter Fähre Tanker Werft Reederei Schifffahrt Boot
  t19 Geschichte:
    d102 Antike und Archäologie: Archäologie Archäologe Ausgrabung antik Antike Steinzeit Pharao
      Bronzezeit römisch Römer Altertum
    d103 Monarchien und Reiche: König Kaiser Dynastie Thron Herrschaft Reich Königin Herzog
      Mittelalter Monarchie Prinz Königreich Fürst
  t20 Orte:
    d104 Städte und Regionen: Stadt Gemeinde Landkreis Einwohner Dorf Provinz Bezirk Ortsteil
      Stadtteil Kanton
    d105 Flüsse, Berge und Meere: Fluss Berg See Insel Nebenfluss Halbinsel Tal Ozean Gebirge Wüste
      Küste
