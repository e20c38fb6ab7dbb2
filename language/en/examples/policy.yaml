# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

payment: |
  what payment methods do you accept
  can i pay with paypal
  do you take credit cards
  is cash on delivery available
  can i pay in instalments
  do you accept apple pay
  my payment failed
  card was declined
  how do i pay
  do you have klarna
  can i pay by bank transfer
  is payment secure
  when will i be charged
  emi options
  can i use a gift card
  payment options
  do you take amex
  can i split the payment
  can i pay later
  which currencies do you accept
  is there a card fee
  the payment page froze
  can i pay cash

carrier: |
  which courier do you use
  who do you ship with
  can you ship by dhl
  do you use fedex or ups
  can i choose the carrier
  is express delivery available
  can i pick it up in store
  do you deliver to the door
  do i need to sign for it
  can you deliver to a locker
  what shipping options are there
  which delivery company
  please don't use evri
  can i pay extra for faster shipping
  will the driver call first
  can they leave it with a neighbour
  do you offer click and collect
  what courier will it be

shipping_fee: |
  is shipping free
  how much is shipping
  do you offer free shipping
  what's the delivery charge
  shipping cost
  how much is postage to canada
  minimum spend for free delivery
  why am i being charged for shipping
  how much is express
  do i pay customs duties
  can you waive the shipping fee
  are there delivery fees

shipping_time: |
  how long does delivery take
  when will it ship
  how soon do you dispatch
  how many days for delivery
  will it ship today if i order now
  can it arrive by friday
  do you ship on weekends
  how long to deliver to london
  what's the cutoff for same day dispatch
  do you do next day delivery
  delivery time
  how fast is shipping
  will it get here before christmas
  when do preorders ship
  how long does shipping usually take
  estimated delivery times
  if i order today when will i get it
  i need it by monday is that possible
  how long to the us
  do you deliver on saturdays
  are you shipping over the holidays
  what's the processing time
  how long for custom orders
  how quickly can you send it

shipping_area: |
  do you ship abroad
  do you ship internationally
  can you deliver to australia
  where do you ship from
  which countries do you ship to
  do you deliver to po boxes
  do you deliver to my area
  where is your warehouse
  can you ship to hawaii
  do you ship overseas
  is delivery available in my postcode
  can you send it to a hotel
  do you ship to ireland
  it says you can't deliver to my address
  is it shipped from china
  do you ship worldwide

packaging: |
  do you gift wrap
  is the packaging discreet
  can i include a gift message
  please pack it well
  how are fragile items packed
  is the packaging recyclable
  will the price be shown in the box
  does it come in a gift box

return_policy: |
  what is your return policy
  who pays for return shipping
  how long do refunds take
  how do returns work
  how do i return something
  how many days do i have to return
  are returns free
  can i return opened items
  can sale items be returned
  do you accept returns
  what's your refund policy
  how do i get a refund
  how do exchanges work
  what if it doesn't fit
  what's the return address
  where do i send returns
  do i need the original packaging
  which items are non returnable
  can food be returned
  how will i be refunded
  is there a restocking fee
  do you give return labels
  do you offer exchanges
  return policy
  refund policy
  how long does a refund take to show up
  is there a money back guarantee
  do you have a trial period
  what happens if something arrives damaged
  can i refuse delivery
  do you refund shipping costs
  return window
  cancellation policy
  can i return it if i don't like it
  can i return without the tags
  can underwear be returned
  do i pay postage for an exchange
  do you collect returns
  can i return a gift
  do i get store credit or cash
  do refunds go back to my card
  do i have to send back the free gift
  can i return part of an order
  can i return in store
  are custom items refundable
  when does the return period start
  what's the process for returning
  how many days until the refund arrives
  what are the conditions for a refund
  tell me about returns

warranty: |
  how long is the warranty
  do you offer overseas warranty
  is there a warranty
  what does the warranty cover
  how do i claim warranty
  is the warranty international
  does the warranty cover water damage
  can i extend the warranty
  do you do repairs
  is it guaranteed
  warranty period
  is the warranty valid abroad
  do you offer installation
  where's the nearest service centre
  how many years is the guarantee
  is the battery covered
  who do i contact if it breaks later
  do i need to register the warranty
  how much do repairs cost
  does warranty apply in other countries

price_protection: |
  the price dropped after i bought it
  do you price match
  can i get the difference back
  price adjustment
  it went on sale the day after i ordered
  do you have price protection

review_reward: |
  how do i leave a review
  do i get anything for a review
  can i edit my review
  i left five stars
  is there a reward for posting photos

shop_info: |
  what time does the shop close
  when do you open on sundays
  what time does support finish
  what are your opening hours
  do you have a physical store
  where are you located
  what's your phone number
  what's your email
  are you open on sundays
  are you an official retailer
  how do i create an account
  i forgot my password
  i can't log in
  how do loyalty points work
  how do i join the membership
  how do i unsubscribe
  what's your privacy policy
  how do i delete my account
  can i become a distributor
  do you dropship
  business hours
  tell me about your company
  are you hiring
  when is support available
  do you have an app
  how do i check my points
  how do i change my email
  i didn't get the verification code
  do you have an affiliate programme
  is my data safe with you
