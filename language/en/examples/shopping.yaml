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
  how much for the grey rug
  what do the candles cost
  price of the kettle
  what are you charging for this
  how much is the small size
  hw much is that one
  what's the damage for three of them
  what would a pair come to
  how much are they each
  is 35 for the whole set
  what's the current price on the tent
  tell me the price of the second one
  i can't see a price on the page
  how much is it in euros
  what's that in dollars
  what was the original price
  is the xl the same price
  do all the colours cost the same
  how much extra is the one with the lid
  what does a refill cost
  what's the unit price
  how much per metre
  what's a dozen going to cost me
  how dear is the leather one
  is it still 49
  the ad said 20 but the page says 26
  why are there two prices showing
  has this gone up since last month
  what's the sale price of the boots
  how much would the desk and chair be together
  give me the prices for all three sizes
  what's the price range on your duvets
  what do your watches start at
  roughly what does it sell for
  how much will that set me back
  is the price shown the final one
  could you quote me for the double
  what's the rrp
  prce of the blue bag
  and the mug, how much
  is it expensive
  what am i looking at pricewise
  how much is the bundle today
  what does it work out at per bottle
  saw your blender in a video and wondered what it costs
  just want to know the cost before i decide
  how much without the case
  is that 12 for one or for the pack
  what's the 2 litre priced at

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
  a lamp but not the desk one
  a light for the bedroom, not a torch
  a bag but not a backpack
  headphones, just not in-ear ones
  shoes but nothing with laces
  a jacket that isn't black
  any bottle except the glass one
  something like that but not leather
  a fan, not the tower kind
  tea without caffeine
  snacks with no nuts in
  a speaker other than the mini one
  not that one, show me a different mug
  i want a chair but not a gaming chair
  anything but pink
  a blanket, no wool please
  other kettles apart from the steel one
  not the kids one, an adult helmet
  a watch that's not a smartwatch
  pans without a nonstick coating
  no not the outdoor one, an indoor mat
  a charger, but not wireless
  show me dresses excluding the long ones
  besides this what other pillows are there
  i don't want the travel size, find me a big shampoo
  yoga mat
  wireless mouse
  cast iron skillet
  mens slippers
  baby bibs
  blackout curtains
  a reading light
  dog lead
  usb c cable
  linen shirts
  scented candles
  garden hose
  kids wellies
  a laundry basket
  green tea
  bike lock
  silver hoop earrings
  cat scratching post
  a small umbrella
  bath towels
  standing desk
  lip balm
  jigsaw puzzles
  a warm hat
  picnic blanket
  notebooks and pens
  toaster under 40
  a rucksack for less than 60
  got 25 to spend on a scarf
  monitors between 150 and 250
  cheap sunglasses
  budget is about 80, need a coffee grinder
  any coats below £100
  stocking fillers under $10
  a decent drill, max 120
  what can i get for 30
  show me your cheapest duvet
  your most expensive watch
  sandals around the 45 mark
  a keyboard no more than 70 quid
  need a suitcase that won't cost over 90
  a more affordable blender
  something a bit more premium
  secret santa stuff up to 15
  do you sell ironing boards
  do you have hammocks
  have you got any egg cups
  do you do school uniforms
  do you carry guitar strings
  any chance you sell bird feeders
  got any board games
  is there a tripod in your shop
  do u sell hair clips
  does the store have fishing gear
  do you have anything for rabbits
  any vegan chocolate
  what kinds of rice do you sell
  what rugs have you got
  which backpacks do you have
  what's in your skincare range
  list your kitchen knives
  show me wall clocks
  let me see the swimwear
  i'd like to browse bedding
  take me to the toys
  can i see your wallets
  find me a raincoat
  search for lunch boxes
  help me find a shower caddy
  point me to the plant pots
  link me a phone stand
  i'm after a cardigan
  in the market for an air fryer
  shopping for a cot
  hunting for a navy tie
  i need new pillowcases
  want a power bank
  lookin for trainers
  need a hairdyer
  recomend a moisturiser
  recommend me a frying pan
  suggest a few desk organisers
  can you recommend a tent for two
  any good electric toothbrushes
  boots for hiking in the wet
  a flask to take fishing
  something to keep drinks cold at the beach
  something to block out snoring
  a thing for getting pet hair off the sofa
  i need something to hang coats on
  anything to organise cables
  a light for night cycling
  gear for a music festival
  supplies for a birthday party
  stuff for a new puppy
  what have you got for dry hands
  gloves for gardening
  a bag that fits a 16 inch laptop
  a mic for podcasting
  a dress to wear to a summer wedding
  toys for a two year old
  presents for a teenage boy
  housewarming gifts
  show me gifts for coffee lovers
  something for a colleague who's retiring, under 50
  looking for a small thank you present for a teacher
  my daughter starts school next month and needs a pencil case
  we just moved and have no lamps at all, show me some floor ones
  my kettle died this morning so i'm shopping for another
  lost my gloves on the train, what pairs do you have
  going camping in may and i still need a sleeping bag
  i work nights and want a really dark eye mask
  our hallway is narrow, looking for a slim shoe rack
  starting at the gym, need shorts with pockets
  saw a striped jumper in your ad and can't find it
  a friend has your folding stool and i want to find it
  i'm looking for a red one with a zip
  a rechargeable lantern
  something lightweight and foldable for sitting on
  a round mirror with a wooden frame
  unscented laundry liquid
  left handed scissors
  a clock that doesn't tick
  cotton pyjamas for women
  a big mug with a lid
  a cordless vacuum for stairs
  any similar ones in another style
  more like this please
  what alternatives do you have
  none of those, what else is there
  show me a few more options
  is there a smaller model
  anything bigger than that
  got a fancier one
  next few please
  what's new in this week
  what are people buying most
  top sellers in homeware
  your highest rated pillow
  what sort of things do you stock
  what categories are there
  show me the catalogue
  accessories for a tablet
  a matching footstool
  ink for a fountain pen
  i want to buy some honey
  where can i find your belts
  where are the candles on your site
  i'd like a plain white tee
  two things, a mop and a bucket
  something sweet to eat
  christmas decorations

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
  how is the lite different from the max
  steel or glass, which keeps heat longer
  which of these two is bigger
  compare the first and third
  put them side by side for me
  pros and cons of each
  classic vs slim
  what sets the deluxe apart
  is the plus any faster than the regular
  which is cheaper of the two
  they look identical, what's different
  is the only difference the colour
  what changed between version 1 and 2
  how does this stack up against the other one
  which holds more, the tote or the backpack
  is the bamboo softer than the cotton
  which of those lasts longer
  does the dearer one sound better
  what does the mini lack compared with the full size
  which tent is easier to put up out of those two
  is the foam firmer than the spring one
  whats the diffrence between the 2 kettles
  which lamp is brighter
  are both equally waterproof
  do the two have the same motor
  which one weighs less
  how do the three models compare
  corded versus cordless
  is the gel or the cream more moisturising
  which roast is stronger, house or italian
  why is there 30 between these two
  is this an improvement on the previous one
  which has better reviews of the pair
  difference between the men's and women's version
  rank those by battery
  is the first thicker than the second
  between the round and square which takes less space
  can you do a quick comparison
  what do they have in common and what differs
  is the travel one just a smaller copy of the normal one
  which of them charges quicker
  i've got two of your jackets open in tabs and can't tell them apart
  how much bigger is the family one than the standard
  is one tougher than the other
  air or pro, which wins
  which is sweeter, the red or the yellow
  same material in both?
  how's your own brand next to the branded one
  compare specs please
  which of the ones you showed is the smallest

advice: |
  what would be a good gift for my dad
  which should i get for running
  help me choose
  i can't decide which to buy
  is it worth it
  what's best for a beginner
  i travel a lot which suits me
  what goes well with this
  what would you get for someone who has everything
  no idea what to buy my mother in law
  i'm torn, what would you go for
  which would suit a small flat
  is it worth paying more for the premium one
  do i really need the bigger model
  would this make a good anniversary present
  is this a sensible choice for a student
  i'm new to running, what should i start with
  never owned a coffee machine, where do i begin
  what should i look for in a mattress
  how do i pick the right pillow for me
  i sleep on my side and get hot, what would you advise
  we're a family of five, which one makes sense
  i live alone, would the big one be overkill
  my gran isn't good with tech, which should i get her
  would a twelve year old like this
  do you think my husband would use it
  is this too much for a first date gift
  what's appropriate to give a boss
  what do i wear with these trousers
  which shoes would go with a green dress
  what colour cushions would work with a grey sofa
  help me put an outfit together for an interview
  i'm pale with red hair, what shade would suit me
  i need your honest opinion, should i buy it
  talk me through my options, i'm lost
  too many choices, just pick one for me
  what would you do in my position
  can you help me make up my mind
  need some buying advice
  not sure what i actually need
  i commute by bike in all weathers, what's right for me
  mostly calls and a bit of music, which should i go with
  i only cook twice a week, is it worth having
  is the basic one enough for occasional use
  would i regret getting the cheap one
  should i buy the set or just start with one piece
  is it a good buy for someone on a tight budget
  i've got two dogs and hard floors, what would you choose
  my skin's oily in summer and dry in winter, where should i start
  first baby due in june, what do we really need
  what should i get for my first camping trip
  kitting out a home office, what matters most
  son's off to uni, what would be most useful for him
  which type is right for a total novice
  i'm on my feet twelve hours a day, what do you advise
  our bedroom is north facing and dark, what would work best
  i rent and move a lot, what's the practical choice
  she likes minimal things, which would she prefer
  he's seventy and loves his garden, what would please him
  what's a safe bet for someone i barely know
  would this be ok as a wedding gift or is it a bit plain
  what's a thoughtful thing to get a new mum
  stuck for valentine's, any thoughts
  advise me on a graduation present
  which one would you give a fussy teenager
  should i upgrade or keep my old one
  i already have last year's, any point getting this
  is it a good investment for a hobby baker
  am i better off with one good one or a few cheap ones
  what else would i need to go with it
  should i bother with the accessories
  what would pair nicely with this tea
  how should i spend 200 to improve my sleep
  what's the smartest pick if i want it to last years
  i lose things constantly, should i go cheap
  i hate fiddly gadgets, which is for me
  which suits someone who drives all day
  i do a bit of everything at the gym, what should i choose
  going to iceland in february, what would you suggest i get
  i've narrowed it to three and can't choose
  been going back and forth for a week, help
  convince me it's the right one
  am i making the right choice here
  does this seem right for what i described
  given all that which do you think
  what's your personal pick for me
  guide me, i know nothing about cameras
  what features matter for a light sleeper
  how do i decide what kind of rug to get
  wich one shud i get for my mum
  any advise on choosing
  would this style look odd on someone my age
  is it too formal for the office
  twins turning six, same present or different ones
  we host a lot of dinners, which would serve us best
  i want to get into painting without overspending, what's sensible
  i'm a heavy user so which level should i go for
  for a shared student kitchen what would you pick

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
