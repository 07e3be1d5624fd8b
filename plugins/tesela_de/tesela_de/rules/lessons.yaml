# What the German analyser learns beyond its teacher; model-labelled. See docs/analyser.md.

words:
  INTJ: [ach, ah, aha, äh, ähm, oh, oje, ohje, hm, hmm, hmmm, naja, tja, na, nee, nö, jo, hey, hi, hallo, moin,
    servus, tschüss, tschüs, ups, wow, boah, puh, pfui, huch, hurra, haha, hahaha, hihi, lol, omg, okay, ok, nein,
    gell, autsch, igitt, juhu]
  PRON Case=Nom|Number=Sing|Person=2|PronType=Prs: [du]
  PRON Case=Acc|Number=Sing|Person=2|PronType=Prs: [dich]
  PRON Case=Dat|Number=Sing|Person=2|PronType=Prs: [dir]
  PRON Case=Acc|Number=Plur|Person=2|PronType=Prs: [euch]
  DET Case=Nom|Gender=Masc|Number=Sing|Poss=Yes|PronType=Prs: [dein, euer]
  DET Case=Acc|Gender=Fem|Number=Sing|Poss=Yes|PronType=Prs: [deine, eure]
  DET Case=Acc|Gender=Masc|Number=Sing|Poss=Yes|PronType=Prs: [deinen, euren]
  DET Case=Dat|Gender=Masc|Number=Sing|Poss=Yes|PronType=Prs: [deinem, eurem]
  DET Case=Dat|Gender=Fem|Number=Sing|Poss=Yes|PronType=Prs: [deiner, eurer]
  ADV: [vllt, eigtl, grad, nix, gerne, nochmal, erstmal, sowieso, irgendwie]
  VERB Number=Sing|Person=2|VerbForm=Fin: [gib, nimm, lies, sieh, iss, hilf, sprich, wirf, vergiss, komm, geh,
    mach, sag, schau, guck, hör, lass, bring, hol, zeig, bleib, trink, schreib, setz, stell, leg, zieh, steh,
    probier, erzähl, denk, tu, gibt's, geht's, gibts, gehts]
  AUX Number=Sing|Person=1|VerbForm=Fin: [hab, hätt, würd]

conjugation:
  endings:
    en: [e st t en t en, "- test - - - -"]
    ern: [ere erst ert ern ert ern, erte ertest erte erten - erten]
    eln: [le elst elt eln elt eln, elte eltest elte elten - elten]
  spellings:
    '([dt]|[bcdfgkpt]h?[mn])\+(st|t)': \1e\2
    '([sßxz])\+st': \1t
  irregular:
    sein: [bin bist ist sind seid sind, war warst war waren wart waren]
    haben: [habe hast hat haben habt haben, hatte hattest hatte hatten hattet hatten]
    werden: [werde wirst wird werden werdet werden, würde würdest würde würden würdet würden]
    können: [kann kannst kann können könnt können, konnte konntest konnte konnten - konnten, könnte könntest - - - -]
    müssen: [muss musst muss müssen müsst müssen, musste musstest musste mussten - mussten]
    wollen: [will willst will wollen wollt wollen, wollte wolltest wollte wollten - wollten]
    sollen: [soll sollst soll sollen sollt sollen, sollte solltest sollte sollten - sollten]
    dürfen: [darf darfst darf dürfen dürft dürfen, durfte durftest durfte durften - durften]
    mögen: [mag magst mag mögen mögt mögen, möchte möchtest möchte möchten möchtet möchten]
    wissen: [weiß weißt weiß wissen wisst wissen, wusste wusstest wusste wussten - wussten]
    geben: [gebe gibst gibt geben gebt geben, gab gabst gab gaben - gaben]
    nehmen: [nehme nimmst nimmt nehmen nehmt nehmen, nahm nahmst nahm nahmen - nahmen]
    sehen: [sehe siehst sieht sehen seht sehen, sah sahst sah sahen - sahen]
    lesen: [lese liest liest lesen lest lesen, las - las lasen - lasen]
    essen: [esse isst isst essen esst essen, aß - aß aßen - aßen]
    vergessen: [vergesse vergisst vergisst vergessen vergesst vergessen, vergaß - vergaß vergaßen - vergaßen]
    sprechen: [spreche sprichst spricht sprechen sprecht sprechen, sprach - sprach sprachen - sprachen]
    helfen: [helfe hilfst hilft helfen helft helfen, half - half halfen - halfen]
    werfen: [werfe wirfst wirft werfen werft werfen, warf - warf warfen - warfen]
    fahren: [fahre fährst fährt fahren fahrt fahren, fuhr - fuhr fuhren - fuhren]
    tragen: [trage trägst trägt tragen tragt tragen, trug - trug trugen - trugen]
    schlafen: [schlafe schläfst schläft schlafen schlaft schlafen, schlief - schlief schliefen - schliefen]
    laufen: [laufe läufst läuft laufen lauft laufen, lief - lief liefen - liefen]
    lassen: [lasse lässt lässt lassen lasst lassen, ließ - ließ ließen - ließen]
    halten: [halte hältst hält halten haltet halten, hielt - hielt hielten - hielten]
    waschen: [wasche wäschst wäscht waschen wascht waschen, wusch - wusch wuschen - wuschen]
    tun: [tue tust tut tun tut tun, tat - tat taten - taten]
  verbs: [backen, braten, kochen, schälen, würfeln, hacken, rühren, schneiden, salzen, pfeffern, würzen, dünsten,
    kneten, reiben, gießen, mischen, servieren, erhitzen, bestreuen, abschmecken, anbraten, unterheben, vorheizen,
    putzen, bügeln, nähen, stricken, klicken, tippen, drücken, speichern, löschen, kaufen, bezahlen, bestellen,
    lieben, hassen, küssen, lächeln, lachen, weinen, flüstern, murmeln, seufzen, nicken, schweigen, starren, danken,
    bitten, hoffen, glauben, freuen, grüßen, wünschen, brauchen, suchen, trinken, wohnen, kennen, meinen, fragen]

sentences:
  - "ich $1s+ .|.|!"
  - "du $2s+ .|!|?"
  - "wir $1p+ .|!"
  - "er|sie|$name|$name $3s+ ."
  - "ich $1s mein|meine|meinen|dein|deine|deinen|kein|keine|keinen $noun |nicht|gern|sehr|heute ."
  - "mein|meine|dein|deine|unser|unsere $noun $3s+|ist_$phrase ."
  - "$2s du $phrase|mich|das|es|$name |nicht|noch|schon|gern ?"
  - "hast|willst|kennst|magst|brauchst|bist du $phrase|$noun|$name ?"
  - "was|wo|wann|warum|wie $2s du |$phrase|das ?"
  - "kannst|willst|darfst|musst du |mir|uns $phrase $3p ?"
  - "|bitte gib|nimm|lies|iss|wirf|vergiss|mach|sag|lass|bring|hol|zeig|trink|schreib|stell|leg|zieh|probier
    |mir|uns|mal|doch|bitte $phrase !|."
  - "|bitte $3p Sie |mir|uns|bitte $phrase .|!|?"
  - "$INTJ|$INTJ|danke/INTJ|ja |, $clause|ich_$1s+ .|!"
  - "hallo|hi|hey|moin|liebe/ADJ|lieber/ADJ $name ,|!"
  - "|ich hab |mir|schon|gestern|noch $phrase|$noun .|,"
  # Recipes and manuals give their orders in the infinitive, after a bare noun.
  - "$noun|$phrase|$noun_und_$noun |fein|gut|kurz|mit_$noun|in_$phrase $3p |und_$3p|,_$noun_$3p ."
