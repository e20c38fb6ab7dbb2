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
  before i buy, what are the rules on returns
  how long is the returns period
  is it 14 or 30 days to send things back
  do the return days count from order or delivery
  do weekends count towards the return window
  do you extend returns over christmas
  what if i miss the return deadline
  do you allow change of mind returns
  do customers need a reason to return
  is there a cooling off period
  are returns no questions asked
  what condition do returns have to be in
  can things be tried on and still returned
  do you take back used items
  are washed clothes returnable
  does breaking the seal void returns
  is the box required for a return
  do returns need a receipt
  are earrings excluded from returns
  is swimwear returnable
  what's the rule for returning cosmetics
  can personalised things be sent back
  are clearance items final sale
  are gift cards refundable
  can digital downloads be refunded
  what's the policy on perishable goods
  do you take back assembled furniture
  is there a sleep trial on mattresses
  anything that can't be sent back
  is there a charge for returning
  how much is return postage
  is return shipping on me or you
  do you cover postage when an item is faulty
  is the label cost taken off the refund
  do you deduct anything from refunds
  is the original delivery charge refundable
  are size swaps free
  how many times can an item be exchanged
  do you allow exchanges for a different product
  what's your exchange policy
  how long do exchanges usually take
  do you send the new size before getting the old one
  what are the steps for sending something back
  explain your returns procedure
  is there a returns form
  do you have a returns portal
  are return labels included in the parcel
  do i need a printer to make a return
  can returns be dropped at a locker
  which couriers can be used for returns
  how are bulky items returned
  how do international returns work
  can overseas customers get free returns
  can online purchases go back to a branch
  can items from two orders go back in one box
  what's the usual refund turnaround
  how many working days do refunds normally need
  are refunds paid to the original method
  do you refund in vouchers only
  how do refunds work with klarna
  how are cash on delivery orders refunded
  what happens to a discount code when you return something
  how are bundles refunded if one piece goes back
  do you refund on receipt or after inspection
  are deposits refundable
  can a gift recipient return without the buyer knowing
  if i order two sizes can i send one back
  thinking of buying, can it go back if my wife doesn't like it
  suppose the colour's wrong in person, what are my options
  if i buy it and it's too big could i swap
  i'm nervous ordering shoes online, is sending back easy
  haven't ordered yet, just checking you do refunds
  what if a product turns out faulty on arrival
  what's your policy if something breaks in transit
  do you have a satisfaction guarantee
  where can i read your returns terms
  returns info
  retun policy?
  whats ur refund rules
  exchange terms
  do members get longer for returns
  is there a limit on how many returns people can make
  are black friday purchases returnable as normal
  does the return have to arrive within the window or just be posted
  who's responsible if a return goes missing in the post
  do you offer returns insurance
  is prior approval needed for returns
  what happens if a parcel is refused at the door
  are electronics under different return rules
  do you guys even do returns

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
  does the blender come with a guarantee
  how many months of cover do i get
  is it a one or two year warranty
  lifetime guarantee?
  warrenty length
  what's excluded from the warranty
  are accidental drops covered
  is wear and tear included in the guarantee
  would a cracked screen be under warranty
  does the guarantee include parts and labour
  is the motor covered for longer
  are accessories under warranty too
  when does the warranty start
  is the warranty with you or the manufacturer
  do i need the receipt for warranty service
  is there a warranty card
  where do i activate the guarantee
  how can i check if it's still in warranty
  does the warranty transfer if it's a gift
  do refurbished ones have a guarantee
  is the warranty the same on sale items
  can i buy extra years of cover
  how much is the extended warranty
  do you sell a protection plan
  will opening it up void the warranty
  does commercial use affect the guarantee
  what if it packs up after six months
  if it fails in a year do you repair or replace
  who pays postage for warranty repairs
  how long do warranty repairs take
  do you fix things once the warranty has run out
  are repairs free in the first year
  is there an authorised repairer near me
  can a local shop repair it without voiding cover
  do you lend a spare during repairs
  does a replacement get a fresh warranty
  i'm moving to canada, will the guarantee still hold
  what are the warranty terms on furniture
  is sagging covered on the mattress
  are zips guaranteed on your bags
  is rust covered
  what's the procedure for guarantee claims
  do you send an engineer out for repairs
  is fitting included with the appliance
  what support is there if it goes wrong down the line
  my last one died in months so what cover does this have
  any gaurantee on this
  warranty info please
  is battery wear a warranty matter
  can i claim on the warranty without the box

price_protection: |
  the price dropped after i bought it
  do you price match
  can i get the difference back
  price adjustment
  it went on sale the day after i ordered
  do you have price protection
  i paid 80 and now it's 65, can i have the difference
  K82046 is cheaper now than when i ordered
  price adjustment on #3174 please
  the coat in B4495 has been reduced since, will you credit the gap
  bought it two days before the sale started
  if it gets cheaper after i buy do you refund the difference
  how many days does your price guarantee last
  my order hasn't even arrived and you've cut the price
  can you apply the new lower price to what i already bought
  do purchases get protected against black friday drops
  how do i claim for a price drop
  the one i got last time is 20 less today, can you make that up
  is there a lowest price promise after purchase
  i overpaid compared with today's price
  will you honour the sale price on yesterday's order
  do i have to return and rebuy to get the lower price
  what are the price protection rules
  do flash deals count for price adjustments
  price droped right after i paid
  can i get the markdown back as credit
  order 5581902, requesting the price difference
  just saw my boots discounted a week after buying
  am i covered if the price falls next week
  missed the reduction by a few hours, can you backdate it
  do you do retrospective discounts when prices go down

review_reward: |
  how do i leave a review
  do i get anything for a review
  can i edit my review
  i left five stars
  is there a reward for posting photos
  is there cashback for reviewing
  the card in the box says i get a voucher for a review
  i've posted my review, how do i claim the reward
  do reviews earn points
  where's the coupon i was promised for my rating
  do video reviews get a bigger reward
  here's a screenshot of my review
  left feedback on K52718, do i get the bonus
  reviewed #4830 with pictures
  how long until the review credit arrives
  where do i rate my purchase
  i want to write a review
  can i change my star rating
  how do i delete a review i wrote
  my review isn't showing up
  can i add photos to my review afterwards
  does a review need a minimum length to qualify
  can i claim the review gift on two orders
  is the review reward cash or a code
  any perk for leaving feedback
  do i get a discount next time if i review
  i gave one star by accident
  is the review prize draw still running
  reveiw done, what do i get
  does it have to be a positive review to get the voucher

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
  what hours is the chat staffed
  is anyone working on bank holidays
  are you open late on thursdays
  is customer service 24/7
  what time zone are your hours in
  do you close for lunch
  is there a showroom i can visit
  do you have any branches
  is there parking at your shop
  are you online only
  which country is the company based in
  how long have you been trading
  who owns this shop
  are you a family business
  what's your company registration number
  are you an authorised dealer
  is this the brand's own store
  do you also sell on amazon
  is there a number i can ring
  how can i contact head office
  are you on whatsapp
  what's your instagram
  do you have a newsletter
  stop sending me marketing texts
  how do i sign up
  my account is locked
  the reset link never came
  can i change my username
  how do i remove a saved card from my account
  can i merge two accounts
  is there a rewards scheme
  do my points expire
  what can points be spent on
  what are the membership tiers
  does it cost anything to be a member
  do you share customer details with third parties
  can i get a copy of the data you hold on me
  where are your terms and conditions
  how do i become a stockist
  do you offer franchises
  do you work with influencers
  who handles press enquiries
  i'd like to supply products to you
  any vacancies
  what's your sustainability policy
  do you give to charity
  is there an android app for the shop
  what's the story behind the brand
  opening times pls
  is the store wheelchair accessible
