# The senses of ambiguous German nouns, chosen by frequency in varied text, with their shares of use,
# cue lemmas and examples. Model-labelled.
nouns:
  absatz:
  - sense: paragraph.n.01
    share: 50
    cues: text satz paragraph lesen artikel gemäß seite
    examples: [Lies den letzten Absatz, Es gilt Absatz 2 des Vertrags]
  - sense: sale.n.01
    share: 30
    cues: steigen umsatz auto markt prozent sinken hersteller
    examples: [Der Absatz von Autos ist gesunken, Der Hersteller steigert den Absatz]
  - sense: heel.n.01
    share: 20
    cues: schuh hoch stiefel tragen abbrechen klappern
    examples: [Sie trägt Schuhe mit hohen Absätzen, Der Absatz ist abgebrochen]
  anhänger:
  - sense: supporter.n.01
    share: 65
    cues: partei verein gegner jubeln präsident lehre religion treu
    examples: [Seine Anhänger jubelten, Sie ist Anhänger dieser Lehre]
  - sense: trailer.n.04
    share: 25
    cues: auto traktor ziehen laden lastwagen kuppeln pferd
    examples: [Der Traktor zog einen Anhänger, Wir luden das Holz auf den Anhänger]
  - sense: pendant.n.01
    share: 10
    cues: kette silber gold hals tragen herz schmuck
    examples: [Sie trägt eine Kette mit Anhänger, Der Anhänger ist aus Silber]
  anlage:
  - sense: facility.n.01
    share: 60
    cues: bauen betrieb technisch strom errichten betreiben park gebäude installieren leistung
    examples: [Die Anlage erzeugt Strom, Die Anlage wurde neu gebaut]
  - sense: investment.n.02
    share: 20
    cues: geld rendite zins aktie sicher risiko fonds kapital
    examples: [Gold gilt als sichere Anlage, Die Anlage bringt kaum Zinsen]
  - sense: addendum.n.01
    share: 20
    cues: vertrag beifügen schreiben bestandteil kopie gemäß senden lebenslauf
    examples: [In der Anlage finden Sie meinen Lebenslauf, Die Anlagen sind Bestandteil des Vertrags]
  anzeige:
  - sense: ad.n.01
    share: 40
    cues: zeitung schalten aufgeben werbung wohnung lesen inserat
    examples: [Sie gab eine Anzeige in der Zeitung auf, Ich melde mich auf Ihre Anzeige]
  - sense: complaint.n.03
    share: 40
    cues: erstatten polizei diebstahl betrug staatsanwaltschaft opfer
    examples: [Er erstattete Anzeige bei der Polizei, Ihm droht eine Anzeige wegen Betrugs]
  - sense: display.n.06
    share: 20
    cues: leuchten blinken gerät akku digital display temperatur
    examples: [Die Anzeige blinkt rot, Die Anzeige am Gerät bleibt dunkel]
  arbeit:
  - sense: work.n.01
    share: 65
    cues: hart leisten erledigen viel beginnen anstrengend machen stunde fertig ehrenamtlich
    examples: [Das war harte Arbeit, Ich habe heute viel Arbeit]
  - sense: occupation.n.01
    share: 20
    cues: suchen finden verlieren arbeitslos lohn stelle bezahlt kündigen
    examples: [Er sucht eine neue Arbeit, Sie hat ihre Arbeit verloren]
  - sense: work.n.02
    share: 15
    cues: schreiben wissenschaftlich veröffentlichen künstler ausstellung abgeben thema note zeigen
    examples: [Sie schreibt eine Arbeit über Goethe, Die Galerie zeigt frühe Arbeiten des Malers]
  art:
  - sense: kind.n.01
    share: 55
    cues: musik problem neu jeder verschieden buch
    examples: [Welche Art von Musik magst du, Solche Fehler aller Art passieren]
  - sense: species.n.01
    share: 25
    cues: tier pflanze gattung aussterben bedroht vogel leben heimisch
    examples: [Viele Arten sind vom Aussterben bedroht, Die Art lebt in Afrika]
  - sense: manner.n.01
    share: 20
    cues: weise freundlich reden ruhig mögen direkt
    examples: [Ich mag seine ruhige Art, Sie hat eine direkte Art zu reden]
  artikel:
  - sense: article.n.01
    share: 70
    cues: zeitung lesen schreiben veröffentlichen erscheinen autor zeitschrift
    examples: [Ich habe den Artikel in der Zeitung gelesen, Sie schreibt einen Artikel]
  - sense: article.n.02
    share: 18
    cues: kaufen ware liefern bestellen sortiment warenkorb preis zurückgeben
    examples: [Der Artikel ist nicht mehr lieferbar, Legen Sie den Artikel in den Warenkorb]
  - sense: article.n.03
    share: 12
    cues: grundgesetz verfassung absatz vertrag gemäß verstoßen
    examples: [Das verstößt gegen Artikel 3 der Verfassung, Artikel 5 schützt die Meinungsfreiheit]
  aufnahme:
  - sense: admission.n.01
    share: 55
    cues: flüchtling verhandlung mitglied verein antrag krankenhaus liste tätigkeit
    examples: [Die Stadt bereitet die Aufnahme von Flüchtlingen vor, Er beantragte die Aufnahme in den Verein]
  - sense: recording.n.01
    share: 45
    cues: kamera foto zeigen studio video mikrofon ton album
    examples: [Die Aufnahmen zeigen den Täter, Die Aufnahme entstand im Studio]
  ausgabe:
  - sense: edition.n.01
    share: 50
    cues: zeitung erscheinen buch zeitschrift aktuell magazin gedruckt verlag
    examples: [Die neue Ausgabe erscheint am Montag, Ich besitze die erste Ausgabe des Buchs]
  - sense: expense.n.01
    share: 50
    cues: einnahme kürzen euro steigen haushalt milliarde senken staat
    examples: [Die Ausgaben übersteigen die Einnahmen, Wir müssen die Ausgaben kürzen]
  bad:
  - sense: bathroom.n.01
    share: 60
    cues: küche dusche zimmer wohnung fliese putzen spiegel toilette
    examples: [Die Wohnung hat Küche und Bad, Er ist noch im Bad]
  - sense: bath.n.02
    share: 40
    cues: nehmen heiß wanne warm meer entspannen schaum
    examples: [Ich nehme ein heißes Bad, Ein Bad im Meer erfrischt]
  bahn:
  - sense: railway.n.01
    share: 45
    cues: streik strecke konzern fahrgast verspätung bauen ticket lokführer
    examples: [Die Bahn erhöht die Preise, Bei der Bahn wird gestreikt]
  - sense: train.n.01
    share: 35
    cues: fahren bus nehmen einsteigen verpassen sitzen haltestelle voll
    examples: [Ich fahre mit der Bahn zur Arbeit, Die Bahn war voll]
  - sense: path.n.03
    share: 20
    cues: planet sonne läufer schwimmen kreisen satellit runde elliptisch
    examples: [Der Planet zieht seine Bahn um die Sonne, Sie schwimmt zwanzig Bahnen]
  ball:
  - sense: ball.n.01
    share: 85
    cues: werfen spielen tor schießen fangen rollen treten kind
    examples: [Der Junge wirft den Ball, Der Ball rollte ins Tor]
  - sense: ball.n.09
    share: 15
    cues: tanzen kleid prinz walzer einladen festlich abend
    examples: [Sie tanzten auf dem Ball, Der Prinz gab einen Ball]
  band:
  - sense: musical_organization.n.01
    share: 60
    cues: album sänger spielen konzert gründen gitarrist song tour rock auflösen schlagzeuger bühne
    examples: [Die Band spielt heute im Club, Er singt in einer Band, Die Band hat ein neues Album]
  - sense: volume.n.04
    share: 20
    cues: erscheinen buch ausgabe verlag gedicht werk reihe seite umfassen roman
    examples: [Der zweite Band erscheint im Herbst, Das Lexikon umfasst zwölf Bände]
  - sense: ribbon.n.04
    share: 20
    cues: rot binden haar schleife seide durchschneiden wickeln geschenk bunt stoff
    examples: [Sie trug ein rotes Band im Haar, Er wickelte ein Band um das Paket]
  bank:
  - sense: depository_financial_institution.n.01
    share: 70
    cues: geld konto kredit zins kunde überweisen filiale aktie sparer darlehen milliarde finanzkrise
    examples: [Die Bank hat den Kredit abgelehnt, Ich muss noch Geld von der Bank holen, Die Banken erhöhen ihre Gebühren]
  - sense: bench.n.01
    share: 30
    cues: sitzen setzen park holz garten schatten ausruhen baum lehne hölzern tisch ufer
    examples: [Sie saß auf einer Bank im Park, Er setzte sich auf die Bank vor dem Haus, Die Bänke wurden frisch gestrichen]
  bauer:
  - sense: farmer.n.01
    share: 95
    cues: feld hof kuh ernte traktor land milch
    examples: [Der Bauer pflügt das Feld, Die Bauern protestieren]
  - sense: pawn.n.03
    share: 5
    cues: schach turm springer läufer dame ziehen schlagen
    examples: [Er schlug den Bauern mit dem Springer, Der Bauer zieht im Schach ein Feld vor]
  beitrag:
  - sense: contribution.n.01
    share: 40
    cues: leisten wichtig klimaschutz wertvoll forschung entwicklung
    examples: [Jeder kann einen Beitrag leisten, Das ist ein wichtiger Beitrag zum Frieden]
  - sense: article.n.01
    share: 35
    cues: forum lesen schreiben blog sendung löschen kommentar
    examples: [Danke für deinen Beitrag im Forum, Der Beitrag wurde gestern gesendet]
  - sense: fee.n.01
    share: 25
    cues: zahlen krankenkasse monatlich euro mitglied erhöhen versicherung
    examples: [Die Kasse erhöht die Beiträge, Der Beitrag beträgt zehn Euro im Monat]
  betrieb:
  - sense: business.n.01
    share: 50
    cues: mitarbeiter klein landwirtschaftlich beschäftigte handwerk ausbilden mittelständisch chef
    examples: [Der Betrieb hat zwanzig Mitarbeiter, Viele Betriebe suchen Lehrlinge]
  - sense: operation.n.01
    share: 50
    cues: nehmen aufnehmen einstellen anlage strecke laufend kraftwerk gehen stören
    examples: [Die Anlage ging im Mai in Betrieb, Die Bahn stellte den Betrieb ein]
  bewegung:
  - sense: motion.n.03
    share: 55
    cues: körper schnell sport langsam arm gesund setzen hand
    examples: [Bewegung ist gesund, Mit einer schnellen Bewegung griff er zu]
  - sense: movement.n.04
    share: 45
    cues: politisch anhänger sozial gründen führer anschließen religiös
    examples: [Sie schloss sich der Bewegung an, Die Bewegung hat viele Anhänger]
  bild:
  - sense: picture.n.01
    share: 70
    cues: malen wand hängen zeigen foto maler rahmen museum kamera aufnehmen farbe
    examples: [Das Bild hängt an der Wand, Sie malt ein Bild]
  - sense: image.n.01
    share: 30
    cues: machen vermitteln falsch öffentlichkeit ergeben prägen vorstellung positiv lage gesellschaft
    examples: [Ich will mir selbst ein Bild von der Lage machen, Die Medien vermitteln ein falsches Bild]
  birne:
  - sense: pear.n.01
    share: 70
    cues: apfel essen reif schälen obst saftig baum süß kompott
    examples: [Die Birnen sind reif, Die Birne schälen und vierteln]
  - sense: light_bulb.n.01
    share: 30
    cues: lampe watt wechseln durchbrennen licht fassung schrauben brennen
    examples: [Die Birne im Flur ist durchgebrannt, Er schraubte eine neue Birne in die Lampe]
  blatt:
  - sense: leaf.n.01
    share: 55
    cues: baum grün herbst fallen pflanze blüte zweig welk stängel basilikum wind raupe
    examples: [Im Herbst fallen die Blätter, Die Pflanze hat schmale Blätter]
  - sense: sheet.n.02
    share: 30
    cues: papier schreiben leer zeichnen falten weiß stift drucker reißen heft
    examples: [Nimm ein leeres Blatt, Sie schrieb ihren Namen auf das Blatt]
  - sense: newspaper.n.01
    share: 15
    cues: berichten zeitung redaktion auflage zitieren interview leser bericht
    examples: ["Wie das Blatt berichtet, tritt er zurück", Das Blatt verliert Leser]
  boden:
  - sense: floor.n.01
    share: 55
    cues: liegen fallen zimmer wischen sitzen teppich werfen küche wand decke
    examples: [Das Glas fiel auf den Boden, Sie wischt den Boden]
  - sense: soil.n.02
    share: 45
    cues: fruchtbar pflanze wurzel trocken wasser nährstoff sandig acker wachsen feucht
    examples: [Der Boden ist hier sehr fruchtbar, Die Pflanze braucht feuchten Boden]
  botschaft:
  - sense: message.n.02
    share: 55
    cues: klar senden verkünden lauten vermitteln wichtig froh überbringen
    examples: [Die Botschaft ist klar, Er überbrachte eine frohe Botschaft]
  - sense: embassy.n.01
    share: 45
    cues: botschafter visum diplomat konsulat amerikanisch gebäude hauptstadt schließen
    examples: [Das Visum gibt es bei der Botschaft, Vor der Botschaft wurde demonstriert]
  buch:
  - sense: book.n.02
    share: 55
    cues: kaufen regal tisch legen leihen dick bibliothek tasche aufschlagen schenken
    examples: [Das Buch liegt auf dem Tisch, Sie stellte die Bücher ins Regal, Er hat mir ein Buch geliehen]
  - sense: book.n.01
    share: 45
    cues: schreiben autor veröffentlichen erscheinen handeln verlag übersetzen spannend kapitel
    examples: [Sie schreibt ein Buch über Vögel, Sein Buch wurde in viele Sprachen übersetzt, Das Buch handelt vom Krieg]
  decke:
  - sense: blanket.n.01
    share: 55
    cues: bett warm kissen wickeln wolle zudecken sofa frieren kuscheln ausbreiten picknick
    examples: [Sie zog die Decke über den Kopf, Er wickelte sich in eine warme Decke]
  - sense: ceiling.n.01
    share: 45
    cues: lampe hängen wand hoch zimmer starren streichen boden niedrig stuck raum
    examples: [Die Lampe hängt an der Decke, Von der Decke tropft Wasser]
  drache:
  - sense: dragon.n.01
    share: 65
    cues: feuer ritter töten märchen speien prinzessin
    examples: [Der Ritter tötete den Drachen, Der Drache spie Feuer]
  - sense: kite.n.03
    share: 35
    cues: steigen wind schnur herbst basteln kind
    examples: [Die Kinder lassen Drachen steigen, Der Wind trug den Drachen hoch]
  druck:
  - sense: pressure.n.02
    share: 50
    cues: setzen ausüben politisch regierung geraten wachsen öffentlich nachgeben chef
    examples: [Die Opposition erhöht den Druck auf die Regierung, Er steht unter Druck]
  - sense: pressure.n.01
    share: 35
    cues: luft bar hoch temperatur gas kessel reifen messen wasser ventil
    examples: [Der Druck im Kessel steigt, Das Gas steht unter hohem Druck]
  - sense: printing.n.01
    share: 15
    cues: buch papier auflage verlag farbe drucker zeitung seite
    examples: [Das Buch geht morgen in den Druck, Der Druck der Zeitung ist teuer]
  ei:
  - sense: egg.n.02
    share: 65
    cues: kochen mehl zucker milch butter verrühren frühstück schlagen pfanne essen
    examples: [Die Eier mit dem Zucker schaumig schlagen, Ich esse ein Ei zum Frühstück]
  - sense: egg.n.01
    share: 35
    cues: legen nest brüten schlüpfen weibchen vogel larve küken befruchten
    examples: [Das Weibchen legt vier Eier, Aus den Eiern schlüpfen Larven]
  eis:
  - sense: ice.n.01
    share: 60
    cues: schnee schmelzen gletscher frieren see dünn winter kalt glatt wasser arktis einbrechen
    examples: [Das Eis auf dem See ist dünn, Die Sonne schmilzt das Eis]
  - sense: ice_cream.n.01
    share: 40
    cues: essen kugel vanille sahne schokolade waffel lecken sommer nachtisch kaufen erdbeere kind
    examples: [Ich möchte ein Eis mit Sahne, Die Kinder essen Eis]
  erbe:
  - sense: inheritance.n.02
    share: 65
    cues: antreten kulturell vermögen hinterlassen testament ausschlagen bewahren
    examples: [Sie schlug das Erbe aus, Wir bewahren unser kulturelles Erbe]
  - sense: heir.n.01
    share: 35
    cues: sohn einsetzen thron streiten rechtmäßig einzig sterben
    examples: [Er ist der einzige Erbe, Die Erben streiten um das Haus]
  erde:
  - sense: earth.n.01
    share: 65
    cues: sonne mond planet mensch kreisen drehen leben atmosphäre weltall rund
    examples: [Die Erde kreist um die Sonne, Auf der Erde leben acht Milliarden Menschen]
  - sense: soil.n.02
    share: 35
    cues: graben feucht topf pflanzen samen wurzel garten locker sand bedecken
    examples: [Die Samen mit Erde bedecken, Er grub ein Loch in die Erde]
  essen:
  - sense: food.n.01
    share: 60
    cues: schmecken kochen lecker kalt trinken bestellen restaurant tisch
    examples: [Das Essen schmeckt gut, Das Essen wird kalt]
  - sense: meal.n.01
    share: 40
    cues: einladen nach gemeinsam abend gast festlich vor
    examples: [Nach dem Essen gehen wir spazieren, Sie lud uns zum Essen ein]
  fach:
  - sense: discipline.n.01
    share: 70
    cues: schule studieren mathematik unterrichten note lehrer studium
    examples: [Mathe ist mein liebstes Fach, Sie unterrichtet zwei Fächer]
  - sense: compartment.n.01
    share: 30
    cues: schrank tasche regal legen oben schublade kühlschrank
    examples: [Die Tasche hat drei Fächer, Die Teller stehen im oberen Fach]
  fall:
  - sense: case.n.01
    share: 70
    cues: selten ähnlich schlimm regel eintreten einzeln bekannt häufig
    examples: [In diesem Fall hast du recht, Das kommt nur in seltenen Fällen vor]
  - sense: lawsuit.n.01
    share: 20
    cues: polizei ermitteln lösen kommissar gericht aufklären mord anwalt
    examples: [Der Kommissar löste den Fall, Der Fall kommt vor Gericht]
  - sense: fall.n.06
    share: 10
    cues: mauer frei tief sturz aufstieg reich bremsen
    examples: [Nach dem Fall der Mauer zog sie um, Ein Netz bremste seinen Fall]
  feder:
  - sense: feather.n.01
    share: 65
    cues: vogel flügel bunt leicht hut rupfen gans kissen
    examples: [Der Vogel hat bunte Federn, Sie trug eine Feder am Hut]
  - sense: spring.n.02
    share: 20
    cues: spannen stahl uhr matratze kraft mechanismus brechen
    examples: [Die Feder der Uhr ist gebrochen, Eine Feder drückt den Hebel zurück]
  - sense: pen.n.01
    share: 15
    cues: tinte schreiben papier tauchen autor stammen
    examples: [Er tauchte die Feder in die Tinte, Sie griff zur Feder und schrieb]
  figur:
  - sense: fictional_character.n.01
    share: 45
    cues: roman film geschichte autor erfinden serie held zentral
    examples: [Die Figuren des Romans wirken echt, Er ist die zentrale Figur im Film]
  - sense: figure.n.04
    share: 30
    cues: holz schnitzen stein bronze altar schach porzellan stehen
    examples: [Die Figur ist aus Holz geschnitzt, Er stellte die Figuren auf das Brett]
  - sense: human_body.n.01
    share: 25
    cues: schlank kleid diät sportlich achten abnehmen betonen
    examples: [Sie hat eine sportliche Figur, Ich achte auf meine Figur]
  fisch:
  - sense: fish.n.01
    share: 60
    cues: schwimmen fangen meer angeln wasser fluss aquarium flosse netz teich
    examples: [Im Teich schwimmen Fische, Er hat einen großen Fisch gefangen]
  - sense: fish.n.02
    share: 40
    cues: essen braten fleisch kochen frisch zitrone gemüse servieren würzen schmecken
    examples: [Freitags essen wir Fisch, Den Fisch salzen und braten]
  flügel:
  - sense: wing.n.01
    share: 50
    cues: vogel feder fliegen schlagen ausbreiten insekt schmetterling adler schnabel flattern
    examples: [Der Vogel breitete die Flügel aus, Die Flügel des Falters sind blau]
  - sense: wing.n.02
    share: 22
    cues: gebäude schloss flugzeug anbau triebwerk zimmer westlich bau rumpf
    examples: [Die Bibliothek liegt im linken Flügel des Schlosses, Am Flügel des Flugzeugs hängt ein Triebwerk]
  - sense: cabal.n.01
    share: 16
    cues: partei link konservativ recht radikal vertreter liberal politisch
    examples: [Der linke Flügel der Partei protestiert, Er gehört zum konservativen Flügel]
  - sense: grand_piano.n.01
    share: 12
    cues: klavier spielen pianist konzert taste stimmen bühne begleiten
    examples: [Sie setzte sich an den Flügel und spielte, Der Flügel muss gestimmt werden]
  form:
  - sense: shape.n.01
    share: 55
    cues: rund farbe größe oval annehmen kugel gestalt
    examples: [Der Tisch hat eine ovale Form, Form und Farbe passen zusammen]
  - sense: kind.n.01
    share: 33
    cues: neu gewalt verschieden krankheit kunst schwer häufig
    examples: [Das ist eine neue Form der Werbung, Es gibt viele Formen von Gewalt]
  - sense: mold.n.02
    share: 12
    cues: teig fetten backen ofen füllen kuchen gießen butter
    examples: [Den Teig in die gefettete Form geben, Den Kuchen aus der Form lösen]
  fuß:
  - sense: foot.n.01
    share: 90
    cues: schuh bein zehe wehtun nass hand treten
    examples: [Mir tun die Füße weh, Er hat sich den Fuß gebrochen]
  - sense: foot.n.02
    share: 5
    cues: hoch lang meter höhe zoll tausend
    examples: [Der Turm ist hundert Fuß hoch, Das Boot ist dreißig Fuß lang]
  - sense: foot.n.03
    share: 5
    cues: berg hügel liegen alpen dorf turm
    examples: [Das Dorf liegt am Fuß des Berges, Am Fuß der Treppe stand ein Mann]
  fußball:
  - sense: soccer.n.01
    share: 88
    cues: spielen verein bundesliga sport fan mannschaft schauen
    examples: [Die Jungen spielen Fußball, Ich schaue gern Fußball]
  - sense: soccer_ball.n.01
    share: 12
    cues: aufpumpen kaufen leder schenken treten rollen
    examples: [Er bekam einen neuen Fußball, Der Fußball rollte auf die Straße]
  gang:
  - sense: corridor.n.01
    share: 40
    cues: tür dunkel lang zimmer schmal führen ende unterirdisch
    examples: [Das Büro liegt am Ende des Ganges, Ein dunkler Gang führt in den Keller]
  - sense: walk.n.01
    share: 25
    cues: aufrecht schritt schwer erkennen arzt gericht federnd
    examples: [Ich erkenne ihn an seinem Gang, Der Gang zum Amt fiel ihr schwer]
  - sense: gear.n.01
    share: 20
    cues: schalten auto getriebe einlegen kupplung fahrrad motor
    examples: [Er schaltete in den dritten Gang, Das Fahrrad hat sieben Gänge]
  - sense: course.n.07
    share: 15
    cues: menü servieren essen dessert wein suppe koch
    examples: [Das Menü hat fünf Gänge, Als zweiten Gang gab es Fisch]
  gehalt:
  - sense: wage.n.01
    share: 75
    cues: verdienen zahlen euro monatlich lohn chef brutto erhöhen
    examples: [Sie bekommt ein gutes Gehalt, Die Gehälter steigen um drei Prozent]
  - sense: content.n.03
    share: 25
    cues: zucker fett vitamin salz prozent sauerstoff alkohol messen
    examples: [Der Gehalt an Vitaminen ist hoch, Man misst den Gehalt an Salz im Wasser]
  geist:
  - sense: mind.n.01
    share: 55
    cues: körper seele menschlich wach zeit frei verstand
    examples: [Körper und Geist brauchen Ruhe, Er hat einen wachen Geist]
  - sense: ghost.n.03
    share: 45
    cues: böse spuken schloss erscheinen gespenst nacht glauben vertreiben
    examples: [Im Schloss spukt ein Geist, Glaubst du an Geister]
  gemeinde:
  - sense: municipality.n.01
    share: 75
    cues: einwohner landkreis liegen ortsteil bürgermeister stadt gehören
    examples: [Die Gemeinde hat tausend Einwohner, Der Ort gehört zur Gemeinde]
  - sense: congregation.n.01
    share: 25
    cues: jüdisch pfarrer kirche evangelisch gottesdienst mitglied singen
    examples: [Der Pfarrer begrüßte die Gemeinde, Die jüdische Gemeinde wächst]
  gericht:
  - sense: court.n.01
    share: 70
    cues: urteil richter verurteilen klage entscheiden anwalt prozess angeklagte zuständig verfahren zeuge berufung
    examples: [Das Gericht wies die Klage ab, Er muss sich vor Gericht verantworten, Zuständig ist das Gericht am Sitz der Firma]
  - sense: dish.n.02
    share: 30
    cues: kochen servieren schmecken rezept küche lecker würzen zutat vegetarisch reis zubereiten speisekarte
    examples: [Das Gericht schmeckt am besten mit Reis, Auf der Karte stehen nur drei Gerichte, Dieses Gericht ist schnell zubereitet]
  geschäft:
  - sense: shop.n.01
    share: 50
    cues: öffnen schließen kaufen laden straße kunde schaufenster innenstadt einkaufen betreten
    examples: [Die Geschäfte schließen um acht, Sie betrat das Geschäft]
  - sense: commercial_enterprise.n.02
    share: 50
    cues: machen laufen gewinn lukrativ umsatz abschließen konzern milliarde handel gut
    examples: [Das Geschäft läuft gut, Er macht Geschäfte mit China]
  geschichte:
  - sense: history.n.01
    share: 45
    cues: deutsch jahrhundert stadt menschheit verein eingehen land lang epoche kultur erstmals
    examples: [Es war der größte Sieg in der Geschichte des Vereins, Die Stadt hat eine lange Geschichte]
  - sense: narrative.n.01
    share: 45
    cues: erzählen lesen buch spannend erfinden vorlesen kind traurig wahr schreiben hören held
    examples: [Oma erzählte uns eine Geschichte, Die Geschichte handelt von einem Hund]
  - sense: history.n.03
    share: 10
    cues: studieren fach professor unterricht lehrer philosophie universität unterrichten
    examples: [Sie studiert Geschichte, In Geschichte hatte er eine Eins]
  gesellschaft:
  - sense: society.n.01
    share: 65
    cues: modern sozial politik mensch wandel staat teil spalten offen wirtschaft
    examples: [Unsere Gesellschaft wird älter, Er lebt am Rand der Gesellschaft]
  - sense: company.n.01
    share: 25
    cues: aktie sitz geschäftsführer gründen haftung kapital gesellschafter vorstand anteil
    examples: [Die Gesellschaft hat ihren Sitz in Bonn, Der Geschäftsführer vertritt die Gesellschaft]
  - sense: company.n.03
    share: 10
    cues: leisten genießen freund allein angenehm suchen
    examples: [Leiste mir doch Gesellschaft, Ich genieße deine Gesellschaft]
  gipfel:
  - sense: peak.n.04
    share: 55
    cues: berg meter besteigen aufstieg schnee bergsteiger aussicht
    examples: [Wir erreichten den Gipfel am Mittag, Auf dem Gipfel liegt Schnee]
  - sense: summit.n.03
    share: 45
    cues: regierungschef treffen brüssel beraten staat kanzler beschluss
    examples: [Der Gipfel in Brüssel endete ohne Ergebnis, Auf dem Gipfel beraten die Staatschefs]
  glas:
  - sense: glass.n.02
    share: 55
    cues: wein trinken wasser bier füllen einschenken tisch leer heben milch voll saft
    examples: [Er trank ein Glas Wein, Sie stellte die Gläser auf den Tisch, Das Glas ist leer]
  - sense: glass.n.01
    share: 45
    cues: scheibe fenster stahl scherbe herstellen kunststoff metall durchsichtig sand fassade schmelzen beton
    examples: [Die Tür ist aus Glas, Glas wird aus Sand hergestellt]
  glück:
  - sense: good_fortune.n.01
    share: 60
    cues: haben pech zufall wünschen lotto bringen unfall groß
    examples: [Da hast du Glück gehabt, Ich wünsche dir viel Glück]
  - sense: happiness.n.01
    share: 40
    cues: liebe freude empfinden strahlen familie finden weinen zufriedenheit
    examples: [Sie weinte vor Glück, Geld allein bringt kein Glück]
  golf:
  - sense: gulf.n.01
    share: 55
    cues: meer küste öl mexiko persisch schiff hafen
    examples: [Der Tanker fuhr in den Golf, Am Golf wird Öl gefördert]
  - sense: golf.n.01
    share: 45
    cues: spielen tennis schläger platz turnier loch
    examples: [Er spielt gern Golf, Golf ist ein teurer Sport]
  grund:
  - sense: reason.n.01
    share: 88
    cues: nennen wichtig entscheidung einfach verschieden persönlich kündigung geben
    examples: [Es gibt keinen Grund zur Sorge, Aus diesem Grund bleibe ich hier]
  - sense: bed.n.03
    share: 12
    cues: meer see sinken schiff tauchen liegen wrack tief
    examples: [Das Wrack liegt auf dem Grund des Meeres, Der Stein sank auf den Grund]
  hahn:
  - sense: cock.n.04
    share: 55
    cues: krähen henne huhn bauernhof morgen mist stall kamm
    examples: [Der Hahn kräht am Morgen, Ein Hahn und fünf Hennen leben im Stall]
  - sense: faucet.n.01
    share: 45
    cues: wasser tropfen aufdrehen zudrehen leitung waschbecken küche fließen
    examples: [Der Hahn tropft, Dreh den Hahn zu]
  haushalt:
  - sense: family.n.01
    share: 55
    cues: person privat führen leben strom einkommen helfen
    examples: [In unserem Haushalt leben vier Personen, Viele Haushalte waren ohne Strom]
  - sense: budget.n.01
    share: 45
    cues: milliarde bundestag beschließen finanzminister defizit verabschieden sparen
    examples: [Der Bundestag beschloss den Haushalt, Im Haushalt fehlen zwei Milliarden]
  himmel:
  - sense: sky.n.01
    share: 80
    cues: blau wolke stern sonne klar grau mond bedeckt
    examples: [Der Himmel ist blau, Am Himmel stehen Sterne]
  - sense: heaven.n.02
    share: 20
    cues: gott hölle engel seele tod paradies beten
    examples: [Gute Menschen kommen in den Himmel, Die Engel wohnen im Himmel]
  hof:
  - sense: yard.n.02
    share: 40
    cues: haus spielen kind parken tor fenster hinter mauer
    examples: [Die Kinder spielen im Hof, Das Fenster geht zum Hof]
  - sense: farm.n.01
    share: 35
    cues: bauer kuh bewirtschaften landwirt stall hektar erben feld
    examples: [Der Bauer übergab den Hof an seinen Sohn, Auf dem Hof leben fünfzig Kühe]
  - sense: noun.group
    share: 25
    cues: könig kaiserlich kaiser fürst königlich adel herzog diener
    examples: [Er lebte am Hof des Königs, Der ganze Hof reiste mit dem Kaiser]
  horn:
  - sense: horn.n.02
    share: 60
    cues: kuh stier ziege spitz nashorn kopf geweih
    examples: [Der Stier senkte die Hörner, Die Ziege hat spitze Hörner]
  - sense: french_horn.n.01
    share: 40
    cues: blasen trompete orchester spielen jäger posaune
    examples: [Er bläst das Horn im Orchester, Der Jäger stieß ins Horn]
  huhn:
  - sense: chicken.n.02
    share: 60
    cues: ei legen stall hahn bauer gackern füttern hof fuchs
    examples: [Die Hühner legen Eier, Der Fuchs holte ein Huhn]
  - sense: chicken.n.01
    share: 40
    cues: essen reis braten kochen suppe curry würzen ofen
    examples: [Heute gibt es Huhn mit Reis, Das Huhn im Ofen braten]
  kanal:
  - sense: canal.n.03
    share: 55
    cues: schiff schleuse fluss wasser bauen verbinden ufer
    examples: [Der Kanal verbindet zwei Flüsse, Ein Schiff fuhr durch den Kanal]
  - sense: channel.n.01
    share: 45
    cues: video fernsehen abonnieren sender umschalten programm sozial
    examples: [Ich habe seinen Kanal abonniert, Auf welchem Kanal läuft der Film]
  karte:
  - sense: map.n.01
    share: 25
    cues: weg zeigen stadt einzeichnen maßstab kompass land route insel gebiet
    examples: [Zeig mir den Ort auf der Karte, Die Karte zeigt ganz Europa]
  - sense: ticket.n.01
    share: 25
    cues: konzert kaufen kino theater kasse ausverkauft reservieren eintritt vorverkauf kosten
    examples: [Ich habe zwei Karten für das Konzert, Die Karten sind ausverkauft]
  - sense: playing_card.n.01
    share: 20
    cues: spielen mischen ass austeilen poker ziehen stapel skat trumpf tisch
    examples: [Wir spielten den ganzen Abend Karten, Misch die Karten]
  - sense: postcard.n.01
    share: 12
    cues: schreiben schicken urlaub gruß geburtstag brief post weihnachten
    examples: [Sie schickte mir eine Karte aus Rom, Danke für deine liebe Karte]
  - sense: credit_card.n.01
    share: 12
    cues: zahlen bar bank sperren automat konto bezahlen geld
    examples: [Kann ich mit Karte zahlen, Die Bank hat meine Karte gesperrt]
  - sense: menu.n.01
    share: 6
    cues: kellner restaurant gericht bestellen wein speise bringen
    examples: [Der Kellner brachte die Karte, Auf der Karte steht auch Fisch]
  kasse:
  - sense: cash_register.n.01
    share: 55
    cues: zahlen supermarkt schlange bezahlen kassierer anstehen kunde
    examples: [Bitte zahlen Sie an der Kasse, An der Kasse stand eine Schlange]
  - sense: insurance_company.n.01
    share: 25
    cues: übernehmen gesetzlich versicherte beitrag behandlung arzt erstatten
    examples: [Die Kasse übernimmt die Behandlung, Die gesetzlichen Kassen erhöhen die Beiträge]
  - sense: fund.n.01
    share: 20
    cues: leer stadt geld fließen öffentlich spülen verein
    examples: [Die Kassen der Stadt sind leer, Das bringt Geld in die Kasse]
  kette:
  - sense: chain.n.03
    share: 65
    cues: hals gold fahrrad tragen eisen glied hund perle ölen
    examples: [Sie trägt eine goldene Kette, Die Kette am Fahrrad ist gerissen]
  - sense: chain.n.04
    share: 18
    cues: filiale supermarkt hotel betreiben laden restaurant konzern
    examples: [Die Kette schließt zwanzig Filialen, Das Hotel gehört zu einer Kette]
  - sense: chain.n.01
    share: 17
    cues: ereignis bilden lang zufall molekül berg fehler
    examples: [Es war eine Kette von Zufällen, Die Helfer bildeten eine Kette]
  kiefer:
  - sense: pine.n.01
    share: 50
    cues: baum wald fichte nadel holz zapfen wachsen birke tanne
    examples: [Am Strand wachsen Kiefern, Die Kiefer hat lange Nadeln]
  - sense: jaw.n.01
    share: 50
    cues: zahn brechen zahnarzt kauen knochen mund schmerz kräftig beißen
    examples: [Er hat sich den Kiefer gebrochen, Der Hai hat kräftige Kiefer]
  kirche:
  - sense: church.n.02
    share: 55
    cues: turm bauen altar glocke gotisch dorf orgel erbauen fenster betreten friedhof stehen
    examples: [Die Kirche wurde aus Stein gebaut, Neben der Kirche steht eine Linde, Sie betraten die kleine Kirche]
  - sense: church.n.01
    share: 45
    cues: katholisch evangelisch papst bischof staat austreten mitglied lehre glaube orthodox macht reform
    examples: [Die katholische Kirche lehnt das ab, Er ist aus der Kirche ausgetreten, Die Kirchen verlieren Mitglieder]
  klasse:
  - sense: class.n.02
    share: 70
    cues: schüler lehrer schule kind unterricht ausflug vierter
    examples: [Die Klasse macht einen Ausflug, Sie geht in die vierte Klasse]
  - sense: class.n.01
    share: 30
    cues: erster fahrkarte gewicht fahrzeug sozial kategorie einteilen
    examples: [Wir reisen in der ersten Klasse, Man teilt die Boote in Klassen ein]
  krebs:
  - sense: cancer.n.01
    share: 80
    cues: erkranken sterben tumor diagnose heilen therapie patient risiko leiden
    examples: [Er ist an Krebs gestorben, Rauchen verursacht Krebs]
  - sense: crab.n.01
    share: 20
    cues: schere fisch muschel meer strand panzer fangen garnele bach
    examples: [Am Strand krabbelte ein Krebs, Fische und Krebse leben im Bach]
  kreis:
  - sense: circle.n.01
    share: 35
    cues: radius zeichnen rund drehen mittelpunkt durchmesser quadrat
    examples: [Zeichne einen Kreis, Die Kinder sitzen im Kreis]
  - sense: county.n.01
    share: 35
    cues: gemeinde stadt landrat gehören liegen einwohner verwaltung
    examples: [Die Gemeinde gehört zum Kreis Düren, Im Kreis leben viele Pendler]
  - sense: set.n.05
    share: 30
    cues: familie freund eng politisch klein experte informiert
    examples: [Wir feiern im Kreis der Familie, Das hieß es aus informierten Kreisen]
  kurs:
  - sense: course.n.01
    share: 45
    cues: besuchen teilnehmer anbieten anfänger lernen belegen volkshochschule anmelden lehrer
    examples: [Ich besuche einen Kurs für Anfänger, Der Kurs dauert zehn Wochen]
  - sense: policy.n.01
    share: 30
    cues: regierung partei schiff ändern halten politisch steuern einschlagen hart
    examples: [Die Regierung ändert ihren Kurs, Er verteidigt den harten Kurs der Partei]
  - sense: price.n.02
    share: 25
    cues: aktie börse steigen fallen dollar euro anleger prozent
    examples: [Der Kurs der Aktie fiel, Die Kurse an der Börse steigen]
  küche:
  - sense: kitchen.n.01
    share: 75
    cues: wohnzimmer bad herd stehen tisch wohnung kühlschrank aufräumen
    examples: [Sie steht in der Küche, Die Wohnung hat eine kleine Küche]
  - sense: cuisine.n.01
    share: 25
    cues: italienisch regional gericht französisch typisch asiatisch traditionell
    examples: [Ich liebe die italienische Küche, Das Lokal bietet regionale Küche]
  laden:
  - sense: shop.n.01
    share: 92
    cues: kaufen geschäft kunde öffnen regal ecke
    examples: [Der Laden an der Ecke hat zu, Sie betrat den Laden]
  - sense: shutter.n.02
    share: 8
    cues: fenster klappern wind sturm hölzern schließen
    examples: [Der Wind rüttelte an den Läden, Sie öffnete Fenster und Läden]
  lager:
  - sense: camp.n.01
    share: 45
    cues: flüchtling zelt häftling aufschlagen soldat gefangene deportieren befreien
    examples: [Die Flüchtlinge leben in einem Lager, Sie schlugen ihr Lager am Fluss auf]
  - sense: warehouse.n.01
    share: 30
    cues: ware regal liefern vorrat palette voll bestand kiste
    examples: [Die Ware liegt noch im Lager, Das Lager ist voll]
  - sense: cabal.n.01
    share: 25
    cues: politisch konservativ link partei spalten gegnerisch bürgerlich
    examples: [Das konservative Lager ist gespalten, Beide Lager streiten weiter]
  land:
  - sense: country.n.02
    share: 60
    cues: europa grenze hauptstadt reisen einwohner fremd verlassen süden arm leben nachbar ganz
    examples: [Sie hat viele Länder bereist, Er musste das Land verlassen, Im Norden des Landes schneit es]
  - sense: state.n.04
    share: 20
    cues: bund regierung kommune fördern zahlen beschließen abkommen haushalt ministerium zuständig unterzeichnen
    examples: [Bund und Länder einigten sich, Das Land fördert den Neubau]
  - sense: land.n.04
    share: 10
    cues: meer schiff wasser küste schwimmen tier insel ufer hektar boden fruchtbar bauer
    examples: [Die Matrosen gingen an Land, Der Bauer besitzt viel Land]
  - sense: countryside.n.01
    share: 10
    cues: stadt wohnen dorf ziehen aufwachsen ruhig flach bauernhof leben
    examples: [Wir wohnen auf dem Land, Sie zogen von der Stadt aufs Land]
  leistung:
  - sense: performance.n.04
    share: 50
    cues: stark mannschaft zeigen gut schulisch sportlich loben bringen trainer
    examples: [Das war eine starke Leistung, Seine Leistungen in der Schule sind gut]
  - sense: service.n.01
    share: 28
    cues: erbringen vertrag auftragnehmer anspruch kasse vereinbaren vergütung beziehen
    examples: [Der Auftragnehmer erbringt die vereinbarten Leistungen, Die Kasse zahlt diese Leistung nicht]
  - sense: power.n.02
    share: 22
    cues: motor watt kilowatt megawatt elektrisch anlage maximal prozessor
    examples: [Der Motor hat mehr Leistung, Die Leistung beträgt zwei Megawatt]
  leiter:
  - sense: leader.n.01
    share: 75
    cues: abteilung institut ernennen sagen projekt stellvertretend schule amt behörde übernehmen künstlerisch erklären
    examples: [Der Leiter der Abteilung ist im Urlaub, Er wurde zum Leiter des Instituts ernannt, Das sagte der Leiter der Studie]
  - sense: ladder.n.01
    share: 20
    cues: steigen klettern sprosse fallen dach lehnen wand hinauf baum wackeln feuerwehr halten
    examples: [Er stieg auf die Leiter, Die Leiter lehnte an der Wand, Sie ist von der Leiter gefallen]
  - sense: conductor.n.02
    share: 5
    cues: strom elektrisch kupfer wärme metall widerstand spannung draht
    examples: [Kupfer ist ein guter Leiter, Durch den Leiter fließt Strom]
  leitung:
  - sense: management.n.01
    share: 50
    cues: übernehmen dirigent abteilung projekt orchester übertragen professor künstlerisch
    examples: [Sie übernahm die Leitung des Projekts, Der Chor singt unter der Leitung von Meier]
  - sense: pipe.n.02
    share: 25
    cues: wasser gas rohr platzen verlegen undicht trinken öl
    examples: [Die Leitung ist undicht, Das Wasser kommt aus der Leitung]
  - sense: cable.n.02
    share: 25
    cues: strom telefon kabel besetzt elektrisch internet mast tot
    examples: [Die Leitung ist besetzt, Der Sturm riss die Leitung vom Mast]
  licht:
  - sense: light.n.01
    share: 65
    cues: sonne hell schatten fallen strahl welle farbe pflanze
    examples: [Das Licht der Sonne fiel ins Zimmer, Pflanzen brauchen Licht]
  - sense: light.n.02
    share: 35
    cues: ausmachen einschalten anmachen ausschalten löschen schalter brennen stadt
    examples: [Mach bitte das Licht aus, Die Lichter der Stadt gingen an]
  linse:
  - sense: lens.n.01
    share: 55
    cues: kamera licht auge objektiv brennweite glas fernrohr
    examples: [Die Linse bündelt das Licht, Die Linse der Kamera ist zerkratzt]
  - sense: lentil.n.01
    share: 45
    cues: kochen bohne suppe erbse rot einweichen brühe
    examples: [Die Linsen in Brühe kochen, Es gibt Linsen mit Spätzle]
  lösung:
  - sense: solution.n.02
    share: 85
    cues: problem finden suchen konflikt einfach rätsel aufgabe friedlich
    examples: [Wir suchen eine Lösung für das Problem, Hat jemand eine Lösung]
  - sense: solution.n.01
    share: 15
    cues: wässrig salz säure konzentration verdünnt erhitzen ion wasser
    examples: [Die wässrige Lösung wird erhitzt, Das Salz bleibt in der Lösung]
  masse:
  - sense: mass.n.01
    share: 35
    cues: kilogramm stern energie gewicht atom sonne teilchen
    examples: [Die Masse des Sterns ist riesig, Energie hängt von der Masse ab]
  - sense: multitude.n.03
    share: 35
    cues: mensch breit volk strömen jubeln tourist menge
    examples: [Die Massen strömten ins Stadion, Er verschwand in der Masse]
  - sense: mixture.n.01
    share: 30
    cues: teig rühren form füllen cremig ei verteilen schüssel
    examples: [Die Masse in eine Form füllen, Alles zu einer glatten Masse verrühren]
  maus:
  - sense: mouse.n.01
    share: 65
    cues: katze fangen ratte käse falle loch fressen nagetier eule versuch feld klein
    examples: [Die Katze hat eine Maus gefangen, Im Keller gibt es Mäuse]
  - sense: mouse.n.04
    share: 35
    cues: tastatur computer klicken bildschirm kabellos taste laptop anschließen cursor treiber
    examples: [Klicke mit der Maus auf das Symbol, Meine Maus und die Tastatur reagieren nicht]
  menge:
  - sense: measure.n.02
    share: 65
    cues: groß gering wasser zucker liter enthalten klein
    examples: [Eine kleine Menge Zucker genügt, Es fielen große Mengen Regen]
  - sense: crowd.n.01
    share: 35
    cues: jubeln mensch platz drängen verschwinden polizei winken
    examples: [Die Menge jubelte, Er verschwand in der Menge]
  messe:
  - sense: fair.n.02
    share: 55
    cues: aussteller besucher stand halle vorstellen branche neuheit
    examples: [Die Firma zeigt das Gerät auf der Messe, Zur Messe kamen tausend Aussteller]
  - sense: mass.n.04
    share: 45
    cues: priester kirche feiern heilig sonntag papst lesen dom
    examples: [Der Priester liest die Messe, Sonntags geht sie zur Messe]
  mittel:
  - sense: means.n.01
    share: 45
    cues: zweck einsetzen friedlich gewalt geeignet letzter rechtlich ziel
    examples: [Gewalt ist kein Mittel der Politik, Sie versuchte es mit allen Mitteln]
  - sense: funds.n.01
    share: 30
    cues: finanziell öffentlich euro million bereitstellen haushalt fehlen kürzen
    examples: [Dafür fehlen die Mittel, Der Bund stellt Mittel bereit]
  - sense: medicine.n.02
    share: 25
    cues: husten arzt wirken schmerz apotheke einnehmen verschreiben helfen
    examples: [Das Mittel hilft gegen Husten, Der Arzt verschrieb ein starkes Mittel]
  mutter:
  - sense: mother.n.01
    share: 96
    cues: vater kind tochter sohn familie eltern sterben baby sagen lieben
    examples: [Meine Mutter kocht gern, Sie ist Mutter von zwei Kindern]
  - sense: nut.n.03
    share: 4
    cues: schraube anziehen gewinde schlüssel lösen unterlegscheibe bolzen festziehen
    examples: [Zieh die Mutter auf der Schraube fest, Die Mutter mit dem Schlüssel lösen]
  nagel:
  - sense: nail.n.02
    share: 60
    cues: hammer wand schlagen brett rostig schraube hängen
    examples: [Er schlug einen Nagel in die Wand, Im Brett steckt ein rostiger Nagel]
  - sense: nail.n.01
    share: 40
    cues: finger lackieren schneiden kauen feilen haar zeh
    examples: [Sie lackiert sich die Nägel, Er kaut an den Nägeln]
  netz:
  - sense: network.n.01
    share: 40
    cues: strom ausbauen leitung betreiber bahn mobilfunk empfang kilometer dicht strecke
    examples: [Das Netz wird weiter ausgebaut, Hier habe ich kein Netz]
  - sense: internet.n.01
    share: 30
    cues: video nutzer kursieren online foto stellen hass surfen finden seite
    examples: [Das Video kursiert im Netz, Ich habe im Netz nichts dazu gefunden]
  - sense: net.n.02
    share: 30
    cues: fischer fisch spinne fangen ball auswerfen masche spannen zappeln boot
    examples: [Die Fischer warfen ihre Netze aus, Der Ball landete im Netz]
  note:
  - sense: mark.n.01
    share: 55
    cues: schule zeugnis gut schlecht lehrer prüfung bekommen schüler mathe
    examples: [Sie hat gute Noten in Mathe, Für den Test bekam er eine schlechte Note]
  - sense: note.n.03
    share: 30
    cues: musik lesen spielen klavier singen takt melodie partitur
    examples: [Er kann keine Noten lesen, Sie spielt nach Noten]
  - sense: quality.n.01
    share: 15
    cues: verleihen persönlich geschmack fruchtig wein besonderer würzig
    examples: [Zimt gibt dem Kuchen eine besondere Note, Der Wein hat eine fruchtige Note]
  oper:
  - sense: opera.n.01
    share: 70
    cues: komponieren komponist aufführen akt arie mozart uraufführung
    examples: [Mozart schrieb diese Oper, Die Oper hat drei Akte]
  - sense: opera.n.03
    share: 30
    cues: gehen gebäude platz bauen abend karte theater
    examples: [Wir treffen uns vor der Oper, Die Oper wird saniert]
  operation:
  - sense: operation.n.06
    share: 70
    cues: arzt krankenhaus patient knie narkose herz chirurg
    examples: [Die Operation am Knie verlief gut, Nach der Operation blieb er im Krankenhaus]
  - sense: operation.n.05
    share: 30
    cues: militärisch armee truppe geheim soldat angriff
    examples: [Die Armee begann eine geheime Operation, An der Operation nahmen tausend Soldaten teil]
  panzer:
  - sense: tank.n.01
    share: 75
    cues: soldat armee liefern krieg rollen waffe truppe
    examples: [Panzer rollten durch die Stadt, Die Armee bekommt neue Panzer]
  - sense: carapace.n.01
    share: 25
    cues: schildkröte käfer hart krebs schützen chitin
    examples: [Die Schildkröte zieht sich in ihren Panzer zurück, Der Panzer schützt den Käfer]
  partei:
  - sense: party.n.01
    share: 85
    cues: wahl wählen mitglied vorsitzende koalition stimme politisch
    examples: [Die Partei verlor die Wahl, Er trat aus der Partei aus]
  - sense: party.n.05
    share: 15
    cues: vertrag vereinbaren kündigen beide schriftlich verpflichten streit
    examples: [Jede Partei kann den Vertrag kündigen, Die Parteien vereinbaren Folgendes]
  pass:
  - sense: passport.n.02
    share: 50
    cues: grenze visum ausweis gültig zeigen kontrolle beantragen reise deutsch ablaufen
    examples: [Mein Pass ist abgelaufen, An der Grenze zeigte er seinen Pass]
  - sense: pass.n.04
    share: 25
    cues: berg alpen schnee tal überqueren straße meter sperren
    examples: [Der Pass ist im Winter gesperrt, Die Straße führt über einen Pass ins Tal]
  - sense: base_on_balls.n.01
    share: 25
    cues: ball spielen stürmer tor strafraum flanke mittelfeld genau
    examples: [Nach einem Pass von links traf der Stürmer, Er spielte einen genauen Pass]
  pflaster:
  - sense: adhesive_bandage.n.01
    share: 55
    cues: wunde kleben finger bluten knie verband
    examples: [Sie klebte ein Pflaster auf die Wunde, Hast du ein Pflaster für meinen Finger]
  - sense: pavement.n.01
    share: 45
    cues: straße stein schritt nass gasse huf
    examples: [Seine Schritte hallten auf dem Pflaster, Das Pflaster der Gasse war nass]
  pilz:
  - sense: fungus.n.01
    share: 60
    cues: wald wachsen giftig sammeln spore bakterie boden art baum
    examples: [Im Wald wachsen viele Pilze, Dieser Pilz ist giftig]
  - sense: mushroom.n.05
    share: 40
    cues: braten putzen pfanne sahne zwiebel soße schneiden essen
    examples: [Die Pilze putzen und anbraten, Ich mag Nudeln mit Pilzen]
  platz:
  - sense: topographic_point.n.01
    share: 30
    cues: ort sicher schön finden lieblingsplatz legen ruhig suchen
    examples: [Das ist ein guter Platz zum Lesen, Leg das Buch an seinen Platz]
  - sense: plaza.n.01
    share: 20
    cues: stadt rathaus brunnen versammeln markt denkmal straße überqueren kirche
    examples: [Auf dem Platz steht ein Brunnen, Die Menge versammelte sich auf dem Platz]
  - sense: room.n.02
    share: 20
    cues: genug wenig brauchen bieten sparen koffer schaffen viel
    examples: [Im Auto ist nicht genug Platz, Der Schrank braucht viel Platz]
  - sense: rank.n.02
    share: 20
    cues: belegen erster zweiter dritter tabelle landen rennen erreichen meisterschaft rang
    examples: [Sie belegte den zweiten Platz, Die Mannschaft steht auf Platz drei]
  - sense: seat.n.01
    share: 10
    cues: frei reservieren sitzen besetzt fenster zug setzen reihe
    examples: [Ist dieser Platz frei, Ich habe zwei Plätze reserviert]
  post:
  - sense: mail.n.01
    share: 55
    cues: brief schicken briefkasten bekommen paket öffnen kommen
    examples: [Ist heute Post gekommen, Ich schicke es mit der Post]
  - sense: post_office.n.01
    share: 25
    cues: filiale arbeiten schalter bank gehen porto briefmarke
    examples: [Ich gehe zur Post, Die Post erhöht das Porto]
  - sense: message.n.01
    share: 20
    cues: forum liken teilen kommentar löschen nutzer thread instagram
    examples: [Dein Post wurde gelöscht, Ich habe den Post geteilt]
  preis:
  - sense: price.n.02
    share: 65
    cues: steigen zahlen euro hoch niedrig günstig senken kosten markt teuer kunde sinken
    examples: [Die Preise sind stark gestiegen, Der Preis ist mir zu hoch, Im Preis ist das Frühstück enthalten]
  - sense: award.n.02
    share: 35
    cues: gewinnen verleihen erhalten auszeichnen jury dotieren film literatur nominieren wettbewerb vergeben ehren
    examples: [Sie gewann den ersten Preis, Der Preis wird jedes Jahr verliehen, Der Film erhielt mehrere Preise]
  programm:
  - sense: program.n.02
    share: 35
    cues: regierung förderung partei million starten maßnahme auflegen
    examples: [Die Regierung startet ein Programm gegen Armut, Das Programm der Partei ist vage]
  - sense: program.n.07
    share: 35
    cues: computer installieren datei software abstürzen öffnen rechner version
    examples: [Das Programm stürzt ständig ab, Installiere das Programm neu]
  - sense: broadcast.n.02
    share: 30
    cues: fernsehen sender abend festival konzert radio bunt ausstrahlen
    examples: [Der Sender ändert sein Programm, Das Programm des Festivals ist bunt]
  prozess:
  - sense: trial.n.04
    share: 50
    cues: gericht angeklagte urteil richter mord anwalt zeuge landgericht verlieren staatsanwalt
    examples: [Der Prozess gegen den Täter beginnt heute, Sie hat den Prozess gewonnen]
  - sense: process.n.06
    share: 50
    cues: chemisch langsam entwicklung ablaufen beschleunigen komplex natürlich schritt optimieren dauern
    examples: [Das ist ein langsamer Prozess, Bei diesem Prozess entsteht Wärme]
  punkt:
  - sense: point.n.10
    share: 40
    cues: tabelle sieg holen vorsprung spiel saison erreichen index
    examples: [Die Mannschaft holte drei Punkte, Sie hat zehn Punkte Vorsprung]
  - sense: detail.n.01
    share: 35
    cues: wichtig tagesordnung zustimmen ansprechen strittig vertrag einig
    examples: [In diesem Punkt hast du recht, Wir kommen zum nächsten Punkt]
  - sense: point.n.02
    share: 25
    cues: hoch linie karte gerade tief berg schwarz mitte
    examples: [Das ist der höchste Punkt der Insel, Die Linie verbindet zwei Punkte]
  quelle:
  - sense: source.n.02
    share: 55
    cues: zitieren angabe historisch zuverlässig information nennen berichten schriftlich
    examples: [Das weiß ich aus sicherer Quelle, Die Quellen berichten nichts darüber]
  - sense: spring.n.03
    share: 30
    cues: wasser fluss entspringen heiß sprudeln mündung berg bach
    examples: [Das Wasser der Quelle ist kalt, Wir wanderten zur Quelle des Flusses]
  - sense: beginning.n.04
    share: 15
    cues: energie erneuerbar wichtig einkommen freude vitamin
    examples: [Fisch ist eine gute Quelle für Eiweiß, Der Strom stammt aus erneuerbaren Quellen]
  rat:
  - sense: advice.n.01
    share: 55
    cues: geben fragen gut folgen arzt befolgen brauchen suchen freund holen
    examples: [Ich brauche deinen Rat, Er folgte dem Rat des Arztes]
  - sense: council.n.01
    share: 45
    cues: beschließen mitglied sitzung stadt wählen tagen kommission zustimmen europäisch
    examples: [Der Rat hat den Haushalt beschlossen, Sie wurde in den Rat gewählt]
  raum:
  - sense: room.n.01
    share: 55
    cues: betreten verlassen fenster tür dunkel wand groß gebäude tisch leer
    examples: [Sie verließ den Raum, Die Räume sind hell]
  - sense: area.n.01
    share: 30
    cues: ländlich deutschsprachig öffentlich region europäisch stadt gebiet
    examples: [Im ländlichen Raum fehlen Ärzte, Er wohnt im Raum Köln]
  - sense: space.n.01
    share: 15
    cues: zeit lassen physik dreidimensional unendlich idee bieten
    examples: [Raum und Zeit hängen zusammen, Das lässt viel Raum für Ideen]
  recht:
  - sense: right.n.01
    share: 60
    cues: haben pflicht bürger verletzen freiheit gleich anspruch vorbehalten
    examples: [Jeder hat das Recht auf Bildung, Sie kämpfen für ihre Rechte]
  - sense: law.n.01
    share: 40
    cues: geltend deutsch gesetz römisch verstoßen gelten europäisch studieren
    examples: [Es gilt deutsches Recht, Das verstößt gegen geltendes Recht]
  rezept:
  - sense: recipe.n.01
    share: 70
    cues: kochen backen zutat kuchen ausprobieren oma lecker suppe einfach
    examples: [Das Rezept stammt von meiner Oma, Für dieses Rezept braucht man drei Eier]
  - sense: prescription.n.04
    share: 30
    cues: arzt apotheke medikament ausstellen verschreiben tablette einlösen
    examples: [Das Mittel gibt es nur auf Rezept, Der Arzt stellte ein Rezept aus]
  rock:
  - sense: skirt.n.02
    share: 55
    cues: tragen bluse kurz kleid anziehen hose knie nähen
    examples: [Sie trägt einen kurzen Rock, Der Rock passt zur Bluse]
  - sense: rock_'n'_roll.n.01
    share: 45
    cues: pop musik band jazz hören gitarre blues punk
    examples: [Die Band spielt Rock und Blues, Ich höre gern Rock]
  rolle:
  - sense: function.n.03
    share: 45
    cues: wichtig spielen gesellschaft frau übernehmen zentral staat politik
    examples: [Die Rolle der Frau hat sich gewandelt, Der Staat übernimmt eine wichtige Rolle]
  - sense: character.n.04
    share: 40
    cues: film schauspieler theater serie besetzen bühne regisseur verkörpern
    examples: [Sie bekam die Rolle in dem Film, Er lernt seine Rolle]
  - sense: roll.n.11
    share: 15
    cues: papier klebeband teig wickeln draht stoff abwickeln
    examples: [Ich brauche eine Rolle Klebeband, Das Papier kommt von der Rolle]
  satz:
  - sense: sentence.n.01
    share: 70
    cues: wort schreiben sagen lesen verb übersetzen text grammatik kurz komma verstehen
    examples: [Ich verstehe diesen Satz nicht, Übersetze die Sätze ins Englische]
  - sense: set.n.08
    share: 10
    cues: tennis gewinnen match verlieren aufschlag spiel finale
    examples: [Sie gewann den ersten Satz im Finale, Er verlor in drei Sätzen]
  - sense: rate.n.02
    share: 10
    cues: prozent steuer ermäßigt zins senken beitrag gelten
    examples: [Für Bücher gilt der ermäßigte Satz, Der Satz steigt auf drei Prozent]
  - sense: movement.n.05
    share: 5
    cues: sinfonie orchester sonate langsam komponist konzert
    examples: [Der zweite Satz der Sinfonie ist langsam, Das Orchester spielte nur einen Satz]
  - sense: leap.n.01
    share: 5
    cues: springen machen zaun katze groß sprung
    examples: [Mit einem Satz sprang er über den Zaun, Das Pferd machte einen Satz]
  schale:
  - sense: bowl.n.03
    share: 40
    cues: füllen tisch suppe obst glas schüssel servieren stellen reis
    examples: [Auf dem Tisch steht eine Schale mit Obst, Die Creme in kleine Schalen füllen]
  - sense: peel.n.02
    share: 40
    cues: zitrone abreiben orange apfel kartoffel schälen entfernen saft unbehandelt
    examples: [Die Schale der Zitrone abreiben, Kartoffeln mit Schale kochen]
  - sense: shell.n.02
    share: 20
    cues: ei muschel hart nuss kalk knacken küken schnecke
    examples: [Das Küken pickt die Schale auf, Muscheln haben eine harte Schale]
  schalter:
  - sense: switch.n.01
    share: 50
    cues: licht drücken umlegen lampe strom ausschalten wand
    examples: [Er drückte auf den Schalter, Der Schalter für das Licht ist links]
  - sense: counter.n.01
    share: 50
    cues: bank post schlange fahrkarte beamte warten flughafen
    examples: [Fahrkarten gibt es am Schalter, Vor dem Schalter warteten viele Kunden]
  schatz:
  - sense: treasure.n.01
    share: 60
    cues: gold finden vergraben pirat truhe suchen insel heben
    examples: [Die Piraten vergruben den Schatz, Sie fanden einen Schatz]
  - sense: beloved.n.01
    share: 40
    cues: lieb kuss lieben nacht vermissen liebling küssen
    examples: ["Gute Nacht, mein Schatz", Du bist ein Schatz]
  scheibe:
  - sense: piece.n.08
    share: 45
    cues: brot schneiden dünn käse wurst schinken tomate belegen gurke zitrone
    examples: [Die Gurke in dünne Scheiben schneiden, Ich esse eine Scheibe Brot]
  - sense: pane.n.01
    share: 35
    cues: fenster einschlagen glas auto putzen zerbrechen regen stein beschlagen
    examples: [Der Ball zerschlug die Scheibe, Regen lief an den Scheiben herab]
  - sense: disk.n.02
    share: 20
    cues: rund flach drehen erde rotieren metall durchmesser
    examples: [Die Erde ist keine Scheibe, Die Scheibe dreht sich schnell]
  schein:
  - sense: bill.n.03
    share: 45
    cues: euro münze geld bündel zahlen wechseln brieftasche
    examples: [Er zahlte mit einem großen Schein, Sie zählte die Scheine]
  - sense: incandescence.n.01
    share: 30
    cues: kerze lampe licht mond feuer matt laterne
    examples: [Sie las im Schein der Kerze, Der Schein des Feuers fiel auf sein Gesicht]
  - sense: appearance.n.01
    share: 25
    cues: trügen wahren äußerer wirklichkeit schön
    examples: [Der Schein trügt, Sie wollen den Schein wahren]
  schicht:
  - sense: layer.n.02
    share: 55
    cues: dünn dick farbe auftragen gestein eis bedecken teig
    examples: [Eine dünne Schicht Eis bedeckte den See, Die Farbe in zwei Schichten auftragen]
  - sense: shift.n.03
    share: 25
    cues: arbeiten nacht stunde fabrik kollege früh dienst
    examples: [Meine Schicht beginnt um sechs, Wir arbeiten in drei Schichten]
  - sense: class.n.03
    share: 20
    cues: sozial bevölkerung gebildet arm gesellschaft breit
    examples: [Sie kommen aus allen sozialen Schichten, Breite Schichten der Bevölkerung verarmten]
  schlange:
  - sense: snake.n.01
    share: 60
    cues: giftig beißen gift biss reptil kriechen beute häuten zischen eidechse gras
    examples: [Eine Schlange hat ihn gebissen, Schlangen fressen Mäuse]
  - sense: queue.n.01
    share: 40
    cues: stehen warten kasse lang anstellen schalter bilden kunde eingang stunde
    examples: [An der Kasse war eine lange Schlange, Wir standen eine Stunde in der Schlange]
  schloss:
  - sense: castle.n.02
    share: 70
    cues: könig park turm besichtigen saal graf barock residenz erbauen prinzessin garten herzog
    examples: [Der König wohnte in einem prächtigen Schloss, Wir haben das Schloss besichtigt, Das Schloss liegt hoch über dem Tal]
  - sense: lock.n.01
    share: 30
    cues: schlüssel tür knacken aufbrechen fahrrad riegel stecken drehen öffnen einbrecher kette austauschen
    examples: [Der Schlüssel steckt im Schloss, Die Diebe brachen das Schloss auf, Die Tür fiel ins Schloss]
  schuld:
  - sense: guilt.n.01
    share: 55
    cues: geben tragen unfall beweisen unschuld zuweisen gestehen fehler schieben
    examples: [Das ist nicht meine Schuld, Er gab ihr die Schuld an dem Unfall]
  - sense: debt.n.02
    share: 45
    cues: euro zahlen kredit milliarde tilgen bank gläubiger abbauen zins hoch
    examples: [Er hat hohe Schulden, Die Stadt muss ihre Schulden abbauen]
  schule:
  - sense: school.n.01
    share: 65
    cues: lehrer schüler besuchen unterricht lernen klasse kind privat eltern wechseln gründen unterrichten
    examples: [Die Kinder gehen gern zur Schule, Er besucht eine private Schule, Die Schule sucht neue Lehrer]
  - sense: school.n.02
    share: 35
    cues: gebäude bauen neben dach straße renovieren brennen turnhalle gegenüber hof eingang weg
    examples: [Die Schule steht neben der Kirche, Vor der Schule parkt ein Bus, Die alte Schule wird abgerissen]
  see:
  - sense: lake.n.01
    share: 75
    cues: ufer baden schwimmen boot berg tief angeln zugefroren fluss klar wald insel
    examples: [Wir badeten im See, Das Haus liegt an einem kleinen See]
  - sense: sea.n.01
    share: 25
    cues: schiff hoch rau sturm matrose küste welle offen kapitän flotte stechen hafen
    examples: [Das Schiff geriet auf hoher See in einen Sturm, Die See war rau]
  seite:
  - sense: side.n.01
    share: 40
    cues: links rechts straße fluss gegenüber beide wenden drehen braten berg östlich liegen
    examples: [Er wohnt auf der anderen Seite der Straße, Das Fleisch von beiden Seiten anbraten]
  - sense: page.n.01
    share: 35
    cues: buch lesen blättern kapitel aufschlagen text zeitung drucken umfassen roman heft schreiben
    examples: [Das Buch hat dreihundert Seiten, Schlagt Seite zehn auf]
  - sense: side.n.02
    share: 13
    cues: verhandlung konflikt krieg kämpfen einigen vorwurf partei gegnerisch vertrag russisch
    examples: [Beide Seiten einigten sich, Er kämpfte auf der Seite der Rebellen]
  - sense: web_site.n.01
    share: 12
    cues: internet laden link browser klicken online aufrufen nutzer betreiber sperren
    examples: [Die Seite lädt nicht, Ich habe den Link auf eurer Seite gefunden]
  spiel:
  - sense: game.n.02
    share: 55
    cues: gewinnen verlieren mannschaft tor saison minute trainer zuschauer sieg stadion liga
    examples: [Wir haben das Spiel verloren, Das Spiel beginnt um acht]
  - sense: game.n.01
    share: 30
    cues: kind regel karte würfel spielen spaß brett erfinden lustig
    examples: [Kennst du die Regeln dieses Spiels, Schach ist ein altes Spiel]
  - sense: computer_game.n.01
    share: 15
    cues: konsole installieren grafik entwickler level computer update abstürzen herunterladen
    examples: [Das Spiel stürzt beim Laden ab, Ich habe das Spiel auf der Konsole installiert]
  stamm:
  - sense: tribe.n.01
    share: 50
    cues: volk germanisch häuptling indianer leben gebiet krieger siedeln
    examples: [Der Häuptling führte seinen Stamm, Germanische Stämme siedelten am Rhein]
  - sense: trunk.n.01
    share: 50
    cues: baum ast rinde dick wurzel holz krone eiche
    examples: [Der Stamm der Eiche ist dick, Er lehnte sich an den Stamm]
  stelle:
  - sense: topographic_point.n.01
    share: 50
    cues: ort finden fluss flach genau haut tief markieren wald gefährlich
    examples: [An dieser Stelle ist der Fluss flach, Wir fanden eine schöne Stelle zum Zelten]
  - sense: position.n.06
    share: 35
    cues: bewerben streichen suchen frei arbeit besetzen job antreten mitarbeiter abbauen ausschreiben
    examples: [Sie bewirbt sich um eine Stelle, Die Firma streicht hundert Stellen]
  - sense: agency.n.01
    share: 15
    cues: zuständig staatlich behörde wenden melden amtlich antrag offiziell
    examples: [Wenden Sie sich an die zuständige Stelle, Staatliche Stellen prüfen den Fall]
  steuer:
  - sense: tax.n.01
    share: 85
    cues: zahlen erhöhen senken finanzamt einkommen staat abgabe prozent hinterziehen erheben euro absetzen
    examples: [Die Regierung will die Steuern senken, Wir zahlen zu viele Steuern]
  - sense: steering_wheel.n.01
    share: 15
    cues: sitzen auto fahrer betrunken herumreißen wagen einschlafen alkohol schiff lenken
    examples: [Er saß betrunken am Steuer, Sie riss das Steuer herum]
  stimme:
  - sense: voice.n.02
    share: 60
    cues: laut leise hören tief sprechen singen zittern rufen heiser flüstern klingen sanft
    examples: [Sie sprach mit leiser Stimme, Ich hörte seine Stimme]
  - sense: vote.n.01
    share: 40
    cues: wahl prozent erhalten abgeben partei mehrheit kandidat auszählen wähler enthaltung gültig
    examples: [Die Partei erhielt zehn Prozent der Stimmen, Er gab seine Stimme ab]
  stock:
  - sense: floor.n.02
    share: 55
    cues: erster zweiter dritter wohnen wohnung aufzug treppe fenster
    examples: [Wir wohnen im dritten Stock, Das Büro liegt im ersten Stock]
  - sense: stick.n.01
    share: 45
    cues: hund werfen stützen schlagen holz alt gehen hand
    examples: [Der Alte stützte sich auf seinen Stock, Der Hund holt den Stock]
  stoff:
  - sense: substance.n.01
    share: 50
    cues: chemisch giftig enthalten körper wasser lösen organisch schädlich
    examples: [Der Stoff ist giftig, Pflanzen bilden viele Stoffe]
  - sense: fabric.n.01
    share: 35
    cues: nähen kleid baumwolle seide weich meter muster wolle faden
    examples: [Das Kleid ist aus weichem Stoff, Sie kaufte zwei Meter Stoff]
  - sense: subject.n.01
    share: 15
    cues: roman film prüfung lernen unterricht verfilmen liefern
    examples: [Das ist Stoff für einen Roman, Wir wiederholen den Stoff für die Prüfung]
  strauß:
  - sense: bouquet.n.01
    share: 70
    cues: blume rose schenken vase binden bunt braut
    examples: [Er schenkte ihr einen Strauß Rosen, Der Strauß steht in der Vase]
  - sense: ostrich.n.02
    share: 30
    cues: vogel afrika laufen ei fliegen feder savanne
    examples: [Der Strauß kann nicht fliegen, Strauße legen große Eier]
  strom:
  - sense: electricity.n.02
    share: 75
    cues: erzeugen kraftwerk energie verbrauchen gas kilowattstunde ausfallen netz elektrisch preis leitung sparen
    examples: [Der Strom ist ausgefallen, Die Anlage erzeugt Strom]
  - sense: river.n.01
    share: 15
    cues: fluss ufer münden breit schiff fließen meer delta mächtig
    examples: [Der mächtige Strom mündet ins Meer, Schiffe fuhren den Strom hinab]
  - sense: flow.n.04
    share: 10
    cues: besucher flüchtling mensch endlos abreißen stetig tourist verkehr
    examples: [Der Strom der Besucher riss nicht ab, Ein Strom von Menschen zog vorbei]
  stück:
  - sense: piece.n.01
    share: 45
    cues: holz papier klein stoff reißen seife kreide metall brechen
    examples: [Gib mir ein Stück Papier, Die Vase zerbrach in tausend Stücke]
  - sense: play.n.01
    share: 30
    cues: theater aufführen spielen bühne premiere schreiben klavier komponist inszenieren
    examples: [Das Stück hat morgen Premiere, Sie spielte ein Stück von Bach]
  - sense: piece.n.08
    share: 25
    cues: kuchen essen brot torte schneiden fleisch käse pizza schokolade
    examples: [Möchtest du ein Stück Kuchen, Das Fleisch in Stücke schneiden]
  tafel:
  - sense: blackboard.n.01
    share: 55
    cues: lehrer kreide schreiben schüler klasse wischen
    examples: [Der Lehrer schreibt an die Tafel, Wisch bitte die Tafel]
  - sense: brass.n.07
    share: 25
    cues: erinnern inschrift wand anbringen haus bronze
    examples: [Eine Tafel erinnert an den Dichter, Am Haus hängt eine Tafel]
  - sense: cake.n.01
    share: 20
    cues: schokolade essen gramm schmelzen kaufen
    examples: [Ich habe eine ganze Tafel Schokolade gegessen, Eine Tafel Schokolade schmelzen]
  tasche:
  - sense: bag.n.04
    share: 60
    cues: tragen packen leder koffer schwer einkauf stehlen
    examples: [Sie packte ihre Tasche, Die Tasche ist aus Leder]
  - sense: pocket.n.01
    share: 40
    cues: hose stecken hand jacke mantel ziehen schlüssel
    examples: [Er steckte die Hände in die Taschen, Sie zog den Schlüssel aus der Tasche]
  theater:
  - sense: theater.n.01
    share: 55
    cues: gebäude bauen bühne saal platz kino gehen eingang
    examples: [Wir gehen heute ins Theater, Das Theater wurde renoviert]
  - sense: dramaturgy.n.01
    share: 45
    cues: spielen film schauspieler modern literatur tanz regisseur
    examples: [Sie spielt gern Theater, Er schreibt für Film und Theater]
  ton:
  - sense: sound.n.04
    share: 40
    cues: hören hoch tief laut erzeugen klang instrument leise bild lautsprecher spielen
    examples: [Aus dem Lautsprecher kam kein Ton, Die Flöte erzeugt hohe Töne]
  - sense: tone.n.01
    share: 40
    cues: sagen scharf freundlich sprechen anschlagen stimme rau ernst debatte antworten
    examples: [Sprich nicht in diesem Ton mit mir, Der Ton der Debatte wird schärfer]
  - sense: clay.n.01
    share: 20
    cues: brennen töpfer formen gefäß lehm ziegel keramik krug sand
    examples: [Der Krug ist aus Ton, Sie formt Figuren aus Ton]
  tor:
  - sense: goal.n.04
    share: 55
    cues: schießen minute spiel erzielen stürmer sieg treffer ausgleich mannschaft saison fallen elfmeter
    examples: [Er schoss das entscheidende Tor, In der zweiten Halbzeit fielen drei Tore, Sie erzielte zwei Tore]
  - sense: gate.n.01
    share: 35
    cues: öffnen schließen mauer burg hof eisern stadt einfahrt wache garten turm zaun
    examples: [Das eiserne Tor war verschlossen, Sie fuhren durch das Tor in den Hof, Der Wächter öffnete das Tor]
  - sense: goal.n.03
    share: 10
    cues: torwart ball pfosten stehen leer latte netz hüten vorbei linie
    examples: [Der Ball flog knapp am Tor vorbei, Im Tor stand ein junger Torwart]
  uhr:
  - sense: clock_time.n.01
    share: 65
    cues: abend morgen beginnen montag sonntag gegen öffnen spät nacht treffen pünktlich
    examples: [Wir treffen uns um acht Uhr, Es ist schon zehn Uhr, Der Laden öffnet um 9 Uhr]
  - sense: timepiece.n.01
    share: 35
    cues: ticken zeiger tragen wand schauen golden reparieren stehlen handgelenk kaufen teuer
    examples: [Meine Uhr geht nach, Er schaute auf die Uhr, Sie hat eine neue Uhr gekauft]
  umzug:
  - sense: move.n.02
    share: 70
    cues: wohnung karton neu möbel helfen adresse stadt
    examples: [Beim Umzug halfen alle Freunde, Nach dem Umzug fehlt ein Karton]
  - sense: parade.n.01
    share: 30
    cues: karneval wagen kostüm straße zuschauer kapelle ziehen
    examples: [Der Umzug zog durch die Altstadt, Beim Umzug fahren bunte Wagen mit]
  verband:
  - sense: association.n.01
    share: 80
    cues: mitglied präsident fordern gründen verein sprecher branche kritisieren
    examples: [Der Verband fordert höhere Löhne, Sie ist Präsidentin des Verbands]
  - sense: bandage.n.01
    share: 20
    cues: wunde anlegen wechseln arzt arm blut pflaster kopf
    examples: [Die Schwester wechselte den Verband, Er trug einen Verband am Arm]
  verbindung:
  - sense: connection.n.01
    share: 50
    cues: bringen stehen eng zusammenhang kontakt aufnehmen familie tat
    examples: [Es gibt keine Verbindung zwischen den Fällen, Er hat enge Verbindungen zur Politik]
  - sense: connection.n.03
    share: 30
    cues: internet abbrechen zug direkt router herstellen server langsam bus
    examples: [Die Verbindung bricht ständig ab, Es gibt eine direkte Verbindung nach Wien]
  - sense: compound.n.02
    share: 20
    cues: chemisch organisch sauerstoff kohlenstoff atom molekül element
    examples: [Wasser ist eine chemische Verbindung, Organische Verbindungen enthalten Kohlenstoff]
  versicherung:
  - sense: insurance.n.01
    share: 60
    cues: abschließen beitrag schutz kündigen police privat prämie
    examples: [Ich habe eine Versicherung abgeschlossen, Die Versicherung kostet zehn Euro im Monat]
  - sense: insurance_company.n.01
    share: 40
    cues: zahlen schaden melden arbeiten bank weigern gutachter
    examples: [Die Versicherung zahlt den Schaden nicht, Sie arbeitet bei einer Versicherung]
  viertel:
  - sense: quarter.n.02
    share: 50
    cues: stadt wohnen straße bewohner ruhig arm miete
    examples: [Sie wohnt in einem ruhigen Viertel, Im Viertel steigen die Mieten]
  - sense: one-fourth.n.01
    share: 50
    cues: drittel prozent hälfte bevölkerung knapp etwa befragte
    examples: [Ein Viertel der Schüler fehlte, Der Umsatz sank um ein Viertel]
  virus:
  - sense: virus.n.01
    share: 80
    cues: infektion anstecken impfung krankheit übertragen grippe bakterie erreger
    examples: [Das Virus wird durch Mücken übertragen, Er hat sich mit dem Virus angesteckt]
  - sense: virus.n.03
    share: 20
    cues: computer rechner software datei trojaner mail programm löschen
    examples: [Mein Rechner hat einen Virus, Das Virus löscht Dateien]
  vorstellung:
  - sense: idea.n.01
    share: 60
    cues: haben genau falsch entsprechen zukunft klar leben machen
    examples: [Ich habe keine Vorstellung davon, Das entspricht nicht meinen Vorstellungen]
  - sense: performance.n.01
    share: 25
    cues: theater zirkus kino ausverkauft beginnen karte publikum abend
    examples: [Die Vorstellung beginnt um acht, Alle Vorstellungen sind ausverkauft]
  - sense: presentation.n.02
    share: 15
    cues: bericht buch modell studie plan presse offiziell
    examples: [Bei der Vorstellung des Berichts fehlte er, Die Vorstellung des neuen Modells ist im Mai]
  wahl:
  - sense: election.n.01
    share: 70
    cues: partei gewinnen stimme kandidat wähler parlament prozent
    examples: [Die Partei gewann die Wahl, Die Wahlen finden im Herbst statt]
  - sense: choice.n.02
    share: 30
    cues: haben treffen frei gut beruf bleiben schwer
    examples: [Ich hatte keine andere Wahl, Das war eine gute Wahl]
  wasser:
  - sense: water.n.01
    share: 70
    cues: fließen fluss kochen meer kalt boden pflanze sauerstoff temperatur topf
    examples: [Das Wasser kocht, Pflanzen brauchen Licht und Wasser]
  - sense: water.n.06
    share: 20
    cues: trinken glas flasche durst schluck brot wein bestellen saft
    examples: [Ich trinke ein Glas Wasser, Bring mir bitte eine Flasche Wasser]
  - sense: body_of_water.n.01
    share: 10
    cues: springen schwimmen boot fallen ufer tauchen land schiff
    examples: [Er sprang ins Wasser, Das Boot liegt auf dem Wasser]
  weg:
  - sense: way.n.06
    share: 55
    cues: gehen führen wald schmal steil haus zeigen bahnhof fragen dorf finden
    examples: [Der Weg führt durch den Wald, Können Sie mir den Weg zeigen]
  - sense: means.n.01
    share: 45
    cues: lösung einzig richtig suchen ziel politisch problem friedlich zukunft einschlagen
    examples: [Das ist der einzige Weg aus der Krise, Wir suchen neue Wege]
  weide:
  - sense: pasture.n.01
    share: 70
    cues: kuh schaf grasen pferd gras zaun vieh
    examples: [Die Kühe stehen auf der Weide, Er trieb die Schafe auf die Weide]
  - sense: willow.n.01
    share: 30
    cues: baum ufer zweig pappel erle bach korb
    examples: [Am Ufer steht eine alte Weide, Die Zweige der Weide hängen ins Wasser]
  welle:
  - sense: wave.n.01
    share: 60
    cues: meer strand boot hoch wind ufer surfer brechen
    examples: [Die Wellen schlugen ans Ufer, Eine hohe Welle traf das Boot]
  - sense: wave.n.03
    share: 40
    cues: protest auslösen gewalt empörung pandemie licht elektromagnetisch schall
    examples: [Das löste eine Welle von Protesten aus, Licht breitet sich als Welle aus]
  werk:
  - sense: work.n.02
    share: 70
    cues: künstler komponist autor schreiben ausstellung literarisch bekannt maler schaffen aufführen
    examples: [Das ist sein bekanntestes Werk, Das Museum zeigt Werke junger Maler]
  - sense: factory.n.01
    share: 30
    cues: produktion mitarbeiter schließen konzern standort produzieren beschäftigte bauen auto fertigung
    examples: [Der Konzern schließt sein Werk, Im Werk arbeiten tausend Menschen]
  zeitung:
  - sense: newspaper.n.01
    share: 70
    cues: lesen artikel stehen anzeige frühstück abonnieren seite
    examples: [Er liest die Zeitung, Das stand in der Zeitung]
  - sense: newspaper.n.02
    share: 30
    cues: berichten arbeiten redakteur sagen gründen verlag interview
    examples: [Sie arbeitet bei einer Zeitung, Das sagte er der Zeitung]
  zelle:
  - sense: cell.n.02
    share: 70
    cues: körper gewebe teilen zellkern virus blut gen bakterie organismus membran
    examples: [Die Zellen teilen sich, Das Virus dringt in die Zelle ein]
  - sense: cell.n.07
    share: 30
    cues: gefängnis häftling sperren wärter gitter gefangene mönch sitzen
    examples: [Der Häftling saß in seiner Zelle, Sie sperrten ihn in eine Zelle]
  zoll:
  - sense: customs.n.01
    share: 60
    cues: import erheben handel prozent ware einfuhr erhöhen
    examples: [Die Regierung erhöht die Zölle auf Stahl, Für die Ware muss man Zoll zahlen]
  - sense: agency.n.01
    share: 20
    cues: grenze kontrollieren beschlagnahmen flughafen beamte polizei
    examples: [Der Zoll fand Drogen im Koffer, Wir mussten durch den Zoll]
  - sense: inch.n.01
    share: 20
    cues: bildschirm groß display lang breit diagonale reifen
    examples: [Der Bildschirm misst zwölf Zoll, Das Brett ist zwei Zoll dick]
  zug:
  - sense: train.n.01
    share: 75
    cues: fahren bahnhof verspätung einsteigen gleis ankommen verpassen fahrgast abfahren waggon bahn strecke
    examples: [Der Zug hat zehn Minuten Verspätung, Wir fahren mit dem Zug nach Köln, Sie hat den letzten Zug verpasst]
  - sense: move.n.05
    share: 10
    cues: schach spieler figur klug gegner partie ziehen nächster brett geschickt dame gewinnen
    examples: [Das war ein kluger Zug, Nach zwanzig Zügen gab der Gegner auf]
  - sense: trait.n.01
    share: 8
    cues: gesicht charakter tragen menschlich typisch hart fein wesen annehmen sympathisch
    examples: [Das ist ein netter Zug von ihm, Die Debatte trägt absurde Züge]
  - sense: procession.n.02
    share: 7
    cues: ziehen straße karneval demonstrant teilnehmer fackel anführen menge feierlich musik
    examples: [Der Zug der Demonstranten erreichte den Platz, Eine Kapelle führte den feierlichen Zug an]
