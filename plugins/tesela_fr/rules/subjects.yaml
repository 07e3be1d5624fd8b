# The starter subjects, after the IPTC Media Topics (CC BY 4.0), with model-labelled seed words.
# Every pack has the same ids. The `domains` stage grows the seeds on the recipe's texts.
subjects:
  t1 Arts et spectacles:
    d1 Cinéma: film cinéma acteur actrice cinéaste réalisateur scénario Hollywood Oscar tournage
      Cannes César cinématographique documentaire
    d2 Télévision et radio: télévision télé téléviser épisode Netflix émission animateur
      téléspectateur radio podcast TF1 feuilleton téléréalité audiovisuel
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
    d9 Célébrités: célébrité star paparazzi tabloïd Kardashian vedette idylle glamour people
      starlette fan
    d10 Presse et journalisme: journalisme journaliste journal presse rédaction rédacteur magazine
      désinformation censure hebdomadaire média
  t2 Conflits, guerre et paix:
    d11 Guerre: guerre bataille troupe armée invasion offensive bombardement trêve rebelle soldat
      artillerie combat Gaza milice génocide
    d12 Terrorisme: terrorisme terroriste attentat bombe djihadiste Daech Qaïda otage kamikaze
      taliban explosif antiterroriste
    d13 Armées et armement: arme armement missile ogive frégate militaire Pentagone OTAN fusil
      munition pistolet calibre blindé balistique
  t3 Criminalité et justice:
    d14 Faits divers et police: police policier meurtre homicide suspect interpeller cambriolage
      poignarder fusillade enlèvement viol meurtrier agression gendarme tueur
    d15 Tribunaux et droit: tribunal juge procès verdict procureur avocat accusé condamner prison
      judiciaire juridique magistrat pénal cassation
    d16 Fraude et corruption: fraude corruption détournement blanchiment escroquerie arnaque
      corrompre frauduleux malversation fictif
    d17 Drogue et crime organisé: cocaïne cannabis marijuana fentanyl cartel mafia trafiquant
      stupéfiant drogue narcotrafic contrebande dealer
  t4 Catastrophes et accidents:
    d18 Catastrophes naturelles: séisme tsunami inondation éruption tremblement magnitude évacuer
      sinistré catastrophe épicentre avalanche crue
    d19 Accidents et incendies: accident crash collision déraillement pompier incendie blessé
      secours naufrage percuter épave écrasement
  t5 Économie et entreprises:
    d20 Économie: économie inflation récession PIB économiste économique déficit FMI monétaire
      croissance Insee conjoncture
    d21 Entreprises: entreprise bénéfice fusion rachat actionnaire PDG startup filiale
      multinationale faillite racheter entrepreneur firme
    d22 Marchés financiers: bourse boursier investisseur CAC Nasdaq dividende cotation trader
      placement investissement spéculation
    d23 Banque et finances personnelles: banque bancaire prêt crédit dette épargne emprunt
      emprunteur assurance mensualité hypothèque assureur
    d24 Cryptomonnaies: bitcoin cryptomonnaie crypto blockchain ethereum NFT Binance cryptoactif
      stablecoin
    d25 Logement et immobilier: logement loyer locataire bailleur immobilier appartement location
      HLM Airbnb bail locatif
    d26 Commerce et industrie: exportation importation douane douanier commerce usine industrie
      acier OMC minier tonne industriel exporter
    d27 Consommation: supermarché magasin consommateur promotion achat publicité marketing client
      Carrefour remboursement enseigne boutique
    d28 Énergie: pétrole OPEP baril gazoduc raffinerie électricité réacteur renouvelable éolien
      photovoltaïque charbon énergétique EDF pétrolier
    d29 Agriculture et pêche: agriculteur agriculture récolte blé bétail éleveur élevage engrais
      irrigation pêche agricole pesticide céréale
  t6 Éducation:
    d30 École: école enseignant élève lycée collège éducation scolaire baccalauréat examen
      instituteur enseignement lycéen
    d31 Université: université universitaire campus étudiant faculté master doctorat diplôme recteur
      thèse académique
  t7 Environnement et nature:
    d32 Changement climatique: climatique réchauffement climat carbone CO2 GIEC décarbonation serre
      méthane banquise
    d33 Pollution et protection de la nature: pollution déchet recyclage plastique polluant
      environnemental biodiversité déforestation écosystème écologique polluer
    d34 Animaux: espèce animal oiseau mammifère poisson insecte prédateur habitat faune reptile
      baleine femelle nid
    d35 Plantes: plante fleur feuille arbre arbuste graine botanique pétale champignon forêt pollen
      tige
  t8 Santé:
    d36 Maladies et traitements: maladie cancer symptôme traitement patient diagnostic thérapie
      tumeur diabète chirurgie médicament syndrome clinique douleur
    d37 Épidémies et vaccins: virus vaccin pandémie épidémie covid COVID-19 coronavirus contagion
      infection grippe confinement vaccination VIH rougeole
    d38 Système de santé: hôpital médecin infirmier infirmière soignant sanitaire pharmacie santé
      hospitalier soin médical
    d39 Santé mentale: anxiété dépression psychiatrique psychologue psychologique mental addiction
      autisme schizophrénie insomnie psychologie stress
    d40 Forme et nutrition: musculation fitness cardio yoga calorie nutrition vitamine obésité
      maigrir muscle étirement jogging diététique
  t9 Travail:
    d41 Emploi: emploi salarié employeur salaire chômage chômeur embauche licenciement télétravail
      employé recrutement CDI
    d42 Syndicats et grèves: syndicat grève syndical patronat gréviste CGT CFDT syndicaliste préavis
    d43 Retraites et aides sociales: retraite pension retraité allocation cotisation RSA pauvreté
      précarité
  t10 Mode de vie et loisirs:
    d44 Cuisine: recette cuisine cuire four sauce farine beurre oignon ail plat fromage restaurant
      poêle cuisson gastronomie pâte
    d45 Boissons: vin bière whisky cocktail brasserie vignoble café thé boisson cépage liqueur
    d46 Voyages et tourisme: touriste tourisme touristique hôtel vacance vacances plage croisière
      voyageur séjour hébergement bagage randonnée
    d47 Mode et beauté: vêtement robe couture couturier mannequin maquillage cosmétique parfum
      styliste jupe tissu chaussure
    d48 Maison et jardin: meuble jardinage jardin bricolage plomberie canapé décoration pelouse
      arroser potager compost électroménager robinet
    d49 Animaux de compagnie: chien chat chiot chaton vétérinaire canin croquette chenil félin
    d50 Jeux vidéo: gamer gameplay console PlayStation Xbox Nintendo multijoueur esport Minecraft
      Fortnite Sega Ubisoft vidéoludique
    d51 Jeux et passe-temps: échiquier poker puzzle dé casino loterie jouet pion Lego belote
      scrabble
    d52 Fêtes et traditions: Noël carnaval Halloween fête festivité célébration folklore réveillon
      Pâques
  t11 Politique:
    d53 Élections et partis: élection vote candidat électeur scrutin électoral candidature
      présidentiel référendum parti sondage suffrage
    d54 Gouvernement et parlement: gouvernement parlement ministre sénat député sénateur assemblée
      président constitution parlementaire maire décret amendement
    d55 Relations internationales: diplomate diplomatique ambassadeur ambassade traité sommet
      sanction ONU bilatéral diplomatie UE Brexit
    d56 Impôts et budget: impôt budget contribuable fiscal fiscalité taxe TVA budgétaire fisc
    d57 Manifestations et droits: manifestant manifestation émeute militant dissident répression
      Amnesty dictature mobilisation lacrymogène
  t12 Religion et croyances:
    d58 Christianisme: église chrétien Jésus Christ pape évêque catholique Bible évangile prêtre
      Vatican christianisme diocèse
    d59 Religions du monde: religion islam musulman Coran mosquée judaïsme rabbin synagogue
      bouddhisme hindouisme Bouddha religieux athée
    d60 Mythes et ésotérisme: mythologie mythe déesse Zeus divinité astrologie horoscope zodiaque
      sorcellerie tarot ovni
    d61 Philosophie: philosophie philosophe éthique métaphysique Kant Platon Aristote épistémologie
      philosophique
  t13 Sciences:
    d62 Espace et astronomie: planète galaxie orbite NASA télescope astronome spatial astronaute
      astéroïde fusée astronomie satellite SpaceX lunaire
    d63 Physique: physicien particule quantique électron relativité magnétique photon onde
      thermodynamique électromagnétique
    d64 Chimie: chimie chimique molécule acide oxyde hydrogène solvant chimiste catalyseur ion atome
    d65 Biologie: gène ADN cellule protéine génétique génome enzyme biologie bactérie chromosome
      neurone
    d66 Sciences de la Terre: géologie géologique fossile minéral tectonique sédiment dinosaure
      volcanique Jurassique paléontologue roche
    d67 Mathématiques: mathématique théorème équation algèbre géométrie mathématicien polynôme
      probabilité vectoriel
    d68 Recherche scientifique: scientifique chercheur laboratoire science CNRS Nobel expérimental
  t14 Technologie:
    d69 Logiciels: logiciel programmation Linux Windows programmeur compilateur Python Unix GitHub
      informatique fichier développeur interface
    d70 Ordinateurs et électronique: ordinateur processeur CPU microprocesseur puce Intel
      électronique USB Nvidia transistor clavier
    d71 Téléphones et appareils: smartphone iPhone Android téléphone tablette Samsung appli
      Bluetooth 5G écouteur téléphonie écran
    d72 Internet et réseaux sociaux: internet web Facebook Twitter Instagram TikTok YouTube Google
      influenceur influenceuse hashtag blog WhatsApp internaute
    d73 Intelligence artificielle: IA chatbot ChatGPT OpenAI LLM neuronal génératif robot robotique
      deepfake algorithme
    d74 Cybersécurité et vie privée: hacker malware rançongiciel hameçonnage cyberattaque
      chiffrement piratage cybersécurité RGPD pirater cryptographie
  t15 Société:
    d75 Famille et couple: parentalité mariage divorce crèche grossesse bébé maternité conjoint
      parental nourrisson
    d76 Migrations: immigré migrant réfugié asile immigration expulsion visa migratoire clandestin
    d77 Égalité et discriminations: racisme discrimination féminisme féministe gay LGBT transgenre
      égalité sexisme avortement homosexuel raciste
    d78 Langues: langue dialecte grammaire voyelle linguistique alphabet verbe prononciation
      consonne locuteur
  t16 Sport:
    d79 Football: football footballeur attaquant buteur FIFA UEFA ligue Mbappé PSG penalty
      entraîneur match
    d80 Basket-ball: basket basket-ball NBA basketteur rebond Lakers Euroligue
    d81 Tennis: tennis Wimbledon raquette ATP WTA Djokovic Nadal Roland-Garros
    d82 Baseball et cricket: baseball batteur MLB Yankees cricket softball
    d83 Rugby et football américain: rugby NFL quarterback touchdown mêlée XV rugbyman
    d84 Sports d'hiver: ski skieur patinage patineur snowboard slalom hockey biathlon
    d85 Athlétisme et Jeux olympiques: olympique athlète athlétisme marathon médaille JO nageur
      natation gymnastique triathlon paralympique
    d86 Cyclisme: cyclisme cycliste peloton vélo maillot coureur contre-la-montre
    d87 Sport automobile: rallye écurie F1 MotoGP Ferrari McLaren Verstappen Dakar
    d88 Sports de combat: boxe boxeur catch catcheur UFC judo judoka karaté escrime WWE
    d89 Autres sports: sport golf golfeur volley handball tournoi championnat régate sportif
  t17 Météo:
    d90 Météo et tempêtes: météo météorologique pluie tempête ouragan orage canicule averse rafale
      tornade cyclone sécheresse nuageux
  t18 Transports:
    d91 Voitures et motos: voiture automobile véhicule moto berline pneu frein Renault Tesla Peugeot
      autoroute conducteur automobiliste
    d92 Aviation: avion aéroport aérien Boeing Airbus aviation aéronautique aéronef décollage
    d93 Rail et transports en commun: ferroviaire train gare métro tramway locomotive autobus SNCF
      TGV RATP
    d94 Navires et ports: navire bateau port cargo ferry paquebot maritime portuaire armateur
  t19 Histoire:
    d95 Antiquité et archéologie: archéologie archéologue archéologique fouille Néolithique pharaon
      préhistorique romain civilisation antique
    d96 Monarchies et empires: roi empereur dynastie trône règne empire reine duc médiéval monarchie
      prince royaume
  t20 Lieux:
    d97 Villes et régions: commune habitant ville département canton agglomération province
      arrondissement
    d98 Fleuves, montagnes et mers: fleuve rivière montagne lac île affluent péninsule océan
      archipel désert
