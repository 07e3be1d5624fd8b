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
    d9 Celebrities: celebrity gossip paparazzi tabloid Kardashian supermodel glamour romance
      superstar celeb socialite
    d10 Press and journalism: journalist journalism newspaper newsroom editor headline magazine
      disinformation censorship columnist readership
  t2 Conflict, war and peace:
    d11 War: war battle troop army invasion offensive airstrike ceasefire bombardment siege rebel
      soldier artillery casualty Gaza militia genocide massacre civilian occupation Israeli
      Palestinian Hamas Hezbollah shelling
    d12 Terrorism: terrorism terrorist bomb bombing jihadist ISIS Qaeda hostage extremist militant
      Taliban explosive
    d13 Armed forces and weapons: weapon missile warhead navy submarine warship military Pentagon
      NATO
    d14 Firearms: gun firearm handgun rifle pistol ammunition shotgun revolver NRA bullet caliber
  t3 Crime, law and justice:
    d15 Crime and policing: police murder homicide suspect arrest robbery stab shooting kidnap rape
      gunman detective burglary theft killer FBI criminal assault
    d16 Courts and law: court judge trial lawsuit jury verdict prosecutor lawyer attorney defendant
      plaintiff convict prison guilty ruling
    d17 Fraud and corruption: fraud corruption bribe bribery embezzlement laundering scam kickback
      swindle fraudulent
    d18 Drugs and organised crime: cocaine heroin cannabis marijuana fentanyl cartel mafia
      trafficking smuggling narcotic trafficker
  t4 Disasters and accidents:
    d19 Natural disasters: earthquake tsunami flood landslide eruption quake magnitude evacuate
      disaster avalanche epicenter aftershock
    d20 Accidents and fires: accident crash collision derail wreckage firefighter blaze wildfire
      injure rescue shipwreck explosion ambulance
  t5 Economy and business:
    d21 Economy: economy inflation recession GDP economist economic deficit IMF monetary growth
      slowdown macroeconomic
    d22 Companies: company profit revenue merger acquisition CEO shareholder startup earnings
      takeover subsidiary firm bankruptcy quarterly business corporation acquire
    d23 Financial markets: stock investor Nasdaq Dow dividend bond trader portfolio equity currency
      securities investment broker
    d24 Banking and personal finance: bank loan lender credit debt savings mortgage banking borrower
      insurance deposit overdraft refinance
    d25 Cryptocurrency: bitcoin cryptocurrency crypto blockchain ethereum NFT Binance Coinbase
      stablecoin token wallet
    d26 Housing and property: housing rent landlord tenant apartment homeowner mortgage realtor
      eviction rental Airbnb
    d27 Trade and industry: export import tariff trade manufacturing factory industry steel WTO
      mining tonne commodity industrial
    d28 Shopping and consumers: retailer supermarket shopper shopping discount consumer retail
      refund advertising marketing Walmart shipping sale price sell buy offer obo
    d29 Energy: oil petroleum OPEC barrel pipeline refinery electricity reactor renewable turbine
      coal megawatt energy crude
    d30 Farming and fishing: farmer farm agriculture crop harvest wheat livestock cattle fertilizer
      irrigation fishery agricultural pesticide
  t6 Education:
    d31 Schools: school teacher pupil classroom curriculum homework exam education kindergarten
      literacy teaching student
    d32 Universities: university college campus undergraduate tuition faculty scholarship graduate
      professor PhD academic student
  t7 Environment and nature:
    d33 Climate change: climate warming emission greenhouse carbon CO2 IPCC decarbonisation methane
      glacier
    d34 Pollution and conservation: pollution waste recycling plastic landfill environmental
      conservation biodiversity deforestation ecosystem sewage pollutant
    d35 Animals: species animal bird mammal fish insect predator habitat wildlife reptile whale prey
      nest
    d36 Plants: plant flower leaf tree shrub seed botanical petal fungus forest pollen stem
  t8 Health:
    d37 Diseases and treatment: disease cancer symptom treatment patient diagnosis therapy tumor
      diabetes surgery medication chronic syndrome clinical pain doctor drug infection allergy
      illness medicine
    d38 Epidemics and vaccines: virus vaccine pandemic epidemic covid COVID-19 coronavirus outbreak
      infection flu lockdown quarantine vaccination HIV measles
    d39 Health care: hospital doctor nurse clinic healthcare NHS Medicare physician medical pharmacy
      health
    d40 Mental health: anxiety depression psychiatric therapist psychologist mental addiction autism
      schizophrenia insomnia psychology stress
    d41 Fitness and nutrition: gym workout fitness cardio yoga diet calorie nutrition vitamin
      obesity exercise muscle jogging
  t9 Work:
    d42 Jobs and workplaces: job employee employer salary wage unemployment hire layoff workplace
      recruiter career worker burnout staff
    d43 Unions and strikes: union strike picket walkout bargaining unionist labor labour
    d44 Pensions and welfare: pension retirement pensioner welfare retiree allowance poverty
      homeless
  t10 Lifestyle and leisure:
    d45 Food and cooking: recipe cook bake oven sauce flour butter onion garlic dish cheese
      restaurant chef cuisine simmer dough soup egg sugar chocolate cake whisk tablespoon teaspoon
      ingredient salad bread
    d46 Drinks: wine beer whisky cocktail brewery vineyard coffee tea beverage grape vodka
    d47 Travel and tourism: tourist tourism hotel vacation holiday resort traveler sightseeing beach
      cruise hostel itinerary luggage
    d48 Fashion and beauty: fashion clothing dress garment catwalk makeup cosmetic perfume jeans
      couture skincare fabric shoe
    d49 Home and garden: furniture gardening garden DIY plumbing sofa decor lawn bathroom compost
      renovation dishwasher prune
    d50 Pets: dog cat puppy kitten pet vet veterinarian leash breed kennel
    d51 Video games: videogame gamer gameplay console PlayStation Xbox Nintendo multiplayer esports
      Minecraft Fortnite Sega gaming
    d52 Games and pastimes: chess poker puzzle dice casino lottery gambling toy crossword Lego hobby
    d53 Festivals and holidays: Christmas carnival Halloween parade festivity celebration
      Thanksgiving firework folklore Easter
  t11 Politics:
    d54 Elections and parties: election vote candidate voter ballot poll Democrat Republican
      electoral campaign presidential referendum nominee Tory Labour party politician opposition
      constituency liberal conservative Trump Biden
    d55 Government and parliament: government parliament minister senate Congress legislation
      senator cabinet lawmaker president constitution governor MP mayor administration federal
      Clinton Obama reform policy
    d56 International relations: diplomat diplomatic ambassador embassy treaty summit sanction UN
      bilateral diplomacy EU Brexit
    d57 Taxes and public spending: tax budget taxpayer taxation spending treasury VAT fiscal
      austerity
    d58 Protests and rights: protest protester demonstrator riot activist dissident repression
      liberty Amnesty dictatorship
  t12 Religion and belief:
    d59 Christianity: church Christian Jesus Christ pope bishop Catholic Bible gospel priest Vatican
      Christianity scripture God faith sin prayer salvation worship Lord heaven biblical
      resurrection
    d60 World religions: religion Judaism rabbi synagogue Buddhism Hindu Buddha religious atheist
      atheism
    d61 Islam: Islam Muslim Quran mosque Islamic Ramadan imam Allah Sunni sharia
    d62 Myth and the occult: mythology myth goddess Zeus deity astrology horoscope zodiac witchcraft
      tarot occult UFO
    d63 Philosophy: philosophy philosopher ethics metaphysics morality Kant Plato Aristotle
      epistemology philosophical
  t13 Science:
    d64 Space and astronomy: planet galaxy orbit NASA telescope astronomer spacecraft astronaut
      asteroid rocket Mars satellite SpaceX lunar shuttle launch moon solar comet star
    d65 Physics: physics physicist particle quantum electron relativity magnetic photon velocity
      wavelength thermodynamics
    d66 Chemistry: chemistry chemical molecule compound acid oxide hydrogen solvent chemist catalyst
      ion
    d67 Biology: gene DNA cell protein genetic genome enzyme organism biology bacteria chromosome
      neuron
    d68 Earth sciences: geology geological fossil mineral tectonic sediment dinosaur volcanic crust
      Jurassic paleontologist
    d69 Mathematics: mathematics theorem equation algebra geometry integer mathematician polynomial
      probability mathematical
    d70 Research: scientist researcher scientific laboratory experiment science research Nobel
  t14 Technology:
    d71 Software and programming: software programming programmer compiler database Python Unix
      GitHub file developer interface code compile server debug API JavaScript Java widget library
      bug repository
    d72 Operating systems: Windows Microsoft Linux Ubuntu macOS OS install reboot desktop folder
      driver setup uninstall directory
    d73 Computers: computer processor CPU laptop motherboard disk hardware chip Intel USB Nvidia PC
      Mac RAM SSD monitor keyboard modem printer BIOS MHz controller
    d74 Electronics: circuit voltage resistor capacitor transistor amplifier semiconductor
      electronics wire diode volt solder Arduino amp signal
    d75 Digital imaging: graphics graphic pixel JPEG GIF Photoshop render 3D polygon bitmap image
      OpenGL PNG shader
    d76 Phones and gadgets: smartphone iPhone Android phone tablet Samsung app Bluetooth 5G gadget
      headphone smartwatch telecom
    d77 Internet and social media: internet website Facebook Twitter Instagram TikTok YouTube Google
      online influencer hashtag blog browser WhatsApp
    d78 Artificial intelligence: AI chatbot ChatGPT OpenAI LLM neural generative robot robotics
      deepfake algorithm
    d79 Cybersecurity and privacy: hacker malware ransomware phishing cyberattack encryption
      password cybersecurity privacy encrypt spyware cryptography cipher decrypt NSA wiretap
      surveillance crypto key
  t15 Society:
    d80 Family and relationships: parenting marriage divorce wedding childcare toddler pregnancy
      baby adoption spouse custody
    d81 Migration: immigrant migrant refugee asylum immigration deportation visa deport undocumented
    d82 Equality and discrimination: racism discrimination feminism feminist gay LGBT transgender
      equality sexism abortion homosexual racist
    d83 Language: language dialect grammar vowel linguistic alphabet verb pronunciation consonant
      vocabulary
  t16 Sport:
    d84 Football: football soccer striker goalkeeper midfielder FIFA UEFA goal league footballer
      Messi Arsenal Chelsea Liverpool Premier winger referee
    d85 Basketball: basketball NBA rebound dunk Lakers WNBA Celtics
    d86 Tennis: tennis Wimbledon racket ATP WTA Djokovic Federer Nadal
    d87 Baseball and cricket: baseball pitcher inning batter MLB Yankees homer cricket wicket
      batsman pitching hitter pitch catcher outfielder shortstop Dodgers Sox Mets bat bullpen
    d88 Rugby and American football: rugby NFL quarterback touchdown scrum linebacker
    d89 Winter sports: ski skiing skating skater snowboard slalom
    d90 Ice hockey: hockey NHL puck goalie playoff Bruins Canadiens defenseman goaltender rink
    d91 Athletics and the Olympics: Olympic Olympics athlete athletics marathon medal sprinter
      swimmer gymnastics triathlon Paralympic
    d92 Cycling: cycling cyclist peloton bicycle Giro velodrome
    d93 Motor racing: racing Prix F1 NASCAR MotoGP Ferrari McLaren Verstappen motorsport lap
    d94 Combat sports: boxing boxer wrestling wrestler UFC heavyweight judo karate knockout WWE
    d95 Other sports: sport golf golfer PGA volleyball handball tournament championship regatta
      coach player team season
  t17 Weather:
    d96 Weather and storms: weather forecast rain storm hurricane snowfall thunderstorm heatwave
      wind tornado cyclone drought cloudy
  t18 Transport:
    d97 Cars: car vehicle sedan SUV tire brake Toyota Tesla Honda carmaker highway motorway engine
      Ford dealership mileage gearbox diesel automotive wheel mph
    d98 Motorcycles: motorcycle motorbike bike biker rider helmet scooter Harley Yamaha Kawasaki
      Ducati ride
    d99 Aviation: airline aircraft airport flight Boeing Airbus airplane aviation runway pilot
    d100 Rail and public transport: railway train rail subway tram locomotive bus commuter railroad
      metro
    d101 Ships and ports: ship vessel port cargo ferry harbor tanker shipyard maritime boat
  t19 History:
    d102 Antiquity and archaeology: archaeology archaeologist excavation ancient Neolithic pharaoh
      prehistoric Roman civilization tomb BC
    d103 Monarchies and empires: king emperor dynasty throne reign empire queen duke medieval
      monarchy prince kingdom
  t20 Places:
    d104 Towns and regions: town municipality county population census village province district
      inhabitant
    d105 Rivers, mountains and seas: river mountain lake island tributary peninsula valley ocean
      archipelago desert
