# Model-written. Things that shoppers ask, each in several wordings.
# Themes with the same name before a slash are akin: one FAQ entry often answers them all.
returning/return_policy: |
  What is your return policy?
  Can I return an item?
  what if i dont like it
  how long do i have to send it back
  do you accept returns
  is there a money back guarantee
  can i return after 30 days
  not happy can i give it back
  return period
  is it returnable
  can i return it if it doesnt suit me
  whats the deadline for returns
  what are the conditions for returning
  Can I send an item back if I change my mind?
  What if I am not satisfied?
  Returns and refunds policy
returning/return_how: |
  How do I start a return?
  i want to return this
  need a return label
  steps to return
  how to send something back
  i need to send this back
  how can i return my purchase
  whats the procedure to return it
  please take it back
returning/return_opened: |
  Can I return something opened or used?
  i took the tags off can i still return
  no original box
  already tried it can it go back
  return after washing
return_postage: |
  Who pays for return shipping?
  is it free to send back
  do i cover the postage for a return
  any restocking fee
  how much does a return cost
  is the return label prepaid
exchange: |
  Can I exchange an item?
  swap for a different size
  it doesnt fit can i get a bigger one
  change it for another colour
  how do exchanges work
  i want a replacement instead
  too small need the next size
  id like to exchange mine
  can i replace it with another model
  received it but need a different size
refunding/refund_time: |
  When will I get my refund?
  How long do refunds take?
  wheres my money
  refund not received
  refund status
  still waiting to be paid back
  how many days for the money to come back
  i returned it but no refund yet
  when will the amount be credited
faults/damaged: |
  What if my item arrives damaged?
  it came broken
  box was crushed
  arrived cracked
  it leaked in the post
  there's a tear in it
  smashed on arrival
  the item was damaged when i opened it
  received a broken one
  it got dented in shipping
mispacked/wrong_item: |
  What if I receive the wrong item?
  this isnt what i ordered
  you sent the wrong colour
  got someone elses parcel
guarantee/warranty: |
  Is there a warranty?
  How long is the warranty?
  whats the guarantee
  what does the warranty cover
  how many years is it covered
  warrenty period
  does it come with a guarantee
  whats the length of the warranty
  is it under warranty
  warranty details
  how many years warranty do you give
  is there any guarantee on this
  tell me about the warranty
  Are your products guaranteed?
  What warranty do you offer?
repairs/repair: |
  Do you offer repairs?
  can you fix mine
  it stopped working
  where can i get it serviced
trial: |
  Can I try it before I commit?
  is there a trial period
  how does the home trial work
  30 day trial?
  can i test it at home first
  risk free trial
  try before you buy
  how many days can i try it for
  what happens when the trial ends
  is the trial free
  can i get one on trial
return_address: |
  Where do I send my return?
  return address please
  where do i send it back to
  which address for returns
  can i drop a return at a store
return_pickup: |
  Can you collect my return?
  arrange a return pickup
  will someone come and take it back
  book a collection for the return
  nobody came to collect it
return_excluded: |
  Which items cannot be returned?
  are sale items final
  can underwear be sent back
  are custom pieces returnable
  non returnable products
  can i return a gift card
refund_how: |
  How do I request a refund?
  i want my money back
  refund me please
  can i get a refund
  give me a full refund
  id like to be reimbursed
refunding/refund_route: |
  How will I be refunded?
  does it go back on my card
  cash refund or store credit
  can you refund to another account
  my card has expired where will the refund go
  original payment method?
refund_amount: |
  How much will be refunded?
  is shipping refunded too
  my refund was short
  why only a partial refund
  do i get the full amount back
faults/defective: |
  What if my item is faulty?
  mine is faulty
  poor quality its defective
  wont turn on
  it fell apart after a week
  the seam has come undone
  doesnt work properly
  it has started sagging
mispacked/missing_item: |
  What if something is missing from my order?
  only got one of two
  order incomplete
  a part wasnt in the box
  short by one item
  wheres the rest of my order
  no screws included
guarantee/warranty_scope: |
  What is excluded from the warranty?
  is accidental damage covered
  does the guarantee include water damage
  is wear and tear covered
  what voids the warranty
guarantee/warranty_claim: |
  How do I make a warranty claim?
  register my warranty
  do i need the receipt to claim
  lost my warranty card
  claim under guarantee
repairs/repair_cost: |
  How much does a repair cost?
  do you charge for fixing it
  out of warranty repair price
  is servicing free
  quote for a repair
repair_time: |
  How long does a repair take?
  is my repair done
  when do i get it back from service
  repair status
  turnaround for fixing
spare_parts: |
  Can I buy spare parts?
  need a replacement part
  do you sell the lid separately
  where to get refills
  extra filters
  lost the remote can i buy another
