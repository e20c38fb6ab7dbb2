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
dispatch_origin: |
  Where do you ship from?
  where is your warehouse
  does it come from china
  which country are orders sent from
  is it shipped locally
  where's it coming from
  are you sending from the US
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
missed_delivery: |
  What if I am not home for the delivery?
  do i have to sign for it
  can they leave it with a neighbour
  i missed the driver
  leave it at the door
  can it be redelivered
  nobody will be in
  is a signature required
delivery_slot: |
  Can I choose a delivery date?
  can i book a time slot
  deliver after 5pm please
  reschedule my delivery
  can you hold it until next week
  pick the day it comes
self_pickup: |
  Can I collect my order in person?
  do you do click and collect
  can i pick it up myself
  is local pickup an option
  curbside pickup
  i'd rather come and get it
  collect from the warehouse
customs: |
  Will I pay customs or import duties?
  who pays the duty
  any extra fees at the border
  held in customs
packaging: |
  How are orders packaged?
  is the packaging recyclable
  do you use plastic to pack
  can the wrapping be composted
  what does it come packed in
  eco packaging?
dispatch_late: |
  Why has my order not shipped yet?
  has my order shipped
  why hasnt it been dispatched yet
  still says processing
  ordered last week and it hasnt been sent
  did you send it out yet
  please hurry and ship mine
dispatch_holiday: |
  Do you ship on weekends or public holidays?
  do you deliver on weekends
  saturday delivery?
  are orders sent over the holidays
  is the warehouse shut at new year
  do parcels go out on sundays
  shipping during easter
arrival/delivery_deadline: |
  Will it arrive by a certain date?
  will it be here by friday
  can i get it before christmas
  i need it for a birthday on the 12th
  can you guarantee it by monday
  last day to order for the holidays
  will it come in time
courier/carrier_choose: |
  Can I pick which carrier delivers?
  can i choose the courier
  can you send it with dhl
  please dont use evri
  id prefer a different delivery company
  switch the carrier
  ship it via usps instead
door_delivery: |
  Do you deliver to the door?
  will they carry it upstairs
  is it kerbside only
  do you bring it into the room
  i live on the fourth floor with no lift
  white glove delivery
split_parcels: |
  Will my items ship together?
  combine my two orders
  why did it come in separate boxes
  can you send what is ready first
  two tracking numbers for one order
  merge my orders into one parcel
  can i ship to several addresses
refuse_parcel: |
  Can I refuse a delivery?
  what if i reject the parcel
  can i check it before signing
  the box looks damaged should i take it
  send it back with the driver
  can i open it in front of the courier
packaging_private: |
  Is the packaging discreet?
  is the box discreet
  can people tell whats inside
  plain unmarked parcel?
  does the label show the contents
sales_tax: |
  Do prices include tax?
  are taxes included
  do you charge sales tax
  is vat included in the price
  why was tax added
  we are tax exempt
  is gst extra
