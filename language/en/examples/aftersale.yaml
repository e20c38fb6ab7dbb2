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
