# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

product_details: |
  what is it made of
  how many are in a box
  what colours does it come in
  how long does the battery last
  is this 100% cotton
  what material is the case
  is it real leather
  how many pieces per pack
  is it a pair or a single
  what are the dimensions
  how much does it weigh
  how big is it
  how thick is the mattress
  what's the capacity
  how long is the cable
  does it come with a charger
  are batteries included
  what's in the box
  is it waterproof
  does it work with iphone
  is it compatible with android
  does it have noise cancelling
  what are the ingredients
  is it vegan
  does it contain nuts
  is it gluten free
  where is it made
  what brand is this
  what's the expiry date
  do you have it in other colours
  does it come in black
  tell me about the earbuds
  tell me more about this product
  what are the specs
  what features does it have
  is it dishwasher safe
  how long does it keep drinks hot
  is the brightness adjustable
  does it need assembly
  can i see real photos
  what wattage is it
  can it be personalised
  is it wireless
  what flavour is it
  product details please
  is the lining removable
  does the jacket have pockets
  how high is the heel
  will a 15 inch laptop fit in it
  is the strap adjustable
  what tog is the duvet
  what's the thread count
  is the pan non stick
  does it work on induction
  how many litres does it hold
  how many sheets per roll
  is the tea loose leaf or bags
  is it spicy
  how much sugar is in it
  are they organic
  what's the shelf life
  is it cruelty free
  what spf is it
  is it scented
  is this the hardback
  how many pieces in the set
  does it support fast charging
  what's the screen size
  what plug does it come with
  is it dual voltage
  does it have a timer
  is it sterling silver
  can you print my logo on it
  is it see through
  is the fabric stretchy
  is it firm or soft
  what's the weight limit
  is it noisy
  which bluetooth version
  does the lamp have a usb port
  is the bulb included
  what's the sole made from
  so it's a pack of two right
  is the wig human hair
  is it leak proof
  can the battery be replaced
  how heavy is the second one
  what colour is the first one

product_size: |
  what size should i get
  does it run small
  do these fit true to size
  is there a size chart
  i'm 5'9 and 160 lbs which size
  should i size up
  i usually wear a 9 what should i order
  what's the waist on the medium
  will it fit a queen bed
  which size for a 4 year old
  is it a loose fit
  what sizes do you have
  how do i measure myself
  do you do plus sizes
  is it good for wide feet
  i'm between sizes
  what's a uk 8 in your sizes
  what's the inseam
  chest measurement for the large
  my son is 120cm which one
  are they narrow
  is it oversized
  would a medium fit me
  what size for a 20kg dog
  size guide

product_usage: |
  how do i use it
  how do i set it up
  how do i pair them
  how to install
  is there a manual
  can i machine wash it
  how do i clean it
  how should i store them
  how long to charge fully
  how often should i use it
  is it safe for kids
  can i use it while pregnant
  is it ok for sensitive skin
  will it cause allergies
  can i take it on a plane
  how do i reset it
  can i use it outdoors
  what does the blinking light mean
  any side effects
  care instructions
  does it need refrigerating
  how do i connect it to wifi
  which app do i need
  how do i change the battery
  can i tumble dry it
  can it go in the microwave
  can i wear it swimming
  how many do i take a day
  is it suitable for a newborn
  what age is it for
  do i need to drill holes
  how long does one bottle last
  will it help with back pain
  can i freeze them
  how does it work

product_quality: |
  is it genuine
  are these authentic
  is this the original
  is the quality good
  is it durable
  will it shrink
  does the colour fade
  is it comfortable
  how's the sound quality
  is it new or refurbished
  is it certified
  is it bpa free
  are they fresh
  does it break easily
  does it smell
  what do reviews say
  is it any good
  will it leak
  how do i know it's not fake
  does it pill
  will it rust
  is it sturdy
  how long will it last
  is the colour true to the photo
  has it been safety tested
  is it non toxic
  does it really work
  is it well made

product_stock: |
  when is it coming back
  will it be back soon
  is it in stock
  are the earbuds available
  do you have this in stock
  when will it be back in stock
  is the medium sold out
  any left in blue
  will you restock
  how many do you have left
  is this still available
  notify me when it's back
  is it a preorder
  out of stock?
  do you have 50 units
  has it been discontinued
  got any in size 10
  when's the next restock
  are more coming
  is the black one available
  do you have it in xl
  can i buy the lid separately
  are spare filters available
  the item in my basket says unavailable
  is it ready to ship

product_price: |
  how much is it
  what's the price of the bottle
  how much
  price please
  what does it cost
  how much are the earbuds
  how much for two
  what's the price per box
  is that the price for one
  why did the price go up
  cost of the large one
  what's the total
  price list
  why is it so expensive
  how much is this lamp
  what's your cheapest price for the shoes
  what's it going for
  how much with the discount
  how much would ten cost
  why is the blue one dearer
  it was cheaper yesterday
  the price changes at checkout
  will the price go down
  is that per kilo
  what does the set cost

product_search: |
  do you have trowels
  do you have any whisks
  have you got shears
  do you have doormats
  I need a present for my dad who likes fishing
  looking for a gift for my mum
  something for my sister who loves baking
  recommend some earbuds
  earbuds under 200
  do you sell lamps
  what do you sell
  what do you recommend
  show me your best sellers
  i'm looking for running shoes
  i want to buy a desk lamp
  do you have any water bottles
  anything under 50
  something cheaper
  do you carry socks
  any new arrivals
  i need a charger
  show me headphones
  got anything similar
  suggest a good backpack
  send me the link
  do you have a kids version
  browse electronics
  what's popular
  i need something for the office
  got any waterproof boots
  what fruit do you have
  do you do gift sets
  what other styles are there
  show me something around 100
  which is your top rated lamp
  looking for a quiet fan
  do you stock phone cases
  what products do you have
  i'd like to see your range
  earbuds
  a water bottle
  do you sell replacement heads
  i need a spare lid
  my old one broke and i want to buy a new one
  do you have ripped jeans
  anything for damaged hair
  anything good for a gift
  what else do you have
  any others
  something under 200
  show me more
  anything for camping

product_compare: |
  compare these two
  what's the difference between them
  which one is better
  how do they differ
  difference between the standard and the pro
  is the new model better than the old one
  which is lighter
  this one vs that one
  are these two the same
  which has the longer battery life
  which is better value
  compare the bottle and the mug
  what do i get extra with the pro
  which is warmer
  which colour looks better
  why is this one more expensive than that
  is the large better value than the small
  which of the two is quieter

advice: |
  what would be a good gift for my dad
  which should i get for running
  help me choose
  i can't decide which to buy
  is it worth it
  what's best for a beginner
  i travel a lot which suits me
  what goes well with this

promotion: |
  any coupons
  is there a sale on
  do you have a discount code
  any promo codes
  my coupon isn't working
  how do i use a voucher
  can i stack coupons
  any deals right now
  when is the next sale
  when does the sale end
  black friday offers
  is there a student discount
  first order discount
  the discount wasn't applied
  how does buy one get one work
  where do i enter the code
  my code expired
  current promotions
  any offers today
  i forgot to use my coupon
  do members get a discount
  is there a newsletter discount
  can i use two codes
  the code says invalid
  is the offer still on
  does the sale include new items
  how does the flash sale work
  do you have a referral scheme
  is there a birthday offer
  any clearance items
  will it be cheaper on cyber monday
  do you have any offers
  what discounts are available

bargain: |
  can you do a better price
  can i get a discount
  any discount if i buy three
  what's your best price
  bulk pricing
  can you knock a bit off
  do you offer wholesale prices
  it's cheaper elsewhere
  would you take 80
  too pricey can you lower it
  i'm a regular any chance of a deal
  we need 200 for our company what's the rate
  can you round it down
  is the price negotiable
  can you honour last week's price

gift: |
  does it come with a free gift
  any freebies
  can i get a sample
  what's the free gift
  can you throw in something extra
  can i choose the gift
  do i get free samples with this

buying: |
  how do i order
  how do i place an order
  i can't check out
  can't add to cart
  is there a minimum order
  can i mix colours
  can i buy just one
  is there a purchase limit
  can i order by phone
  the checkout page won't load
  can i order as a guest
  how can i buy this
  i want two different colours how do i order
  the buy button does nothing
  how do i choose the size at checkout
  can you reserve one for me
