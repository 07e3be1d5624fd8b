# Words that tell the type of a name that they are in or next to, by WordNet synset.
# Each also types the names that it defines.

triggers:
  person.n.01: [Herr, Frau, Fräulein, Sir, Lady, Sprecher, Sprecherin, Kandidat, Kandidatin, Kollege,
    Kollegin, Freund, Freundin, Ehefrau, Ehemann, Sohn, Tochter, Bruder, Schwester, Vater, Mutter, Onkel,
    Tante, Oma, Opa, Neffe, Nichte, Enkel, Witwe, Nachbar, Nachbarin, Nachfolger, Vorgänger]
  politician.n.02: [Politiker, Politikerin, Präsident, Präsidentin, Minister, Ministerin, Kanzler,
    Kanzlerin, Bundeskanzler, Bundeskanzlerin, Bundespräsident, Ministerpräsident, Ministerpräsidentin,
    Premierminister, Außenminister, Außenministerin, Innenminister, Finanzminister, Staatssekretär,
    Senator, Abgeordneter, Abgeordnete, Bürgermeister, Bürgermeisterin, Oberbürgermeister, Landrat,
    Gouverneur, Botschafter, Diplomat, Diktator, Generalsekretär]
  sovereign.n.01: [König, Königin, Kaiser, Kaiserin, Zar, Sultan, Pharao, Kalif, Herrscher]
  aristocrat.n.01: [Prinz, Prinzessin, Herzog, Herzogin, Graf, Gräfin, Fürst, Fürstin, Kurfürst, Baron,
    Freiherr]
  clergyman.n.01: [Papst, Kardinal, Erzbischof, Bischof, Pfarrer, Pastor, Priester, Pater, Abt, Rabbiner,
    Imam, Theologe]
  military_officer.n.01: [General, Admiral, Oberst, Major, Hauptmann, Kapitän, Leutnant, Marschall]
  professional.n.01: [Doktor, Dr., Professor, Professorin, Prof., Richter, Richterin, Anwalt, Anwältin,
    Rechtsanwalt, Jurist, Arzt, Ärztin, Ingenieur, Architekt, Journalist, Journalistin, Kommissar]
  administrator.n.01: [Direktor, Direktorin, Vorsitzender, Vorsitzende, Chef, Chefin, Geschäftsführer,
    Geschäftsführerin, Vorstandschef, Leiterin, Manager, Gründer]
  scientist.n.01: [Wissenschaftler, Forscher, Forscherin, Physiker, Chemiker, Mathematiker, Biologe,
    Astronom, Ökonom, Historiker, Philosoph]
  writer.n.01: [Schriftsteller, Schriftstellerin, Autor, Autorin, Dichter, Dichterin, Dramatiker]
  artist.n.01: [Künstler, Künstlerin, Maler, Malerin, Bildhauer, Fotograf, Regisseur, Regisseurin]
  musician.n.01: [Musiker, Sänger, Sängerin, Komponist, Pianist, Gitarrist, Dirigent, Rapper]
  actor.n.01: [Schauspieler, Schauspielerin, Komiker]
  athlete.n.01: [Spieler, Spielerin, Fußballer, Stürmer, Verteidiger, Torwart, Torhüter, Trainer,
    Bundestrainer, Sportler, Athlet, Boxer, Rennfahrer, Weltmeister, Olympiasieger]
  deity.n.01: [Gott, Göttin]
  country.n.02: [Republik, Königreich, Fürstentum, Emirat, Kaiserreich]
  city.n.01: [Stadt, Hauptstadt, Großstadt, Hansestadt, Metropole]
  town.n.01: [Dorf, Gemeinde, Kleinstadt, Kreisstadt, Ortsteil, Stadtteil, Vorort]
  administrative_district.n.01: [Provinz, Landkreis, Kreis, Bezirk, Kanton, Bundesland, Bundesstaat,
    Grafschaft, Herzogtum, Distrikt, County]
  region.n.03: [Region, Viertel]
  park.n.02: [Park, Nationalpark]
  desert.n.01: [Wüste]
  port.n.01: [Hafen]
  island.n.01: [Insel, Archipel, Atoll]
  river.n.01: [Fluss]
  lake.n.01: [See, Stausee]
  sea.n.01: [Meer, Ozean]
  bay.n.01: [Bucht, Meerenge, Fjord]
  mountain.n.01: [Berg, Gebirge, Gipfel, Vulkan, Hügel]
  valley.n.01: [Tal, Schlucht]
  cape.n.01: [Kap, Halbinsel]
  cave.n.01: [Höhle]
  planet.n.01: [Planet]
  celestial_body.n.01: [Asteroid, Komet, Sternbild, Galaxie]
  street.n.01: [Straße, Allee, Gasse, Platz]
  road.n.01: [Autobahn, Bundesstraße]
  bridge.n.01: [Brücke]
  building.n.01: [Gebäude, Turm, Palast, Schloss, Burg, Hotel, Festung, Halle, Theater, Restaurant, Café,
    Gasthof, Tor]
  place_of_worship.n.01: [Dom, Kathedrale, Basilika, Tempel, Moschee, Synagoge, Kloster, Abtei, Kapelle]
  stadium.n.01: [Stadion, Arena]
  museum.n.01: [Museum]
  airport.n.01: [Flughafen, Flugplatz]
  station.n.01: [Bahnhof, Hauptbahnhof]
  hospital.n.01: [Krankenhaus, Klinik, Klinikum]
  ship.n.01: [Schiff, Fregatte, Kreuzer, Frachter, U-Boot]
  organization.n.01: [Organisation, Verband, Vereinigung, Stiftung, Bund, Bündnis, Union, Gesellschaft,
    Gewerkschaft, Initiative, e.V.]
  company.n.01: [Firma, Unternehmen, Konzern, AG, GmbH, KG, SE, Inc., Ltd., Bank, Sparkasse, Verlag,
    Fluggesellschaft, Airlines, Holding, Group, Versicherung, Autobauer, Discounter, Start-up]
  broadcasting_company.n.01: [Sender, Rundfunk, Radio, Fernsehsender]
  party.n.01: [Partei]
  team.n.01: [Verein, Mannschaft, Team, Klub, Club, FC, SC, SV, VfB, VfL, TSV, Eintracht, Borussia]
  musical_organization.n.01: [Band, Orchester, Chor, Quartett, Duo, Philharmoniker]
  educational_institution.n.01: [Universität, Hochschule, Schule, Gymnasium, Institut, Akademie, University]
  agency.n.01: [Behörde, Amt, Bundesamt, Ministerium, Bundesministerium, Agentur, Nachrichtenagentur,
    Polizei, Regierung]
  assembly.n.04: [Parlament, Senat, Rat, Ausschuss, Kommission, Landtag]
  court.n.01: [Gerichtshof, Landgericht, Amtsgericht, Oberlandesgericht]
  military_unit.n.01: [Armee, Marine, Regiment, Bataillon, Brigade, Division, Flotte]
  dynasty.n.01: [Dynastie]
  tribe.n.01: [Volk]
  newspaper.n.01: [Zeitung, Tageszeitung, Tageblatt, Anzeiger, Rundschau]
  magazine.n.01: [Zeitschrift, Magazin]
  novel.n.01: [Roman]
  book.n.01: [Buch]
  poem.n.01: [Gedicht, Ballade]
  movie.n.01: [Film, Spielfilm]
  broadcast.n.02: [Serie, Fernsehserie, Sendung]
  song.n.01: [Lied, Song, Hymne]
  album.n.01: [Album]
  musical_composition.n.01: [Sinfonie, Oper, Operette, Sonate]
  program.n.07: [App, Software, Betriebssystem]
  award.n.02: [Preis, Auszeichnung, Medaille, Award]
  treaty.n.01: [Vertrag, Abkommen, Pakt]
  law.n.02: [Gesetz, Gesetzbuch, Verordnung, Richtlinie]
  language.n.01: [Sprache, Dialekt]
  war.n.01: [Krieg, Weltkrieg, Kreuzzug]
  battle.n.01: [Schlacht, Belagerung]
  revolution.n.02: [Revolution, Aufstand]
  election.n.01: [Wahl]
  tournament.n.01: [Meisterschaft, Weltmeisterschaft, Turnier, Pokal, Cup, League]
  social_event.n.01: [Festival, Festspiele, Messe]
  hurricane.n.01: [Hurrikan, Taifun, Orkan, Sturmtief]

linkers: [von, der, des, für]
articles: [der, die, das]
designators: [AG, GmbH, SE, KG, e.V., Inc., Ltd., Group, Gruppe, Holding, FC, 1. FC, SV, SC, VfB, VfL, TSV]
