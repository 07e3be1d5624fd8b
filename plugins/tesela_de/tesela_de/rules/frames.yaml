# How each kind of name is used, with _ in its place. The sentences are model-labelled.

frames:
  person:
    - Hallo _, ich hoffe, es geht dir gut.
    - Guten Morgen, _!
    - _ schickt das Protokoll am Freitag.
    - _ lächelte und schüttelte den Kopf.
    - Gestern habe ich mit _ zu Mittag gegessen.
    - Danke, _, das hilft mir sehr.
    - _ wurde in einem kleinen Dorf geboren.
    - Meine Freundin _ heiratet im Mai.
    - _ traf in der zweiten Halbzeit zweimal.
    - _ kündigte seinen Rücktritt an.
    - „Das ist falsch“, sagte _ am Montag.
    - Wir baten _, auf die Kinder aufzupassen.
    - _ schrieb den Roman im Exil.
    - _ wurde am Montag festgenommen.
    - Im Film spielt _ den Kommissar.
    - Hast du _ schon angerufen?
    - Das erklärte _ der Zeitung.
    - Laut _ ist die Lage ernst.
    - Liebe _, wie geht es dir?
    - „Komm her“, flüsterte _.
    - _ gewann ihren dritten Titel.
    - _ ist müde und hat Hunger.
    - Trainer _ war zufrieden.
    - _s Mutter rief gestern an.
    - Wir waren auf _s Hochzeit.
  firm:
    - _ meldete einen Rekordgewinn.
    - Die Aktie von _ fiel deutlich.
    - _ streicht tausend Stellen.
    - Sie arbeitet als Ingenieurin bei _.
    - _ stellte ein neues Handy vor.
    - _ übernimmt den Konkurrenten für zwei Milliarden.
    - _ ruft Tausende Autos zurück.
    - _ hat Insolvenz angemeldet.
    - _ erhöht erneut die Preise.
    - Ich habe es letzte Woche bei _ bestellt.
    - _ eröffnet drei neue Filialen.
    - Das Start-up _ sammelte zehn Millionen ein.
    - Der Chef von _ trat zurück.
    - Das teilte _ am Freitag mit.
    - Der Hersteller _ baut ein neues Werk.
    - Die Firma _ liefert die Teile.
    - Wir kaufen bei _ ein.
    - _s Vorstandschef kündigte Einschnitte an.
    - _s Umsatz stieg um vier Prozent.
  team:
    - _ gewann am Samstag mit 3:1.
    - Er wechselte im Sommer zu _.
    - _ ist in der letzten Saison abgestiegen.
    - _ wurde Meister.
    - _ hat den Trainer entlassen.
    - Sie spielt bei _ im Mittelfeld.
    - _ verlor das Finale im Elfmeterschießen.
    - _ spielte zu Hause unentschieden.
    - Am Sonntag geht es im Pokal gegen _.
    - _ führt die Tabelle an.
    - Er traf im Derby gegen _.
    - _ besiegte den Gastgeber in der Verlängerung.
    - Der _ steht im Halbfinale.
    - Nach dem Sieg gegen _ ist die Mannschaft Dritter.
    - „Wir waren besser“, sagte _s Trainer nach dem Spiel.
    - _s Torwart hielt den Elfmeter.
    - _s Kapitän sah die Rote Karte.
    - Kurz darauf traf _s Stürmer zum Ausgleich.
  band:
    - _ veröffentlichten ihr drittes Album.
    - _ gehen im Sommer auf Tour.
    - Wir haben _ live gesehen.
    - Der Schlagzeuger verließ _ im Mai.
    - Er ist der Sänger von _.
    - Die Band _ spielte ein ausverkauftes Konzert.
  institution:
    - Die _ gewann vierzig Sitze.
    - Die _ veröffentlichte neue Richtlinien.
    - Sie studierte Jura an der _.
    - Die _ rief zum Streik auf.
    - Die _ erhöhte die Zinsen.
    - Ein Sprecher der _ wies das zurück.
    - Er ist Mitglied der _.
    - Der _ fordert höhere Renten.
    - Nach Angaben des _ stieg die Zahl.
  town:
    - Wir sind letztes Jahr nach _ gezogen.
    - Die Mieten in _ steigen weiter.
    - Der Zug nach _ hatte Verspätung.
    - Ich bin in _ aufgewachsen.
    - Der Bürgermeister von _ trat zurück.
    - Die Straßen von _ waren leer.
    - Der Fahrer aus _ wurde leicht verletzt.
    - Der Unfall geschah zwischen _ und der Autobahn.
    - Wir fahren morgen nach _.
    - Das Dorf liegt bei _.
    - _s Bürgermeister will mehr Wohnungen bauen.
    - Das sagte _s Oberbürgermeisterin am Dienstag.
    - _s Polizeipräsident warnt vor Betrügern.
    - _s Einwohner stimmen im Mai ab.
  country:
    - _ grenzt an drei Länder.
    - Der König von _ ist angekommen.
    - _ exportiert Öl und Gas.
    - Sie wanderten nach _ aus.
    - _ erklärte seine Unabhängigkeit.
    - _s Präsident reist zum Gipfel.
    - „Das reicht nicht“, erklärte _s Außenminister.
    - _s Ministerpräsident lehnte den Plan ab.
    - Sie traf _s Regierungschefin zu Gesprächen.
    - _s König hielt eine Rede.
    - _s Innenministerin fordert mehr Kontrollen.
  water:
    - Die _ trat über die Ufer.
    - Wir fuhren die _ hinab.
    - Die _ mündet ins Meer.
    - Sie schwammen durch den _.
    - Er angelt in der _.
    - Die Brücke führt über die _.
    - Das Dorf liegt am Ufer der _.
    - Die _ entspringt im Gebirge.
    - Wir badeten im _.
  landform:
    - Sie bestiegen im Winter den _.
    - Der Gipfel des _ lag in Wolken.
    - Der _ ist in der Nacht ausgebrochen.
    - Wir wanderten durch den _.
    - Sie fahren in den _ Ski.
    - Auf dem _ liegt Schnee.
    - Wir machen Urlaub auf _.
  star:
    - Die Sonde umkreist den _.
    - Ein Rover ist auf dem _ gelandet.
    - _ hat zwei Monde.
    - _ leuchtet hell am Nachthimmel.
  building:
    - Wir übernachteten zweimal im _.
    - Vor dem _ standen Touristen Schlange.
    - Das Dach des _ stürzte ein.
    - Das Gemälde hängt im _.
    - Wir besichtigten das _ und seinen Garten.
    - Das Konzert findet in der _ statt.
  street:
    - Biegen Sie links in die _ ab.
    - Auf der _ staut sich der Verkehr.
    - Der Laden liegt in der _.
    - Auf der _ verunglückte ein Lastwagen.
  software:
    - Ich habe _ auf dem Handy installiert.
    - Installiere _ und starte den Rechner neu.
    - _ stürzt seit dem Update ab.
    - Schreib mir auf _.
    - Wir nutzen _ für Videokonferenzen.
    - Öffne die Datei in _.
    - Das Skript ist in _ geschrieben.
    - Die neue Version von _ behebt den Fehler.
    - Auf meinem Laptop läuft _.
    - Die Kinder spielen _ auf der Konsole.
    - Man kann _ kostenlos herunterladen.
  website:
    - Sie postete das Video auf _.
    - Er hat eine Million Follower auf _.
    - Ich habe mein Konto bei _ gelöscht.
    - Schau doch bei _ nach.
    - Wir haben die Serie auf _ gesehen.
    - Folgt uns auf _.
  device:
    - Mein _ ist heruntergefallen.
    - Der Akku von meinem _ ist leer.
    - Sie hat das neue _ gekauft.
    - Ich habe das Foto mit meinem _ gemacht.
    - Mein _ lädt nicht mehr.
    - Das _ hat eine bessere Kamera.
    - Schließ die _ an den Fernseher an.
  car:
    - Er fährt einen alten _.
    - Sie parkte ihren _ vor dem Haus.
    - Der _ blieb auf der Autobahn liegen.
    - Er prallte mit seinem _ gegen einen Baum.
    - Ein roter _ überholte uns.
    - Sie stiegen in den _ und fuhren los.
    - Mein _ braucht neue Reifen.
  ship:
    - Die _ lief auf Grund.
    - Die _ legte im Hafen an.
    - Das Wrack der _ wurde gefunden.
    - Die Besatzung der _ ging von Bord.
  aircraft:
    - Die _ hob am Mittag ab.
    - Er flog eine _.
    - Der _ musste notlanden.
    - Eine _ wurde abgeschossen.
  drug:
    - Der Arzt verschrieb _ gegen die Schmerzen.
    - Sie nimmt zweimal täglich _.
    - _ kann Übelkeit verursachen.
    - Er wurde mit _ behandelt.
    - Die Nebenwirkungen von _ sind gering.
    - _ senkt den Blutdruck.
    - Er hat _ abgesetzt.
  food:
    - Er bestellte einen _ mit Eis.
    - Sie trank ein Glas _.
    - Streich _ auf das Brot.
    - Wir öffneten eine Flasche _.
    - Den _ über die Nudeln reiben.
  artifact:
    - Sie trug ihre neuen _.
    - Die _ wurde aus dem Museum gestohlen.
    - Die Kinder bauten eine Burg aus _.
  film:
    - Wir haben _ im Kino gesehen.
    - Sie spielte die Hauptrolle in _.
    - Er führte bei _ Regie.
    - Die Fortsetzung von _ kommt im Juni.
    - _ wurde in der Wüste gedreht.
    - Der Film „_“ läuft ab Donnerstag.
  programme:
    - Die neue Staffel von _ beginnt heute.
    - Die letzte Folge von _ war traurig.
    - _ läuft immer sonntags.
    - Sie moderiert _ im Fernsehen.
    - Die Serie „_“ wurde abgesetzt.
  book:
    - Ich lese gerade _.
    - _ wurde in vierzig Sprachen übersetzt.
    - Das erste Kapitel von _ ist zäh.
    - Sein Roman „_“ erschien im Herbst.
  music:
    - Als Zugabe sangen sie _.
    - _ stand an der Spitze der Charts.
    - Der Refrain von _ ist eingängig.
    - Das Album „_“ verkaufte sich gut.
  periodical:
    - Ich habe es in der _ gelesen.
    - Sie schreibt eine Kolumne für die _.
    - Die Studie erschien in _.
    - Das berichtet der _ in seiner neuen Ausgabe.
  law:
    - Das _ trat im Mai in Kraft.
    - Das verstößt gegen das _.
    - Nach der _ ist das verboten.
    - Sie ratifizierten den _.
  language:
    - Sie spricht fließend _.
    - Das Buch wurde ins _ übersetzt.
    - Ich lerne _.
    - Wie sagt man das auf _?
  award:
    - Sie wurde mit dem _ ausgezeichnet.
    - Er war für einen _ nominiert.
    - Der _ ging an eine junge Dichterin.
  contest:
    - Sie qualifizierten sich für die _.
    - Das Finale der _ ist am Sonntag.
    - Er schied bei der _ in der ersten Runde aus.
    - Die Stadt richtet die _ aus.
  event:
    - Wir haben Karten für das _ gekauft.
    - Die _ findet jedes Jahr im August statt.
    - Tausende besuchten in diesem Jahr die _.
    - Das Gerät wurde auf der _ gezeigt.
  act:
    - Er kämpfte im _.
    - Während des _ starben Millionen.
    - Der _ brach im Frühjahr aus.
    - Seit dem _ ist der Handel gesunken.
  time:
    - Wir feiern _ mit der Familie.
    - An _ sind die Läden geschlossen.
    - Zu _ bekam ich ein Fahrrad.
  storm:
    - Sturmtief _ brachte starken Regen.
    - Orkan _ verwüstete die Küste.
    - Hurrikan _ traf in der Nacht auf Land.
  illness:
    - Bei ihm wurde _ festgestellt.
    - Sie ist an _ erkrankt.
    - Er starb an _.
    - Kinder werden gegen _ geimpft.
    - Sie leidet an _.
    - Tausende haben sich mit _ infiziert.
  animal:
    - Mein Hund _ bellt nachts.
    - _ wedelte mit dem Schwanz.
    - Unsere Katze _ schnurrte.
