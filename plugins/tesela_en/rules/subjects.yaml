# The starter subjects, after the IPTC Media Topics (CC BY 4.0), with model-labelled seed words.
# Every pack has the same ids. The `domains` stage grows the seeds on the recipe's texts.
subjects:
  t1 Arts and entertainment:
    d1 Film: film movie cinema actor actress filmmaker screenplay Hollywood Oscar sequel trailer
      starring blockbuster Cannes documentary
    d2 Television and radio: television TV episode sitcom Netflix HBO broadcaster viewer radio
      presenter podcast streaming BBC showrunner
    d3 Music: music song album singer band concert guitar guitarist pop jazz rapper orchestra
      composer symphony opera Spotify Grammy piano
    d4 Literature: novel novelist poem poet poetry literature literary writer fiction bestseller
      author publisher memoir Booker
    d5 Visual arts: painting painter sculpture sculptor museum gallery exhibition artwork canvas
      portrait photographer art fresco Picasso
    d6 Theatre and dance: theatre theater playwright Broadway ballet dance dancer choreographer
      comedian circus Shakespeare theatrical
    d7 Architecture: architecture architect facade cathedral palace castle monument Gothic baroque
      dome skyscraper tower nave
    d8 Comics and animation: comic manga anime cartoon superhero Marvel Batman cosplay animated
      cartoonist Pixar
    d9 Celebrities: celebrity gossip paparazzi tabloid Kardashian supermodel glamour girlfriend
      boyfriend romance fame superstar
    d10 Press and journalism: journalist journalism newspaper newsroom editor headline magazine
      disinformation censorship columnist readership
  t2 Conflict, war and peace:
    d11 War: war battle troop army invasion offensive airstrike ceasefire bombardment siege rebel
      soldier artillery casualty Gaza militia genocide
    d12 Terrorism: terrorism terrorist bomb bombing jihadist ISIS Qaeda hostage extremist militant
      Taliban explosive
    d13 Armed forces and weapons: weapon missile warhead navy submarine warship military Pentagon
      NATO rifle gun firearm ammunition handgun pistol
  t3 Crime, law and justice:
    d14 Crime and policing: police murder homicide suspect arrest robbery stab shooting kidnap rape
      gunman detective burglary theft killer
    d15 Courts and law: court judge trial lawsuit jury verdict prosecutor lawyer attorney defendant
      plaintiff convict prison guilty ruling
    d16 Fraud and corruption: fraud corruption bribe bribery embezzlement laundering scam kickback
      swindle fraudulent
    d17 Drugs and organised crime: cocaine heroin cannabis marijuana fentanyl cartel mafia
      trafficking smuggling narcotic trafficker
  t4 Disasters and accidents:
    d18 Natural disasters: earthquake tsunami flood landslide eruption quake magnitude evacuate
      disaster avalanche epicenter aftershock
    d19 Accidents and fires: accident crash collision derail wreckage firefighter blaze wildfire
      injure rescue shipwreck explosion ambulance
  t5 Economy and business:
    d20 Economy: economy inflation recession GDP economist economic deficit IMF monetary growth
      slowdown macroeconomic
    d21 Companies: company profit revenue merger acquisition CEO shareholder startup earnings
      takeover subsidiary firm bankruptcy quarterly
    d22 Financial markets: stock investor Nasdaq Dow dividend bond trader portfolio equity currency
      securities investment broker
    d23 Banking and personal finance: bank loan lender credit debt savings mortgage banking borrower
      insurance deposit overdraft refinance
    d24 Cryptocurrency: bitcoin cryptocurrency crypto blockchain ethereum NFT Binance Coinbase
      stablecoin
    d25 Housing and property: housing rent landlord tenant apartment homeowner mortgage realtor
      eviction rental Airbnb
    d26 Trade and industry: export import tariff trade manufacturing factory industry steel WTO
      mining tonne commodity industrial
    d27 Shopping and consumers: retailer supermarket shopper shopping discount consumer retail
      refund advertising marketing Walmart shipping sale price
    d28 Energy: oil petroleum OPEC barrel pipeline refinery electricity reactor renewable turbine
      coal megawatt energy crude
    d29 Farming and fishing: farmer farm agriculture crop harvest wheat livestock cattle fertilizer
      irrigation fishery agricultural pesticide
  t6 Education:
    d30 Schools: school teacher pupil classroom curriculum homework exam education kindergarten
      literacy teaching student
    d31 Universities: university college campus undergraduate tuition faculty scholarship graduate
      professor PhD academic student
  t7 Environment and nature:
    d32 Climate change: climate warming emission greenhouse carbon CO2 IPCC decarbonisation methane
      glacier
    d33 Pollution and conservation: pollution waste recycling plastic landfill environmental
      conservation biodiversity deforestation ecosystem sewage pollutant
    d34 Animals: species animal bird mammal fish insect predator habitat wildlife reptile whale prey
      nest
    d35 Plants: plant flower leaf tree shrub seed botanical petal fungus forest pollen stem
  t8 Health:
    d36 Diseases and treatment: disease cancer symptom treatment patient diagnosis therapy tumor
      diabetes surgery medication chronic syndrome clinical pain
    d37 Epidemics and vaccines: virus vaccine pandemic epidemic covid COVID-19 coronavirus outbreak
      infection flu lockdown quarantine vaccination HIV measles
    d38 Health care: hospital doctor nurse clinic healthcare NHS Medicare physician medical pharmacy
      health
    d39 Mental health: anxiety depression psychiatric therapist psychologist mental addiction autism
      schizophrenia insomnia psychology stress
    d40 Fitness and nutrition: gym workout fitness cardio yoga diet calorie nutrition vitamin
      obesity exercise muscle jogging
  t9 Work:
    d41 Jobs and workplaces: job employee employer salary wage unemployment hire layoff workplace
      recruiter career worker burnout staff
    d42 Unions and strikes: union strike picket walkout bargaining unionist labor labour
    d43 Pensions and welfare: pension retirement pensioner welfare retiree allowance poverty
      homeless
  t10 Lifestyle and leisure:
    d44 Food and cooking: recipe cook bake oven sauce flour butter onion garlic dish cheese
      restaurant chef cuisine simmer dough soup
    d45 Drinks: wine beer whisky cocktail brewery vineyard coffee tea beverage grape vodka
    d46 Travel and tourism: tourist tourism hotel vacation holiday resort traveler sightseeing beach
      cruise hostel itinerary luggage
    d47 Fashion and beauty: fashion clothing dress garment catwalk makeup cosmetic perfume jeans
      couture skincare fabric shoe
    d48 Home and garden: furniture gardening garden DIY plumbing sofa decor lawn bathroom compost
      renovation dishwasher prune
    d49 Pets: dog cat puppy kitten pet vet veterinarian leash breed kennel
    d50 Video games: videogame gamer gameplay console PlayStation Xbox Nintendo multiplayer esports
      Minecraft Fortnite Sega gaming
    d51 Games and pastimes: chess poker puzzle dice casino lottery gambling toy crossword Lego hobby
    d52 Festivals and holidays: Christmas carnival Halloween parade festivity celebration
      Thanksgiving firework folklore Easter
  t11 Politics:
    d53 Elections and parties: election vote candidate voter ballot poll Democrat Republican
      electoral campaign presidential referendum nominee
    d54 Government and parliament: government parliament minister senate Congress legislation
      senator cabinet lawmaker president constitution governor MP mayor
    d55 International relations: diplomat diplomatic ambassador embassy treaty summit sanction UN
      bilateral diplomacy EU Brexit
    d56 Taxes and public spending: tax budget taxpayer taxation spending treasury VAT fiscal
      austerity
    d57 Protests and rights: protest protester demonstrator riot activist dissident repression
      liberty Amnesty dictatorship
  t12 Religion and belief:
    d58 Christianity: church Christian Jesus Christ pope bishop Catholic Bible gospel priest Vatican
      Christianity scripture
    d59 World religions: religion Islam Muslim Quran mosque Judaism rabbi synagogue Buddhism Hindu
      Buddha religious atheist atheism
    d60 Myth and the occult: mythology myth goddess Zeus deity astrology horoscope zodiac witchcraft
      tarot occult UFO
    d61 Philosophy: philosophy philosopher ethics metaphysics morality Kant Plato Aristotle
      epistemology philosophical
  t13 Science:
    d62 Space and astronomy: planet galaxy orbit NASA telescope astronomer spacecraft astronaut
      asteroid rocket Mars satellite SpaceX lunar
    d63 Physics: physics physicist particle quantum electron relativity magnetic photon velocity
      wavelength thermodynamics
    d64 Chemistry: chemistry chemical molecule compound acid oxide hydrogen solvent chemist catalyst
      ion
    d65 Biology: gene DNA cell protein genetic genome enzyme organism biology bacteria chromosome
      neuron
    d66 Earth sciences: geology geological fossil mineral tectonic sediment dinosaur volcanic crust
      Jurassic paleontologist
    d67 Mathematics: mathematics theorem equation algebra geometry integer mathematician polynomial
      probability mathematical
    d68 Research: scientist researcher scientific laboratory experiment science research Nobel
  t14 Technology:
    d69 Software: software programming Linux Windows programmer compiler database Python Unix GitHub
      file developer interface
    d70 Computers and electronics: computer processor CPU laptop motherboard disk hardware chip
      Intel circuit semiconductor voltage USB Nvidia
    d71 Phones and gadgets: smartphone iPhone Android phone tablet Samsung app Bluetooth 5G gadget
      headphone smartwatch telecom
    d72 Internet and social media: internet website Facebook Twitter Instagram TikTok YouTube Google
      online influencer hashtag blog browser WhatsApp
    d73 Artificial intelligence: AI chatbot ChatGPT OpenAI LLM neural generative robot robotics
      deepfake algorithm
    d74 Cybersecurity and privacy: hacker malware ransomware phishing cyberattack encryption
      password cybersecurity privacy encrypt spyware cryptography
  t15 Society:
    d75 Family and relationships: parenting marriage divorce wedding childcare toddler pregnancy
      baby adoption spouse custody
    d76 Migration: immigrant migrant refugee asylum immigration deportation visa deport undocumented
    d77 Equality and discrimination: racism discrimination feminism feminist gay LGBT transgender
      equality sexism abortion homosexual racist
    d78 Language: language dialect grammar vowel linguistic alphabet verb pronunciation consonant
      vocabulary
  t16 Sport:
    d79 Football: football soccer striker goalkeeper midfielder FIFA UEFA goal league footballer
      Messi Arsenal
    d80 Basketball: basketball NBA rebound dunk Lakers WNBA Celtics
    d81 Tennis: tennis Wimbledon racket ATP WTA Djokovic Federer Nadal
    d82 Baseball and cricket: baseball pitcher inning batter MLB Yankees homer cricket wicket
      batsman pitching
    d83 Rugby and American football: rugby NFL quarterback touchdown scrum linebacker
    d84 Ice and snow sports: hockey NHL ski skiing skating skater snowboard slalom puck goalie
    d85 Athletics and the Olympics: Olympic Olympics athlete athletics marathon medal sprinter
      swimmer gymnastics triathlon Paralympic
    d86 Cycling: cycling cyclist peloton bicycle Giro velodrome
    d87 Motor racing: racing Prix F1 NASCAR MotoGP Ferrari McLaren Verstappen motorsport lap
    d88 Combat sports: boxing boxer wrestling wrestler UFC heavyweight judo karate knockout WWE
    d89 Other sports: sport golf golfer PGA volleyball handball tournament championship regatta
      coach
  t17 Weather:
    d90 Weather and storms: weather forecast rain storm hurricane snowfall thunderstorm heatwave
      wind tornado cyclone drought cloudy
  t18 Transport:
    d91 Cars and motorcycles: car vehicle motorcycle sedan SUV tire brake Toyota Tesla Honda
      carmaker highway bike motorway
    d92 Aviation: airline aircraft airport flight Boeing Airbus airplane aviation runway pilot
    d93 Rail and public transport: railway train rail subway tram locomotive bus commuter railroad
      metro
    d94 Ships and ports: ship vessel port cargo ferry harbor tanker shipyard maritime boat
  t19 History:
    d95 Antiquity and archaeology: archaeology archaeologist excavation ancient Neolithic pharaoh
      prehistoric Roman civilization tomb BC
    d96 Monarchies and empires: king emperor dynasty throne reign empire queen duke medieval
      monarchy prince kingdom
  t20 Places:
    d97 Towns and regions: town municipality county population census village province district
      inhabitant
    d98 Rivers, mountains and seas: river mountain lake island tributary peninsula valley ocean
      archipelago desert
