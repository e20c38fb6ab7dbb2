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
