# What the French analyser learns beyond its teacher; model-labelled. See docs/analyser.md.

words:
  INTJ: [ah, aah, ahh, oh, ohh, eh, hé, ho, euh, heu, euhm, hum, hmm, hm, mh, mmh, mmm, bah, beh, hein, ouais,
    ouah, waouh, wow, ouf, aïe, oups, pff, pfff, bof, zut, chut, hélas, holà, hop, ohé, oula, oulah, coucou,
    ok, okay, lol, mdr, ptdr, haha, hahaha, hihi, parbleu, morbleu, pardi, ô, youpi, beurk, bref, nan, wesh]
  PRON Number=Sing|Person=2|PronType=Prs: [tu, toi, te, "t'", -tu, -toi, toi-même]
  PRON Number=Sing|Person=1|PronType=Prs: [je, "j'", -je, -moi, moi-même]
  PRON Number=Plur|Person=2|PronType=Prs: [vous, -vous, vous-même, vous-mêmes]
  PRON Number=Plur|Person=1|PronType=Prs: [-nous, nous-mêmes]
  PRON Person=3|PronType=Prs: [-il, -elle, -ils, -elles, -on, -lui, -leur, -le, -la, -les, -y, -en, -t]
  PRON Number=Sing|Person=3|PronType=Dem: [ça, -ce]
  DET Number=Plur|Poss=Yes: [tes, vos]
  DET Number=Sing|Poss=Yes: [ta, votre]
  ADV: [-là, -ci, là-bas, là-haut, là-dedans, là-dessus, peut-être, "aujourd'hui", tjrs, bcp, stp, svp]

conjugation:
  endings:
    er: ["*e *es *e ons ez *ent", ais ais ait ions iez aient, erai eras era erons erez eront,
      erais erais erait erions eriez eraient, "- - a âmes - èrent", "! - *e - ons ez -"]
    ir: [is is it issons issez issent, issais issais issait issions issiez issaient,
      irai iras ira irons irez iront, "! - is - issons issez -"]
    dre: [ds ds d dons dez dent, dais dais dait dions diez daient, drai dras dra drons drez dront, "! - ds - dons dez -"]
    indre: [ins ins int ignons ignez ignent, ignais ignais ignait ignions igniez ignaient, "! - ins - ignons ignez -"]
    rendre: [rends rends rend renons renez rennent, renais renais renait renions reniez renaient,
      rendrai rendras rendra rendrons rendrez rendront, "! - rends - renons renez -"]
    ttre: [ts ts t ttons ttez ttent, ttais ttais ttait ttions ttiez ttaient, ttrai ttras ttra ttrons ttrez ttront,
      "! - ts - ttons ttez -"]
    uire: [uis uis uit uisons uisez uisent, uisais uisais uisait uisions uisiez uisaient, "! - uis - uisons uisez -"]
    rire: [ris ris rit rivons rivez rivent, rivais rivais rivait rivions riviez rivaient, "! - ris - rivons rivez -"]
    aître: [ais ais aît aissons aissez aissent, aissais aissais aissait aissions aissiez aissaient]
    enir: [iens iens ient enons enez iennent, enais enais enait enions eniez enaient,
      iendrai iendras iendra iendrons iendrez iendront, "! - iens - enons enez -"]
    vrir: [vre vres vre vrons vrez vrent, vrais vrais vrait vrions vriez vraient, "! - vre - vrons vrez -"]
    frir: [fre fres fre frons frez frent, frais frais frait frions friez fraient, "! - fre - frons frez -"]
    ourir: [ours ours ourt ourons ourez ourent, ourais ourais ourait ourions ouriez ouraient]
    cevoir: [çois çois çoit cevons cevez çoivent, cevais cevais cevait cevions ceviez cevaient]
    oir: []
  stems:
    '^(.*)[eé]([^aeiouéè]{1,2})er$': \1è\2
    '^(.*e)([lt])er$': \1\2\2
    '^(.*[aou])yer$': \1i
  spellings:
    'c\+(?=[aâo])': ç
    'g\+(?=[aâo])': ge
  irregular:
    être: [suis es est sommes êtes sont, étais étais était étions étiez étaient, serai seras sera serons serez seront,
      serais serais serait serions seriez seraient, "! - sois - soyons soyez -"]
    avoir: [ai as a avons avez ont, avais avais avait avions aviez avaient, aurai auras aura aurons aurez auront,
      aurais aurais aurait aurions auriez auraient]
    aller: [vais vas va allons allez vont, allais allais allait allions alliez allaient, irai iras ira irons irez iront,
      "! - va - allons allez -"]
    faire: [fais fais fait faisons faites font, faisais faisais faisait faisions faisiez faisaient,
      ferai feras fera ferons ferez feront, "! - fais - faisons faites -"]
    dire: [dis dis dit disons dites disent, disais disais disait disions disiez disaient, "! - dis - disons dites -"]
    voir: [vois vois voit voyons voyez voient, voyais voyais voyait voyions voyiez voyaient,
      verrai verras verra verrons verrez verront]
    savoir: [sais sais sait savons savez savent, savais savais savait savions saviez savaient,
      saurai sauras saura saurons saurez sauront]
    pouvoir: [peux peux peut pouvons pouvez peuvent, pourrai pourras pourra pourrons pourrez pourront,
      pourrais pourrais pourrait pourrions pourriez pourraient]
    vouloir: [veux veux veut voulons voulez veulent, voulais voulais voulait voulions vouliez voulaient,
      voudrais voudrais voudrait voudrions voudriez voudraient, "! - - - - veuillez -"]
    devoir: [dois dois doit devons devez doivent, devrais devrais devrait devrions devriez devraient]
    croire: [crois crois croit croyons croyez croient, croyais croyais croyait croyions croyiez croyaient]
    boire: [bois bois boit buvons buvez boivent, buvais buvais buvait buvions buviez buvaient, "! - bois - buvons buvez -"]
    lire: [lis lis lit lisons lisez lisent, lisais lisais lisait lisions lisiez lisaient, "! - lis - lisons lisez -"]
    venir: [viens viens vient venons venez viennent, viendrai viendras viendra viendrons viendrez viendront,
      "! - viens - venons venez -"]
    tenir: [tiens tiens tient tenons tenez tiennent, "! - tiens - tenons tenez -"]
    prendre: [prends prends prend prenons prenez prennent, prenais prenais prenait prenions preniez prenaient,
      prendrai prendras prendra prendrons prendrez prendront, "! - prends - prenons prenez -"]
    rendre: [rends rends rend rendons rendez rendent, "! - rends - rendons rendez -"]
    cuire: [cuis cuis cuit cuisons cuisez cuisent, "! - cuis - cuisons cuisez -"]
    coudre: [couds couds coud cousons cousez cousent, cousais cousais cousait cousions cousiez cousaient]
    partir: [pars pars part partons partez partent, partais partais partait partions partiez partaient]
    sortir: [sors sors sort sortons sortez sortent, "! - sors - sortons sortez -"]
    sentir: [sens sens sent sentons sentez sentent]
    servir: [sers sers sert servons servez servent, "! - sers - servons servez -"]
    dormir: [dors dors dort dormons dormez dorment]
    suivre: ["- - suit suivons suivez suivent", "! - - - suivons suivez -"]
    vivre: [vis vis vit vivons vivez vivent]
  verbs: [ajouter, allumer, appuyer, arroser, assaisonner, balayer, battre, beurrer, brancher, broder, brosser,
    casser, chauffer, cliquer, cocher, coller, copier, couper, couvrir, cuisiner, découper, déjeuner, dîner,
    dorer, écraser, égoutter, émincer, enfourner, éplucher, étaler, éteindre, fariner, fermer, fondre, fouetter,
    frotter, garer, garnir, goûter, griller, hacher, imprimer, incorporer, installer, laisser, laver, manger,
    mélanger, mijoter, mixer, nager, napper, planter, plier, poivrer, poncer, préchauffer, presser, ranger, râper,
    remplir, remuer, repasser, réserver, retirer, rincer, saler, saupoudrer, sucrer, tailler, taper, télécharger,
    tondre, tremper, tricoter, verser, vider, visser]
  changing: [acheter, enlever, essuyer, nettoyer, peler, peser, promener, sécher, semer, soulever]
  telling: [ez, aient, erai, eras, erais, erons, eront, èrent, âmes]

sentences:
  - "$2p!+|$2p!+|$2s!+|$1p!+ .|.|!"
  - "$2p!+ et|,|,_puis|puis $2p!+ ."
  - "$2s!+ et|,|,_puis|puis $2s!+ ."
  - "ensuite|puis|enfin|maintenant|alors|surtout |, $2p!+|$2s!+ ."
  - "|-|— $2s!|$2p! -moi|-le|-la|-les|-lui|-nous|-y|-en |$phrase|bien|dans_$phrase|,_$name .|!"
  - "je|je|moi_,_je|et_je|hier_,_je|je_me $1s+ ."
  - "tu|tu|toi_,_tu|si_tu|quand_tu|tu_me $2s+ .|?"
  - "nous $1p+ ."
  - "vous|si_vous|vous_me $2p+ .|?"
  - "il|elle|on|on|ça|$name $3s+|$3s+|$3s ."
  - "ils|elles $3p+ ."
  - "$phrase $3s $phrase ."
  # With an object, `avoir` is no auxiliary.
  - "$phrase|$name|elle|il a/VERB|avait/VERB|aura/VERB $phrase|du_$noun|de_l'/DET_$noun|l'/DET_$noun|la/DET_$noun |."
  - "les/DET_$noun|ces_$noun|elles|ils ont/VERB|ont/VERB|avaient/VERB $phrase|du_$noun|de_l'/DET_$noun|l'/DET_$noun|la/DET_$noun |."
  - "le_$noun|la_$noun|un_$noun|$phrase $3s $phrase |dans_$phrase ."
  - "|-|—|« |où|que/PRON|pourquoi|comment|quand $2s_-tu|$2p_-vous |$phrase|donc|,_$name ?"
  - "tu|et_tu|tu_ne le/PRON|la/PRON|les/PRON|lui|m'|en/PRON $2s |bien|pas|dans_$phrase|avec_$phrase .|?"
  - "on_$3s|on_$3s+|ils_$3p|nous_$1p|$clause ensemble/ADV|dehors/ADV|debout/ADV|pareil/ADV|direct/ADV |,_$INTJ ."
  - "personne/PRON|rien/PRON ne $3s+ ."
  - "je|on|il le/PRON|la/PRON|les/PRON|lui|te|en/PRON $1s |bien|pas|dans_$phrase|avec_$phrase ."
  - "|-|— $INTJ|$INTJ|bon/INTJ|ben/INTJ|bonjour/INTJ|merci/INTJ|salut/INTJ|pardon/INTJ|oui|non|voilà|tiens/INTJ|enfin , $clause|$clause|je_$1s+|$2p!+ ."
  - "$clause |, $INTJ|euh|hein|quoi/INTJ|bon/INTJ|ben/INTJ|tu_vois/VERB |, $clause|$phrase|et_$phrase ."
  - "|-|— $INTJ |,_$name|,_$INTJ|,_$phrase !"
  # Notes and captions with no verb, lest every such line be read as an order.
  - "|et $noun|$phrase de_$noun|avec_$phrase|et_$noun|,_$noun_,_$noun|pour_$phrase |."
