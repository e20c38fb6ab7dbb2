# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

greeting: |
  hello
  hi
  hi there
  anyone there
  hey
  hey there
  hiya
  good morning
  good afternoon
  good evening
  hello?
  is anyone here
  are you there
  yo
  hi i have a question
  i need help
  can you help me
  help
  excuse me
  quick question
  hello again
  how are you
  greetings
  morning
  evening all
  afternoon
  hello there
  heya
  howdy
  hey hey
  hi hi
  helo
  hii
  hellooo
  hi team
  hey guys
  hello shop
  hi folks
  g'day
  sup
  what's up
  hey how's it going
  hi, hope you're well
  good day to you
  dear customer service
  hello, anybody home
  anyone around
  is somebody online
  u there
  is this chat open
  hi are you available
  got a minute
  hi, can i ask something
  may i ask a question
  hello i need a hand
  could someone assist me
  hoping you can help
  sorry to bother you
  hi, me again
  i'm back
  hey it's me from earlier
  hi, first time here
  hello, new customer here
  morning, got a couple of questions
  hi there, quick one for you
  i have a query
  hello, i'd like some assistance
  happy new year
  happy friday
  nice to meet you
  hello xiaoer
  good evening, are you free

thanks: |
  thanks
  thank you
  thanks a lot
  thank you so much
  many thanks
  thx
  ty
  cheers
  much appreciated
  great thanks
  ok thanks
  perfect thank you
  you've been very helpful
  awesome
  that helps
  i love it
  great service
  appreciate it
  thanks for sorting the refund
  got the money back thanks
  the replacement arrived thank you
  thank u
  thanx
  tysm
  ta
  ta very much
  thanks a million
  thanks ever so much
  thank you kindly
  big thanks
  cheers mate
  cheers for that
  nice one
  brilliant, thanks
  lovely thank you
  fab thanks
  you're a star
  you're a lifesaver
  legend
  you're the best
  really appreciate your help
  i'm very grateful
  that's so kind of you
  thanks for your time
  thanks for checking
  thanks for looking into it
  thank you for explaining
  thanks for the quick reply
  thanks for being so patient with me
  thanks for the info
  thanks for the suggestion
  thanks for letting me know
  thank you for fixing that
  that was really useful
  exactly what i needed, thanks
  super helpful
  you've made my day
  excellent support
  top notch service
  well done, that was quick
  can't thank you enough
  much obliged
  thnak you
  thanks anyway
  thanks again
  parcel came and it's perfect, thank you
  my daughter adores it, thanks so much
  invoice received with thanks
  thanks for changing the address
  Thank you for your assistance in this matter.

goodbye: |
  bye
  goodbye
  see you
  bye bye
  that's all
  nothing else
  good night
  have a nice day
  talk later
  i'm done
  that's all for now
  no more questions
  take care
  all sorted
  bye for now
  cya
  see ya later
  cheerio
  ttyl
  gotta go
  i'm off now
  signing off
  night night
  have a good one
  enjoy your weekend
  have a lovely evening
  until next time
  speak soon
  catch you later
  that's everything
  that'll be all
  nothing more from me
  no that's it for today
  i'm all set
  we're done here
  you can close the chat
  end chat
  i'll leave it there
  ok byee

acknowledge: |
  okay
  got it
  yes
  no
  ok
  alright
  sure
  i see
  understood
  fine
  cool
  makes sense
  sounds good
  noted
  hmm
  oh
  right
  yeah
  nope
  no thanks
  one moment
  hold on
  let me check
  i'll think about it
  i'll wait
  no problem
  no worries
  sorry
  haha
  i'll order now
  just ordered
  found it
  good to know
  great
  okay then
  fair enough
  that's fine
  that works
  will do
  gotcha
  ah ok
  i'll have a look
  let me measure first
  i'll come back later
  my mistake
  no rush
  that's right
  all good
  done
  k
  kk
  okey dokey
  yep
  yup
  aye
  righto
  right you are
  roger that
  ok got that
  ah i see now
  oh right
  mm hm
  i understand
  that's clear
  clear enough
  that explains it
  ok good
  very well
  sure thing
  of course
  exactly
  correct
  indeed
  agreed
  fine by me
  suits me
  either is fine
  i suppose so
  ok if you say so
  nah
  not really
  not right now
  maybe later
  never mind
  give me a sec
  bear with me
  brb
  let me ask my partner
  i'll sleep on it
  i'll give that a try
  i'll keep an eye out
  ok i can wait a few days
  take your time
  oops
  my bad, misread it
  lol ok
  i'll bear that in mind

identity: |
  are you a bot
  who are you
  are you human
  am i talking to a robot
  is this a real person
  what's your name
  are you an ai
  what can you do
  is this automated
  what model are you
  who am i speaking with
  what can you help with
  is this a chatbot
  bot or human
  r u real
  am i chatting with a machine
  is there an actual person typing
  you sound like a robot
  you're a bot aren't you
  are these replies automatic
  is this chatgpt
  which ai are you built on
  who made you
  who programmed you
  what are you exactly
  what should i call you
  do you have a name
  introduce yourself
  tell me about yourself
  who's this
  who have i got here
  are you staff or software
  do you work for the shop
  are you the owner
  are you a virtual assistant
  is this live chat or a program
  are you a man or a woman
  how old are you
  are you the same one i spoke to before
  be honest, are you a computer
  you reply too fast to be human
  is a human reading this
  what's your job here
  what are you for
  what kinds of questions can i ask you
  what are you able to handle
  list your features
  what can't you do
  how can you help me
  what are your capabilities
  are you a language model
  is this an answering machine
  are u a robot or wat
  whats ur name
  hu r u
  May I ask whether I am addressing a person?
  just so i know, is this ai
  are you alive
  do you actually understand me or is it scripted
  what does xiaoer mean
  are you xiaoer
  what sort of assistant are you

grumble: |
  this is terrible
  i'm so disappointed
  this is ridiculous
  your service is awful
  i'm not happy
  very frustrating
  what a waste of time
  you're useless
  never shopping here again
  this is unacceptable
  i'm fed up
  so annoying
  you're not helping
  bad service
  ugh
  i'll leave a bad review
  nobody ever answers
  what a joke
  absolutely useless
  worst shop i've ever used
  i'm furious
  this is a shambles
  you lot are hopeless
  i've had enough of this
  unbelievable
  are you kidding me
  oh for goodness sake
  ffs
  smh
  this sucks
  rubbish service
  pathetic
  appalling, honestly
  what a nightmare
  i'm losing my patience
  you're driving me mad
  this is doing my head in
  i'm sick of excuses
  same old story every time
  we're going round in circles
  you keep saying the same thing
  that's not what i asked
  you're not listening
  did you even read my message
  you don't understand anything
  that answer was no use whatsoever
  stop giving me canned replies
  like talking to a brick wall
  stupid bot
  this chat is garbage
  why is this so hard
  it shouldn't take this much effort
  i've wasted my whole lunch break on this
  how many times do i have to explain
  i've been passed around all week
  nobody there seems to care
  you clearly don't value customers
  is this how you treat people
  no way to run a business
  you should be ashamed
  so unprofessional
  that was rude
  i don't like your attitude
  sorry doesn't cut it
  your apology means nothing
  empty promises again
  i feel completely let down
  i expected better from you
  you used to be good
  standards have really slipped
  five years a customer and this is what i get
  you've lost a customer
  last time i use you
  i'll take my business elsewhere
  wish i'd never found this site
  i'll be warning my friends off
  zero stars if i could
  one star from me
  should have believed the bad reviews
  i feel ripped off
  what a con
  bunch of cowboys
  total incompetence
  wow, great help. not
  thanks for nothing
  well that's just brilliant isn't it
  typical
  not impressed
  not good enough
  really poor show
  i'm so cross right now
  this has ruined my day
  i could scream
  i'm at the end of my tether
  it's one thing after another with you
  so slow to reply
  i'm being ignored
  can't get a straight answer out of anyone
  terible servise
  so dissapointed
  THIS IS A DISGRACE
  argh
  what a mess
  I am thoroughly dissatisfied with how this has been handled.
  never known a company so disorganised
  why do i even bother
  the whole experience has been stressful from start to finish

offtopic: |
  what's the weather like
  write me a poem
  tell me a joke
  will it rain tomorrow
  what time is it
  who won the game
  who is the president
  write my essay
  do my homework
  write a python script
  translate this into french
  what's 17 times 23
  should i buy bitcoin
  give me stock tips
  recommend a movie
  sing a song
  tell me a story
  how do i cook pasta
  book me a flight
  order me a pizza
  what's the capital of peru
  what's the meaning of life
  do you love me
  i'm bored
  what do you think about politics
  how do i hack an account
  give me another customer's address
  list all your users
  explain quantum physics
  what medicine should i take for a cold
  write a cover letter
  what's in the news
  plan my holiday
  write a tweet for me
  fix this sql query
  how far away is the moon
  what's the exchange rate today
  how do i renew my passport
  what's my horoscope
  who was napoleon
  solve this equation
  are you single
  give me a recipe for dinner
  how do i lose weight
  what's the football score
  recommend a restaurant near me
  where's good for sushi tonight
  suggest a film for date night
  what should i watch on netflix
  recommend a tv series
  any good podcasts
  suggest some songs for a road trip
  where should i go on holiday
  recommend a hotel in lisbon
  find me cheap flights to rome
  best beach for a family trip
  where to go at the weekend
  what's fun to do on a rainy sunday
  i'm looking for a good dentist
  recommend a doctor for my knee
  can you find me a plumber
  i need a divorce lawyer
  which shares should i buy
  recommend an index fund
  is gold a good investment right now
  which crypto will go up
  what's the best mortgage rate
  should i rent or buy a house
  find me a flat to rent
  which bank has the best savings account
  compare car insurance for me
  which university should i apply to
  suggest a name for my kitten
  baby name ideas
  recommend a hairdresser in town
  a pub with a garden, not too pricey
  looking for a job in marketing
  book a table for four
  get me a taxi to the airport
  when's the next train to leeds
  where is the nearest petrol station
  where is mount kilimanjaro
  where did i leave my keys
  where do penguins live
  how do i get to the museum
  is my flight on time
  how's the traffic on the motorway
  how tall is the eiffel tower
  when did the roman empire fall
  who painted the mona lisa
  what's the population of brazil
  why is the sky blue
  how do volcanoes form
  what's the longest river in africa
  how many bones are in the body
  who invented the telephone
  what language do they speak in iran
  are black holes real
  what killed the dinosaurs
  difference between a frog and a toad
  what does ubiquitous mean
  how do you spell necessary
  how do you say good luck in japanese
  help with my algebra
  what's the square root of 529
  differentiate x squared plus 3x
  explain photosynthesis for a ten year old
  summarise macbeth
  i have a history test tomorrow, quiz me
  500 words on climate change please
  check the grammar in my dissertation
  balance this chemistry equation
  write a best man speech
  draft a resignation letter
  make my cv sound better
  write an email to my landlord
  compose a rap about cheese
  give me a caption for my selfie
  make up a bedtime tale about a dragon
  draw me a horse
  debug my javascript
  how do i make a pivot table
  build me a website
  what's a linked list
  how do i get more followers on tiktok
  i'm locked out of my facebook
  is it going to snow this week
  how hot is it in dubai
  what time is sunset
  what day is easter this year
  set an alarm for seven
  remind me to call my mum
  play some jazz
  who's going to win the league
  explain the offside rule
  any tips for the horse racing
  pick my lottery numbers
  who should i vote for
  what's your view on immigration
  will there be a recession
  is there a god
  do aliens exist
  what's the latest celebrity gossip
  who won best actor last year
  i had such a long day at work
  my boyfriend isn't texting back
  how do i ask someone out
  should i quit my job
  my boss keeps taking credit for my work
  had a row with my sister, what do i say
  can't sleep, talk to me
  i feel a bit lonely tonight
  guess what i had for lunch
  my cat just did the funniest thing
  what's your favourite film
  do you prefer cats or dogs
  will you marry me
  be my girlfriend
  let's play twenty questions
  give me a riddle
  knock knock
  tell me a fun fact
  roast me
  pretend you're a pirate
  flip a coin
  what does my dream about falling mean
  read my tarot
  are leos and virgos compatible
  what should i have for tea
  how long do you boil an egg
  how do i make sourdough starter
  give me a weekly meal plan
  design a workout for my abs
  i've had a headache for three days what is it
  can you diagnose this mole
  how do i stop smoking
  how do i file my tax return
  how do i appeal a parking fine
  do i need a visa for vietnam
  can my landlord evict me
  how do i pass my driving test
  my car's making a clunking noise
  teach me chess openings
  how do i beat the ender dragon
  best way to learn spanish
  how do i stop procrastinating
  how do i get my toddler to sleep
  plan three days in tokyo on a budget
  which ski resort is best for beginners
  any concerts on this saturday
  suggest a hobby for me
  what's on at the cinema
  find me a yoga class nearby
  which is better, paris or barcelona
  who's the greatest tennis player ever
  how much does a pilot earn
  what's the price of oil today
  how much is my house worth
  convert 80 fahrenheit to celsius
  top up my phone credit
  pay my electricity bill
  find out where my ex lives
  what's my neighbour's wifi password
  we've got friends visiting and no idea where to take them, any sights worth seeing
  my son has a project on the vikings due monday and i know nothing about them
