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
weight: |
  How much does it weigh?
  is it heavy
  weight in kg
  how light is it
  can one person lift it
  net weight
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
colours: |
  What colours are available?
  does it come in black
  any other shades
  is the colour like the photo
  different patterns?
  got it in blue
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
extras/samples: |
  Can I order a sample?
  do you send swatches
  free samples?
  is there a trial size
  small pack to taste first
  tester kit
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
fitting/assembly: |
  Does it need assembly?
  is it hard to put together
  are tools included
  does it come built
  setup instructions
how_to_use: |
  How do I use it?
  is there a manual
  instructions please
  how much should i use
  how do i get started
  any tutorial video
  how to prepare it
shelf_life: |
  What is the shelf life?
  how long does it keep
  when does it expire
  best before date
  how long once opened
  how fresh is it
  when was it made
  will it go off
storage: |
  How should I store it?
  does it need to go in the fridge
  can i freeze it
  best way to keep it fresh
  where should i keep it
  ok at room temperature?
allergens: |
  Does it contain allergens?
  is it gluten free
  any nuts in it
  dairy free?
  ok for sensitive skin
  will it cause a reaction
  is it hypoallergenic
  i have an allergy
vegan: |
  Are your products vegan and cruelty free?
  tested on animals?
  any animal ingredients
  suitable for vegetarians
  is it plant based
  is it halal or kosher
ethics: |
  Are your products sustainably sourced?
  is it organic
  fair trade?
  are workers paid fairly
  whats your environmental policy
  ethically made?
  carbon neutral?
origin: |
  Where are your products made?
  country of origin
  is it made in the usa
  who manufactures it
  where do you source from
  is it imported
  are they handmade
authentic: |
  Are your products genuine?
  is this the real thing
  not a fake right
  are you an authorised seller
  is it original
  how do i verify its authentic
for_children: |
  Is it suitable for children?
  what age is it for
  safe for babies?
  can my toddler use it
  ok for a 5 year old
  do you have a kids version
for_pregnancy: |
  Is it safe during pregnancy?
  can i use it while pregnant
  ok when breastfeeding
  im expecting is this fine
  safe for nursing mothers
compatibility: |
  Is it compatible with my device?
  does it work with iphone
  will it fit my model
  android supported?
  can i use it with a mac
  is it universal
battery: |
  How long does the battery last?
  battery life
  how many hours per charge
  is it rechargeable
waterproof: |
  Is it waterproof?
  can it get wet
  ok in the rain
  can i swim with it
  can it stay outdoors
  water resistance rating
reviews: |
  Where can I read customer reviews?
  what do other buyers say
  how do i leave a review
  ratings?
  any testimonials
  i want to give feedback
stock/restock: |
  When will it be back in stock?
  will you get more
  notify me when available
  restock date
  is it coming back
  has it been discontinued
  when is the next batch
sizing/size_fit: |
  Does it fit true to size?
  does it run small
  should i go a size up
  is it a loose fit
  are they narrow
  does the sizing come up large
  How does the sizing run?
  do they run big
capacity: |
  What is the capacity?
  how much does it hold
  how many litres
  how many people does it fit
  how many servings
  how many come in a pack
load_limit: |
  What is the weight limit?
  how much weight can it take
  will it hold 120 kg
  max load
  is it ok for a heavy person
makeup/ingredients: |
  What are the ingredients?
  whats in it
  any preservatives
  does it have added sugar
  how much caffeine
  nutrition facts
  is it all natural
  free of parabens?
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
in_the_box: |
  What is included in the box?
  is a charger included
  does it come with batteries
  what accessories do i get
  do i need to buy anything else
  is the cover included
comfort: |
  Is it comfortable?
  is it soft or firm
  does it get hot
  is it supportive
  will it help with aches
  is the fabric itchy
  how does it feel
quality: |
  How durable is it?
  is the quality good
  how many years will it last
  will it fade or shrink
  is it sturdy
  does it rust
fitting/installation: |
  Do you offer installation?
  do you install it
  will someone fit it for me
  how much is fitting
  book an installer
  do you take the old one away
charging: |
  How do I charge it?
  how long to charge
  does it use usb c
  fast charging?
  it wont charge
  what voltage does it need
connecting: |
  How do I connect it?
  how do i pair it
  bluetooth wont connect
  cant get it on wifi
  which app do i need
  keeps disconnecting
  how to factory reset
certificates: |
  Is it safety certified?
  is it non toxic
  do you have lab test results
  is it bpa free
  fda approved?
  any harmful chemicals
for_pets: |
  Is it safe for pets?
  can my dog have it
  is it toxic to cats
  ok around animals
  pet safe?
