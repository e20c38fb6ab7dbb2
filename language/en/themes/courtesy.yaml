# Model-written. Things that shoppers ask, each in several wordings.
# Themes with the same name before a slash are akin: one FAQ entry often answers them all.
greeting: |
  hello
  hey
  good morning
  anyone there
  hi i have a question
  are you there
  hiya
  good evening
  hello can you help
  hi i need some help
  hey there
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
goodbye: |
  bye
  thats all
  nothing else
  see you
  have a nice day
  no more questions
  talk later
wait: |
  one moment
  let me check
  hold on
  ill think about it
  ill get back to you
  give me a minute
praise: |
  love it
  great product
  arrived and its perfect
  excellent service
  very happy with my order
