# The kinds of thing that the name model tells apart, within the four realms of name corpora.
# A kind has the concepts under its synsets, and the first is the answer when no page is more exact.
# `labels` are what name corpora and spaCy's recognisers call it. `namesakes` are the kinds that it
# is often named after or confused with.

person:
  labels: [person, PER, PERSON]
  kinds:
    person:
      concepts: [person.n.01, noun.person]
      namesakes: [town, country]

organisation:
  labels: [organization, ORG]
  kinds:
    institution:
      concepts: [organization.n.01, noun.group]
      labels: [GRP, group, university, politicalparty]
    firm:
      concepts: [company.n.01, enterprise.n.02]
      namesakes: [person, water]
      labels: [CORP, corporation, PublicCorp, PrivateCorp, CarManufacturer, AerospaceManufacturer]
    team:
      concepts: [team.n.01, club.n.02, baseball_club.n.01]
      namesakes: [town, country]
      labels: [GRP, group, SportsGRP]
    band: {concepts: [musical_organization.n.01], labels: [GRP, group, MusicalGRP, band]}

place:
  labels: [location, LOC]
  kinds:
    area: {concepts: [region.n.03, noun.location], labels: [GPE, HumanSettlement]}
    town: {concepts: [city.n.01, municipality.n.01], labels: [GPE, HumanSettlement]}
    country: {concepts: [country.n.02], labels: [GPE, HumanSettlement, country]}
    water:
      concepts: [river.n.01, body_of_water.n.01]
      namesakes: [country, firm]
    landform: {concepts: [geological_formation.n.01, noun.object, forest.n.01]}
    star: {concepts: [celestial_body.n.01], labels: [astronomicalobject]}
    building:
      concepts: [building.n.01, structure.n.01, facility.n.01, workplace.n.01]
      namesakes: [person]
      labels: [FAC, Facility, Station]
    street: {concepts: [street.n.01, way.n.06], labels: [FAC, Facility]}

other:
  labels: [other, MISC]
  kinds:
    software:
      concepts: [software.n.01, computer_game.n.01, programming_language.n.01]
      namesakes: [firm]
      labels: [Software, programlang, CW, creative-work, product, Product, PRODUCT]
    website:
      concepts: [web_site.n.01]
      namesakes: [firm]
      labels: [Software, product, Product]
    device:
      concepts: [device.n.01, equipment.n.01]
      labels: [OtherPROD, PROD, product, Product, PRODUCT, musicalinstrument]
    car:
      concepts: [car.n.01, wheeled_vehicle.n.01]
      namesakes: [firm]
      labels: [Vehicle, PROD, product, Product, PRODUCT]
    ship:
      concepts: [ship.n.01, vessel.n.02]
      labels: [Vehicle, VEH, PROD, Product, PRODUCT]
    aircraft: {concepts: [aircraft.n.01, vehicle.n.01], labels: [Vehicle, PROD, Product, PRODUCT]}
    drug: {concepts: [drug.n.01], labels: [Medication/Vaccine, PROD, product, Product, PRODUCT]}
    artifact:
      concepts: [noun.artifact]
      labels: [OtherPROD, Clothing, ArtWork, PROD, product, Product, PRODUCT]
    food:
      concepts: [noun.food]
      namesakes: [firm]
      labels: [Food, Drink, PROD, product, Product, PRODUCT]
    film:
      concepts: [movie.n.01]
      namesakes: [person, town]
      labels: [VisualWork, CW, creative-work, Product, WORK_OF_ART]
    programme:
      concepts: [broadcast.n.02]
      labels: [VisualWork, CW, creative-work, Product, WORK_OF_ART]
    book:
      concepts: [book.n.01, literary_composition.n.01, publication.n.01]
      namesakes: [person]
      labels: [WrittenWork, book, poem, CW, creative-work, Product, WORK_OF_ART]
    music:
      concepts: [musical_composition.n.01, album.n.01, music.n.01]
      labels: [MusicalWork, song, album, musicgenre, CW, creative-work, Product, WORK_OF_ART]
    periodical:
      concepts: [newspaper.n.01, press.n.02]
      labels: [WrittenWork, magazine, academicjournal, CW, Product]
    law: {concepts: [legal_document.n.01, law.n.02], labels: [LAW]}
    language: {concepts: [language.n.01], labels: [LANGUAGE]}
    award:
      concepts: [award.n.02]
      namesakes: [person]
      labels: [award]
    message: {concepts: [noun.communication]}
    contest:
      concepts: [contest.n.01]
      namesakes: [town, person]
      labels: [event, Event, EVENT]
    event: {concepts: [noun.event], labels: [event, Event, EVENT, conference]}
    act: {concepts: [noun.act], labels: [event, Event, EVENT, election, MedicalProcedure]}
    time: {concepts: [noun.time], labels: [DATE, date]}
    storm:
      concepts: [storm.n.01, noun.phenomenon]
      namesakes: [person]
    illness: {concepts: [disease.n.01, ill_health.n.01], labels: [Disease, Symptom]}
    idea: {concepts: [noun.cognition], labels: [theory, discipline, field, algorithm]}
    animal: {concepts: [noun.animal], labels: [animal]}
    plant: {concepts: [noun.plant], labels: [plant]}
    substance:
      concepts: [noun.substance]
      labels: [substance, chemicalcompound, chemicalelement, protein, enzyme]
    rest:
      concepts: [noun.attribute, noun.Tops, noun.body, noun.feeling, noun.motive, noun.possession,
        noun.process, noun.quantity, noun.relation, noun.shape, noun.state]
      labels: [NORP, AnatomicalStructure, metrics]
