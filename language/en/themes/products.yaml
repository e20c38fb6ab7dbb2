# Model-written. Things that shoppers ask, each in several wordings.
# Themes with the same name before a slash are akin: one FAQ entry often answers them all.
stock/in_stock: |
  Is this item in stock?
  its sold out
  do you have any left
  out of stock in my size
  is this available right now
  do you have it in stock
  availability of the blue one
  Stock availability
  Checking what is in stock
  available?
  in stock
  still available
  avl
  ready stock?
  got stock anot
  is it still there for sale
  do you have it on hand
  how many are left
  before i get my hopes up do you actually have the green one in a medium
  availble or not
  is this one gone
  any in the large
  has it finished
  stock check please
  you have it in disposition?
  do u still have dis
  it says low stock is that accurate
  i need six of them have you got that many on the shelf
  is size 10 there
  can you check inventory
  showing unavailable is that right
  have you run out
  any lying around in the back
  currently in stock?
  is the one from your post still up for grabs
  do you have pieces remaining
  my size is greyed out
  last one left?
  is the stock on the website live
  all sold?
  kindly confirm availability
  id hate to pay and then be told you dont have it so can you confirm
  have you any at the minute
  is it remaining
  good afternoon the one you posted last week is it still available for sale
  the site let me add it to my basket but does that mean you definitely have it
  i want to know whether this model is presently available with you or it is out of stock
  ive tried three other shops and theyre all sold out have you got any
  hi this one still have stock or not i want the black in small
  could you check whether theres even one left in my size as the page wont say
sizing/size_choice: |
  How do I choose the right size?
  Is there a size guide?
  what size should i get
  im 5 foot 9 which size
  size chart
  between two sizes
  how do i measure myself
  which size is right for me
  help with sizing
  i dont know my size
  what size fits a 34 waist
  Size guide
  Finding your size
  sizing help
  which size
  size conversion
  im usually a 12 what would i be in yours
  170cm 65kg what size
  chest 42 which one to take
  medium or large for me
  im buying for my husband who is tall and fairly slim and have no clue what to pick
  uk 8 is what in eu
  wat size shud i get
  are these us or uk sizes
  where is the measurement table
  i take which size ah
  suggest size for 10 year old
  my foot is 26 cm
  what does xl correspond to
  siz chart pls
  how do i work out my size at home
  what will be my size
  is there a fit finder
  my bust says small but my hips say medium so which do i go by
  which size suits a curvy build
  i dont understand your sizes
  what number should i order for a 7 inch wrist
  help me pick the correct size
  indian size equivalent
  would a small fit me
  what size is the model wearing
  which is my talla i am 1.80
  where do i put the tape to measure
  worried about ordering the wrong size
  what size for someone 200 lbs
  im half a size which way do i round
  sizing table for women
  i wear a medium in most high street shops so what should i order from you
  my height is 5 feet 4 and weight is 70 kg which size will be perfect
  its for my nephew who is big for his age and i dont know what size to go for
  i measured myself and i fall right in the middle of two on your chart
  in my country i take 38 but i dont know what is this in your sizes
  not being able to try it on how do i figure out which size i need
dimensions: |
  What are the dimensions?
  how big is it
  what sizes does it come in
  how tall is it
  width and length
  how thick is it
  measurements in inches
  will it fit in my space
  what size is it exactly
  available sizes?
  what is the height
  how wide is it
  size in cm
  how long and how deep is it
  Product dimensions
  Sizes and measurements
  measurements
  dims
  l x w x h
  diameter
  length and breadth
  thickness in mm
  how many feet is it
  ive got a gap of 80cm next to the door and need to know if itll go in
  dimentions pls
  whats the footprint
  how large is it really
  how long is the cord
  size when folded
  will it go through a standard doorway
  how high off the floor
  what are the inside measurements
  hard to judge the scale from the pictures how big is it in real life
  how many inches across
  wat is the depth
  is it small enough for a cabin bag
  which measures it has
  exact size in centimetres
  how much space does it take up
  size of the boxed item
  is it 6x6 or 6x7
  how big ah
  circumference?
  what lengths do you do
  is it compact
  can you measure it for me
  height including the legs
  our room is quite narrow so i need the exact width at the widest point
  please tell the length breadth and height in inches so i can check with my space
  im hoping itll slide under the bed so how tall is it at the highest part
  the listing only says large which doesnt tell me much what is that in centimetres
  i need to get it in the boot of a small car what does it measure
  can you tell me how thick it is as my shelf only has ten cm clearance
  what are the actual measurements of the single and the double ones you sell
weight: |
  How much does it weigh?
  is it heavy
  weight in kg
  how light is it
  can one person lift it
  net weight
  Product weight
  How heavy our items are
  weight
  how many pounds is it
  how many grams
  is it lightweight
  i have to carry it on the train every day so the heaviness matters
  wieght?
  shipping weight with the box
  heavy or not
  light enough to travel with
  how many kilos does it come to
  will i need help to move it
  im taking it on a flight and only have two kilos spare so what does it weigh
  i have a bad wrist and cant hold anything heavy how many grams is this
makeup/material: |
  What is it made of?
  which materials do you use
  is it real leather
  100% cotton?
  what fabric is this
  is it solid wood
  what material is used
  whats the inside made from
  is it metal or plastic
  what kind of filling
  Materials
  What our products are made from
  fabric
  material?
  which cloth
  is it pure cotton or a blend
  real wood or mdf
  stainless steel?
  meterial used
  i cant wear synthetics so could you tell me the exact fibre content
  is it sterling or plated
  what type of foam is inside
  made of what
  whats the lining
  genuine leather or pu
  any polyester in it
  what grade of steel
  from which matter is it done
  is that glass or acrylic
  fabric composition
  what gsm is it
  what timber is used
  it looks like ceramic in the picture but is it actually
  whats it stuffed with
  is the frame aluminium
  thread count?
  is it silk or satin
  what is the outer layer
  wool percentage
  wats it made off
  is it real gold
  what is the sole made from
  does it have springs or latex
  the description just says premium fabric which could mean anything so what is it really
  i want to know whether it is made from teak wood or some engineered board
  is the whole thing metal or are there plastic bits where you cant see them
  please what kind of material did they use for it is it the cotton type
  it says leather look so does that mean its actually some kind of synthetic
  what are the different layers inside made of underneath the outer cover of it
  i only buy natural fibres so is there any nylon or acrylic mixed in
features: |
  What are the product's features?
  tell me about this product
  whats special about it
  more details please
  what are the benefits
  specs
  how does it work
  why should i choose yours
  what are the main features
  i want to know more about it
  give me product information
  explain this model
  what technology does it use
  describe the product
  Product overview
  Key features
  details
  more info
  specifications
  info pls
  what does it do
  spec sheet
  what is this exactly
  i keep seeing this advertised and would like the rundown on what it actually offers
  tell me more
  what functions does it have
  whats so good about it
  does it have a timer
  how many modes are there
  kindly share full details
  featurs
  what are its characteristics
  is it adjustable
  whats the usp
  give me the highlights
  what is it used for
  tech specs
  can you brief me on this item
  pros and cons of it
  i need informations about this article
  does it switch off automatically
  what can it do
  the description is really thin can you fill me in on what im getting
  advantages?
  whats new in this version
  deets
  enlighten me about the product
  does it fold
  what is the idea behind the design
  a friend mentioned this to me but i dont really know anything about it can you explain
  i want complete details of this product like what all functions and specifications it is having
  in plain english what does this do that an ordinary one doesnt do
  please i saw the advert and i want to get more information about the item
  could you run me through the main things it does before i make a decision
  does it have different speed settings and a memory function or is it fairly basic
compare: |
  What is the difference between the models?
  which one is better
  compare these two
  how is the pro different
  this vs that
  are they the same
  is the dearer one worth it
  whats the difference between the two
  how does it compare with other brands
  which of them should i go for
  comparison of your models
  why is one more expensive
  Comparing models
  How our ranges differ
  difference?
  standard vs plus
  a or b which is better
  whats the diff
  old version versus new
  im torn between two of them and they look identical apart from the price
  what extra do i get with the premium
  diffrence between these
  is the upgrade worth the money
  side by side comparison
  how is yours better than the competition
  what sets the classic apart from the deluxe
  these two same or not
  what do i lose by going for the cheaper one
  which of the two lasts longer
  in what they are different
  comparison chart
  is it just the size that changes between them
  ive got last years model would i notice much change with this one
  lite or max
  how does it stack up against the big brands
  distinguish between both
  what separates the three tiers
  first one or second one better
  theres a forty pound gap between the two and i cant see what youre paying for
  please tell me what is the main difference in the regular one and the advanced one
  ive narrowed it down to these two so how do they differ in day to day use
  is the second generation really any different from the first or just a new name
  im also looking at a rival brand so how does yours measure up against theirs
recommend: |
  Which product do you recommend?
  help me choose
  whats your best seller
  what would suit a beginner
  not sure which to get
  whats good for me
  suggest something for me
  which is the best one
  what do you advise for my needs
  which would be suitable for my parents
  Our recommendations
  Help choosing a product
  suggestions
  best one?
  top picks
  what should i buy
  most popular
  gift ideas
  any reccomendations
  i need something for my dad who is impossible to buy for and ive got about fifty to spend
  which is good for daily use
  what would you go for
  suggest me a good one under 2000
  which one is moving well
  im new to this where do i start
  too many options im lost
  what do most people get
  best for a small flat
  which one you recommend ah
  guide me to the right product
  whats your top rated
  something good for travel
  i sleep on my side and run warm so which of yours would suit
  need advice on what to pick
  whats trending
  best value for money option
  what you can advise me
  is there a quiz to find my match
  good one for a teenager?
  which will be best for me
  point me to something budget friendly
  whats your favourite
  ideal choice for heavy use
  pick one for me
  what would work for a housewarming present
  im setting up my first place and have no idea which of yours would be right for me
  my budget is around ten thousand so please suggest the best option in that range
  i want to surprise my wife for our anniversary which one do you think she will like
  its for a guest room and wont get much use so what would you suggest
  if you were buying for yourself out of everything you sell which would you pick
  we have two kids and a dog so which would you steer us towards
colours: |
  What colours are available?
  does it come in black
  any other shades
  is the colour like the photo
  different patterns?
  got it in blue
  Colour options
  Available colours and finishes
  colors
  other colours?
  do you do it in pink
  colourways
  is there a white version
  i love the shape but not the beige is there anything darker
  what colour u have
  only grey?
  any prints or just plain
  colur choices
  got other color or not
  matte or gloss finish available
  which shades are there
  can i get it in red
  show me all the colours
  something brighter?
  does it come in pastel
  in which tones it exists
  is there a walnut finish
  same thing but in green
  how many colours does it have
  my kitchen is all sage green so do you make it in anything close to that
  in the photo only brown is shown is any other colour also coming in this
  apart from this black and the white which other colours do you have it in
customise: |
  Can I get it personalised?
  do you take custom orders
  can you make it to my measurements
  add my name to it
  print our logo
  made to measure
  i need a non standard size
  engraving
  can the size be customised
  can you make one to order
  i want a special design
  is custom length possible
  Personalisation
  Custom and bespoke orders
  bespoke
  monogram
  customisation available?
  my space is an odd shape so none of your standard ones work can you make one specially
  can i upload my own photo for it
  embroider a name
  can you sew it to my taste
  do you take commissions
  personalized version
  can it be tailored
  i have my own design can you produce it
  company branding on it
  custmize possible
  can you make it two inches shorter
  id like a date etched on the back
  own text on it
  do you do alterations before sending
  can you match a specific colour i send
  how much extra for a custom one
  make as per my requirement
  its for a retirement so wed love to have his name and the year put on it
  my cot is not standard so can you make it according to the size i give
  i like this design but with a different handle can you make one like that for me
extras/samples: |
  Can I order a sample?
  do you send swatches
  free samples?
  is there a trial size
  small pack to taste first
  tester kit
  Samples
  Requesting swatches
  sample pls
  fabric swatch
  do you have minis
  sachet to try
  id like to feel a little piece of the material before spending that much
  can i get one sample before the big order
  are samples chargeable
  discovery set
  colour chips by post
  sampler box
  smaple request
  can you pop a tester in
  before i commit to the full size could you post me a small amount to try
cleaning: |
  How do I clean and care for it?
  is it machine washable
  washing instructions
  can it go in the dishwasher
  how to get stains out
  can i tumble dry
  how do i look after it
  can i wash it
  how should it be cleaned
  care instructions
  is the cover removable for washing
  Care and cleaning
  Looking after your purchase
  wash care
  how to clean
  hand wash only?
  dry clean?
  dishwasher safe
  what temperature do i wash at
  spilled coffee all over it this morning what can i use without ruining it
  can i iron it
  is bleach ok
  can put in washing machine?
  maintenance tips
  how often should i oil it
  does it wipe clean
  how to maintain
  is it easy to clean
  how do i descale it
  washng instructions
  can i hang it in the sun to dry
  which detergent to use
  how do i sterilise it
  how to polish it
  the care label has worn off how should it be laundered
  my toddler has drawn on it with felt tip how do i get that off safely
  can i just chuck it in the wash with everything else or does it need special treatment
  its looking a bit grubby after a few months whats the best way to freshen it up
fitting/assembly: |
  Does it need assembly?
  is it hard to put together
  are tools included
  does it come built
  setup instructions
  Assembly
  Putting it together
  flat pack?
  pre assembled?
  diy or ready made
  how long to build
  im hopeless with an allen key can one person manage it
  do i need a drill
  assembly video
  must fix myself?
  how do the legs attach
  stuck on step 4 of the build
  assmebly required
  does it arrive in one piece or in parts
  which screw goes where
  can it be taken apart for moving
  will it turn up ready to use or am i going to spend sunday screwing it together
  we have all the panels laid out but cant work out how they join up
how_to_use: |
  How do I use it?
  is there a manual
  instructions please
  how much should i use
  how do i get started
  any tutorial video
  how to prepare it
  Directions for use
  User guides
  usage
  how to apply
  dosage
  user manual pdf
  how do i operate it
  its just arrived and i honestly have no idea what im meant to do with it
  how many times a day
  before or after food
  hw to use
  how do i turn it on
  morning or night use
  what do the buttons do
  lost the instruction booklet
  method of using
  do i mix it with water
  how long do i leave it on
  am i using it right
  first time tips
  do i rinse it off after
  teach me how it is used
  how do i change the settings
  what order do i apply them in
  cooking directions
  how many scoops
  the leaflet is all in another language so can you tell me how im supposed to use it
  please guide how much quantity i have to take and at what time of the day
  i just received my own today please how do i go about using it
shelf_life: |
  What is the shelf life?
  how long does it keep
  when does it expire
  best before date
  how long once opened
  how fresh is it
  when was it made
  will it go off
  Expiry dates
  expiry
  use by
  exp date on current batch
  mfg date
  how long is it good for
  i want to stock up but only if it wont expire before i get through it
  can keep how long
  is it ok past the date
  does it go bad
  how many months after opening
  expirey date
  is it a recent batch
  where is the expiry printed
  when was it roasted or packed
  i live alone and use very little so how long will it stay good once i open it
  if i order now what sort of date will be on the ones you send
storage: |
  How should I store it?
  does it need to go in the fridge
  can i freeze it
  best way to keep it fresh
  where should i keep it
  ok at room temperature?
  Storage advice
  Keeping it at its best
  refrigerate?
  fridge or cupboard
  need to chill after opening?
  its very humid where i live how do i stop it spoiling
  airtight container needed?
  keep out of sunlight?
  how to store
  storage temperature
  can leave outside fridge or not
  how do i pack it away over winter
  i wont be using it for a few weeks so where is best to keep it meanwhile
allergens: |
  Does it contain allergens?
  is it gluten free
  any nuts in it
  dairy free?
  will it cause a reaction
  is it hypoallergenic
  i have an allergy
  Allergy information
  Allergens in our products
  nut free?
  contains soy?
  coeliac safe
  any egg in this
  my son has a severe peanut allergy so i need to know about cross contamination
  lactose?
  is it nickel free
  latex allergy ok?
  alergen list
  may contain traces?
  is there wheat or sesame
  im intolerant to milk can i have it
  made in a facility with tree nuts?
  im allergic to fragrance is there any
  shellfish inside?
  one of our guests is coeliac and another cant have dairy is this safe for them
  certain metals bring me out in hives so is there anything in it that triggers allergies
vegan: |
  Are your products vegan and cruelty free?
  tested on animals?
  any animal ingredients
  suitable for vegetarians
  is it plant based
  is it halal or kosher
  Vegan and cruelty-free
  Dietary and religious suitability
  vegan?
  halal certified
  veg or non veg
  any gelatin
  i dont use anything that comes from animals including beeswax is this ok for me
  leaping bunny approved?
  no pork no lard?
  is it jain friendly
  do you do animal testing
  kosher?
  pure veg?
  can muslims take it
  we are strict vegetarians so please confirm nothing from animal source is used in it
ethics: |
  Are your products sustainably sourced?
  is it organic
  fair trade?
  are workers paid fairly
  whats your environmental policy
  ethically made?
  carbon neutral?
  Sustainability
  Our ethical commitments
  eco friendly?
  are you a b corp
  any sweatshops involved
  i try to buy responsibly so what are conditions like in your factories
  is the wood fsc
  do you offset emissions
  no child labour?
  sustainble sourcing
  conflict free?
  do growers get a living wage
  how green is your company
  it matters to me that the people making these are treated well can you vouch for that
origin: |
  Where are your products made?
  country of origin
  is it made in the usa
  who manufactures it
  where do you source from
  is it imported
  are they handmade
  Where we make our products
  Manufacturing and origin
  made in?
  is it australian made
  foreign or locally made
  which country makes it
  i prefer to support british manufacturing is this produced here
  where is the factory
  indian product or imported
  where is it grown
  do you make them yourselves
  manufactured where
  contry of origin
  from where is this product
  it says designed in sweden but id like to know where its actually put together
authentic: |
  Are your products genuine?
  is this the real thing
  not a fake right
  are you an authorised seller
  is it original
  how do i verify its authentic
  Authenticity guarantee
  Genuine products only
  original?
  authentic or not
  first copy or original
  is it a knockoff
  hope its not fake
  the price is so low it makes me wonder if its a replica
  100% genuine?
  is it a dupe
  certificate of authenticity included
  orignal product?
  how to check the serial is real
  grey market or official stock
  i think the one i got is counterfeit
  do you get it direct from the brand
  og or copy
  is it imitation
  is there a hologram to scan
  are you an official dealer
  there are so many duplicates in the market so how can i be sure yours is original
  the logo on mine looks slightly different from the one in the brands own shop is it real
  i dont want china copy oh is this the original one from the company
for_children: |
  Is it suitable for children?
  what age is it for
  safe for babies?
  can my toddler use it
  ok for a 5 year old
  do you have a kids version
  Age suitability
  Use by children
  kid friendly?
  age range
  ok for newborn
  minimum age
  my daughter is nearly three and puts everything in her mouth would this be ok
  can kids take it
  choking hazard?
  suitable for teens
  can give to 8 month baby
  is it for adults only
  safe for little ones
  from how many years
  would a seven year old manage it
  im thinking of it for my grandson who has just turned four is he too young
for_pregnancy: |
  Is it safe during pregnancy?
  can i use it while pregnant
  ok when breastfeeding
  im expecting is this fine
  safe for nursing mothers
  Pregnancy and breastfeeding
  Advice for expectant mothers
  pregnancy safe
  im 20 weeks along can i still use it
  ok in first trimester
  my wife is pregnant and wants to check theres nothing in it she should avoid
  can lactating mums take it
  safe while trying to conceive
  pregnent can use?
  ok just after giving birth
  feeding mother can have?
  i just found out im having a baby do i need to stop using this
compatibility: |
  Is it compatible with my device?
  does it work with iphone
  will it fit my model
  android supported?
  can i use it with a mac
  is it universal
  Compatibility
  Supported devices and models
  works with samsung?
  windows 11 ok
  will it go on my existing base
  compatable with ps5
  i have the 2019 version and want to be sure this attaches to it before buying
  does it support alexa
  which models does it fit
  can use with ipad?
  is it ok for my car make
  will third party ones work with it
  does it suit a standard fitting
  supported phones list
  do i need an adapter to use it with my laptop
  is it backwards compatible
  will it work on my network
  does it play nice with google home
  fits other brands?
  will this go with the one i already own
  my phone is about five years old so will this still work with it ok
  i already have another brands system at home can this be used along with that
  i can give you my model number if you can check that this one fits it
battery: |
  How long does the battery last?
  battery life
  how many hours per charge
  is it rechargeable
  Battery performance
  About the battery
  battery backup
  mah?
  runtime
  will it last a full day
  i do long haul flights and need it to go ten hours without plugging in
  standby time
  what batteries does it take
  batery how long
  how often will i need to recharge
  playback hours
  is the battery removable
  does it drain quickly
  we go camping with no power for a weekend would one charge see us through
waterproof: |
  Is it waterproof?
  can it get wet
  ok in the rain
  can i swim with it
  can it stay outdoors
  water resistance rating
  Water resistance
  Use in wet weather
  showerproof?
  can i wear it in the shower
  sweat proof
  i cycle to work in all weathers will it keep the water out
  splash resistant?
  ok for monsoon
  how deep can it go underwater
  water proof or not
  will water spoil it
  weatherproof?
  i want to leave it in the garden all year so will the rain get into it
reviews: |
  Where can I read customer reviews?
  what do other buyers say
  how do i leave a review
  ratings?
  any testimonials
  i want to give feedback
  Customer reviews
  Leaving feedback
  reviews
  are you on trustpilot
  how is the feedback for this
  id like to hear from people who have actually owned one for a while
  where can i rate my purchase
  my review isnt showing
  how many stars does it get
  edit my review
  are the reviews real
  reveiws pls
  do customers like it
  want to post a rating
  i cant see any comments from buyers on this page is there somewhere i can read some
stock/restock: |
  When will it be back in stock?
  will you get more
  notify me when available
  restock date
  is it coming back
  has it been discontinued
  when is the next batch
  Restocks
  Back-in-stock alerts
  restock
  back in stock when
  waitlist
  more coming?
  any eta on new stock
  ive been checking every day for a month and its always gone when do you get more
  email me when its back
  will it be available again
  when new stock come
  restok date
  are you making more of these
  is it gone for good
  next shipment of these due when
  ping me once my size returns
  by when it will come in stock
  will you bring back the old one
  when are you replenishing
  i missed out last time is there another run planned
  put me on the list for when it lands
  when will you have it again
  do you still make it or has it been dropped
  how often do you restock
  the one i want has been sold out since august is there any hope of it returning
  it is showing notify me from many days so when will fresh stock be coming
  please when you bring in new ones can you let me know so i can buy
  should i hang on for my size to come back in or is that the end of them
sizing/size_fit: |
  Does it fit true to size?
  does it run small
  should i go a size up
  is it a loose fit
  are they narrow
  does the sizing come up large
  How does the sizing run?
  do they run big
  Fit notes
  How our sizes run
  tts?
  true to size
  slim or regular fit
  is it oversized
  reviews say its snug so should i go bigger than i normally would
  asian sizing or western
  is the cutting small
  ok for wide feet
  does it have stretch
  size down?
  is it roomy
  tight fitting?
  are your sizes generous
  does it loosen with wear
  is it baggy or fitted
  do ur sizes run normal
  im a ten everywhere else but ive heard your brand is cut on the small side
  is it meant to sit close to the body or is there a bit of room in it
capacity: |
  What is the capacity?
  how much does it hold
  how many litres
  how many people does it fit
  how many servings
  how many come in a pack
  Capacity
  Volume and pack sizes
  how many ml
  ounces?
  volume
  how many pieces per box
  we are a family of five would it hold enough for all of us
  how many does it seat
  qty in one pack
  is it a single or a pair
  how many cups does it make
  capcity
  how many uses per bottle
  how much can i fit inside
  count per packet
  how many days supply is one tub
  it doesnt say on the page how many you get in a bag for that price
  would it take a full two litres or is it less than that when filled
load_limit: |
  What is the weight limit?
  how much weight can it take
  will it hold 120 kg
  max load
  is it ok for a heavy person
  Weight limits
  Maximum load
  load bearing
  max user weight
  how many kg can it support
  im a big bloke about 22 stone will it take me
  can two adults sit on it
  rated for 300 lbs?
  how much can each shelf carry
  will it collapse under heavy books
  can stand on it?
  me and my partner are about 200 kilos together is it rated for that much
makeup/ingredients: |
  What are the ingredients?
  whats in it
  any preservatives
  does it have added sugar
  how much caffeine
  nutrition facts
  is it all natural
  free of parabens?
  Ingredients
  What goes into our products
  ingredient list
  inci
  whats the active ingredient
  any sulphates
  is there alcohol in it
  the label in the photo is too small to read could you tell me what it contains
  palm oil?
  artificial colours or additives
  ingrediants pls
  got msg or not
  what is the formula
  percentage of actives
  what is it prepared with
  any fillers
  is there maida in it
  does it contain retinol
  contents of the mixture
  which herbs are used
  i like to know what im putting on my body so can you list everything thats in it
  is it made with only natural things or some chemicals and preservatives are also added
product_range: |
  What products do you sell?
  what types do you have
  show me what you sell
  do you also carry accessories
  send me your catalogue
  what models are there
  other varieties available?
  see the full range
  do you sell anything else
  do you have cushions as well
  what other items do you make
  which variants do you offer
  im looking for a bag
  can i buy the accessories on their own
  Our range
  What we sell
  catalogue
  catalog pls
  product list
  brochure
  what do you have
  what all items are there
  what do you deal in
  show collection
  do you stock mens stuff
  first time on here and im wondering what sort of things you do
  wat do u sell
  what categories do you have
  menu
  let me see your goods
  which brands do you carry
  any other designs
  what else you got
  do you do anything for the kitchen
  show me more options
  which articles you propose
  do you only sell the one thing
  whats in your lineup
  is there a matching piece to go with it
  can i browse everything
  i bought one thing from you ages ago and wondered what other lines you do now
  different styles available?
  what kinds are there
  send pdf of all products
  do you have a plus size range
  anything similar to this
  do you carry outdoor gear
  apart from the ones on your page what other things do you people have for sale
  please share your full catalogue so that i can see all the models you are having
  i know you for the one product but do you make anything else these days
  im furnishing a whole room and want to see everything you offer in one place
  do you have a section for outdoor things or is it all for indoors
  i would like to see which kinds of products are existing in your shop
  havent got anything specific in mind can you give me an overview of what you carry
in_the_box: |
  What is included in the box?
  is a charger included
  does it come with batteries
  what accessories do i get
  do i need to buy anything else
  is the cover included
  What comes in the box
  Package contents
  box contents
  whats included
  comes with case?
  is the cable supplied
  the photo shows a stand and two extras do those come with it or are they separate
  what all will i get
  does the kit have everything to start
  adapter inside?
  are the fixings provided
  what does the set consist of
  is it just the unit on its own
  incuded accessories
  bulb included or sold separately
  does it ship with a remote
  im giving it as a present so does it come with everything needed to use it straight away
  for this price am i getting only the main piece or the attachments are also coming
comfort: |
  Is it comfortable?
  is it soft or firm
  does it get hot
  is it supportive
  will it help with aches
  is the fabric itchy
  how does it feel
  Comfort and feel
  Firmness and support
  comfy?
  firmness level
  is it scratchy
  breathable?
  is it too hard
  im on my feet twelve hours a day will it still feel ok by the end
  does it sleep cool
  good back support?
  is it well cushioned
  will it rub or dig in
  confortable or not
  do you sink into it
  will i sweat in it
  is it warm enough for winter
  soft on the skin?
  can i wear it all day
  medium firm or plush
  does it need breaking in
  is it ergonomic
  i find most of these too stiff and end up sore so is yours fairly soft
  the weather here is very hot so will it feel stuffy after a few hours
  i wake up with a stiff back every morning is this one supportive enough for that
quality: |
  How durable is it?
  is the quality good
  how many years will it last
  will it fade or shrink
  is it sturdy
  does it rust
  Quality and durability
  Built to last
  durable?
  hows the quality
  is it flimsy
  long lasting or not
  hope its strong
  my last one from another shop died in six months will this hold up better
  does it scratch easily
  will it tarnish
  does the colour run
  does it pill
  lifespan
  quailty good?
  is it well made
  will it sag over time
  can it take daily abuse
  is it rugged
  will it break if dropped
  build quality
  is it cheap tat or decent
  can last long?
  itll be used every single day by teenagers so is it going to stand up to that
  i dont want something that will spoil after two months is the quality really ok
  will it still look decent after a year or does it wear out fast
fitting/installation: |
  Do you offer installation?
  do you install it
  will someone fit it for me
  how much is fitting
  book an installer
  Installation service
  Professional fitting
  installation
  free installation?
  installation charges
  will a technician come to set it up
  i cant do it myself so do you have people who can mount it on the wall
  when is the installer coming
  do you provide a carpenter
  can i pay you to assemble it
  instalation included
  delivered but nobody came to install
  do i need my own electrician
  supply and fit?
  schedule the fitting
  will your guys plumb it in
  after delivery will your person come and fix it or we have to arrange someone ourselves
  im no good at diy so what would you charge to have it fitted for me
charging: |
  How do I charge it?
  how long to charge
  does it use usb c
  fast charging?
  it wont charge
  Charging
  Chargers and charge times
  which charger
  wireless charging?
  type c or micro
  how do i know when its full is there a light that changes or something
  can i use it while plugged in
  ok to leave charging overnight
  can i top it up from a power bank
  chargeing port where
  how long for the first charge
  can i use my ordinary phone plug to charge it and how long from flat
connecting: |
  How do I connect it?
  how do i pair it
  bluetooth wont connect
  cant get it on wifi
  which app do i need
  keeps disconnecting
  how to factory reset
  Pairing and connectivity
  Connecting to your phone or network
  pairing mode
  wifi setup
  not showing in bluetooth list
  wont sync
  i got a new router and now the app cant find it at all
  link it to my phone
  can it pair with two devices
  conection keeps dropping
  how to hook it up to the tv
  says offline in the app
  whats the pairing pin
  how do i reset it and pair again
  the blue light is blinking but my phone just wont find it when i search
certificates: |
  Is it safety certified?
  is it non toxic
  do you have lab test results
  is it bpa free
  fda approved?
  any harmful chemicals
  Safety standards
  Testing and certification
  ce marked?
  nafdac number
  fssai approved
  is it food grade
  i would like to see the third party test report before giving it to my family
  lead free?
  isi or bis mark
  does it meet fire regulations
  coa available
  ul listed
  any pfas
  tga registered?
  has it been independently tested to meet the safety rules for sale in this country
for_pets: |
  Is it safe for pets?
  can my dog have it
  is it toxic to cats
  ok around animals
  pet safe?
  Pet safety
  Use around animals
  dog friendly?
  ok for puppies
  can i use it on my cat
  my labrador eats everything would it hurt him if he got hold of it
  harmful to birds?
  safe for rabbits
  is it poisonous to animals
  pet frendly
  fine to use near a fish tank
  we have two cats who get into everything is there any risk to them
brand_new: |
  Are your items new or refurbished?
  Item condition
  brand new?
  is it second hand
  sealed box?
  new or tokunbo
  its listed as open box so what sort of state is it actually in
  is it uk used
  what does grade b mean
  ex display?
  is it preloved
  do you sell reconditioned ones
  is this somebody elses return
  why is it so cheap has it been used before or is it factory fresh
brand: |
  What brand is this?
  About the brand of our items
  brand name
  which make is it
  is it your own label
  branded or generic
  the listing doesnt say whose product this is and i cant see a logo
  which company product is this
  what brand ah
  is it unbranded
  whats the make and model
  is this from a known label or something you sell under your own name
  whose brand is it
colour_difference: |
  Will the colour match the photos?
  Colour accuracy
  true to colour?
  is it the same shade in real life
  is it more cream or white
  on my phone it looks teal but on the laptop its blue which is closer
  are the pics filtered
  any colour variation
  actual colour same as picture?
  is it darker in person
  do batches differ in shade
  how does the colour look in daylight
  im matching it to a dress so is the colour on screen what ill really get
photos: |
  Can I see more photos of it?
  Product photos and videos
  pics
  send pictures
  real photo pls
  do you have a video of it
  theres only one image on the page and id like to see the back and inside
  close up shot?
  can i see it on a person
  show me how it looks
  snap it for me
  any other angles
  live pic of the actual piece
  these all look like catalogue shots could you take a quick picture of the real thing
odour: |
  Does it have a smell?
  Scent and odour
  what does it smell like
  is it scented
  any chemical smell
  strong fragrance?
  it has a plasticky whiff out of the wrapper how long until that goes
  off gassing
  is it odourless
  how do i get rid of the new smell
  what are the scent notes
  got smell or not
  does the scent linger
  perfumey things give me a headache so does this have much of a scent to it
for_elderly: |
  Is it suitable for older people?
  Use by seniors
  ok for elderly
  senior friendly?
  can an 80 year old use it
  my nan has weak hands and poor eyesight would she cope with it
  good for aged parents?
  old people can take?
  simple enough for grandpa
  is there an upper age limit
  suitable for over 70s
  my father is 78 and not very steady would this be alright for someone his age
  ok for a pensioner to use
for_gender: |
  Is it for men or women?
  Unisex products
  unisex?
  can guys use it
  is this ladies or gents
  for boys or girls
  its shown on a woman but would it be fine for my boyfriend too
  male or female
  gender neutral?
  can both use
  is it only for females
  its listed under mens but is there any reason a woman couldnt wear it
  is it meant for him or her
skin_type: |
  Which skin or hair types is it for?
  Skin type suitability
  oily skin ok?
  good for dry skin
  will it suit acne prone skin
  i have combination skin with a shiny forehead and flaky cheeks is this right for me
  works on curly hair?
  is it for all skin types
  ok on coloured hair
  will it clog pores
  suitable for dark skin
  can use on 4c hair
  is it meant for mature skin
  my face gets very greasy by midday so is this made for skin like mine
  ok for sensitive skin
effect: |
  How soon will I see results?
  Results you can expect
  does it really work
  is it effective
  how many weeks to see a difference
  ive been using it for a fortnight and cant see any change yet is that normal
  will it clear dark spots
  before and after results
  are results permanent
  does it help lose weight
  how fast does it act
  will it stop hair fall
  is it proven to work
  if i use it daily in how many days i will start to notice improvement
side_effects: |
  Are there any side effects?
  Adverse reactions
  side effects
  it gave me a rash
  my skin is burning after using it
  i started it on sunday and have felt sick and dizzy since should i stop
  any side efect
  is tingling normal
  broke out after applying
  will it make me drowsy
  any harm in long term use
  it upset my stomach
  after two days of using it my face has gone red and itchy and a bit swollen
medical_use: |
  Can I use it with a medical condition or medication?
  Health conditions and medicines
  ok for diabetics
  im on blood thinners is it safe
  can bp patients take it
  i had surgery last month and take several tablets would this interfere with any
  safe with a pacemaker?
  should i ask my doctor first
  drug interactions
  i have thyroid can i use
  is it alright with asthma
  i take tablets for my heart and want to be sure this wont clash with them
flavour/taste: |
  What does it taste like?
  Tasting notes
  is it spicy
  very sweet?
  hows the taste
  is it bitter
  i cant handle much heat so how hot is it on a scale of ten
  any aftertaste
  nice to eat or not
  mild or strong flavour
  is it crunchy or chewy
  is the pepper much
  ive never tried it before so how would you describe the flavour is it quite sour
flavour/flavours: |
  Which flavours are available?
  Flavour options
  flavors
  do you have chocolate
  is there an unflavoured one
  im bored of vanilla what other ones do you make it in
  what flavour got
  any fruity options
  list of flavours
  is there a savoury version
  does it come in mint
  my kids will only have strawberry so is that one of the flavours you do
  any new flavours
nutrition: |
  How many calories does it have?
  Nutritional information
  calories
  macros
  protein per serving
  is it keto
  im watching my carbs so how many grams are there in one portion
  sugar free?
  low fat?
  how much sodium
  kcal per 100g
  is it ok on a diet
  im logging everything i eat so i need the calories and sugar for one serving
power: |
  How much power does it use?
  Power and voltage
  wattage
  110 or 220
  is it dual voltage
  which plug does it have
  electricity is expensive here so what does it cost to run for an hour
  energy rating
  can my inverter carry it
  uk 3 pin?
  does it consume much current
  mains powered?
  how many amps does it draw
  im taking it from the us to europe will it run on the voltage there
  what voltage does it need
noise: |
  Is it noisy?
  Noise levels
  how loud is it
  decibels
  is it quiet
  it would be in the bedroom and im a light sleeper will i hear it
  silent operation?
  does it hum
  will it disturb the neighbours
  does it make much sound when running
  does it squeak or creak
  i work from home on calls all day would people hear it going in the background
  is the motor loud
heat_use: |
  Is it microwave and oven safe?
  Heat resistance
  microwavable?
  oven proof
  can i pour boiling water in
  id like to take it straight from the freezer to the oven will it cope
  max temperature it can take
  ok on a gas flame
  can go in air fryer
  will it melt with hot food
  induction safe?
  can i reheat leftovers in it in the microwave or will it warp or crack
  can it take high heat
new_arrivals: |
  When are new products coming out?
  New arrivals
  whats new
  latest collection
  next drop when
  i dont want to buy this if a newer version is about to be launched
  any new launches
  just in
  release date for the next model
  when is the summer range out
  new designs coming?
  ive seen everything on the site already have you got any fresh styles on the way
  anything recently added
