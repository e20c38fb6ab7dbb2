# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

order_status: |
  got an eta for me
  eta on my delivery
  track my order
  has it shipped
  i'd like to check on order
  what's the tracking number
  where's my package
  check my order
  track package
  tracking info please
  has my order been shipped
  did you send it yet
  when will my order arrive
  when will it get here
  is my order on its way
  what's the eta on my parcel
  can you look up my order
  show my orders
  what did i order
  my recent orders
  did my order go through
  is it out for delivery
  which courier has my parcel
  where are my earbuds
  any update on my order
  i want to know where my order is
  how do i track my order
  wheres my stuff
  can you check order
  what's happening with my order
  when does my order ship
  how much did i pay for my order
  was it delivered
  order details
  where is it now
  when is my delivery
  where is order
  has order shipped
  i ordered yesterday when will i get it
  trak my oder
  i placed an order on monday has it left yet
  could you tell me where my parcel is
  can i have the tracking link
  i didn't get a confirmation email
  was my payment received
  why are there two tracking numbers
  when is the rest of my order coming
  what address is my order going to
  what size did i order
  is my bottle on the way
  will mine arrive tomorrow
  when will it be delivered
  look up order
  check the status of order
  what's in this order
  order history
  when does it arrive
  i want to check my order
  where has my order got to
  status please
  where is K20931
  any news on #1042
  7730018842
  B5521?
  where's #3817
  status of M88410
  track 5540917723
  order 61204 please
  what about D7719
  and T4406?
  has R30118 shipped
  when does #2290 arrive
  eta for W1184
  check ORD-55218
  look up SO-90413 for me
  where is order 448120
  is P6032 on its way
  how's C9027 coming along
  update on 2208841765 pls
  what's in #7754
  did H2216 go out
  who's delivering N50377
  tracking for E8841
  Where is G3350 now?
  F1197 status
  my order number is 90315522, where is it
  hi, just checking on #6618
  can you pull up J7402
  was L2958 delivered
  what was the total on #5093
  when will V61120 be here
  wher is Q4471
  show me order 30562
  Where's my order Z8103?
  is #4425 out for delivery
  has 118-40276 left the warehouse
  details for X2764
  i'm asking about order S9915
  the email says U3048, can you see how far it's got
  where are B2207 and B2231
  now check Y5586
  what stage is #8871 at
  is 6604192 confirmed
  which address is K7730 going to
  did the payment for M1265 go through
  when did i place #9136
  any movement on WEB-20774
  R8852 where is it
  could you tell me where D40618 has got to
  delivery date for #1379
  sorry i meant T5129, where's that one
  is A7346 coming today
  Where is A5814?
  whereabouts is 84420957
  need the tracking link for C6683
  what's going on with order no. 27745
  where is the one from last time
  where's the order we talked about yesterday
  that order i mentioned earlier, where is it now
  any news on the parcel i asked about before
  same order as last time, has it moved
  i messaged on tuesday about my order, what's the latest
  how's the one we discussed getting on
  check that same order again please
  what about my other order
  and the second one, where's that
  has the earlier one shipped
  where is my previous order
  back again about that parcel, is it close
  remember the order i asked about? is it nearly here
  the one you looked up for me this morning, any change
  where's the first one i ordered
  is my latest order on the road
  what about the one before that
  status of my most recent purchase
  the order from our last chat, when's it due
  can you look at the older one too
  where did that one get to
  has that one been sent
  following up on the order from my last message
  which order was i asking about last time
  where is the thing i bought last week
  where is my kettle
  where are the boots i ordered
  when's my rug coming
  has the blender been dispatched
  are my curtains on the way
  i bought a tent on saturday, where is it at
  did the dog bed ship
  when should i expect the bookshelf i paid for
  is the necklace i ordered in the post
  tracking on my headphones please
  what day does my mattress get here
  how far away is my coffee order
  the coat i ordered, has it gone out
  any word on my printer
  where's the lamp i bought
  have my vitamins been posted
  is my keyboard arriving today
  i've got two chairs on order, when are they due
  checking on the toys i ordered for my nephew
  my phone case order, what's the status
  where is it
  where's mine
  parcel whereabouts
  order update
  my parcel?
  delivery status
  shipped yet?
  dispatched?
  is it on the van
  has it left you
  is it nearly here
  how far has it got
  which city is my package in
  what's the last scan on my parcel
  has the courier picked mine up
  is my box at the local depot yet
  has my package landed in the country
  what time is my delivery today
  do you have a delivery window for my parcel
  which locker did my order go to
  is my order ready to collect
  has mine reached the pickup point
  who signed for my order
  what day was my last order delivered
  can you see if it's been dropped off, i'm at work
  i'm away till thursday and wondering whether my parcel has been delivered
  need to know which day to stay home for my order
  trying to plan my week, when is my stuff due
  my wife ordered on my account and i'd like to see where it is
  no rush, just curious how my order is doing
  i deleted the shipping email, can you tell me where the parcel is
  got a text saying something's on its way, which order is that
  i checked out as a guest and want to see my order
  lost my order number, can you find my purchase
  what's my order number
  list everything i've ordered
  how many orders do i have open
  do i have anything on the way
  what have i bought from you this year
  show my past purchases
  pull up my last order
  is anything of mine still to be delivered
  which of my orders have shipped
  what did i buy in march
  remind me what was in my last order
  which colour did i go for on my order
  how many did i order
  what was i charged for that order
  what date did i order it
  which delivery option did i pick
  can you confirm you've got my order
  the page closed after i paid, did the order get placed
  money's left my account, can you see an order
  just paid, is it showing on your side
  is my order marked as paid
  was my order accepted
  i'm not sure my order worked last night
  what does processing mean on my order
  my order says packed, what's next
  it says in transit, where exactly
  my account shows fulfilled, does that mean it's been sent
  is mine being packed
  are you preparing my order now
  has my preorder gone out
  is my custom order finished
  is my order coming in one box or two
  did both of my orders ship
  when's the second parcel due
  are all my items in the same shipment
  which company is bringing my order
  did mine go by post or courier
  give me the consignment number
  can i get the waybill for my shipment
  i'd like to follow my parcel
  locate my package
  find my order
  trace my delivery please
  whers my ordr
  were is my parcle
  oder status
  wen is my order comin
  has it been shiped
  pakage update pls
  yo where my order at
  hey any sign of my package
  morning, could i get an update on my delivery
  Hello, I would like to enquire about the progress of my order.
  Could you kindly confirm whether my goods have been dispatched?
  Please advise the current location of my shipment.
  just wondering when my bits will turn up
  how's my order looking
  what's the latest with my package
  is my order still on track for friday
  am i getting my parcel this week
  will my order be here before the weekend
  how many more days until my package comes
  what's the expected date on mine
  roughly when does my stuff land
  is today the day my order comes
  i sent a present to my mum through you, has she got it
  ordered flowers for a friend, have they been delivered
  has the gift i ordered reached them
  our office ordered supplies on the 3rd, what's the status
  i placed an order an hour ago and want to see it
  bought something at the weekend, how's it progressing
  i have an order with you, where is it
  it's about my order, i want to know how far along it is
  tell me where my things are
  i want to see the tracking
  where are my items
  where's my delivery
  where is my purchase right now
  where would my parcel be at the moment
  is everything ok with my order
  can you check whether mine has been sent
  let me know where it's up to
  where is the order i placed on sunday
  where's the order with the two mugs

delivery_problem: |
  my order hasn't arrived
  i never received my package
  tracking hasn't updated in days
  it says delivered but i don't have it
  my parcel is stuck in transit
  i think the package is lost
  it was delivered to the wrong house
  the tracking number doesn't work
  still waiting for my delivery
  it's been two weeks and nothing
  the parcel was sent back to you
  i missed the delivery
  why is it delayed
  the courier never showed up
  still not here
  tracking just says label created
  it's been sitting at the depot for a week
  someone else signed for it
  there's nothing on my porch
  the courier says contact the seller
  it's held in customs
  it should have come yesterday
  my package went to another state
  i can't reach the driver
  nothing has turned up
  K71368 never arrived
  #5048 says delivered but it's not here
  tracking for 6284907713 is frozen
  B9253 seems lost
  M6471 went to the wrong building
  order 35790 is a week overdue
  T2604 marked return to sender
  no scans on R8915 since the 4th
  #1287 shows a delivery exception
  courier claims they tried to deliver D6339 but i was in
  ORD-84071 is stuck at customs
  W3846 isn't in the locker
  the one from last time still hasn't turned up
  that parcel i asked about hasn't moved since we spoke
  you told me tuesday and it never came
  the delivery photo isn't my door
  checked with the neighbours and nobody has it
  it says handed to resident but no one was home
  i think my parcel was stolen from the step
  reception has no record of the package
  that's not my signature on the proof of delivery
  the driver left it in a safe place and i can't find it
  out for delivery three days running
  it keeps bouncing between two hubs
  why has my parcel gone to the other end of the country
  the delivery date keeps slipping
  the carrier says they never got it from you
  the courier's site doesn't recognise my number
  they say my address can't be found
  waited in all day and no one came
  got a sorry we missed you card
  failed delivery attempt, nobody knocked
  the pickup shop says they don't have it
  my collection code doesn't open the locker
  the parcel is on hold and i don't know why
  tracking says damaged in transit and it's stopped
  the courier admitted they've lost it
  shipped a month ago and no sign
  my package has vanished
  parcel gone missing
  never recieved it
  says deliverd, nothing here
  one box came and the second has disappeared off tracking
  my mum never got the present though it shows delivered
  it's well past the latest estimate
  tracking says i refused it and i didn't
  the driver drove past and marked it undeliverable
  they dumped it at a depot miles away
  my parcel's been in the same town for nine days
  I have yet to receive goods dispatched three weeks ago.

order_change: |
  i ordered the wrong size can i change it
  can i add an item to my order
  can i edit my order
  i ordered twice by mistake
  can you combine my orders
  change the quantity
  can you hold my order for a week
  i picked the wrong colour
  can i change the delivery date
  remove one item from my order
  can you switch it to a large before it ships
  i meant to order two
  please delay shipping until next week
  can you send both orders together
  ship what's in stock first
  i chose the wrong model at checkout

chase: |
  please hurry up my order
  why hasn't it shipped yet
  please ship it asap
  can you speed up my order
  hurry up
  please expedite my order
  chase the courier for me
  i need it urgently
  why is my order still processing
  it still hasn't shipped
  when are you finally going to send it
  can you rush my order
  please send it sooner
  chase my order
  please chase the shipment
  it's been five days and it hasn't been dispatched
  any chance you could send it today
  please prioritise my order
  what's taking so long
  did you forget my order
  i'm in a rush
  please get it out quickly
  can you push the courier
  hurry K48279 along please
  #2635 still not dispatched
  please expedite 7196430085
  can you push B5914 through today
  why is M3082 still unshipped
  chase order 81547
  T7463 is urgent
  get R2158 moving
  bump #9371 up the queue
  nudge the warehouse about ORD-60724
  D4896 was meant to ship monday, send it
  speed up W7530
  chase the one from last time again
  that order i asked about still hasn't gone out
  i chased yesterday and it's still not been sent
  give the warehouse a poke
  can you light a fire under them
  get a move on with my order
  ship it already
  send mine out first please
  fast track my order
  mark my order as urgent
  please get it in today's post
  i fly on friday so please send it right away
  it's for a birthday this weekend, can you hurry it
  the builders are waiting on this, please dispatch now
  we're nearly out of dog food, rush it please
  paid a week ago and you've not even packed it
  how is it still sitting in your warehouse
  you said 48 hours and it hasn't left
  what's the hold up with dispatch
  are you ever going to post it
  stop delaying and send my stuff
  i paid for express and it's not been shipped
  can someone please get my order out the door
  tell the courier to hurry
  ask the driver to bring it sooner
  lean on the delivery company for me
  i can't wait much longer, please send it
  plz ship fast
  hury up with my parcel
  Please treat this order as a priority.
  I would be grateful if dispatch could be brought forward.
  the sooner you send it the better
  just a reminder to ship my order
  can you escalate to get it shipped
  put a rush on the curtains
  my order's been stuck on preparing for days, push it
  make sure it goes out tonight
  really need this quickly, anything you can do

cancel: |
  I ordered the wrong one
  I bought the wrong lamp by mistake
  ordered the wrong thing
  can i cancel the order
  please cancel the order
  i'd like to cancel
  i need to cancel this purchase
  ordered by mistake please cancel
  is it too late to cancel
  how do i cancel my order
  can i still cancel
  don't ship it
  could you cancel my order
  stop my order
  i want my order cancelled
  cancel the duplicate order
  my kid ordered this by accident
  i no longer want the order cancel it
  will i be refunded if i cancel
  cancel my purchase please
  cancel K26157
  #4903 cancel please
  please stop 7741286650 going out
  can B1376 still be cancelled
  call off order 68032
  M7548 was a mistake, cancel it
  void T8219
  i'd like to withdraw ORD-35906
  cancle R4660
  keep D5183 but cancel D5184
  don't send #6247
  is there time to cancel W2791
  cancel the one from last time
  that order i asked about, just cancel it
  cancel my other order too
  scrap the order i just placed
  cancel my most recent one
  call the whole thing off
  please don't go ahead with my order
  pull my order before it's packed
  kill that order
  i want to back out of this purchase
  undo my order
  delete the order i made this morning
  I wish to cancel my order with immediate effect.
  cancell it pls
  need to cansel
  pressed buy by accident, stop it please
  my toddler got hold of my phone and bought this, cancel
  found one in the cupboard so cancel the order
  it won't come in time so please cancel
  cancel it and i'll reorder with my code
  used the wrong card, cancel so i can start again
  if it hasn't left yet cancel it
  cancel my preorder
  i don't want the sofa delivered, cancel the order
  cancel the headphones i ordered
  can you cancel from your end
  i can't find the cancel button for my order
  the app won't let me cancel
  i'm requesting a cancellation
  order cancellation please
  cancel both
  cancel everything i've got pending
  plans changed and we won't need it, please cancel
  i never meant to order that
  stop the shipment, i'm cancelling
  yes cancel it
  any way to cancel what i bought ten minutes ago
  close the unpaid order for me

change_address: |
  change my address
  i need to change the delivery address
  update my shipping address
  i entered the wrong address
  can i change the address
  please send it to a different address
  i've moved
  change the recipient
  wrong phone number on the order
  how do i change my delivery address
  i forgot my apartment number
  redirect my parcel
  can you update the address on my order
  change address
  the address is wrong
  it's going to my old address
  i typed the wrong postcode
  can it go to my office instead
  the name on the parcel is misspelled
  i need to update the delivery details
  did you update my address
  change the address on K93625
  #1594 needs to go somewhere else
  wrong address on 6038471152
  redirect B6820 to my work
  can M1743 go to my parents instead
  update delivery details for order 47209
  T5986 has the wrong house number
  new address for R3417
  is it too late to reroute #8762
  change the recipient on ORD-92140
  D7051 wrong postcode
  fix the contact number on W1638
  send the one from last time to my new place
  the order we talked about needs a different address
  change the address on my other order as well
  autofill put in my previous flat
  paypal used an address i don't live at
  i mixed up billing and shipping addresses
  left the street name off my order
  the flat number is missing from the delivery address
  i put the wrong town
  there's a typo in my street
  we move on saturday so it needs to go to the new house
  i'll be at my sister's, can it be sent there instead
  term's ended so send it home rather than to halls
  it's a gift and i accidentally put my own address
  the office is shut that week, switch it to my home
  can you divert my package
  amend the delivery address please
  correct my shipping details
  ship it elsewhere
  i need it delivered to another place
  swap the destination on my order
  chnage adress
  wrong adress help
  I would like to amend the address for my recent order.
  put my husband down as the receiver instead
  the surname on the delivery is wrong
  the mobile on my order is an old one, please update
  can i give you a new address
  use my second saved address for this order
  please add the building name to the address
  it's shipped already but can the address be altered
  i don't live there any more
  don't send it to that address, i'll give you another
  just noticed the confirmation shows my ex's address
  edit where my order's going
  can the parcel be forwarded to a different city
  zip code is off by one digit
  has the address change gone through

note: |
  add a note to my order
  please add a note
  leave a note for the courier
  add delivery instructions
  can i add a note
  put a note on the order to leave it at the door
  add a remark to ring the bell
  i forgot to add a comment
  note for the warehouse
  add a note to K35902
  note on #6714: leave with the concierge
  please put ring twice on B2648
  can you add a comment to order 79153
  write fragile in the notes for M9027
  leave a message on T4381 for the packers
  add the same note as last time
  put a remark on that order we discussed
  please note that the buzzer is broken
  add to the instructions that the side gate is open
  can you write on my order not to knock, baby sleeping
  make a note that i'd like the darker shade
  i missed the comments box at checkout
  attach a message for your warehouse team
  jot down call before arriving on my order
  did you see the note i left
  please follow the remark on my order
  i want to change the note on my order
  where do i type special instructions
  add a line saying beware of the dog
  stick a note on it to use the back door
  order note: weekdays only
  could you record on the order that it's a surprise
  pls add note no plastic bags
  i have a special instruction to add
