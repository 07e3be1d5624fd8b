# The starter subjects, after the IPTC Media Topics (CC BY 4.0), with model-labelled seed words.
# Every pack has the same ids. The `domains` stage grows the seeds on the recipe's texts.
subjects:
  t1 Arts et spectacles:
    d1 Cinéma: film cinéma acteur actrice cinéaste réalisateur scénario Hollywood Oscar tournage
      Cannes César cinématographique documentaire
    d2 Télévision et radio: télévision télé téléviser épisode Netflix émission animateur
      téléspectateur radio podcast TF1 feuilleton téléréalité audiovisuel série
    d3 Musique: musique chanson album chanteur chanteuse concert guitare rock pop jazz rappeur
      orchestre compositeur symphonie opéra Spotify piano musicien Eurovision
    d4 Littérature: roman romancier poème poète poésie littérature littéraire écrivain auteur livre
      éditeur recueil Goncourt librairie
    d5 Arts plastiques: peinture peintre sculpture sculpteur musée galerie exposition tableau
      portrait photographe art fresque Picasso Louvre
    d6 Théâtre et danse: théâtre théâtral dramaturge ballet danse danseur chorégraphe humoriste
      cirque spectacle comédie Molière
    d7 Architecture: architecture architecte façade cathédrale château monument gothique baroque
      coupole édifice voûte nef
    d8 Bande dessinée et animation: BD manga anime dessinateur superhéros Marvel Batman cosplay
      Astérix Tintin Pixar dessiné
    d9 Célébrités: célébrité star paparazzi tabloïd Kardashian vedette idylle glamour starlette fan
    d10 Presse et journalisme: journalisme journaliste journal presse rédaction rédacteur magazine
      désinformation censure hebdomadaire média
  t2 Conflits, guerre et paix:
    d11 Guerre: guerre bataille troupe armée invasion offensive bombardement trêve rebelle soldat
      artillerie combat Gaza milice génocide massacre israélien palestinien Hamas Hezbollah
    d12 Terrorisme: terrorisme terroriste attentat bombe djihadiste Daech Qaïda otage kamikaze
      taliban explosif antiterroriste
    d13 Armées et armement: arme armement missile ogive frégate militaire Pentagone OTAN blindé
      balistique
    d14 Armes à feu: pistolet fusil carabine revolver munition calibre cartouche
  t3 Criminalité et justice:
    d15 Faits divers et police: police policier meurtre homicide suspect interpeller cambriolage
      poignarder fusillade enlèvement viol meurtrier agression gendarme tueur crime agresseur
    d16 Tribunaux et droit: tribunal juge procès verdict procureur avocat accusé condamner prison
      judiciaire juridique magistrat pénal cassation
    d17 Fraude et corruption: fraude corruption détournement blanchiment escroquerie arnaque
      corrompre frauduleux malversation fictif
    d18 Drogue et crime organisé: cocaïne cannabis marijuana fentanyl cartel mafia trafiquant
      stupéfiant drogue narcotrafic contrebande dealer
  t4 Catastrophes et accidents:
    d19 Catastrophes naturelles: séisme tsunami inondation éruption tremblement magnitude évacuer
      sinistré catastrophe épicentre avalanche crue
    d20 Accidents et incendies: accident crash collision déraillement pompier incendie blessé
      secours naufrage percuter épave écrasement
  t5 Économie et entreprises:
    d21 Économie: économie inflation récession PIB économiste économique déficit FMI monétaire
      croissance Insee conjoncture
    d22 Entreprises: entreprise bénéfice fusion rachat actionnaire PDG startup filiale
      multinationale faillite racheter entrepreneur firme
    d23 Marchés financiers: bourse boursier investisseur CAC Nasdaq dividende cotation trader
      placement investissement spéculation
    d24 Banque et finances personnelles: banque bancaire prêt crédit dette épargne emprunt
      emprunteur assurance mensualité hypothèque assureur
    d25 Cryptomonnaies: bitcoin cryptomonnaie crypto blockchain ethereum NFT Binance cryptoactif
      stablecoin jeton portefeuille
    d26 Logement et immobilier: logement loyer locataire bailleur immobilier appartement location
      HLM Airbnb bail locatif
    d27 Commerce et industrie: exportation importation douane douanier commerce usine industrie
      acier OMC minier tonne industriel exporter
    d28 Consommation: supermarché magasin consommateur promotion achat publicité marketing client
      Carrefour remboursement enseigne boutique acheter solde
    d29 Énergie: pétrole OPEP baril gazoduc raffinerie électricité réacteur renouvelable éolien
      photovoltaïque charbon énergétique EDF pétrolier
    d30 Agriculture et pêche: agriculteur agriculture récolte blé bétail éleveur élevage engrais
      irrigation pêche agricole pesticide céréale
  t6 Éducation:
    d31 École: école enseignant élève lycée collège éducation scolaire baccalauréat examen
      instituteur enseignement lycéen
    d32 Université: université universitaire campus étudiant faculté master doctorat diplôme recteur
      thèse académique
  t7 Environnement et nature:
    d33 Changement climatique: climatique réchauffement climat carbone CO2 GIEC décarbonation serre
      méthane banquise
    d34 Pollution et protection de la nature: pollution déchet recyclage plastique polluant
      environnemental biodiversité déforestation écosystème écologique polluer
    d35 Animaux: espèce animal oiseau mammifère poisson insecte prédateur habitat faune reptile
      baleine femelle nid
    d36 Plantes: plante fleur feuille arbre arbuste graine botanique pétale champignon forêt pollen
      tige
  t8 Santé:
    d37 Maladies et traitements: maladie cancer symptôme traitement patient diagnostic thérapie
      tumeur diabète chirurgie médicament syndrome clinique douleur médecine cardiaque allergie
      infarctus
    d38 Épidémies et vaccins: virus vaccin pandémie épidémie covid COVID-19 coronavirus contagion
      infection grippe confinement vaccination VIH rougeole
    d39 Système de santé: hôpital médecin infirmier infirmière soignant sanitaire pharmacie santé
      hospitalier soin médical
    d40 Santé mentale: anxiété dépression psychiatrique psychologue psychologique mental addiction
      autisme schizophrénie insomnie psychologie stress
    d41 Forme et nutrition: musculation fitness cardio yoga calorie nutrition vitamine obésité
      maigrir muscle étirement jogging diététique
  t9 Travail:
    d42 Emploi: emploi salarié employeur salaire chômage chômeur embauche licenciement télétravail
      employé recrutement CDI
    d43 Syndicats et grèves: syndicat grève syndical patronat gréviste CGT CFDT syndicaliste préavis
    d44 Retraites et aides sociales: retraite pension retraité allocation cotisation RSA pauvreté
      précarité
  t10 Mode de vie et loisirs:
    d45 Cuisine: recette cuisine cuire four sauce farine beurre oignon ail plat fromage restaurant
      poêle cuisson gastronomie pâte œuf sucre chocolat gâteau cuillère ingrédient salade pain
    d46 Boissons: vin bière whisky cocktail brasserie vignoble café thé boisson cépage liqueur
    d47 Voyages et tourisme: touriste tourisme touristique hôtel vacance vacances plage croisière
      voyageur séjour hébergement bagage randonnée
    d48 Mode et beauté: vêtement robe couture couturier mannequin maquillage cosmétique parfum
      styliste jupe tissu chaussure
    d49 Maison et jardin: meuble jardinage jardin bricolage plomberie canapé décoration pelouse
      arroser potager compost électroménager robinet
    d50 Animaux de compagnie: chien chat chiot chaton vétérinaire canin croquette chenil félin
    d51 Jeux vidéo: gamer gameplay console PlayStation Xbox Nintendo multijoueur esport Minecraft
      Fortnite Sega Ubisoft vidéoludique
    d52 Jeux et passe-temps: échiquier poker puzzle dé casino loterie jouet pion Lego belote
      scrabble
    d53 Fêtes et traditions: Noël carnaval Halloween fête festivité célébration folklore réveillon
      Pâques
  t11 Politique:
    d54 Élections et partis: élection vote candidat électeur scrutin électoral candidature
      présidentiel référendum parti sondage suffrage politique opposition coalition gauche campagne
      socialiste républicain primaire
    d55 Gouvernement et parlement: gouvernement parlement ministre sénat député sénateur assemblée
      président constitution parlementaire maire décret amendement Macron Élysée Matignon réforme
      ministère
    d56 Relations internationales: diplomate diplomatique ambassadeur ambassade traité sommet
      sanction ONU bilatéral diplomatie UE Brexit
    d57 Impôts et budget: impôt budget contribuable fiscal fiscalité taxe TVA budgétaire fisc
    d58 Manifestations et droits: manifestant manifestation émeute militant dissident répression
      Amnesty dictature mobilisation lacrymogène
  t12 Religion et croyances:
    d59 Christianisme: église chrétien Jésus Christ pape évêque catholique Bible évangile prêtre
      Vatican christianisme diocèse foi péché prière paroisse archevêque messe biblique
    d60 Religions du monde: religion judaïsme rabbin synagogue bouddhisme hindouisme Bouddha
      religieux athée
    d61 Islam: islam musulman Coran mosquée islamique ramadan imam Allah Mahomet
    d62 Mythes et ésotérisme: mythologie mythe déesse Zeus divinité astrologie horoscope zodiaque
      sorcellerie tarot ovni
    d63 Philosophie: philosophie philosophe éthique métaphysique Kant Platon Aristote épistémologie
      philosophique
  t13 Sciences:
    d64 Espace et astronomie: planète galaxie orbite NASA télescope astronome spatial astronaute
      astéroïde fusée astronomie satellite SpaceX lunaire lune comète sonde étoile
    d65 Physique: physicien particule quantique électron relativité magnétique photon onde
      thermodynamique électromagnétique
    d66 Chimie: chimie chimique molécule acide oxyde hydrogène solvant chimiste catalyseur ion atome
    d67 Biologie: gène ADN cellule protéine génétique génome enzyme biologie bactérie chromosome
      neurone
    d68 Sciences de la Terre: géologie géologique fossile minéral tectonique sédiment dinosaure
      volcanique Jurassique paléontologue roche
    d69 Mathématiques: mathématique théorème équation algèbre géométrie mathématicien polynôme
      probabilité vectoriel
    d70 Recherche scientifique: scientifique chercheur laboratoire science CNRS Nobel expérimental
      étude découverte
  t14 Technologie:
    d71 Logiciels et programmation: logiciel programmation programmeur compilateur Python Unix
      GitHub informatique fichier développeur interface code compiler serveur déboguer API
      JavaScript Java bogue script
    d72 Systèmes d'exploitation: Windows Microsoft Linux Ubuntu macOS Debian installateur redémarrer
      désinstaller répertoire partition
    d73 Ordinateurs: ordinateur processeur CPU microprocesseur puce Intel USB Nvidia clavier PC Mac
      RAM SSD modem imprimante BIOS
    d74 Électronique: voltage condensateur transistor amplificateur électronique câble diode volt
      Arduino semi-conducteur
    d75 Image numérique: pixel JPEG GIF Photoshop 3D graphique infographie OpenGL PNG
    d76 Téléphones et appareils: smartphone iPhone Android téléphone tablette Samsung appli
      Bluetooth 5G écouteur téléphonie écran
    d77 Internet et réseaux sociaux: internet web Facebook Twitter Instagram TikTok YouTube Google
      influenceur influenceuse hashtag blog WhatsApp internaute
    d78 Intelligence artificielle: IA chatbot ChatGPT OpenAI LLM neuronal génératif robot robotique
      deepfake algorithme
    d79 Cybersécurité et vie privée: hacker malware rançongiciel hameçonnage cyberattaque
      chiffrement piratage cybersécurité RGPD pirater cryptographie déchiffrer espionnage
      cybercriminel
  t15 Société:
    d80 Famille et couple: parentalité mariage divorce crèche grossesse bébé maternité conjoint
      parental nourrisson
    d81 Migrations: immigré migrant réfugié asile immigration expulsion visa migratoire clandestin
    d82 Égalité et discriminations: racisme discrimination féminisme féministe gay LGBT transgenre
      égalité sexisme avortement homosexuel raciste
    d83 Langues: langue dialecte grammaire voyelle linguistique alphabet verbe prononciation
      consonne locuteur
  t16 Sport:
    d84 Football: football footballeur attaquant buteur FIFA UEFA ligue Mbappé PSG penalty
      entraîneur match joueur club ballon arbitre stade supporter Ronaldo
    d85 Basket-ball: basket basket-ball NBA basketteur rebond Lakers Euroligue
    d86 Tennis: tennis Wimbledon raquette ATP WTA Djokovic Nadal Roland-Garros
    d87 Baseball et cricket: baseball batteur MLB Yankees cricket softball lanceur
    d88 Rugby et football américain: rugby NFL quarterback touchdown mêlée XV rugbyman
    d89 Sports d'hiver: ski skieur patinage patineur snowboard slalom biathlon
    d90 Hockey sur glace: hockey LNH hockeyeur rondelle palet
    d91 Athlétisme et Jeux olympiques: olympique athlète athlétisme marathon médaille JO nageur
      natation gymnastique triathlon paralympique
    d92 Cyclisme: cyclisme cycliste peloton vélo maillot coureur contre-la-montre
    d93 Sport automobile: rallye écurie F1 MotoGP Ferrari McLaren Verstappen Dakar
    d94 Sports de combat: boxe boxeur catch catcheur UFC judo judoka karaté escrime WWE
    d95 Autres sports: sport golf golfeur volley handball tournoi championnat régate sportif joueur
      compétition champion
  t17 Météo:
    d96 Météo et tempêtes: météo météorologique pluie tempête ouragan orage canicule averse rafale
      tornade cyclone sécheresse nuageux
  t18 Transports:
    d97 Voitures: voiture automobile véhicule berline pneu frein Renault Tesla Peugeot autoroute
      conducteur automobiliste moteur Citroën diesel volant concessionnaire
    d98 Motos: moto motard motocyclette scooter cyclomoteur Harley Yamaha Kawasaki Ducati
    d99 Aviation: avion aéroport aérien Boeing Airbus aviation aéronautique aéronef décollage
    d100 Rail et transports en commun: ferroviaire train gare métro tramway locomotive autobus SNCF
      TGV RATP
    d101 Navires et ports: navire bateau port cargo ferry paquebot maritime portuaire armateur
  t19 Histoire:
    d102 Antiquité et archéologie: archéologie archéologue archéologique fouille Néolithique pharaon
      préhistorique romain civilisation antique
    d103 Monarchies et empires: roi empereur dynastie trône règne empire reine duc médiéval
      monarchie prince royaume
  t20 Lieux:
    d104 Villes et régions: commune habitant ville département canton agglomération province
      arrondissement
    d105 Fleuves, montagnes et mers: fleuve rivière montagne lac île affluent péninsule océan
      archipel désert
