# The words of this language's Wikipedia.

redirects: ["#WEITERLEITUNG"]
namespaces: [bild, datei]
category_namespaces: [kategorie]

disambiguation_templates: [begriffsklärung]
disambiguation:
  - '\(Begriffsklärung\)'
  - '\b(?:steht für|bezeichnet|ist der (?:Familien)?name (?:von|folgender \w+)|heißen|sind) ?:'
  - '\bist der (?:Familien)?name folgender\b'
  - '^[^.]*:\s*$'
lists: ['Liste ', 'Nekrolog ', '\d+(?:er)?(?: v\. Chr\.)?$',
  '\d+\. (?:Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember)$']

infobox_prefixes: [infobox]
infoboxes:
  person.n.01: [fußballspieler, tennisspieler, leichtathlet, eishockeyspieler, radsportler]
  town.n.01: [gemeinde in deutschland, gemeinde in österreich, gemeinde in frankreich, ort in der schweiz,
    ortsteil einer gemeinde in deutschland]
  broadcast.n.02: [fernsehsendung]
  war.n.01: [militärischer konflikt]
categories:
  person.n.01: ['^(?:Geboren|Gestorben) ', '^(?:Mann|Frau)$']

# A template that is not listed is kept only if it holds the headword.
text_templates: {lang: 2, nowrap: 1, ens: 1, frs: 1, las: 1, its: 1, ess: 1, höhe: 1}
