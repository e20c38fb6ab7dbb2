# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

refund: |
  i want a refund
  please refund it
  can this order be refunded
  can i get a refund
  request a refund for me
  refund my order
  give me my money back
  i'd like a refund please
  please issue a refund
  i need a refund
  just refund me
  refund this order
  apply for a refund
  process my refund
  i want my money back
  could you refund it
  am i eligible for a refund
  is it refundable
  can i still get my money back
  how much would i get back
  if it doesn't come i want a refund
  i don't want it anymore
  i changed my mind
  i no longer need it
  go ahead and refund it
  can i have a partial refund
  refnd please
  can that order be refunded
  i'm tired of waiting just refund it
  no replacement just the money back
  i've decided i want a refund
  refund please
  can this one be refunded
  would i get a full refund for this order
  is a refund possible for it
  i'd like my money back for this
  please apply for a refund
  refund K41872
  #2056 refund please
  i want my money back on 7719203356
  can B6634 be refunded
  please refund order 52907
  is #3381 still refundable
  money back for M2047
  how much would i get if you refund T9120
  put a refund through on ORD-66310
  R5573, i don't want it now, refund me
  i'd like to be reimbursed for D8206
  start a refund on #7412
  does W3398 qualify for a refund
  refund 4410 and leave my other order alone
  full refund on P77015 thanks
  need C1459 refunding
  could i get part of H6021 refunded
  order 880346, please pay me back
  raise a refund request for N4783
  changed my mind about #9920, money back please
  E2615 refnud
  if G7084 isn't sent today refund it
  refund the one from last time
  that order we talked about, i want it refunded
  can the earlier one be refunded too
  just refund the order i asked about yesterday
  same for the other one, money back
  refund my latest order
  i'll take the refund you mentioned
  let's go with the refund then
  pay me back
  reimburse me please
  i want the payment reversed
  put the money back on my card
  return my money
  send my cash back
  i expect every penny back
  i'm asking for a full refund
  I wish to request a refund for my purchase.
  Kindly arrange reimbursement of the amount paid.
  gimme a refund
  refund. now.
  i wana refund
  can i get a refound
  mony back pls
  i'd prefer a refund to a voucher
  no store credit, i want actual money
  don't resend it, refund me
  forget the swap and give me the money
  if it's out of stock just refund me
  refund the item that was missing
  only refund the candle, i'm keeping the rest
  can you refund half
  i'd accept some of the money back
  refund me for the two that were rotten
  i paid twice so refund one of them
  the party's been and gone so i just want the money back
  found it locally so i'd like a refund
  don't need the heater after all, can i have my money back
  my trip was called off, please refund the suitcase
  money's tight this month and i need this refunded
  three weeks of waiting is enough, refund it
  it never came so i want refunding
  i give up, just give me back what i paid
  i regret buying it, is a refund an option
  my partner already bought one, can mine be refunded
  am i entitled to my money back on this
  is it too late to get mine refunded
  any chance of a refund on the blender i bought
  can you refund an order i placed this morning
  it's already shipped, can i still have a refund
  would you refund me in this situation
  what would my refund come to
  will i get the whole amount back on this one
  check if my order can be refunded
  help me claim a refund
  open a refund for the headphones
  submit the refund for me
  the refund button won't work, can you do it
  i'm thinking of asking for my money back
  one more delay and i'll want a refund
  i'm not interested in it any more
  i've gone off the idea, don't want it now
  i'd like the 40 i paid back
  credit it back to my paypal please
  can you just refund without me posting it
  refund only, there's nothing to send back
  sort out a refund for me would you
  i think i deserve my money back
  hi i need to get a purchase refunded

return: |
  the desk doesn't fit in my flat
  these trousers don't fit me
  the lamp is too big for my room
  the colour doesn't suit my living room
  the jacket I got is too tight
  i want to return it
  can i return this
  start a return
  i'd like to return my order
  i need to return these
  return this item
  please start a return for me
  i want to send it back
  i want to return the t-shirt
  return and refund
  set up a return
  can i still return my order
  is my order returnable
  could i send this back
  i might return it
  i don't like it
  it's not as described
  it looks nothing like the picture
  not what i expected
  i'm returning the shoes
  i want to make a return
  it's broken and i want to return it
  i tried it on and want to return it
  i'd like to keep one and return the other
  the quality is poor i'm sending it back
  it's much smaller than i thought
  the colour is off
  the material feels cheap
  can i return the socks
  help me return this
  i opened it can i still return mine
  return K58310
  i want to send back #2784
  can 6620417793 be returned
  start a return on B9045
  M3126 is going back
  is T7751 still returnable
  return the scarf from order 41863
  #5507 return please
  i'd like to return everything in R2290
  book a return for ORD-13378
  D6412 came today and i don't like it
  am i in time to return W8837
  need to return one item from #6193
  P4058 isn't what i hoped, sending it back
  open a return for 90277145
  retrun C7324
  can i send H1580 back, it's unopened
  order N9963, return and money back
  please take back E5241
  G2879 doesn't suit me, i want to return it
  help me return #8046
  got J3617 yesterday, returning it
  i want to return the one from last time
  the order we discussed, i've decided to send it back
  can the other one go back as well
  return my last order
  that jumper i asked about earlier, i'll return it
  i'll return the first and keep the second
  this is going back
  take it back please
  i'm not keeping it
  i'd like to give this back
  need to post these back to you
  i wanna return my boots
  retun this pls
  i want to retrn the kettle
  I should like to return the goods I received on Monday.
  get a return going for me
  log a return for the cushions
  arrange for the chair to go back
  can i get an rma for my monitor
  i've got something to return
  one item to send back
  returning the blue dress
  no exchange, i just want to return it
  rather than swap it i'll send it back
  bought three to try and two are going back
  i ordered too many, can i return the spares
  got the same thing for my birthday so i'd like to return mine
  my son won't play with it, can i send it back
  wife hates the colour so it has to go back
  the sofa won't go through our door, need to return it
  the rug overwhelms the room
  the shelf is too wide for our alcove
  the table looks wrong in my kitchen
  tried the mattress for a week and it's not for me
  it's fine, i just don't use it and want to return it
  the dress looks awful on me
  not keen on it now i've seen it
  it looked much nicer online
  the fabric is scratchier than i expected
  i can't stand the smell of the one i got
  bit underwhelmed by the speaker, thinking of returning it
  it's heavier than i imagined and i don't want to keep it
  the cream did nothing for me, i'd like to return it
  feels flimsy so i'm sending it back
  the shade is nothing like i pictured
  these just aren't my style after all
  it came too late for the wedding so i'm returning it
  arrived scratched, i don't want another, i want to return it
  i've had it ten days, can mine still go back
  i took the tags off my coat, will you still take it back
  can i return the lamp i got last week
  would you accept my headphones back
  is the jacket i bought eligible for return
  check whether i can return my order
  have i missed the deadline to return mine
  i've only worn them indoors and want to return them
  it's all boxed up again, please set up the return
  i'd like to return the whole lot
  just the belt is going back
  let me return it
  i'll probably send the toaster back
  if it doesn't grow on me i'll return it
  yes go ahead with the return
  make a return request for the curtains
  the site won't let me start my return, can you
  unwanted item, want to send it back
  i refused the parcel and want it treated as a return
  the dog won't go near the bed, returning it

exchange: |
  i want to exchange it
  it's too small
  exchange for a larger size
  i'd like to swap it for blue
  can i exchange it
  i need a different size
  please exchange this
  it's too big
  they don't fit
  the shoes are too tight
  swap it for a medium
  can i change it for another colour
  i want an exchange
  wrong size
  the sleeves are too short
  i need one size up
  they pinch my toes
  it's way too loose
  could you swap these for a 9
  i'd rather have the black one can we exchange
  i bought the wrong model and need the other
  exchange K63094
  swap #1738 for a large
  can 5508126649 be exchanged
  B2471 is too small
  need a size down on M8852
  order 73015, exchange for the green
  T3306 arrived and i need a bigger one
  #4469 exchange please
  is R9184 eligible for a swap
  swap the shirt in D1527 for an xl
  set up an exchange on ORD-40892
  W6743 came, can i trade it for the white
  got P2918, need a 7 instead of a 6
  exchnage C5360
  the boots from #8205 are too narrow
  H4092 wrong fit, want the next size
  can i still exchange 31846620
  N7215 swap for a fresh one please
  i received E9938 and would like the longer length
  exchange one of the two in G1654
  L8027 is huge on me
  start a size swap for #3952
  exchange the one from last time
  those jeans i mentioned, i'd like to swap them
  swap the other one too
  the order we spoke about needs to be a size bigger, it came today
  i'd like to exchange my last purchase
  i'll take the exchange rather than the refund
  can i trade this in for the next size
  swap please
  i'd like to switch the one i received for a smaller one
  send me a large and i'll send this back
  need to go down a size
  half a size bigger would be perfect, can we swap
  love it but need it in a 14
  same jumper, different size please
  can't get the zip done up, need bigger
  the waist is too snug
  trousers came and they're way too long
  it's tight across the shoulders
  my heels slip out of them
  the ring won't go over my knuckle
  the hat is too small for my head
  i'm swimming in this hoodie
  they came up really small
  the gloves are a size too big
  my daughter tried it on and needs the next age up
  bought it for my dad and he needs a bigger size
  the harness is too tight on my dog, can i swap it
  the sheets i got are double and i need king, can you exchange
  case arrived but it's for the older phone, swap it please
  i'd like the navy instead of the one i received
  the red is too bright, can i exchange for grey
  could i swap mine for another pattern
  exchange it for the other scent please
  can i trade the unopened one for a different flavour
  i'd like to exchange for the bigger model and pay the difference
  will it cost more to swap mine for the pro
  it's faulty, can i exchange it for the same again
  i'll post this one back if you swap it for a good one
  don't want my money back, just a different size
  not returning, only swapping
  i wanna exchange these
  exhange for medium
  can i swop it
  too smal need bigger
  I would like to exchange the coat for a size 12.
  please arrange a size exchange
  book an exchange for the sandals
  put in a swap request for me
  help me exchange the leggings
  is it too late to swap the ones i got
  i've tried them on once, can mine be exchanged
  do you have a 10 i could swap these for
  got it as a present and need another size
  just the top needs swapping, the bottoms are fine
  both shirts need to be one size larger
  i guessed my size and guessed badly, can we swap
  holiday is next week and the swimsuit's too small, need a swap
  my toes hit the end
  the collar won't button
  could i have the wide fit instead of these
  exchange mine for the petite version
  i need the left handed one instead, can i exchange
  the replacement is also too tight, one more size up please
  let's do the swap
  yes exchange it for the small
  i'd like a like for like exchange
  the helmet wobbles, need a smaller one
  change these for a 42 please, they arrived today

fault: |
  the drawer won't slide shut
  one leg is shorter than the others
  the seam is coming undone
  the zip is stuck
  the screen keeps flickering
  there are no screws in the box
  it arrived broken
  it's broken
  an item is missing
  send a replacement
  my item is damaged
  the box was crushed
  the screen is cracked
  it doesn't work
  it stopped working after two days
  it won't turn on
  it won't charge
  one earbud has no sound
  the bottle leaks
  the fruit was rotten
  there's a hole in the shirt
  it's defective
  it came scratched
  the zip is broken
  i got the wrong item
  you sent the wrong colour
  i only received one of two
  parts are missing
  the free gift wasn't in the box
  the package was empty
  please resend the missing item
  i need a replacement
  can you replace it
  my lamp is faulty
  it broke
  there's a stain on it
  it was expired
  something is wrong with it
  it looks used
  please reship it
  the lid was cracked when i opened it
  two of the jars were smashed
  it leaked all over the box
  half of them are mouldy
  a button fell off
  the seam came apart
  the sole is peeling
  it keeps switching off
  there's a buzzing noise
  the battery dies in minutes
  no cable in the box
  i ordered five and got four
  i ordered large and got small
  this isn't what i ordered
  the seal was open
  the lamp flickers
  it won't pair any more
  the screws weren't included
  it came broken
  the left one is dead
  K19483 arrived smashed
  one item missing from #3620
  wrong colour sent in 7025518934
  the fan in B8167 doesn't spin
  M5709 came with a torn sleeve
  order 26841 had someone else's things in it
  T1952 is faulty, please send another
  no power cable in R6438
  #7583 leaked in the box
  the fruit in D2076 was mouldy
  W5321 only had one of the two pillows
  P9647 dead on arrival
  the one from last time has stopped working
  that kettle i asked about came dented
  the replacement is broken as well
  the handle snapped the first time i used it
  left earbud has no sound
  it won't hold a charge
  the light keeps flickering
  there's a hole in the pocket
  the sole is peeling off after two days
  my mug came chipped
  there's a stain on the front and it's brand new
  one table leg is shorter than the rest
  the holes don't line up so i can't build it
  the remote wasn't in the box
  you sent two left shoes
  i ordered a large and you sent a small
  opened the parcel and the jar was in pieces
  the pump doesn't dispense anything
  the airbed goes flat overnight
  buttons don't respond
  it switches itself off every few minutes
  the clasp is bent
  smells of burning when it's plugged in
  the milk powder is past its date
  pages are missing from the book
  the box was empty
  this has clearly been used before
  there's rust on the blade out of the packet
  the wheel fell off my suitcase
  itz broke
  dosnt work at all
  deep scratch right across the lid
  the stitching is unravelling already
  was meant to be a gift and the glass is shattered, can you send a new one
  my pack of six has only five
  the display has a line through it
  the heater only blows cold
  please post me the bolts that were left out

compensation: |
  i want compensation
  can i get compensation for the delay
  you should compensate me
  give me a coupon for the trouble
  what will you do to make up for this
  i'd like a voucher for the inconvenience
  do i get anything for the late delivery

case_status: |
  where is my refund
  refund status
  has my refund been processed
  i haven't received my refund
  when will i get my money back
  did you receive my return
  i sent it back last week
  any update on my request
  was my return approved
  has the replacement shipped
  why was my refund rejected
  how much longer
  i've shipped the return here is the tracking
  still waiting for my refund
  what's the status of my case
  any news
  tracking shows you got my return
  i posted the return today
  it says refunded but there's nothing in my account
  when will the exchange be sent
  please approve my request
  nobody has looked at my claim
  is the repair finished
  where's my replacement
  refund status for K77402
  any news on the return for #1865
  has the refund on 8841029376 gone through
  where's the money for B3058
  did you get M6619 back
  is the exchange for T2843 approved
  update on my claim for order 59124
  R7306 refund not received
  has the replacement for #4271 been sent
  i returned D9580 last monday, heard nothing
  when will W4165 be credited
  how's the refund request on ORD-28851 going
  case 30478 any progress
  ticket #6652 status
  P8723 return was delivered to you, what now
  was my refund for C2096 accepted
  why was the return on H5537 declined
  chasing the refund for 72650913
  N1348 still shows refund pending
  where's the swapped size for E6704
  RMA-4419 update please
  have you decided on my claim about #9083
  what happened with the refund i asked for last time
  that return we set up, where's it up to
  any progress on the request i made yesterday
  following up on the claim from our last chat
  is the exchange we arranged moving
  you said someone would review it, have they
  i was told three days for my refund and it's been six
  the thing i reported last week, any outcome
  has the money been sent back yet
  nothing's come back to my card so far
  my bank can't see the refund
  which day will my refund land
  refund hasn't shown up
  wheres my refnd
  refund update pls
  did the refund go out
  am i refunded yet
  has my reimbursement been issued
  you approved it but i've not been paid
  only part of my refund has come through
  which card did my refund go to
  can i have a reference for the refund you sent
  got the email saying refunded, when will i see it
  my refund's been processing for ages
  how far along is my refund
  track my refund
  track my return
  has my return reached your warehouse
  dropped the return at the post office on friday, got it?
  the courier collected my return, has it been checked in
  have you inspected the shoes i sent back
  you've had my return a week now
  my return parcel was signed for on the 8th
  just letting you know the return is on its way
  i've mailed it back, what's the status
  is my return complete
  can you confirm the jacket got back to you
  return still says awaiting approval
  has the seller agreed to my return
  is my request still under review
  did my application go through
  has anyone picked up my case
  is my ticket still open
  why has my case been closed
  what was the decision on my claim
  when will i hear back about my request
  i sent the photos days ago, any verdict
  still no reply about the damage claim
  can you speed up the review of my refund
  who's handling my case
  check my open requests
  do i have any refunds pending
  show me my after sales cases
  where's my exchange at
  has the new size gone out
  when does my replacement get here
  tracking number for the replacement please
  you promised to resend the missing part, has it left
  the swap was agreed but nothing's arrived
  is my watch back from repair
  how's my repair going
  any update on the warranty claim i filed
  has my compensation request been approved
  i applied for a refund before christmas and i'm checking it wasn't forgotten
  rent's due and i'm counting on that refund, when is it coming
  I am writing to follow up on my outstanding refund.
  is the manager done approving it
  what stage is my return at

aftersale_help: |
  i have a problem with my purchase
  i need after sales help
  do you need photos
  what proof do you need
  i need it repaired
  how are you going to fix this
  i paid the return postage
  i want to make a warranty claim
  the pickup for my return never came
  i have an issue
  there's a problem with what i bought
