# How each kind of name is used, with _ in its place. The sentences are model-labelled.

frames:
  person:
    - Bonjour _, j'espère que tu vas bien.
    - Salut _, tu viens ce soir ?
    - Chère _, merci pour ta lettre.
    - Bonsoir _.
    - _ enverra le compte rendu vendredi.
    - Demande à _ pour le planning.
    - _ sourit et secoua la tête.
    - J'ai déjeuné avec _ hier.
    - Merci, _, tu m'as bien aidé.
    - _ est né dans un petit village.
    - Mon amie _ se marie en juin.
    - _ a inscrit un doublé en seconde période.
    - _ a annoncé à la presse qu'il démissionnait.
    - Nous avons demandé à _ de garder les enfants.
    - _ a écrit ce roman en exil.
    - _ a été arrêté lundi.
    - _ incarne le détective.
    - J'ai voté pour _ la dernière fois.
    - _ a peint ce portrait.
    - Tu as appelé _ ?
    - _ a remporté son troisième titre.
    - _ a chanté devant des milliers de fans.
  firm:
    - _ a gagné trois pour cent à l'ouverture.
    - Les investisseurs ont cédé leur participation dans _.
    - _ a annoncé des bénéfices record.
    - L'action _ a chuté en Bourse.
    - _ va supprimer mille emplois.
    - Elle travaille chez _ comme ingénieure.
    - _ a dévoilé un nouveau téléphone.
    - _ a racheté son concurrent pour deux milliards.
    - _ rappelle des milliers de voitures.
    - Le régulateur a infligé une amende à _.
    - _ a déposé le bilan.
    - _ augmente encore ses tarifs.
    - Je l'ai commandé chez _ la semaine dernière.
    - _ a ouvert trois magasins.
    - _ a annulé des centaines de vols.
    - _ va construire une usine.
    - _ a livré le colis en retard.
    - _ vend des meubles en ligne.
    - Le PDG de _ a démissionné.
    - _ fabrique des puces.
    - _ lancera son offre au printemps.
    - Je fais mes courses chez _.
  team:
    - _ a battu son rival 3-1 samedi.
    - Il a signé au _ cet été.
    - _ est relégué en deuxième division.
    - Le _ a remporté le championnat.
    - _ a limogé son entraîneur.
    - Elle joue au _ comme milieu de terrain.
    - La _ a perdu la finale aux tirs au but.
    - _ a fait match nul à domicile.
    - _ s'est imposé sur la pelouse du leader.
    - La _ s'est qualifiée pour les demi-finales.
    - Ils affrontent _ dimanche en coupe.
    - _ est en tête du classement.
    - Il a marqué contre _ dans le derby.
    - _ a renversé le match.
    - Je supporte le _ depuis l'enfance.
    - Le _ a éliminé le tenant du titre.
    - _ s'est incliné à domicile.
    - La _ a gagné la coupe du monde.
    - Les _ ont gagné après prolongation.
    - _ reçoit le leader ce soir.
  band:
    - _ sortent leur troisième album.
    - Les _ sont en tournée.
    - Nous avons vu les _ en concert.
    - Le batteur a quitté _ en mai.
    - _ se sont séparés après deux disques.
    - C'est le chanteur de _.
    - Les _ ont joué au festival.
    - Le guitariste de _ est mort.
  institution:
    - Le _ a obtenu quarante sièges.
    - La _ a publié de nouvelles recommandations.
    - Elle a étudié le droit à la _.
    - La _ appelle à la grève.
    - La _ a relevé ses taux.
    - _ a revendiqué l'attentat.
    - Le _ a voté contre le budget.
    - La _ a ouvert une enquête.
  town:
    - Nous avons déménagé à _ l'an dernier.
    - Les loyers à _ ne cessent de grimper.
    - Le train pour _ avait du retard.
    - J'ai grandi à _.
    - Le maire de _ a démissionné.
    - Nous avons passé un week-end à _.
    - Les rues de _ étaient vides.
    - L'avion a atterri à _ à midi.
  country:
    - Le _ est frontalier de trois pays.
    - Le roi du _ est arrivé.
    - La _ exporte du pétrole et du gaz.
    - Ils ont émigré en _.
    - Le _ a proclamé son indépendance.
  water:
    - La _ est sortie de son lit.
    - Nous avons navigué sur le _.
    - La _ se jette dans la mer.
    - Ils ont traversé la _ à la nage.
    - Il pêche dans la _.
    - Le pont enjambe le _.
    - Le village est au bord de la _.
    - La crue du _ a inondé la vallée.
    - Nous avons descendu la _ en canoë.
    - Les eaux du _ sont polluées.
    - Le débit de la _ a baissé.
    - Le _ prend sa source en montagne.
    - On s'est baignés dans la _.
  landform:
    - Ils ont gravi le _ en hiver.
    - Le sommet du _ était dans les nuages.
    - Le _ est entré en éruption.
    - Nous avons traversé les _ à pied.
    - La lave du _ a atteint la mer.
    - Ils sont partis skier dans les _.
    - La neige couvre les pentes du _.
    - Les alpinistes ont réussi l'ascension du _.
  star:
    - La sonde est en orbite autour de _.
    - Un robot s'est posé sur _.
    - _ a deux lunes.
    - _ brille dans le ciel nocturne.
    - Le télescope a observé _.
    - _ tourne autour du soleil.
  building:
    - Nous avons dormi au _ deux nuits.
    - Les touristes font la queue devant le _.
    - Le toit du _ s'est effondré.
    - La _ a été bâtie en pierre puis restaurée.
    - Le match se jouera au _.
    - Le tableau est exposé au _.
    - Nous avons visité le _ et ses jardins.
    - Nous avons dîné au _.
  street:
    - Tournez à gauche sur la _.
    - Il y a des bouchons sur la _.
    - La boutique est rue _.
    - Un camion s'est renversé sur la _.
  software:
    - J'ai téléchargé _ sur mon téléphone.
    - Installe _ et redémarre l'ordinateur.
    - _ plante depuis la mise à jour.
    - Envoie-moi un message sur _.
    - Nous utilisons _ pour les visioconférences.
    - Ouvre le fichier avec _.
    - J'ai demandé à _ de générer un résumé.
    - Le script est écrit en _.
    - Elle a désinstallé _ pour économiser la batterie.
    - La dernière version de _ corrige le bug.
    - Mon portable tourne sous _.
    - J'ai retouché la photo avec _.
    - Les enfants jouent à _ sur la console.
    - Mettez _ à jour avant de vous connecter.
    - _ génère du texte et des images.
    - L'application _ mesure le sommeil.
    - J'ai fait le tableau dans _.
    - On s'appelle par _.
    - Vous pouvez télécharger _ gratuitement.
    - Il a appris à programmer en _.
  website:
    - Elle a publié la vidéo sur _.
    - Il a un million d'abonnés sur _.
    - La vidéo est devenue virale sur _.
    - J'ai supprimé mon compte _.
    - Cherche sur _.
    - Nous avons regardé la série sur _.
    - Suivez-nous sur _.
    - J'ai passé la nuit à scroller sur _.
    - L'album est en écoute sur _.
    - Il a posté les photos sur _.
    - J'ai réservé la chambre sur _.
    - J'ai vu une annonce sur _.
  device:
    - J'ai fait tomber mon _ et l'écran est cassé.
    - La batterie de mon _ est à plat.
    - Elle a acheté le nouveau _.
    - Branche le _ sur le chargeur.
    - J'ai pris la photo avec mon _.
    - Il a allumé sa _.
    - Mon _ ne charge plus.
    - Le _ a un meilleur appareil photo.
    - Connecte la _ à la télévision.
    - J'ai oublié mon _ dans le bus.
    - On lui a volé son _.
    - Je lis des livres sur ma _.
  car:
    - Il conduit une vieille _.
    - Elle a garé sa _ devant la porte.
    - La _ est tombée en panne sur l'autoroute.
    - Nous avons loué une _ à l'aéroport.
    - Il a encastré sa _ dans un arbre.
    - Une _ rouge nous a doublés.
    - Ils sont montés dans la _ et ont démarré.
    - Ma _ a besoin de pneus neufs.
    - Elle était au volant d'une _.
    - Il roule en _.
  ship:
    - Le _ a coulé dans une tempête.
    - Le _ a appareillé à l'aube.
    - Ils étaient à bord du _.
    - Le _ s'est échoué sur la côte.
    - Le _ a accosté au port.
    - On a retrouvé l'épave du _.
    - L'équipage du _ a été secouru.
    - Le _ a fait naufrage.
  aircraft:
    - Le _ a décollé à midi.
    - Il pilotait un _.
    - Le _ a atterri en urgence.
    - Un _ a été abattu.
    - _ a décollé du pas de tir.
    - La compagnie a commandé dix _.
  drug:
    - Le médecin lui a prescrit du _ contre la douleur.
    - Elle prend du _ deux fois par jour.
    - Prenez 20 mg de _ au repas.
    - Le _ peut provoquer des nausées et des vertiges.
    - Il a été traité par _.
    - Les effets secondaires du _ sont légers.
    - Elle a maigri sous _.
    - Les patients ont reçu du _ ou un placebo.
    - L'infirmière lui a injecté du _.
    - Le _ fait baisser la tension.
    - J'ai pris un _ pour mon mal de tête.
    - Il a arrêté de prendre du _.
    - _ est autorisé pour traiter le diabète.
    - Une dose de _ a fait tomber la fièvre.
    - La pharmacie n'a plus de _.
    - Ne mélangez pas le _ et l'alcool.
  food:
    - Il a commandé un _ avec des glaçons.
    - Elle a bu un verre de _.
    - Étale du _ sur la tartine.
    - Nous avons ouvert une bouteille de _.
    - J'ai mangé un _ au dessert.
    - Râpez le _ sur les pâtes.
    - Il a acheté une canette de _.
  artifact:
    - Elle portait ses nouvelles _.
    - La _ a été volée au musée.
    - Les enfants ont construit un château en _.
    - Il a lacé ses _.
    - La _ est peinte à l'huile sur toile.
  film:
    - Nous avons vu _ au cinéma.
    - Elle a joué dans _.
    - _ a reçu le prix du meilleur film.
    - Il a réalisé _ à trente ans.
    - _ est en tête du box-office.
    - La suite de _ sort en juin.
    - Tu as déjà vu _ ?
    - La bande-annonce de _ est sortie.
    - _ a été tourné dans le désert.
    - Hier soir on a regardé _.
    - _ sort en salles mercredi.
  programme:
    - La nouvelle saison de _ commence ce soir.
    - J'ai dévoré tous les épisodes de _.
    - Le dernier épisode de _ était triste.
    - _ est diffusé le dimanche.
    - Elle présente _ à la télévision.
    - _ a été annulée après deux saisons.
    - Je regarde encore _.
  book:
    - Je suis en train de lire _.
    - Elle a écrit _ en un an.
    - _ a été traduit en quarante langues.
    - Le premier chapitre de _ est lent.
    - L'auteur de _ est mort.
    - J'ai relu _ cet été.
    - Il m'a prêté son exemplaire de _.
  music:
    - Ils ont chanté _ en rappel.
    - _ est numéro un des ventes de disques.
    - J'écoute _ en boucle.
    - L'orchestre a interprété _.
    - Le refrain de _ reste en tête.
    - Il a composé _ pour piano.
  periodical:
    - Je l'ai lu dans le _.
    - Elle tient une chronique dans _.
    - L'étude a été publiée dans _.
    - Cela a fait la une de _.
  law:
    - La _ a été promulguée.
    - Ils ont ratifié le _.
    - Le _ est entré en vigueur en mai.
    - Cela enfreint le _.
    - La _ a été abrogée.
  award:
    - On lui a décerné le _.
    - Il a été nommé aux _.
    - Le film a reçu un _ du meilleur acteur.
    - Le _ a été attribué à une jeune poétesse.
  contest:
    - Elle a remporté _ en trois sets.
    - Ils se sont qualifiés pour la _.
    - La finale de _ a lieu dimanche.
    - Il a été éliminé au premier tour de _.
    - La ville accueillera les _.
    - Il a couru le _ et gagné deux étapes.
    - Elle a participé aux _.
  event:
    - Nous avons acheté des billets pour le _.
    - Le _ a lieu chaque été.
    - Des milliers de gens ont assisté au _ cette année.
    - Le _ a été reporté à cause de la pluie.
    - Ils ont joué aux _ l'été dernier.
    - Le téléphone a été présenté au _.
  act:
    - Il a combattu pendant la _.
    - Des millions sont morts durant la _.
    - La _ a éclaté au printemps.
    - Ils ont voté pour le _ au référendum.
    - Le commerce a chuté depuis le _.
  time:
    - Nous fêtons _ en famille.
    - Les magasins ferment pour la _.
    - Ils jeûnent pendant le _.
    - Que fais-tu pour les vacances de _ ?
    - J'ai eu un vélo pour _.
  storm:
    - _ a touché terre dans la nuit.
    - _ a apporté des vents violents et de fortes pluies.
    - L'ouragan _ a ravagé la côte.
    - La tempête _ a privé des foyers de courant.
  illness:
    - On lui a diagnostiqué un _.
    - Elle a attrapé le _ cet hiver.
    - Les symptômes du _ comprennent la fièvre.
    - Il est mort du _.
    - Ils ont été testés positifs au _.
    - On ne guérit pas de _.
    - Une épidémie de _ a frappé la région.
    - On vaccine les enfants contre le _.
    - Elle souffre de _.
    - Le _ se transmet par les moustiques.
    - Les cas de _ augmentent.
    - Il est atteint de _.
    - Des milliers ont été infectés par le _.
  animal:
    - Mon chien _ aboie la nuit.
    - _ remua la queue et aboya.
    - Notre chatte _ ronronnait.
    - Elle sella _ et partit au galop.
