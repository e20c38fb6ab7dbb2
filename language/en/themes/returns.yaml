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
  Returns
  Our 30-day return promise
  return window
  returns allowed?
  retrun policy
  change of mind returns
  can return or not
  is return available on this
  if its not right can it go back
  im buying without seeing it so i want to be sure im not stuck with it
  how many days for return
  cooling off period
  what are your rules on sending things back
  do you take stuff back
  is there a satisfaction guarantee
  am i too late to return its been five weeks
  does the clock start from order or delivery for returns
  no questions asked returns?
  what if it doesnt work out for me
  in case i dont like can i give back
  is return facility there
  right of withdrawal
  extended returns over christmas?
  can i order two sizes and send one back
  whats ur returns like
  if my wife hates it what are my options
  terms for returning goods
  time limit on returns
  i was away when it came and the return period ended yesterday can you still accept it
  is it possible to give back the article
  hassle free returns?
  do i need a reason to return
  7 days return is there?
  suppose it doesnt match my room will you have it back
  are returns easy with you
  just checking before i order that i can send it back if i dont get on with it
  suppose after receiving i am not satisfied with the product then within how many days i can return
  im buying early for a birthday in march so how long would we have to return it
  if the thing comes and it is not to my taste will you people collect it back
  theres nothing wrong with it ive just gone off it do you allow returns for that
  i want to know the conditions in case i need to give back the purchase
  some shops only give you two weeks to return things how long do you give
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
  Making a return
  How to send an item back
  return
  start return
  rma
  return form
  returns portal link
  initiate return
  i wanna send it back
  it came today and its just not for me what do i do to get it back to you
  how 2 return
  raise a return request
  i dont have a printer for the label
  need a qr code to return
  there was no returns slip in the bag
  i want to retun my order
  kindly take back the product
  how should i pack it for returning
  cant find the return option in my account
  please process a return for me
  i need a return authorisation number
  id like to return two of the three things i got and keep the other
  walk me through sending this back
  how i can make devolution
  this has to go back
  return instructions
  how do i lodge a return
  set up a return
  not keeping it whats next
  resend the returns label
  i got it last week and have decided against it how do i post it back
  return process
  want to give it back
  help returning an item
  my parcel came yesterday and id like to send it back so could you get that started
  i have received the product but it is not useful for me please tell the return steps
  do i need to tell you first or can i just post it back with a note
  ive repacked everything and just need you to email me the label for returning it
  i bought as a guest so how do i book a return without an account
  we ordered a few to choose from and now need to get the others back to you
  hello i received the article but i prefer to send it again to you what i do
returning/return_opened: |
  Can I return something opened or used?
  i took the tags off can i still return
  no original box
  already tried it can it go back
  return after washing
  Opened or used items
  Condition of returned goods
  seal is broken can i return
  worn once still returnable?
  i binned the packaging
  does it have to be unopened
  i had to unwrap it to see if it was right does that stop me sending it back
  already assembled it can i return
  tag removed return possible?
  used it for two days will you accept it
  must it be in the original packing
  i tore the box opening it is that a problem for returning
  half used can i send back
  open already still can return?
  do labels need to be attached
  ive slept on it a few nights can it still go back
  unboxed but unused return ok
  i cut the tags off before trying it on like an idiot can i still send it back
  we plugged it in once to test and the box has gone in the recycling is a return possible
  i took off the plastic film and used a tiny bit will you still take it back
return_postage: |
  Who pays for return shipping?
  is it free to send back
  do i cover the postage for a return
  any restocking fee
  how much does a return cost
  is the return label prepaid
  Return shipping costs
  Are returns free?
  free returns
  return fee
  reverse pickup charges
  do i have to pay to post it back
  it was your mistake so why should i be out of pocket for sending it back
  who bears the return courier cost
  will you reimburse the return postage
  is there a charge for the label
  return shiping cost
  is sending back on me or you
  do exchanges cost postage
  who pays the waybill to return it
  how much do you take off for the returns label
  freepost returns?
  im overseas so would i be covering the freight to get it back to you
  is there a restock charge
  return need pay or not
  costs of sending back are for the client?
  its a heavy thing so if it goes back am i the one paying the courier
  i spent nine pounds at the post office returning it do i get that back from you
  if i dont like it will you charge me anything for taking it back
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
  Exchanges
  Swapping sizes or colours
  exchange
  size exchange
  exchnage policy
  too big need smaller
  can i swap it
  tried it on and its tight across the shoulders could i get one size up instead
  want to change for another design
  got it but the colour doesnt suit me can i have the navy
  can change size after receive?
  i dont want a refund just a different one
  is exchange possible
  its not my size i want to change it
  can i trade this for the large
  how many times can i exchange
  exchange for something dearer and pay the difference
  do you do swaps
  it arrived and is too short for me
  need one size down
  can i exchange in store
  bought it for my son but hes outgrown that size already can we switch it
  replace with different colour
  do i send mine first or do you send the new size first
  raise exchange request
  fit is loose want to exchange
  i ordered the wrong model and its been delivered can we do a swap
  exchange within how many days
  straight swap possible?
  it didnt size me
  i would like change it by other one
  if it doesnt fit can i exchange
  swop for another
  send me the next size and take this one
  love the style but i can barely do it up so could i swap for the next size
  product is good but size is not fitting so i want to exchange with bigger one
  now that its here the grey looks wrong in our room can we change it for the cream
  please the one i received is too tight on me can i bring it and take another
  i guessed his size and got it wrong whats the easiest way to swap it
  after i receive if cannot fit can i change to another size or not
  we went for the firm one and would like to switch it for the softer version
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
  Refund timescales
  How long refunds take to process
  refund pending
  no refund yet
  refund eta
  money not credited
  its been 12 days since you said refunded and my bank shows nothing
  how many working days for refund
  i am yet to get my reversal
  refnd status
  when will you return my money
  chasing my refund
  have you processed the refund
  refund initiated but not reflecting
  i cancelled last week and the cash still isnt back in my account
  how long does it take to hit my card
  need the refund reference number for my bank
  why is the refund so slow
  refund how long ah
  any update on my money
  you owe me a refund from last month
  by when amount will be reversed
  is the refund instant
  track my refund
  i have bills to pay and really need that refund to land this week
  still out of pocket
  havent recieved refund
  how soon after you get it back do i get paid
  paypal isnt showing the refund
  refund overdue
  when i receive the reimbursement
  you said 5 to 7 days for the refund its been longer
  has my money been sent back
  you emailed on the 4th to say id been refunded but theres nothing on my statement
  product was picked up ten days back and till now amount has not come in my account
  please when will i see my money because it has been two weeks since you promised
  once you approve a refund roughly how long do the banks take to show it
  this is the third time im asking about my refund and i still dont have a date
  i sended back the packet last month and i wait always for my money
  just checking whether the money for my cancelled order is on its way back yet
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
  Damaged on arrival
  Items damaged in transit
  damaged
  arrived broken
  came in pieces
  recieved damaged product
  opened the box and the glass was shattered all over the inside
  its chipped
  big scratch down the side straight out of the box
  parcel was soaked and so is everything in it
  the corner is bashed in
  bottle burst in the package
  turned up bent
  it was ripped when i unpacked it
  broken piece delivered
  the thing came spoilt and cracked
  looks like it was run over
  it was supposed to be a present and its arrived with a huge dent
  item is scuffed
  contents spilled everywhere
  courier broke it
  damge in delivery
  came squashed
  handle snapped off in the mail
  what do i do if it breaks during shipping
  product reached in bad condition
  there are stains on it and i only just unwrapped it
  the merchandise came hurt from transport
  i could hear it rattling before i opened it and sure enough its smashed
  torn packet and leaking
  arrived busted
  transit damage
  screen cracked on delivery
  wrecked in the post
  the outer box had a hole punched through it and the item inside is all scraped
  just now opened the parcel and the product is fully broken from one side
  when the rider gave it to me i opened it and saw that it has cracked
  really gutted as i waited ages and its turned up with a chunk missing from the edge
  the lid had come off in transit and half of it has leaked into the bag
  two of the six were smashed when they got here and the rest seem ok
  we took the wrapping off after the driver left and found a long rip underneath
mispacked/wrong_item: |
  What if I receive the wrong item?
  this isnt what i ordered
  you sent the wrong colour
  got someone elses parcel
  Incorrect items
  Received the wrong product
  wrong item
  wrong size sent
  ordered black got white
  different product delivered
  the packing slip is right but whats in the box is something else entirely
  i asked for large and the label says small
  you mixed up my order
  this is not mine
  recieved wrong model
  send wrong already
  you people brought a different thing
  i never ordered this
  incorrect flavour came
  i think your warehouse picked the wrong one
  got two left ones
  paid for the premium version and you shipped the basic
  order mix up
  another customers name is on the slip inside
  they sent me other article
  rong colour delivered
  please send the one i actually chose
  mismatch between what i bought and what came
  got an extra thing i didnt buy
  wrong variant in the box
  my confirmation clearly says blue but the one ive just unwrapped is bright orange
  i had ordered the 1 litre and you have sent the 500 ml one instead
  what they delivered to me today is not the thing i paid for at all
  the box has my name on it but i think the contents belong to somebody else
  the sticker on the bag says medium but the actual item inside is an extra large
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
  About our warranty
  Product guarantee
  warranty
  guarantee?
  waranty
  gurantee how many years
  got warranty?
  is it lifetime
  1 year or 2 year warranty
  if it packs up after six months am i covered
  its a lot of money so i want to know how long you stand behind it
  manufacturer warranty included?
  local warranty or international
  does warranty start from the purchase date
  how many months guarantee
  warranty is there or not
  what protection do i have if it fails later
  warranty terms
  any garanty
  when does my warranty run out
  do i get a warranty card
  is it brand warranty or seller warranty
  how long am i covered for
  i bought it two winters ago is it still within the guarantee
  wty period
  do sale items have warranty too
  is the warranty transferable
  guarantee duration
  what kind of cover comes as standard
  hope it has warranty
  does the guarantee apply if i take it overseas
  kindly tell warranty policy
  is it backed by anything
  how much time of guaranty
  before i spend this much id like to know what sort of guarantee it comes with
  sir on this product how many years of warranty the company is giving to us
  if it develops a fault after some months is there any warranty that covers me
  one page says twelve months and another says two years so how long is the guarantee
  this one got come with warranty or not and if have then how long
  my last one died just after a year so im hoping yours is guaranteed for longer
  i would like to know if the article has a garantie and for which duration
repairs/repair: |
  Do you offer repairs?
  can you fix mine
  it stopped working
  where can i get it serviced
  Repairs and servicing
  Our repair service
  repair
  service centre
  can it be mended
  need a technician
  i dropped it and would rather get it fixed than buy a new one
  can i send it in for fixing
  book a service
  do you do home repairs
  who can repair this near me
  is it fixable
  repiar request
  send an engineer to look at it
  do you restitch or refurbish old ones
  authorised repairer
  its years old but i love it can you restore it
  after sales service available?
  mine needs servicing
  where to bring for repair
  the hinge has worn out after years of use is that something your workshop can fix
  is there any service centre in my city where i can give it for repairing
  my son knocked it off the table can i post it to you to be mended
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
  Home trial
  About our risk-free trial
  trial period
  can i live with it for a bit before deciding
  i cant tell from a website if ill get on with it is there a test period
  try at home option
  do i pay during the trial
  when does the trial clock start
  can i use for a week and decide
  is there a minimum time i must try it
  trail offer
  what if i dont love it after the trial
  can the trial be extended
  home try on
  test drive it first?
  does the trial apply to every model
  trial terms and conditions
  sleep trial how does it work
  your advert says i can try it for a hundred days so how does that actually work
  can i keep it at home for some days to test and then only decide
return_address: |
  Where do I send my return?
  return address please
  where do i send it back to
  which address for returns
  can i drop a return at a store
  Returns address
  Where to drop off returns
  where do i post it back
  return drop off point
  what do i write on the parcel going back
  ive boxed it up ready but have no idea where its meant to go
  same address as on the shipping label for returns?
  can i hand it back at your branch
  returns warehouse location
  send back to where
  retrun adress
  is there a local address for returns
  who do i address the return to
  im at the post office now and need the address your returns are supposed to go to
return_pickup: |
  Can you collect my return?
  arrange a return pickup
  will someone come and take it back
  book a collection for the return
  nobody came to collect it
  Return collections
  Arranging a pickup for your return
  reverse pickup
  pickup not done
  when is the courier coming for my return
  its far too heavy for me to take to the post office can you fetch it
  reschedule return pickup
  send a rider to take it back
  waited all day for the return collection
  do you pick up returns from home
  return pick up keeps getting cancelled
  no one has come for the item im returning
  can the return be collected from my office
  pickup boy didnt turn up
  doorstep return available
  what time will they take the return
  i dont drive and cant get to a drop off so could a courier collect the return from me
  return was approved four days ago but still nobody has come to take the item
return_excluded: |
  Which items cannot be returned?
  are sale items final
  can underwear be sent back
  are custom pieces returnable
  non returnable products
  can i return a gift card
  Non-returnable items
  Exceptions to our returns policy
  final sale
  is clearance returnable
  why does it say not eligible for return
  are there things you wont take back for hygiene reasons
  if i get it engraved do i lose the right to send it back
  can food be returned
  no return items list
  are discounted goods non refundable
  return exclusions
  which categories have no returns
  digital purchases refundable?
  i know some things like earrings and swimwear cant go back so is this one of them
refund_how: |
  How do I request a refund?
  i want my money back
  refund me please
  can i get a refund
  give me a full refund
  id like to be reimbursed
  Requesting a refund
  Getting your money back
  refund
  money back
  i need a refund
  refund pls
  return my money
  i dont want a replacement or a voucher i just want what i paid
  how to apply for refund
  refnd me
  reverse my payment
  kindly initiate the refund
  give back my money
  how do i claim my money back
  im done with this just refund the order
  am i entitled to a refund
  refund request form
  can refund or not
  i demand a refund
  what do i have to do to be refunded
  pay me back
  its been nothing but hassle so id like the purchase refunded please
  i want reimbursement
  can i be refunded without sending it back
  process my refund
  who do i ask for a refund
  i want my cash back for this
  abeg refund me
  is a refund possible
  put the money back
  ive had enough of waiting for a fix and would simply like my money returned
  i am not interested in any replacement kindly refund my full amount at the earliest
  please tell me what i need to fill in so that you can refund me
  since you cannot give me what i paid for then send my money back to me
  i would like to ask for a refund on the order i had from you last week
  who do i need to speak to in order to get this payment given back
  this has been a total waste of forty dollars and i want it refunded
  i want that you give me back the money which i have paid for this
  rather than sending another can you just give me a refund and well leave it there
  how do i go about putting in for a refund on one item from my order
refunding/refund_route: |
  How will I be refunded?
  does it go back on my card
  cash refund or store credit
  can you refund to another account
  my card has expired where will the refund go
  original payment method?
  Refund methods
  Where your refund goes
  refund to bank not wallet
  i paid cash how will you refund
  cod refund mode
  will it be a voucher or real money
  the account i paid from is closed now so where will the money end up
  can you refund to my upi
  back to paypal?
  do you need my bank details for the refund
  i dont want the refund as credit
  which account will it be sent to
  paid with a gift card how does that get refunded
  refund to source?
  send the refund to a different card
  i paid the delivery man in cash so by what means will you send the refund
  half was on a voucher and half on my visa so where does the refund go
refund_amount: |
  How much will be refunded?
  is shipping refunded too
  my refund was short
  why only a partial refund
  do i get the full amount back
  How refunds are calculated
  Deductions from refunds
  refund is less than i paid
  why did you deduct from my refund
  got only half back
  i sent back three things but the refund only seems to cover two
  will i get the original delivery charge back
  full or partial refund
  is tax included in the refund
  how much do i get back if i used a coupon
  refund amount wrong
  10 dollars missing from the refund
  refund breakdown
  i paid 64 and youve only put 55 back so what happened to the other nine
faults/defective: |
  What if my item is faulty?
  mine is faulty
  poor quality its defective
  wont turn on
  it fell apart after a week
  the seam has come undone
  doesnt work properly
  it has started sagging
  Faulty products
  If something is not working
  defective
  not working
  dead on arrival
  its a dud
  doesnt switch on
  used it three times and now it does nothing when i press the button
  stitching is coming apart
  manufacturing defect
  it keeps cutting out
  the zip broke on day two
  product is not functioning
  it has spoilt already
  packed in after a month
  deffective piece
  its started making a grinding sound and then stops
  the coating is peeling off
  one side has no sound
  it leaks whenever i use it
  buttons unresponsive
  ive followed the manual exactly and it still wont do what its supposed to
  it conked out
  mine is playing up
  malfunctioning
  it developed a fault
  went lumpy within weeks
  overheats and shuts itself off
  flashing red light and wont start
  its carked it
  barely worn and theres already a hole
  cannot on
  the apparatus doesnt go
  i got a lemon
  quit working
  snapped with normal use
  it worked fine for the first week and now it just clicks and nothing happens
  from day one only it is not working properly and keeps on stopping in between
  i have not even used it up to one month and it has already stopped
  the sole has started coming away and ive only had them on a handful of times
  tried different sockets and a new fuse but its completely dead straight out the box
  theres something wrong with mine as the display flickers and then goes blank
mispacked/missing_item: |
  What if something is missing from my order?
  only got one of two
  order incomplete
  a part wasnt in the box
  short by one item
  wheres the rest of my order
  no screws included
  Missing items
  Incomplete orders
  item missing
  ordered 4 got 3
  one thing not in the parcel
  the slip lists five things but ive been through the box twice and theres four
  short shipped
  half my order isnt here
  cable wasnt included though it should be
  received less quantity
  my order is not complete
  you left something out
  box was empty
  missing peices
  started building it and one of the legs isnt there
  you forgot the second one
  only part of the set came
  paid for a pair received single
  less one item leh
  accessories absent from the pack
  it lacks one article in my packet
  please send the thing you missed
  count is short
  parcel came today but the smaller item i ordered with it is nowhere in the packaging
  i have paid for combo of three but inside the packet only two are there
  the manual shows a bag of fittings and there wasnt one in our carton
  i counted what you sent and it is remaining two pieces to make it complete
guarantee/warranty_scope: |
  What is excluded from the warranty?
  is accidental damage covered
  does the guarantee include water damage
  is wear and tear covered
  what voids the warranty
  What the warranty covers
  Warranty exclusions
  are drops covered
  is the battery under warranty too
  parts and labour both?
  if i open it up myself or use another repair shop do i lose the cover
  does guarantee cover scratches
  physical damage included in warranty?
  is power surge covered
  would commercial use invalidate it
  does sagging count under the guarantee
  whats not covered
  is rust a warranty matter
  if my kid spills juice on it would the warranty pay out or is that on me
guarantee/warranty_claim: |
  How do I make a warranty claim?
  register my warranty
  do i need the receipt to claim
  lost my warranty card
  claim under guarantee
  Warranty claims
  Registering your warranty
  claim warranty
  warranty registration
  activate my guarantee
  its eight months old and has failed so i want to use the warranty
  do i go to you or the manufacturer to claim
  documents needed for warranty
  warranty claim form
  can i claim without the bill
  how to avail warranty
  status of my warranty claim
  get it replaced under guarantee
  where do i enter the serial number for warranty
  its still inside the two years so what do i send you to get a claim going
repairs/repair_cost: |
  How much does a repair cost?
  do you charge for fixing it
  out of warranty repair price
  is servicing free
  quote for a repair
  Repair prices
  Service charges for repairs
  repair charges
  how much to fix it
  is there a call out fee
  the guarantee has run out so what would i be looking at to get it mended
  technician visit charge
  do you charge for diagnosis
  is the repair chargeable
  estimate for fixing
  cheaper to repair or replace
  labour cost for servicing
  it was my own fault it broke so how much would you charge to put it right
repair_time: |
  How long does a repair take?
  is my repair done
  when do i get it back from service
  repair status
  turnaround for fixing
  Repair turnaround
  Checking on a repair
  how many days to fix
  is it fixed yet
  same day repair?
  you have had mine at the workshop for three weeks now any news
  how long will i be without it
  service centre still hasnt returned it
  track my repair
  when will servicing be completed
  repair taking too long
  i use it every day for work so how quickly could you turn a repair around
spare_parts: |
  Can I buy spare parts?
  need a replacement part
  do you sell the lid separately
  where to get refills
  extra filters
  lost the remote can i buy another
  Spare parts
  Replacement parts and refills
  spares
  can i buy just the cap
  need a new strap only
  the dog chewed the cable and i dont want to rebuy the whole thing
  are parts easily available
  do you sell replacement covers
  extra screws and bolts
  refill packs
  lost one piece can i order it alone
  replacment blade
  do you still stock parts for the older model
  where do i get a new battery for it
  everything else is fine but the rubber seal has perished can i buy that bit alone
  we lost the little knob when we moved house do you sell those individually
faults/not_as_described: |
  What if my item is not as described?
  Items that differ from the listing
  not as pictured
  looks nothing like the photo
  much smaller than advertised
  the listing said solid wood and this is clearly veneer
  misleading description
  what i ordered vs what i got
  feels far cheaper than it looked online
  doesnt have the feature you claimed
  product is not same as shown in image
  false advertising
  the shade in real life is way off from your site
  specs dont match the page
  on the website it looked thick and plush but what came is thin enough to see through
faults/spoiled: |
  What if my order arrives spoiled or expired?
  Freshness problems
  got expired product
  its mouldy
  arrived rotten
  opened it and it smells sour and the date on it was last month
  stale
  everything had thawed
  found an insect inside
  it came all melted
  tastes rancid
  arrived wilted
  you sent one that expires in three days
  gone bad already on delivery
  the pack was puffed up when it arrived and theres green fuzz on whats inside
compensation: |
  Can I get compensation?
  Goodwill gestures
  i want to be compensated
  what will you do to make up for this
  i deserve something for the trouble
  i took a day off work for nothing and expect you to cover that
  any credit for the inconvenience
  ill keep it if you give me some money back
  compensate me for the delay
  your product ruined my carpet who pays
  goodwill voucher?
  an apology isnt enough
  claim for damages
  it missed the birthday because of your error so i think some kind of gesture is due
evidence: |
  Do you need photos of the problem?
  Proof needed for a claim
  can i send a pic
  how do i attach a photo
  is unboxing video required
  i have pictures showing whats wrong where should i upload them
  what proof do you want
  i didnt record while opening
  sending you a screenshot
  video too big to upload
  see attached image
  what evidence should i provide
  would it help if i took a few photos of it and how do i get them to you
guarantee/warranty_extended: |
  Can I buy an extended warranty?
  Extended cover plans
  extended warranty
  protection plan
  can i add extra years
  my cover ends next month and id like to pay to keep it going
  amc available?
  how much is the care plan
  is accident insurance sold with it
  upgrade to 5 year cover
  renew warranty
  annual maintenance contract
  one year doesnt feel like much can i pay a bit more for longer cover
return_sent: |
  Have you received my return?
  Tracking your return
  return status
  did my return get to you
  i posted it back on monday
  tracking says my return reached your warehouse but ive heard nothing from you
  where do i give you the return tracking number
  has my return been checked yet
  pickup done but app not updated
  is my return approved
  i think my return got lost on the way to you
  will you tell me when it gets back
  already sent it back what now
  i dropped my return at the parcel shop last week and want to check it reached you
exchange_time: |
  How long does an exchange take?
  When replacements are sent
  replacement status
  where is my replacement
  when will the new size come
  i sent the first one back two weeks ago and the swap still hasnt arrived
  has the exchange been shipped
  how many days for replacement
  still waiting on the exchanged item
  exchange eta
  track my exchange
  you promised a new one but nothing yet
  you collected the wrong size on friday so when do i get the one im swapping to
aftersale_rejected: |
  Why was my return or claim rejected?
  Appealing a refused return
  return rejected
  refund denied why
  you turned down my claim
  you say it failed inspection but i sent it back exactly as it came
  how do i appeal
  my exchange request got declined
  warranty claim refused
  pickup agent refused to accept the return
  please reconsider my refund request
  i disagree with the decision on my return
  i got a message that my return was not approved and nobody has told me the reason
return_cancel: |
  Can I cancel my return request?
  Keeping an item after all
  cancel return
  ive decided to keep it
  dont need the pickup anymore
  it started working again so please close the return i opened
  withdraw my refund request
  raised a return by mistake
  stop the exchange ill stick with this one
  what if i dont use the return label
  its grown on me no need to send it back
  undo return
  i booked a return yesterday but my daughter wants to keep it so please scrap that
returning/return_present: |
  Can I return something I received as a gift?
  Gift returns
  returning a present
  it was a gift and i have no order number
  will the buyer find out if i send it back
  my aunt got me this for christmas and i already have one can i return it
  return with gift receipt
  unwanted gift
  who gets the refund on a gift
  can i swap a present without telling the sender
  someone gifted me this can i get credit for it
  got it for my birthday and dont want it
  a friend bought me this from you and i dont have the receipt can i still return it
old_item_removal: |
  Will you take away my old one?
  Removal and recycling
  haul away service
  disposal of the old one
  do you recycle used products
  when the new one comes can the crew cart off the one its replacing
  free disposal?
  take back scheme for empties
  how do i get rid of it at end of life
  fee for removing my old one
  can you dispose for me
  e waste collection
  i have no way of getting the old one to the tip do you take it away
  do you take the old one away
