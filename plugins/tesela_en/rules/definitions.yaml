# How a lead or a gloss says what its subject is.

# Each pattern ends where the defining phrase begins. The first in the text to reach a noun wins.
patterns:
  copula: '\b(?:is|was|are|were|has been)\b,? (?:also |now |currently )?'
  refers_to: '\b(?:refers? to|denotes?|describes|means)\b'
  is_defined_as: '\b(?:defined|described|regarded|classified) as\b'
  consists_of: '\b(?:consists? of|constitutes?)\b'
  name_given_to: '\b(?:is|was) (?:a|the) (?:\w+ )?(?:name|term|word) (?:\w+ ){0,3}?(?:for|given to|describe|refer to)\b'
  served_as: '\bserv(?:ed|es|ing) as\b'

cues:
  person.n.01:
    - '[(;] ?(?:born|née|died|b\.) '
    - '\bis an? (?:\w+ ){0,3}(?:given name|first name|surname|family name)\b'
    - '\([^()]*(?:\d+ [a-z]+|[a-z]+ \d+,) \d{3,4} ?[-–—] ?(?:\d+ [a-z]+|[a-z]+ \d+,) \d{3,4}\) (?:was|is) an? '

glosses:
  person.n.01:
    - '(?:One|Someone|Somebody|Anyone) (?:who|whose|that|from)\b'
    - '[^.,;]{0,50}\b(?:given name|surname)\b'
  artifact.n.01: ['(?:Something|That which is) (?:used|worn)\b']

transparent: [kind, type, sort, class, species, subspecies, genus, subgenus, family, subfamily,
  order, suborder, variety, form, name, piece, pair, one, any, title, part, set, genera,
  initialism, abbreviation, acronym, ellipsis, clipping, synonym, diminutive, nickname]

aliases:
  - '\b(?:known|referred to|abbreviated|shortened)(?: \w+ly)? (?:as|to)\b'
  - '\b(?:also|often|commonly|sometimes|usually) called\b'
  - '\bor simply\b'

# Defining nouns whose commonest sense in the dictionary is not the one that definitions mean.
hypernyms:
  person.n.01: [person, people, someone, somebody, individual, inhabitant, native, resident,
    member, man, woman]
  plant.n.02: [plant, herb]
  tree.n.01: [tree]
  animal.n.01: [animal, breed]
  fish.n.01: [fish]
  bird.n.01: [bird]
  device.n.01: [device, apparatus, instrument]
  tool.n.01: [tool, utensil]
  artifact.n.01: [object, equipment]
  chemical_element.n.01: [chemical element]
  compound.n.02: [compound, chemical]
  substance.n.01: [substance, material]
  dish.n.02: [dish]
  disease.n.01: [disease, disorder, syndrome, medical condition]
  organ.n.01: [organ]
  discipline.n.01: [science, discipline, branch, study, field of study]
  doctrine.n.01: [doctrine, ideology, philosophy]
  method.n.01: [method, technique]
  action.n.01: [act, action]
  quality.n.01: [quality, property]
  state.n.02: [state, condition, situation]
  unit_of_measurement.n.01: [unit]
  monetary_unit.n.01: [currency]
  language.n.01: [language]
  music_genre.n.01: [music genre, genre of music, style of music]
  program.n.07: [computer program]
  sport.n.01: [sport, martial art]
  time_period.n.01: [period, era]
  social_group.n.01: [set of people, group of people]
  people.n.01: [ethnic group, indigenous people]

# The same for definitions of names, beside the words in triggers.yaml.
name_hypernyms:
  protocol.n.01: [protocol]
  person.n.01: [surname, given name, family name, first name, character, person, man, woman,
    saint, model, personality, figure, member, host, presenter, producer, executive, official,
    officer, soldier, superhero, head]
  country.n.02: [nation, sovereign state, island nation]
  administrative_district.n.01: [state, department, parish, subdivision, administrative division,
    administrative unit, colony, ward, governorate, federal subject, voivodeship, landkreis,
    kreis, taluk, tehsil, raion, dependency, protectorate, division, regency, constituency]
  town.n.01: [community, settlement, place, seat, county seat, locality, cdp, comune]
  region.n.03: [area, zone, archaeological site]
  continent.n.01: [continent, subcontinent]
  island.n.01: [group of islands, island group]
  mountain.n.01: [mountain range, range, stratovolcano]
  river.n.01: [stream]
  bay.n.01: [body of water, inlet, arm]
  celestial_body.n.01: [star, moon, natural satellite, crater]
  place_of_worship.n.01: [church building, parish church]
  building.n.01: [monument, residence, mansion, venue, mall, shopping centre, shopping center]
  company.n.01: [brand, manufacturer, label, record label, publisher, studio, chain, developer,
    maker, automaker, business, provider, carrier, operator]
  broadcasting_company.n.01: [television network, television channel, television station,
    radio station, tv channel, channel, network]
  organization.n.01: [group, movement, body, house, chamber, service, league, religious order,
    promotion, denomination, church]
  musical_organization.n.01: [rock group, pop group, musical group, music group, girl group, trio,
    supergroup]
  team.n.01: [side]
  broadcast.n.02: [series, show, television program, television programme, sitcom, miniseries,
    episode, anime, soap opera, franchise]
  book.n.01: [work, story, manga, comic, comic strip, novella, tale, text]
  play.n.01: [play, musical, tragedy, comedy]
  album.n.01: [ep, soundtrack, mixtape, release]
  song.n.01: [single, track]
  painting.n.01: [painting]
  computer_game.n.01: [video game, computer game, platform game, game]
  program.n.07: [software, application, operating system, browser, program, app]
  web_site.n.01: [website, web site]
  tournament.n.01: [competition, edition, race, season, contest, event]
  war.n.01: [conflict, campaign]
  battle.n.01: [engagement, military operation]
  hurricane.n.01: [storm, tropical storm]
  car.n.01: [car, automobile, suv]
  device.n.01: [console]
  holiday.n.02: [holiday]
  law.n.02: [law]
  educational_institution.n.01: [library]
