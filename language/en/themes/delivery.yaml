# Model-written. Things that shoppers ask, each in several wordings.
# Themes with the same name before a slash are akin: one FAQ entry often answers them all.
dispatch_time: |
  When will my order ship?
  How long does order processing take?
  how soon do you send it out
  when does it leave the warehouse
  will it go out today
  whats the cutoff for same day dispatch
  how many days till you post it
  handling time
  how long until you ship my stuff
  when are you going to mail it
  whats the turnaround before it ships
  how fast do orders go out
  when do you dispatch
  ordered this morning when does it go out
  by when will u dispatch
  how long do you need to get it ready
  What is your processing time?
  How quickly are orders dispatched?
  Order processing times
  When we dispatch
  dispatch date
  despatch timeframe
  lead time before posting
  ships when
  how soon after payment do you hand it to the courier
  if i pay in the next hour can it still make todays post
  just checked out and wondering roughly how long it sits with you before being sent
  do you ship straight away
  when you will send the goods
  by when it will be shipped
  wen r u sending it
  can ship out today or not
  after i pay when will you waybill it
  how long does packing take
  is it ready to ship or do you need a few days
  whats your fulfilment time
  do orders placed at night leave next morning
  kindly tell the dispatching date
  reckon you could pop it in the post this arvo
  what time does the last courier collection leave you
  hoping it gets sent tomorrow
  not asking about transit just how many days you take at your end before mailing
  proccessing time
  expected ship date
  how many working days to prepare an order
  do you post same day
  will you be shipping this week
  what day are you planning on getting mine out the door
  i just paid so when can i expect it to be handed over for shipping
  order by what time to be sent out today
  how many hours until sending
  when can mail out
  do u send within 24 hrs
  how often do you do post office runs
  is there a wait before you ship
  since these are made in small batches how long before one is ready to post
  how long from checkout to dispatch
  when does the seller ship
  hi i placed my order over lunch and was curious when it will actually be posted
  sir i have done the payment today morning so on which date you will dispatch
  do you pack things the day theyre ordered or is there usually a queue
  i know youre a small team so whats a realistic time for getting it in the mail
  good afternoon i want to know how soon you send out goods once somebody has paid
  with the sale on are you taking longer than normal to get orders packed
  please in how many days after my command the packet is leaving from you
  if i check out before noon your time does it go on the truck that day
dispatch_origin: |
  Where do you ship from?
  where is your warehouse
  does it come from china
  which country are orders sent from
  is it shipped locally
  where's it coming from
  are you sending from the US
  Our warehouse locations
  Where orders are sent from
  ships from
  local seller or overseas
  is the stock held in the uk
  from which city you are dispatching
  where is the parcel starting from
  last time i bought online it came from abroad so is yours actually sent from here
  do you have an aussie warehouse
  which godown will it come from
  is it coming from lagos or outside the country
  were do u post from
  what state do you mail out of
  shipping origin
  is your fulfilment centre in europe
  does this get sent direct from the factory
  i only want it if its dispatched domestically can you confirm where it leaves from
  from where goods are sent
  is it a domestic shipment
  which depot sends the orders
  your prices are in pounds but i cant tell if the parcels actually start out in britain
  just wanna know which part of the country youre mailing from before i order
  is the item already in singapore or you all bring in from overseas warehouse
arrival/delivery_time: |
  How long does delivery take?
  What are your delivery times?
  when will it arrive
  how many days to get here
  when do i get my stuff
  estimated delivery date
  how quick is shipping
  eta to texas
  delivry time
  how long will it take to reach me
  typical shipping time
  how long is the wait for it to come
  when can i expect my package
  how many days does delivery usually need
  how many days will it take to deliver
  if i order today when will i receive it
  expected time of delivery
  how much time for delivery
  when will i get my product
  How long does shipping take?
  When will I receive my order?
  Shipping times
  Delivery estimates
  delivery duration
  transit time
  eta
  how long to sydney
  in how many days it will reach
  by when i will get
  how many days it takes to come
  wen will it come
  how long ah the delivery
  how soon can it get to abuja
  thinking of ordering tonight and just want a rough idea how long id be waiting
  whats the usual wait on standard post
  are we talking days or weeks for it to turn up
  how long is shiping
  when should it land on my doorstep
  tentative delivery date
  how many business days for ground
  how long does postage take to regional areas
  i live up in the highlands so how many days should i allow for it to get here
  how much days for deliver
  what day will it show up
  once its posted how long till i have it
  delivery timeline
  when it comes to my home
  how fast do you deliver normally
  does it take long to arrive
  i havent bought from you before what sort of delivery timescale am i looking at
  time taken to deliver in bangalore
  when am i getting it
  how long b4 it gets here
  approx arrival
  the site says 3 to 5 days is that accurate
  if i make payment now when will the item get to me
  i would like to know the term of delivery
  how long is the free shipping option going to take
  how many weeks does it take to reach canada
  wondering when it might rock up
  can receive in how many days
  average wait from order to door
  expected arival date
  kindly let me know how long the shipment takes to reach
  when is it due
  how long does it spend in the mail
  paid a minute ago what date should i look out for it
  delivery when
  whats the soonest it normally arrives with regular shipping
  hello i stay in kaduna and i want to know how many days it takes to reach here
  were over in western australia and everything takes ages so how long should i expect
  not in a massive rush but roughly how many days is it from ordering to having it
  i am planning to order today evening so approximately which day i can expect the parcel
  it doesnt give a date at checkout so how long does the normal post usually take
  my friend got hers in two days is that typical or was she just lucky
delivery_fast: |
  Do you offer express shipping?
  is next day delivery available
  can i pay for faster shipping
  need it overnight
  same day delivery?
  i need it urgently
  any rush option
  can you speed it up
  priority shipping
  whats the quickest you can get it to me
  can i upgrade to 2 day shipping
  how much is express
  Express and next-day options
  Rush delivery
  expedited shipping
  urgent delivery pls
  overnight
  ill pay extra to get it quicker
  standard is too slow anything faster
  can you send it express post
  do you have a 24 hour service
  ive left this way too late so is there a premium option that gets it here sooner
  any chance of one day delivery
  can a bike bring it to me today
  need it asap
  is instant delivery there
  can u fast track it
  nxt day delivery
  can i bump my order up to the quicker postage
  by air instead of road so its faster
  very urgent can deliver within 2 hours
  happy to cover a special courier if that means i get it this afternoon
  do you do first class or special delivery
  please expedite
  is there a speedier method
  tatkal delivery possible
  mine just broke and i cant be without one so whats your fastest shipping and what does it cost
  is there any way to jump the queue and get it on an overnight service
  i need this thing today today can you arrange sharp sharp delivery for me
  i chose economy by habit but would gladly pay the difference for two day air
shipping_fee: |
  How much does shipping cost?
  Do you offer free shipping?
  whats the delivery charge
  is postage free
  how much do i need to spend for free delivery
  do i pay for shipping
  why was i charged for delivery
  shipping rates
  minimum order for free postage
  is delivery included in the price
  any extra charges for delivery
  what will shipping come to
  do you deliver for free
  shipping cost to ohio
  What are your shipping charges?
  Is there a free delivery threshold?
  Shipping costs and free shipping
  p&p
  courier charges
  freight cost
  free shipping
  how much is waybill
  delivery fee how much
  is it a flat rate to ship
  whats postage to perth
  do u charge for delivry
  shipping is more than the item itself
  my basket is at 42 how much more do i add so the postage drops off
  why is delivery so expensive
  is home delivery chargeable
  how much to send it to port harcourt
  can you waive the shipping
  how is the delivery cost worked out
  is shipping by weight
  do i pay postage per item or once
  i thought it was free over 50 but checkout is still adding a delivery fee
  transport cost is extra?
  how much is the shipment price
  s&h fee
  any carriage charge
  is it post free
  what do you charge to mail it
  above what amount delivery is free
  before i fill in all my details can you tell me what youll add on for shipping
  hw much for delivery
  does that price cover getting it to my house
  min spend for free ship
  whats the cheapest postage
  is there a surcharge for remote deliveries
  i dont want to pay delivery charges
  who pays for the transport to me
  shiping fee
  do bulky things cost more to deliver
  how much will logistics cost
  its only a tiny thing so surely it cant cost that much to post
  do i qualify for free postage
  will the rider charge me for bringing it
  what is this handling and shipping amount
  i was all set to buy until i saw twelve quid for postage is that right
  if i take three items together will the courier charge be the same or it increases
  good morning how much will it cost to bring it down to benin city
  is there an amount i can hit where you stop charging for the shipping
  i cant find your postage rates anywhere and dont want a surprise at the last step
  the item is 499 and you are asking 80 more for delivery why like that
  do i have to pay something for the transport or it is offered by you
shipping_abroad: |
  Do you ship internationally?
  Which countries do you deliver to?
  can you send to australia
  do you post to europe
  i live outside the US can i order
  worldwide delivery?
  shipping to germany
  can i order from abroad
  do you deliver overseas
  im in canada can i still buy
  do you export
  international postage rates
  Countries we ship to
  overseas orders
  ship to singapore
  do you send to nz
  intl shipping
  can it go to dubai
  my daughter lives in france and i wanted to have it sent straight to her
  do you deliver outside india
  is it uk only
  my country isnt in the dropdown
  can you ship to nigeria
  you make shipping to brazil?
  i am not in your country is it possible to receive
  do u ship globally
  are you still sending to the eu since brexit
  posting to republic of ireland
  im moving to japan next month will i still be able to get your stuff there
  foreign address ok?
  cross border delivery
  internatonal delivery available
  can send to malaysia
  do you only serve the states
  can i use a freight forwarder to get it to my country
  any plans to ship to south africa
  how do customers in other countries order
  ive followed you for ages from new zealand and wondered if you post this far
  my son is studying in the usa can i pay here and you courier it there
  hello i write from poland and want to ask if sending to my country is possible
  checkout only lets me pick united states but i live in mexico is there a way
  we are expats in qatar and miss your stuff do you send outside the uk
shipping_area: |
  Do you deliver to my area?
  can you deliver to my zip code
  is my postcode covered
  do you ship to po boxes
  delivery to alaska or hawaii
  is my pincode serviceable
  which cities do you cover
  do you go to rural addresses
  available in my location?
  check delivery for my town
  do you ship to my town
  is delivery possible at my place
  can it be delivered to 90210
  i live in a village can you send here
  where do you deliver
  is your service available in my state
  Delivery areas
  Where we deliver
  delivery coverage
  pincode check
  serviceable areas
  do you come out to cornwall
  do you deliver nationwide
  all india delivery?
  can you deliver to ibadan
  islandwide delivery?
  it says not deliverable to my location
  we are on a farm about two hours from the nearest town will you come this far
  is tasmania included
  do you cover the scottish islands
  apo address ok
  am i within your delivery radius
  do u deliver here
  is it only metro cities
  checkout tells me my zip is outside your zone is that right
  do you send to other states
  my area has service or not
  can you reach my side
  which suburbs do you service
  do you deliver outside lagos
  why no delivery to my pin
  can it come to a hotel or campus address
  im out in the sticks do you still deliver
  is northern ireland covered
  shipping available for kerala
  what regions do you not go to
  do you dliver to my city
  just moved to a small town and not many shops deliver here do you
  mainland only?
  when will you start delivering in our district
  you can bring to my province?
  i entered my pin code and it is showing service unavailable but my neighbour ordered from you
  we are on an island off the west coast and lots of firms wont deliver here will you
  i dont stay in the main town will your people be able to get to my community
  before i go any further can you tell me if my postcode is one you deliver to
  we dont get street mail out here only a box at the post office does that work
  i am staying at tuas side quite ulu do you all deliver until there
  do you only cover the capital or can people upcountry order from you too
  ours is a brand new estate that isnt on most maps yet are we in your area
courier/carrier: |
  Which carrier do you use?
  who delivers the parcel
  is it fedex or ups
  what shipping company is it
  does it come by regular mail
  who do you ship with
  which delivery service will bring it
  what courier is used
  who is the shipper
  Our delivery partners
  Shipping carriers we use
  courier name
  which logistics company
  royal mail or dpd
  is it auspost
  through which courier you are sending
  do you have your own drivers
  who will be bringing it
  i need to tell reception who to expect so which firm does your deliveries
  do u use usps
  wich courier
  is it coming by post or private courier
  ninja van or singpost
  what transport company carries the goods
  who handles your shipping
  is it bluedart or delhivery
  name of the delivery agency
  some companies never find our house so id like to know who you send with
  third party delivery or in house
  could you tell me which firm you use for parcels so i can get their app
  will it come with the normal postman or is it one of the van companies
  may i know by which courier service you people are sending the orders usually
tracking: |
  How do I track my order?
  wheres my package
  i need the tracking number
  tracking link please
  can i see where the parcel is
  any update on my order
  check my shipment
  didnt get tracking info
  follow my delivery
  where has my parcel got to
  whats happening with my order
  i want to know the status of my purchase
  track shipment
  how can i tell when its out for delivery
  i placed an order and want to know where it is
  can you check on order 12345
  whats the current status
  my order details please
  has it left the depot yet
  Order tracking
  Checking your order status
  track
  awb number
  consignment number pls
  wheres my stuff
  wer is my parcel
  traking
  how far with my order
  my parcel reach where already
  kindly share the tracking id
  i ordered on tuesday and just wanted to see how its getting on
  is it on its way
  can you locate my shipment
  current location of the package
  is it out for delivery yet
  do you text updates as it moves
  is there a page where i can follow it
  how do i know where the goods are
  status pls
  i want to trace my item
  i got the shipped email but theres no link in it to see where it is
  can u look up my order
  any news on my parcel
  has it reached my city
  will i be given a tracking code
  is the postage tracked
  docket number
  send me the waybill number
  how many stops away is the van
  live tracking available?
  checking in on a purchase i made a few days back
  please update me regarding my shipment
  i checked out as a guest so how do i see the progress of the delivery
  what stage is my order at
  where my order has reached
  oder status
  i deleted the email with the tracking can you send it again
  i want to see the way of my packet
  whereabouts is it now
  what does in transit mean on my order
  could you tell me if my package is close
  need an update on my delivery
  trace parcel
  hi there i bought something at the weekend and would like to see where its up to
  good evening please i want to know where my package has gotten to as of now
  i have ordered two days back kindly check and tell the present status of the same
  is there a number i can put into the couriers website to watch its progress
  trying to plan my day so can you see if my parcel is on the van
  my husband placed the order and hes away so can i get the tracking sent to me
delivery_late: |
  What if my order is delayed?
  my package is late
  tracking hasnt updated in days
  still waiting for my order
  its been two weeks and nothing
  stuck in transit
  why is it taking so long
  should have come yesterday
  delivery is overdue
  i still havent received my order
  order is delayed again
  it was due on monday and not here yet
  why is delivery so slow
  its been 10 days no sign of it
  not delivered till now
  Delayed deliveries
  If your parcel is running late
  late delivery
  order not received
  still not here
  hasnt arrived
  the date keeps getting pushed back
  you promised 3 days its now 9
  parcel has been sat at the same hub since last thursday and nobody can tell me why
  why so long still havent come
  i have not seen my order since
  till date i have not got the product
  delivery date crossed
  stil waiting
  whats the hold up with the courier
  its not moving
  tracking frozen for a week
  i paid for next day and its day four
  waited in all day and nobody came
  this is taking forever
  how much longer do i have to wait its already past the estimate
  my packet is in delay
  can you chase the courier
  been out for delivery for three days
  nearly a month and no parcel
  it shipped ages ago but hasnt turned up
  too much delay
  is the weather holding up deliveries
  everything else i ordered that day from other shops has come but yours has not
  havnt recieved it yet
  it missed the delivery window
  the expected date has been and gone
  why it is not yet delivered
  no scans since it left you
  should i be worried its not come
  shipment delayed
  are there postal strikes slowing things down
  my item is yet to arrive
  i was told friday then monday and now it just says pending in transit
  getting fed up of waiting for this parcel
  it seems to be going round in circles between depots
  running behind schedule why
  it was meant to be here last wednesday and ive had no parcel and no explanation
  already 15 days over and still the product has not reached me what is going on
  every morning the tracking says arriving today and every evening it changes to tomorrow
  you told me three working days and this is the second week i have not seen anything
  i dont mean to nag but its well past the date you gave and nothings come
  the last scan was in a sorting centre nine days ago and nothing since then
  i wait my packet since three weeks and it is still not arrived to me
  mate its been sitting in the sydney depot for a fortnight whats the go
parcel_lost: |
  What if my parcel is lost?
  says delivered but i dont have it
  package was stolen
  it never showed up
  courier lost my order
  marked delivered nothing here
  parcel went missing
  delivered to the wrong house
  tracking shows delivered but nothing came
  i think the post lost it
  cant find my package anywhere
  Lost or stolen parcels
  Marked as delivered but not received
  lost in transit
  missing parcel
  porch pirate took it
  someone nicked it off my step
  the delivery photo is not my door
  showing delivered but i didnt receive
  app says handed to resident but i was home all day and no one knocked
  courier says they cant locate it
  somebody else signed for it
  fake delivered status
  checked with the neighbours and the mailroom and nobody has it
  it says left in mailbox but mailbox is empty
  my packge is lost
  delivered to who
  they dropped it at some other building
  got a delivered sms but no item
  who is responsible if it disappears in the mail
  the carrier has declared it lost and told me to contact the sender
  parcel vanished
  security says nothing was handed over though status is delivered
  i think its gone astray
  misdelivered
  i got an email saying it was delivered at 2pm but theres nothing on my porch
  the picture shows it outside a red door and mine is blue so who has it
  status has changed to delivered but nobody in my family has received any parcel
  our camera caught a man walking off with the box ten minutes after it was dropped
  the post office has searched and says they have no idea where it went
missed_delivery: |
  What if I am not home for the delivery?
  do i have to sign for it
  can they leave it with a neighbour
  i missed the driver
  leave it at the door
  can it be redelivered
  nobody will be in
  is a signature required
  Missed deliveries
  If nobody is home
  redelivery
  got a sorry we missed you card
  i was out when they came
  will they try again tomorrow
  im at work all day so what happens if it turns up and theres no one there
  authority to leave
  can they put it in a safe place
  do i need to be in
  can my watchman receive it
  i didnt pick the delivery boys call and he left
  how many attempts do they make
  not at home how
  please reattempt
  can someone else accept it for me
  ok to leave on the porch
  was in the shower and didnt hear the bell can they come back
  mised the postie
  does it need signing for
  ill be away when it comes
  can they just pop it behind the bins
  came home to a slip through the door saying they couldnt deliver so what do i do now
  i may be travelling on that day so can they give it to the flat next door
  we both work long hours will the driver just leave it or take it away again
  i was in a meeting when the rider came can he come back another time
delivery_slot: |
  Can I choose a delivery date?
  can i book a time slot
  deliver after 5pm please
  reschedule my delivery
  pick the day it comes
  Choosing a delivery day and time
  Scheduled delivery
  time slot
  morning delivery only
  can it come in the evening
  i want it on the 20th not before
  change the delivery day
  im only home on wednesdays so can i set it to come then
  can i nominate a day
  preferred timing can choose?
  postpone the delivery
  tell them to come after lunch
  do i get a two hour window
  between what hours do drivers come
  the date you gave doesnt suit can we move it
  shedule delivery
  can i fix an appointment for the drop off
  midnight delivery for a surprise
  i have the school run at three so can it be before that
  am or pm delivery option
  i need to book time off work so can i lock in a specific day for it
  our building only allows deliveries between ten and four can you arrange within that
  i got a text saying thursday but friday would be much better can you shift it
self_pickup: |
  Can I collect my order in person?
  do you do click and collect
  can i pick it up myself
  is local pickup an option
  curbside pickup
  i'd rather come and get it
  collect from the warehouse
  Collecting your order
  self collect
  store pickup
  can i swing by and grab it
  i live five minutes from you so seems silly to post it can i fetch it
  buy online pick up in store
  can i send my own rider to pick it
  is my order ready for collection
  self collection where
  can my husband collect it from you
  i will come and take it personally
  what do i bring when i come to collect
  pickup instead of delivery
  can i save the postage by collecting
  can i pik up today
  collection only?
  ill be passing your unit on saturday with the van can i load it up then
  i work round the corner from your warehouse can i order online and grab it at lunch
  dont need delivery i can go down to your place and collect myself can or not
  if i pay now can my driver come and pick it from your office today
customs: |
  Will I pay customs or import duties?
  who pays the duty
  any extra fees at the border
  held in customs
  Customs and import charges
  Duties on international orders
  import tax
  tariffs
  will i get stung at customs
  courier wants a clearance fee before they release it
  is it ddp
  are duties prepaid
  who handles the clearing
  last time i ordered from abroad i got a surprise bill from the border agency
  can you declare a lower value
  custom duty extra?
  brokerage fees
  customs is asking for documents
  ive had a letter saying i owe import vat before they hand it over is that right
  ordering from canada and want to know if duty is already built in or billed later
packaging: |
  How are orders packaged?
  is the packaging recyclable
  do you use plastic to pack
  can the wrapping be composted
  what does it come packed in
  eco packaging?
  About our packaging
  How we pack your order
  plastic free packing
  will it be well padded
  do you use bubble wrap
  box or mailer bag
  its fragile so i want to know its packed well enough to survive the trip
  pack properly pls
  way too much cardboard
  can i recycle the filler
  is the packing strong
  biodegradable mailers?
  does it come rolled and vacuum packed
  do you double box
  im trying to cut down on waste so can you send it without any plastic wrap
  the roads here are rough so please what kind of protection do you put around it
dispatch_late: |
  Why has my order not shipped yet?
  has my order shipped
  why hasnt it been dispatched yet
  still says processing
  ordered last week and it hasnt been sent
  did you send it out yet
  please hurry and ship mine
  Orders that have not shipped
  Why is my order still processing?
  not dispatched yet
  still unfulfilled
  stuck on preparing
  why havent you posted it
  paid five days ago and it still hasnt left your warehouse
  label created but never handed to the carrier
  why still never ship
  you people have not sent my goods
  have you forgotten to send my order
  it said ships in 24 hours and its been four days
  no dispatch email so far
  pls dispatch fast already waited
  status is only showing confirmed since one week
  why no shiped
  is it sent or not
  awaiting shipment for ages
  whats stopping it from going out
  you took my money right away but the order is just sitting there unpacked
  can you nudge the warehouse
  has it been posted
  ship by date has passed
  still not picked up from seller
  i ordered on the 2nd and its now the 11th and it still says being prepared
  why is my order still lying with you when the site promised dispatch in two days
  the courier says they are still waiting for you to give them the parcel
  since monday that i paid you have not sent it out what is the problem
  a week on and no shipping notice so is there some issue with sending mine
dispatch_holiday: |
  Do you ship on weekends or public holidays?
  do you deliver on weekends
  saturday delivery?
  are orders sent over the holidays
  is the warehouse shut at new year
  do parcels go out on sundays
  shipping during easter
  Weekend and holiday deliveries
  Holiday shipping schedule
  sunday delivery
  do you post on bank holidays
  are couriers running during diwali
  cny got deliver?
  will anything ship over thanksgiving
  its a long weekend here so will parcels still be going out
  do you dispatch between christmas and new year
  weekdays only for shipping?
  do drivers work saturdays
  deliveries during eid
  does the weekend count in shipping days
  sat delivery possible
  monday is a public holiday here so will your warehouse still be sending things out
  if i order on friday night does anything move over saturday and sunday at all
arrival/delivery_deadline: |
  Will it arrive by a certain date?
  will it be here by friday
  can i get it before christmas
  i need it for a birthday on the 12th
  can you guarantee it by monday
  last day to order for the holidays
  will it come in time
  Christmas order deadlines
  Getting it in time for an occasion
  need it by thursday
  before the weekend possible?
  will it make it for mothers day
  i fly out on the 9th and it has to be here before then
  its for a wedding next saturday am i cutting it too fine
  can reach before cny
  i want it before diwali
  have i left it too late for valentines
  must arrive by the 3rd
  no use to me after tuesday can you make that
  can u promise it b4 the party
  xmas cutoff
  will it reach on or before 15th
  my sons birthday is in six days what are the odds it gets here
  latest i can order and still have it for easter
  the event is this sunday will i have it
  i need to have it till end of month
  in time for our anniversary?
  school starts monday will it beat that
  its a leaving present and her last day is the 18th will i have it by then
  there is a function at home on saturday so i need it compulsorily before that
  i only want to order if you can be sure it arrives before we go away on wednesday
  my introduction ceremony is next week friday will it get to me before that day
courier/carrier_choose: |
  Can I pick which carrier delivers?
  can i choose the courier
  can you send it with dhl
  please dont use evri
  id prefer a different delivery company
  switch the carrier
  ship it via usps instead
  Choosing your courier
  Requesting a specific carrier
  anything but yodel
  use speed post only
  i want fedex not the post office
  that courier always loses my things so could you book it with someone else
  can i use my own ups account
  send through gig please
  preferred courier option
  can change courier anot
  avoid aramex pls
  can i request royal mail
  let me select the logistics company
  the post office here is hopeless so id happily pay for you to use ups instead
  last time that company left it in a puddle please send with a different one
door_delivery: |
  Do you deliver to the door?
  will they carry it upstairs
  is it kerbside only
  do you bring it into the room
  i live on the fourth floor with no lift
  white glove delivery
  Doorstep and room-of-choice delivery
  Carrying large items inside
  will they bring it inside
  do they come up to the flat
  third floor walk up is that a problem
  i cant lift anything so will the crew put it in the bedroom for me
  two man delivery
  any charge for stairs
  do i have to go down to the gate
  doorstep or lobby
  will it be dumped on the driveway
  non lift landing ok?
  do they unload it and carry it in
  we are on the sixth storey and the lift is tiny will your men bring it up
  im elderly and live alone so i need it brought indoors not left at the kerb
split_parcels: |
  Will my items ship together?
  combine my two orders
  why did it come in separate boxes
  can you send what is ready first
  two tracking numbers for one order
  merge my orders into one parcel
  can i ship to several addresses
  Orders sent in several parcels
  Combining shipments
  partial shipment
  will everything come at once
  put both orders in the same box
  i made a second order ten minutes after the first can they travel together
  why is my order split
  club my orders
  is the rest being shipped separately
  dont wait for the backordered bit send the others
  one parcel or many
  consolidate shipping
  it says package 1 of 3
  one of the things in my basket is on backorder will that hold up the others
  i have placed three separate orders today can you send them all as one shipment
refuse_parcel: |
  Can I refuse a delivery?
  what if i reject the parcel
  can i check it before signing
  the box looks damaged should i take it
  send it back with the driver
  can i open it in front of the courier
  Refusing a parcel
  Inspecting on delivery
  open box delivery
  can i decline it at the door
  i wont accept the package
  the seal looks tampered with and the driver is here do i have to accept
  can i inspect before the rider leaves
  what happens if i turn the courier away
  i rejected the delivery
  am i allowed to look inside before accepting
  can i tell the postman no thanks
  dont want to take the parcel when it comes
  if the carton looks crushed when the driver turns up am i ok to not accept it
packaging_private: |
  Is the packaging discreet?
  is the box discreet
  can people tell whats inside
  plain unmarked parcel?
  does the label show the contents
  Discreet shipping
  Plain packaging
  no logo on the outside please
  will my parents know what it is
  is your name printed on the carton
  i share a house and would be embarrassed if it was obvious from the parcel
  discrete packing
  can the courier see what i bought
  unbranded outer box
  hide the product name on the sticker
  its a surprise will the box give it away
  secret packaging
  its coming to my office so i need to know nothing on the outside says what it is
sales_tax: |
  Do prices include tax?
  are taxes included
  do you charge sales tax
  is vat included in the price
  why was tax added
  we are tax exempt
  is gst extra
  Taxes
  VAT and sales tax
  inc vat or ex vat
  is the price inclusive of gst
  plus tax?
  what tax rate do you apply
  do you collect tax in my state
  we are a nonprofit with an exemption certificate how do we get the tax removed
  nett price or before gst
  can i buy vat free
  how much tax will i pay
  tax refund for tourists
  why am i paying vat on this
  is the figure on the page what i pay or does tax get added on top
tracking_trouble: |
  Why does my tracking number not work?
  Tracking link problems
  invalid tracking number
  tracking says not found
  the link you sent opens a blank page
  courier site doesnt recognise the code
  i pasted the number into the carriers website and it says no such shipment exists
  awb showing no records
  wrong tracking id given
  the tracking belongs to someone in another state
  traking link broken
  error when i click track
  how long before the tracking code becomes active
  you emailed me a tracking code yesterday but the post office page says it isnt valid
courier_contact: |
  How do I contact the delivery driver?
  Reaching the courier
  delivery boy number
  riders contact pls
  can i ring the driver
  dispatch rider is not picking his calls
  the driver seems lost and i need to speak to him to give directions
  courier helpline
  phone for the local depot
  will the driver call before coming
  how to message the person delivering
  delivery agent phone is switched off
  ask the rider to call me
  i need to tell the delivery person which gate to use how can i get his mobile
leave_parcel: |
  Can you deliver to a parcel locker or pickup point?
  Lockers and collection points
  parcel locker
  send it to an inpost box
  can it go to my local post office for me to grab
  id rather get it from the corner shop than have it come to the house
  pick up point near me
  popstation can?
  do you do parcel collect
  hold at a ups access point
  can you drop it at the motor park for me
  pudo option
  deliver to a locker instead of home
  things go missing from our hallway so can i have it sent to a locker at the station
pickup_code: |
  Where do I find my collection code?
  Delivery and locker PINs
  locker pin
  driver is asking for an otp
  didnt get the code to open the locker
  the parcel shop wants a barcode and i cant find one in any email
  resend pickup code
  delivery otp not received
  collection qr missing
  locker wont accept my pin
  what number do i give the rider to release it
  my pickup code expired
  im standing at the locker and its asking for six digits that i was never sent
parcel_returned: |
  What happens if my parcel is returned to sender?
  Undeliverable parcels
  return to sender
  showing rto
  why is my package going back to you
  courier sent it back without telling me
  i didnt get to the depot in time and now its on its way back to your warehouse
  marked undeliverable
  can you reship the one that bounced back
  it says returning to origin
  parcel went back to seller
  do i pay again if the post returned it to you
  how long will the depot hold it before sending it back
  the courier couldnt find my house and has shipped it back to you can it be resent
failed_attempt: |
  Why does tracking show a delivery attempt when nobody came?
  Disputed delivery attempts
  fake delivery attempt
  says customer not available but i was home
  they claim they tried but no one rang
  i was sat by the window all morning and it now says attempted no access
  courier marked refused but i never refused
  nobody called and status is customer unreachable
  driver carded me without knocking
  they say address not found but its correct
  my doorbell camera shows no van came at the time they say they tried
  false update premises closed
  third day running they have logged an attempted delivery and not once has anyone come to the door
driver_complaint: |
  How do I report a problem with the delivery driver?
  Feedback about our drivers
  rude driver
  courier threw the box over the fence
  delivery boy misbehaved
  the rider demanded extra money from me
  your delivery man shouted at my mother and drove off leaving the gate open
  the van hit my wall
  driver left it out in the rain
  the delivery crew scratched my floor
  courier had a terrible attitude
  i want to report the guy who delivered
  the man who brought my parcel was smoking and swore at me when i asked him to wait
cold_chain: |
  How do you keep orders cold in transit?
  Chilled and frozen delivery
  ice packs included?
  will it melt on the way
  refrigerated van?
  is it sent in an insulated box
  its 40 degrees here this week so will it survive a day in a hot truck
  do you use dry ice
  temperature controlled shipping
  will it still be frozen when it gets here
  how do you ship perishables
  cooler bag with the delivery
  it takes three days to reach us so how does it stay chilled for that long
dispatch_later: |
  Can you hold my order and ship it later?
  Delaying dispatch
  dont send it yet
  please post after the 10th
  hold off shipping until i say
  im on holiday for two weeks so keep it with you until im back
  buy now ship next month
  can you store it till my house is ready
  defer dispatch
  no rush send it in march
  can i set a future ship date
  pls wait a week before mailing
  i want to grab it at this price but please dont post it until we move in april
  can you hold it until next week
check_before_sending: |
  Do you inspect items before shipping?
  Our pre-dispatch checks
  please check it before you send
  is each one tested before packing
  qc before dispatch?
  make sure mine has no marks before boxing it
  i live far away and returns are a pain so please look it over carefully first
  pick a good piece for me
  does anyone examine the goods before they leave
  test it before posting pls
  send a pic of mine before you pack it
  double check everything is right before it goes out
  the last one had a flaw so can someone open this one and inspect it before shipping
shipping_insurance: |
  Is my shipment insured?
  Shipping protection
  transit insurance
  what is package protection
  can i add insurance to the postage
  its an expensive order so id like it insured for the full value on the way
  do i need the parcel cover add on
  remove the shipping protection fee
  insured post available?
  what does delivery insurance cover
  how much to insure the parcel
  are goods in transit covered
  checkout has ticked some route protection thing for my parcel do i actually need it
virtual_goods: |
  How are digital products delivered?
  Downloads and licence keys
  download link
  where is my activation key
  is it an instant download
  paid for the digital version and nothing has come through to my inbox
  my download expired
  is this a file or a physical copy
  how many times can i download it
  licence code not received
  cant open the file i bought
  how do i access my digital purchase
  i bought the pdf version will it be emailed to me or do i log in to get it
