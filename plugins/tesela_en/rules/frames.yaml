# How each kind of name is used, with _ in its place. The sentences are model-labelled.

frames:
  person:
    - Hi _, hope you are well.
    - Dear _, thank you for your letter.
    - Good morning, _!
    - _ will send the minutes by Friday.
    - Please ask _ about the rota.
    - _ smiled and shook her head.
    - I had lunch with _ yesterday.
    - Thanks, _, that helps a lot.
    - _ was born in a small village.
    - My friend _ is getting married.
    - _ scored twice in the second half.
    - _ told reporters that he would resign.
    - We asked _ to look after the children.
    - _ wrote the novel in exile.
    - _ was arrested on Monday.
    - _ plays the detective in the film.
    - I voted for _ last time.
    - _ painted this portrait.
    - _ patented the invention and died poor.
    - Have you called _ yet?
    - _ won her third title.
  firm:
    - _ reported record profits this quarter.
    - Shares in _ fell sharply.
    - _ rose three percent in early trading.
    - _ stock jumped on the news.
    - Shares of _ rose after the results.
    - Investors sold their stake in _.
    - _ is laying off a thousand workers.
    - She works at _ as an engineer.
    - _ unveiled a new phone.
    - _ acquired its rival for two billion.
    - _ recalled thousands of cars.
    - The regulator fined _ for abusing its position.
    - _ filed for bankruptcy.
    - _ raised its prices again.
    - I ordered it from _ last week.
    - _ opened three new stores.
    - _ cancelled hundreds of flights.
    - _ announced a new factory.
    - The start-up _ raised ten million.
    - _ delivered the parcel late.
    - _ sells furniture online.
    - The chief executive of _ stepped down.
    - _ makes chips for laptops.
    - _ will launch the service in spring.
  team:
    - _ beat their rivals 3-1 on Saturday.
    - He signed for _ in the summer.
    - _ were relegated last season.
    - _ won the league.
    - _ sacked their manager.
    - She plays for _ in midfield.
    - _ lost the final on penalties.
    - The _ clinched a playoff spot.
    - _ drew at home.
    - _ scored twice after the break.
    - _ qualified for the semi-finals.
    - They face _ in the cup on Sunday.
    - _ are top of the table.
    - He scored against _ in the derby.
    - The _ traded their quarterback.
    - _ came from behind to win the match.
    - I have supported _ since I was a boy.
    - _ knocked the champions out of the tournament.
    - The _ won in overtime.
    - _ defeated the hosts in extra time.
  band:
    - _ released their third album.
    - _ are touring this summer.
    - We saw _ live in concert.
    - The drummer left _ in May.
    - _ played a sold-out gig.
    - _ split up after two records.
    - He is the lead singer of _.
    - _ headlined the festival.
  institution:
    - _ won forty seats in the election.
    - The _ issued new guidelines.
    - She studied law at _.
    - The _ called a strike.
    - The _ raised interest rates.
    - _ claimed responsibility for the attack.
    - He teaches physics at _.
    - The _ opened an inquiry.
  town:
    - We moved to _ last year.
    - Rents in _ keep rising.
    - The train to _ was late.
    - I grew up in _.
    - The mayor of _ resigned.
    - We spent a weekend in _.
    - The streets of _ were empty.
    - Our flight landed in _ at noon.
  country:
    - _ borders three other countries.
    - The king of _ arrived.
    - _ exports oil and gas.
    - They emigrated to _.
    - _ declared independence.
  water:
    - The _ burst its banks.
    - We sailed down the _.
    - The _ flows into the sea.
    - They swam across the _.
    - He fishes in the _.
    - The bridge spans the _.
    - The village lies on the banks of the _.
    - The _ flooded the valley.
    - We paddled up the _ in a canoe.
    - The water of the _ is polluted.
    - The mouth of the _ is wide.
    - The _ rises in the mountains.
    - She was baptised in the _.
  landform:
    - They climbed _ in winter.
    - The summit of _ was hidden by cloud.
    - _ erupted last night.
    - We hiked across the _.
    - Lava poured from _.
    - They went skiing in the _.
    - Snow covers the slopes of _.
    - The climbers reached the top of _.
  star:
    - The probe is orbiting _.
    - A rover landed on _.
    - _ has two moons.
    - _ shines brightly in the night sky.
    - The telescope observed _.
    - _ orbits the sun.
  building:
    - We stayed at the _ for two nights.
    - Tourists queued outside the _.
    - The roof of the _ collapsed.
    - The _ was built in stone and restored later.
    - The match will be played at _.
    - The painting hangs in the _.
    - We visited the _ and its gardens.
    - We had dinner at the _.
  street:
    - Turn left onto _.
    - Traffic is heavy on the _.
    - The shop is on the corner of _.
    - A lorry crashed on the _.
  software:
    - I downloaded _ on my phone.
    - Install _ and restart the computer.
    - _ keeps crashing since the update.
    - Send me a message on _.
    - We use _ for video calls.
    - Open the file in _.
    - I asked _ to write the summary.
    - The script is written in _.
    - She uninstalled _ to save battery.
    - The latest version of _ fixes the bug.
    - My laptop runs _.
    - I edited the photo with _.
    - The kids play _ on the console.
    - Update _ before you log in.
    - _ generates text from a prompt.
    - The app _ tracks your sleep.
    - I made the spreadsheet in _.
    - We upgraded the servers to _.
    - You can download _ for free.
    - He coded the backend in _.
  website:
    - She posted the video on _.
    - He has a million followers on _.
    - The clip went viral on _.
    - I deleted my _ account.
    - Look it up on _.
    - We watched the series on _.
    - Follow us on _.
    - I was scrolling through _ all night.
    - The album is streaming on _.
    - He uploaded the photos to _.
    - I booked the room on _.
    - I saw an ad on _.
  device:
    - I dropped my _ and cracked the screen.
    - The battery of my _ is dead.
    - She bought the new _.
    - Plug the _ into the charger.
    - I took the picture with my _.
    - He turned on his _.
    - My _ will not charge.
    - The _ has a better camera.
    - Connect the _ to the television.
    - I left my _ on the bus.
    - Someone stole her _.
    - I read books on my _.
  car:
    - He drives an old _.
    - She parked her _ outside.
    - The _ broke down on the motorway.
    - We rented a _ at the airport.
    - He crashed his _ into a tree.
    - A red _ overtook us.
    - They got into the _ and drove off.
    - My _ needs new tyres.
    - She was at the wheel of a _.
  ship:
    - The _ sank in a storm.
    - The _ set sail at dawn.
    - They were aboard the _.
    - The _ ran aground.
    - The _ docked in the harbour.
    - The wreck of the _ was found.
    - The crew of the _ abandoned ship.
    - The _ struck an iceberg.
  aircraft:
    - The _ took off at noon.
    - He piloted a _.
    - The _ made an emergency landing.
    - A _ was shot down.
    - The _ lifted off from the launch pad.
    - The airline ordered ten _ jets.
  drug:
    - The doctor prescribed _ for the pain.
    - She takes _ twice a day.
    - Take 20 mg of _ with food.
    - _ can cause nausea and dizziness.
    - He was treated with _.
    - The side effects of _ are mild.
    - I lost weight on _.
    - Patients were given _ or a placebo.
    - The nurse injected _.
    - _ lowers blood pressure.
    - I took a _ for my headache.
    - He stopped taking _.
    - _ was approved to treat diabetes.
    - A dose of _ brought the fever down.
    - The pharmacy has run out of _.
    - Do not mix _ with alcohol.
  food:
    - He ordered a _ with ice.
    - She drank a glass of _.
    - Spread _ on the toast.
    - We opened a bottle of _.
    - I ate a _ for lunch.
    - Grate the _ over the pasta.
    - He bought a can of _.
  artifact:
    - She was wearing her new _.
    - The _ was stolen from the museum.
    - The children built a castle out of _.
    - He laced up his _.
    - The _ is painted in oil on canvas.
  film:
    - We watched _ at the cinema.
    - She starred in _.
    - _ won the award for best picture.
    - He directed _.
    - _ topped the box office.
    - The sequel to _ comes out in June.
    - Have you seen _ yet?
    - The trailer for _ is out.
    - _ was filmed in the desert.
    - We went to see _ last night.
    - _ opens in theaters on Friday.
  programme:
    - The new season of _ starts tonight.
    - I binge-watched _.
    - The last episode of _ was sad.
    - _ airs on Sundays.
    - She hosts _ on television.
    - _ was cancelled after two seasons.
    - I am watching _ again.
  book:
    - I am reading _.
    - She wrote _ in a year.
    - _ was translated into forty languages.
    - The first chapter of _ is slow.
    - The author of _ has died.
    - I finished reading _ last night.
    - He lent me his copy of _.
  music:
    - They sang _ as an encore.
    - _ topped the charts.
    - I keep listening to _.
    - The orchestra performed _.
    - The chorus of _ is catchy.
    - He composed _ for piano.
  periodical:
    - I read it in the _.
    - She writes a column for the _.
    - The study was published in _.
    - It made the front page of the _.
  law:
    - The _ was signed into law.
    - They ratified the _.
    - The _ came into force in May.
    - That violates the _.
    - The _ was repealed.
  language:
    - She speaks _ fluently.
    - The book was translated into _.
    - I am learning _.
    - How do you say that in _?
    - The letter was written in _.
    - He teaches _ to children.
  award:
    - She was awarded the _.
    - He was nominated for a _.
    - The film won a _ for best actor.
    - The _ went to a young poet.
  contest:
    - She won _ in straight sets.
    - They qualified for the _.
    - The final of the _ is on Sunday.
    - He was knocked out of _ in the first round.
    - The city will host the _.
    - I ran the _ in four hours.
    - He competed at the _.
  event:
    - We bought tickets for _.
    - _ takes place every August.
    - Thousands attended _ this year.
    - _ was postponed because of rain.
    - They performed at _ last summer.
    - The phone was shown at _.
  act:
    - He fought in the _.
    - Millions died during the _.
    - The _ broke out in spring.
    - People voted for _ in the referendum.
    - Trade has fallen since _.
  time:
    - We celebrate _ with the family.
    - The shops close on _.
    - They fast during _.
    - What are you doing for _?
    - I got a bike for _.
  storm:
    - _ made landfall overnight.
    - _ brought strong winds and heavy rain.
    - Hurricane _ destroyed the coast.
    - Storm _ left thousands without power.
  illness:
    - He was diagnosed with _.
    - She caught _ last winter.
    - The symptoms of _ include fever.
    - He died of _.
    - They tested positive for _.
    - There is no cure for _.
    - An outbreak of _ hit the region.
    - Children are vaccinated against _.
    - She suffers from _.
    - _ spreads through mosquito bites.
    - Cases of _ are rising.
    - He is recovering from _.
    - Thousands were infected with _.
  animal:
    - My dog _ barks at night.
    - _ wagged his tail.
    - Our cat _ purred.
    - She saddled _ and rode off.
