# Model-written. Things that shoppers ask, each in several wordings.
# Themes with the same name before a slash are akin: one FAQ entry often answers them all.
greeting: |
  hello
  hey
  good morning
  anyone there
  are you there
  hiya
  good evening
  hello can you help
  hi i need some help
  hey there
  hi
  hii
  helo
  hlo
  heyy
  yo
  howdy
  gday
  good day
  good afternoon
  morning
  evening all
  namaste
  greetings
  hello sir
  hi maam
  good day ma
  hello dear
  hi team
  hey guys
  gm
  gud mrng
  hallo
  salam
  hi boss
  hello there
  heya
  dear sir or madam
  hi again
  hello its me again
  knock knock
  anybody home
  hi hi
  compliments of the season
  hey folks
  ello
  hello and a very good morning to you and everyone at the shop
  hi everyone
  good morning o
  hey hey
thanks: |
  thank you
  thanks a lot
  cheers
  much appreciated
  great thanks for the help
  thx
  thats helpful
  ok thanks
  thank you so much
  perfect thank you
  thanks
  ty
  tq
  tysm
  thanx
  thnks
  ta
  many thanks
  thank u
  cheers mate
  appreciate it
  youve been a big help
  thanks for the info
  brilliant thanks
  thank you sir
  thanks for the quick reply
  thats exactly what i needed to know thank you for taking the time
  god bless you
  youre a star
  legend
  noted with thanks
  grateful
  thanks for sorting that
  that answers it thanks
  lifesaver
  nice one
  thanks anyway
  so kind of you
  thank you very much you have been so patient with all my questions today
  that was a lot easier than i expected so thanks for your help with it
  i really appreciate you looking into that for me so quickly thank you
acknowledge: |
  ok
  got it
  alright
  i see
  sure
  yes
  fine
  makes sense
  no
  okay cool
  understood
  yep
  nope
  right
  k
  kk
  okay
  okie
  ok noted
  noted
  yeah
  ya
  yup
  nah
  hmm
  oh ok
  ah right
  gotcha
  fair enough
  sounds good
  no worries
  no wahala
  ok lah
  ok can
  achha
  righto
  cool
  thats fine
  will do
  correct
  of course
  yes please
  not really
  good to know
  all clear
  ok sir
  roger that
  alrighty
  oic
  ah ok that makes sense now i see what you mean about it
  alright no problem i have understood what you said and that is fine by me
goodbye: |
  bye
  thats all
  nothing else
  see you
  have a nice day
  no more questions
  talk later
  goodbye
  bye bye
  cya
  ttyl
  good night
  take care
  im done
  that will be all
  all sorted now
  gotta go
  end chat
  catch you later
  nothing more for today
  have a good one
  cheerio
  you can close this
  no thats everything
  im all set
  enjoy your weekend
  never mind i figured it out
  signing off
  bfn
  i think thats everything i needed for now so ill let you go bye
wait: |
  one moment
  let me check
  hold on
  ill think about it
  ill get back to you
  give me a minute
  wait
  one sec
  hang on
  brb
  just a min
  bear with me
  2 mins
  let me find it
  wait ah
  im coming let me look
  gimme a sec
  hold on while i dig out the email its somewhere in my inbox
  dont close the chat
  just grabbing my card
  lemme see
  half a mo
  still looking
  pls hold
  give me two minutes i need to run upstairs and look at the box
praise: |
  love it
  great product
  arrived and its perfect
  excellent service
  very happy with my order
  amazing quality
  you guys are the best
  so pleased with it
  just got it and im obsessed
  only wanted to say it came this morning and its even nicer than the pictures
  superb
  five stars from me
  my mum absolutely loved it
  keep up the good work
  best purchase this year
  chuffed to bits
  very nice product
  works like a charm
  fantastic experience
  i dey feel am
  will definitely recommend you
  impressed with how fast it came
  luv ur stuff
  exceeded my expectations
  kudos to the team
  ive bought from a lot of places and yours is honestly the best service ive had
  no question just wanted to tell you everyone keeps complimenting me on it and i love it
have_question: |
  I have a question
  quick question
  can i ask something
  i have a doubt
  query
  enquiry
  help
  need assistance
  i want to make enquiries
  wondering if you could help me with something
  can check with you ah
  got a query
  i have an issue
  pls help me
  i need to ask about something and im not sure if this is the right place
  one more thing
  another question
  i have a problem
  may i ask
  qq
  hi sorry to bother you but i have a couple of questions if thats alright
  good day please there is something i would like to find out from you
  hi i have a question
no_reply: |
  Why is nobody replying?
  why so quiet
  any response
  why no reply
  still there?
  you are not answering me
  ive sent three messages since this morning and not one has been answered
  stop ignoring me
  pls respond
  kindly revert
  how long until someone replies
  no one answers my emails
  left on read
  waiting for your answer
  did you see my message
  answer me
  i have been sitting in this chat for twenty minutes and nobody has said anything
apology: |
  Sorry about that
  sorry
  my bad
  oops
  apologies
  my mistake
  sry
  sorry for the late reply i was driving
  didnt mean to be rude
  sorry to bother you
  pardon my typo
  no vex
  paiseh
  i misread it sorry
  forgive me for snapping earlier
  sorry i was a bit short with you earlier its been a long day
will_buy: |
  I will go ahead and order
  ok ordering now
  great ill place it tonight
  going to checkout now
  youve convinced me
  sold
  that settles it im off to put it in my basket
  alright i will make the payment shortly
  ok i go order
  just ordered
  done paid
  ill go with that one then
  placing it as we speak
  fine ill buy it on the site
  perfect thats all i needed to hear ill get it ordered when im home
will_wait: |
  I need to think it over
  maybe later
  not right now
  ill sleep on it
  let me ask my wife first
  ill come back after payday
  i want to shop around a bit more before i make up my mind
  i consider first
  not ready to buy yet
  will let you know
  ill pass for now
  perhaps next month
  still deciding
  will discuss with family and tell
  its a bit of a decision so im going to mull it over for a few days
just_browsing: |
  I am just looking
  just browsing
  only having a look
  window shopping
  no help needed
  im fine for now just scrolling
  i didnt mean to open this im only having a nose around the site
  see see only
  just checking things out
  nothing in particular
  having a squiz
  dont need anything
  ill shout if i need you
  no thanks im not after anything today just killing time on my lunch break
are_you_bot: |
  Am I talking to a bot?
  is this a robot
  are you real
  r u human
  is this ai
  bot or person
  is this automated
  your replies are coming very fast so im guessing this isnt an actual person
  are you chatgpt
  who am i speaking with
  whats your name
  is this an auto reply
  you sound like a machine
  am i chatting with a computer
  na robot be this
  before i go on is there a person reading this or is it all automatic
  are you a bot
bot_abilities: |
  What can you help me with?
  About this assistant
  what can you do
  what can i ask you
  how does this chat work
  show options
  before i type it all out what kinds of things are you able to deal with
  which topics do you know
  what are you for
  start over
  list what you can answer
  go back to the start
  ive never used one of these chat things what sort of stuff can you answer
how_are_you: |
  How are you?
  hows it going
  how r u
  whats up
  hows your day been
  how you dey
  you alright
  hope youre keeping well
  how ya going
  how was your night
  busy day?
  im good and you
  wassup
  hows things
misunderstood: |
  That is not what I asked
  wrong answer
  you dont understand
  not what i meant
  that didnt help
  you already said that
  i asked one thing and youve told me about something completely different
  read my message again
  youre not getting me
  stop repeating yourself
  irrelevant
  that doesnt answer my question
  no not that
  going round in circles here
  u r not understanding my query
  none of these
  you keep giving me the same reply and it has nothing to do with my question
please_explain: |
  I do not understand
  what do you mean
  huh
  come again
  can you explain that
  say it more simply
  i read your answer twice and im still not sure what its telling me
  im confused
  didnt get you
  meaning?
  pls elaborate
  can you rephrase
  i dont follow
  could you repeat that
  sorry that went right over my head could you put it a different way
abuse: |
  You are useless
  stupid bot
  idiot
  shut up
  go to hell
  wtf
  you suck
  piss off
  what a load of crap
  dumbest thing i have ever had the misfortune of talking to
  screw you
  fuck off
  are you mad
  bloody rubbish
  waste of space
  moron
  get lost
  ur trash
  you are a brainless piece of junk and whoever built you is a clown
off_topic: |
  Can we talk about something other than shopping?
  whats the weather
  who won the match
  what is 17 times 23
  can you help with my history homework its due in tomorrow morning
  do you love me
  im bored
  sing a song
  who should i vote for
  will you marry me
  whats the meaning of life
  any good films on
  should i invest in bitcoin
  translate this into french for my essay
  what should i cook tonight
  do you believe in aliens
  random one but do you know what time the football kicks off tonight
  nothing to do with the shop but how do i get my cat to stop biting
stray_message: |
  Please ignore that message
  wrong chat
  sent by accident
  test
  asdfgh
  that was meant for my sister not for you please disregard it
  pocket typed
  wrong number
  my toddler had the phone
  jjjjj
  disregard
  blah blah
  pressed by mistake
  ignore all that i was typing into the wrong window and didnt notice
give_location: |
  This is where I live
  im in manchester
  i stay in abuja
  from hyderabad
  melbourne
  based in texas
  my location is jurong
  we live in a little place just outside leeds
  i am from kolkata
  delhi ncr
  im on the gold coast
  lagos mainland
  upstate new york
  my city is jaipur
  located in south wales
  i reside in enugu
  mumbai
  i am currently staying in coimbatore in tamil nadu near the railway station side
give_order_number: |
  Here is my order number
  order no 48213
  its #7752
  my order id is ab3391
  ref 20418
  the number on the email is 66104
  i think this is the one you need it says order 9917 at the top
  order number is 31877
  heres the reference x5520
  id 88246
  booking no 5063
  ord-4471
  this is my order code 7308
give_contact: |
  Here are my contact details
  this is my number
  thats my email above
  you can use this same whatsapp
  my mobile is the one on the account
  ive just typed my name and email for you let me know if you need more
  sharing my details
  note my number
  my email is the one i ordered with
  sent you my contact
  save my details
  shall i give you my phone number
language: |
  Can you help me in another language?
  Languages we support
  do you speak spanish
  hindi please
  can speak chinese?
  my english is not good
  is there anyone who can chat in french as my mother doesnt read english
  change language
  reply in english
  tamil support available
  you sabi pidgin
  is the site available in german
  can i write in arabic
  i understand only little english is possible to continue this conversation in portuguese please
sales_pitch: |
  Can I offer my services to your business?
  Supplier and agency enquiries
  we offer seo services
  i can get your site to the top of google
  need more followers?
  we are a manufacturer and would like to supply your store at factory prices
  i want to be your vendor
  guest post opportunity
  our agency can triple your sales
  do you need a web designer
  who handles your purchasing i have a proposal
  business loan offer for your shop
  we provide logistics solutions for ecommerce
  can i list my products on your site
  i was looking at your website and noticed several things my marketing company could improve for you
