# Model-written. Things that shoppers ask, each in several wordings.
# Themes with the same name before a slash are akin: one FAQ entry often answers them all.
how_to_order: |
  How do I place an order?
  how can i purchase
  where do i buy this
  help me order
  id like to get this
  send me the link to buy
  i would like to place an order
  how do i buy from you
  ready to purchase what next
  i need a new one
  want to order online
  Placing an order
  How to shop with us
  ordering process
  steps to buy
  how to book
  how do i go about ordering
  what is the procedure for purchasing
  hw to order
  never shopped online before so could you walk me through it step by step
  how can i make a command on your site
  order how ah
  do i just add to cart and pay
  ive picked what i like now what do i press
  where is the checkout
  guide me to place order
  how does buying from you work
  how do i get one
  how to oder
  what details do you need from me to put an order in
  i saw your ad and cant work out how people actually buy the thing
  kindly explain how to do the booking
  wheres the buy button
  how do i put it in my basket
  how to cart out
  purchase method
  can i order online
  how does one get hold of these
  show me how to check out
  im not good with computers how do i complete a purchase
  way to order
  my granddaughter usually does this for me so could you tell me how i go about buying
  good day i have seen what i like on your page so what is the process to get it
  i have selected the item and size but not understanding how to proceed further for ordering
  is it a case of filling in a form or do i buy it straight off the website
  excuse me it is my first time here how i must do for make an order
  ive got two things in my bag and now cant see how to finish buying them
  can you teach me how to order ah i not very sure where to click
  what are the steps from choosing something to actually having the order placed with you
  i came here from your instagram and dont know how your ordering system works
  could someone talk me through putting an order in as ive not done it before
order_cancel: |
  Can I cancel my order?
  How do I cancel an order?
  please cancel it
  ordered by mistake
  i changed my mind dont send it
  stop my order
  i placed it twice
  is it too late to cancel
  dont want it anymore
  cancelation
  kindly cancel the purchase
  how can i call off my order
  cancel before it ships
  i no longer need it please cancel
  Cancellation policy
  Cancelling an order
  cancel
  cancle my order
  pls cancel
  void the order
  scrap that order
  i want to withdraw my order
  my kid was playing on my phone and bought this without me knowing please stop it
  accidentally ordered
  dont ship it ive bought one elsewhere
  wheres the cancel button
  can cancel or not
  abeg cancel am
  i am not interested again cancel it
  i wish to annul the purchase
  duplicate order remove one
  how long do i have to back out
  hit pay too quickly and regret it can you undo the order
  cancel option is not showing
  call the whole thing off
  can i still cancel once its dispatched
  order no longer required
  canx order
  something came up and i cant afford it right now so i need to pull out
  do the needful and cancel my booking
  forget it i dont want the order
  need to cancel asap
  is cancellation allowed
  id like to retract what i ordered last night
  terminate my order
  cansel it
  if it hasnt left yet just dont send it
  wife already got one so we wont be needing ours
  please dont process that order
  want to drop this order
  can u kill the order i just made
  i only meant to look but it went through can it be cancelled
  revoke purchase
  what is the window for cancelling
  cancel everything
  hi i ordered about twenty minutes ago and have had second thoughts can you stop it
  i found the same thing locally so please cancel mine before it goes anywhere
  due to some personal reason i am not able to take this order kindly cancel it
  the page lagged and i ended up with two identical orders please get rid of one
  the event it was for has been called off so i wont need the order now
  i thought i was only saving it to my basket but it bought it please cancel
  i did a command yesterday and now i want to annulate it how is possible
  if i order now and change my mind tomorrow will i be able to cancel
order_change: |
  Can I change my order after placing it?
  i picked the wrong size can you edit it
  add another item to my order
  change the quantity
  switch the colour before it ships
  remove one thing from my order
  amend my order
  i chose the wrong one can you change it
  can i modify what i ordered
  need to update the size on my order
  Changing an order
  Order amendments
  edit order
  modify order
  clicked medium meant large
  make it two instead of one
  can you swap it to the grey before you pack it
  i forgot something can i tack it on
  just ordered and realised i selected the wrong variant is there time to fix it
  take the second item off and keep the rest
  can change colour? havent ship yet
  by mistake i selected wrong model please update
  chnage my order
  reduce the qty
  i want to upgrade to the bigger one before dispatch
  can i alter whats in the order
  top up my existing order
  ordered 10 instead of 1 oops
  paid an hour ago but id prefer the other style if its not boxed up yet
  need to tweak my order
  replace one item in my pending order
  can the order be adjusted after payment
  wrong option ticked at checkout
  kindly revise my order
  add on to what i just bought
  i dont want to cancel only switch the flavour
  sorry to be a pain but could you make the one i just ordered a large instead
  i placed an order this morning and want to squeeze one more thing into it
  while ordering i have put quantity as three but i need only two please correct
  my daughter says she wants the purple now can you change it if its not gone yet
  is there a way to go back into my order and pick a different option
change_address: |
  Can I change my delivery address?
  i put the wrong address
  send it somewhere else
  update shipping address
  i've moved
  typo in my street name
  forgot my apartment number
  redirect the parcel to my office
  need to correct my address
  ship to a different address instead
  the postcode on my order is wrong
  Changing your shipping address
  Wrong address on an order
  address change
  wrong adress
  its going to my old place
  autofill used my previous house and i only noticed on the confirmation email
  house number is missing
  can you reroute it
  deliver to my work instead
  i gave wrong pincode
  i have shifted to a new flat
  unit number wrong can amend?
  paypal put in an outdated address
  i mixed up billing and shipping
  divert the package
  edit delivery location
  i wont be at that address anymore can it go to my sisters
  need to add a landmark to the address
  misspelt the suburb
  chnge address pls
  i entered the incorrect zip
  its already shipped can the destination still be changed
  i have relocated
  send to another place not the one i wrote
  fix my street
  i meant it to go to my mum but left my own address in
  update drop off location
  just noticed my order is heading to my ex flat and i dont live there anymore
  i have given my hometown address by mistake please send it to my hostel instead
  we get the keys to the new house on friday so can the parcel go there
  i typed 41 when it should be 14 can you correct the house number before it ships
  please i wont be at the place i gave you can they bring it to my shop
order_confirmation: |
  Why have I not received an order confirmation?
  did my order go through
  no confirmation email
  where do i find my order number
  see my past orders
  was the order placed
  Order confirmation emails
  Was my order successful?
  order confirmed?
  did you get my order
  not sure it went through
  no email after buying
  the page froze right after i hit submit so i dont know if you have my order
  i didnt receive any sms for the order
  nothing in my inbox or spam since ordering
  pls confirm my order is booked
  my order successful or not
  resend the confirmation
  should i have had an acknowledgement by now
  confimation not recieved
  can you see an order from me
  i dont want to order twice so can you check the first one registered
  have you seen my order
  how will i know the order is accepted
  never got a thank you for your order message
  just making sure it was placed ok
  i bought something about an hour ago and havent had anything by email to say it worked
  my internet dropped just as i finished so can you tell me whether the order exists
  normally i get a message after ordering but this time nothing came is it placed
gifting/gift_wrap: |
  Do you offer gift wrapping?
  can it be wrapped as a present
  is there a gift box
  can you leave the price out
  does it come in a nice box for gifting
  gift bag available?
  send it as a gift
  Sending a present
  gift packing
  can u wrap it
  do you do ribbon and nice paper
  its going straight to my friend so please make it look like a present
  how much is giftwrap
  hide the price its a pressie
  no invoice in the box its a gift
  is there a this is a gift tickbox
  festive wrapping
  can it be made up as a hamper
  presentation box
  wrap each one separately
  gift receipt option
  i want it packed nicely for a birthday
  i wont see her before her birthday so could you wrap it up before posting
  this is for a wedding so do you have some fancy packing i can pay for
gifting/gift_message: |
  Can I include a gift note?
  add a card with a message
  write happy birthday on it
  can you put in a few words from me
  greeting card with the order
  personal note for the recipient
  Gift messages
  Adding a greeting card
  gift note
  handwritten card possible?
  how will they know its from me
  can you slip in a note saying congratulations
  im sending this to my gran and would love a little message to go with it
  character limit for the card
  write wishes on a tag
  where do i type the greeting
  add a get well msg
  can the card be anonymous
  can you print a couple of lines from me and the kids and tuck it inside
  its a thank you for a colleague so id like a card in there saying so
recurring/subscription: |
  Do you offer subscriptions?
  How does the subscription work?
  can i get it sent regularly
  auto delivery every month
  recurring orders
  is there a subscribe and save
  repeat delivery plan
  Subscription plans
  About auto-delivery
  autoship
  monthly box
  can i set up a standing order for this
  i go through one every few weeks and hate reordering can it just come automatically
  is it cheaper if i subscribe
  weekly delivery plan
  how do i start a subscription
  subscripton options
  is this one off or recurring
  auto refill service
  what frequencies can i pick for repeat deliveries
  can i gift a three month subscription
  when do subscribers get billed
  id like a fresh lot to turn up on the first of every month without me doing anything
  what do i get if i pick the subscribe option rather than buying it once
recurring/subscription_change: |
  How do I pause or cancel my subscription?
  skip next month
  stop my recurring order
  change how often it comes
  end my plan
  turn off auto renew
  put my deliveries on hold
  am i locked in
  Managing your subscription
  Pausing, skipping and cancelling
  stop autoship
  i have too much piled up dont send this months
  i never meant to sign up for monthly deliveries please make them stop
  move my renewal date
  switch to every 8 weeks
  pause my box
  swap the product in my plan
  cancel my subscribtion
  stop billing me every month
  resume my paused plan
  going travelling for a while can i freeze the repeat order
  how do i get out of the recurring thing
  is there a minimum term before i can quit
  push back my next refill
  end the auto debit for my deliveries
  another box has just been billed and i dont want any more after this one
  every four weeks is too often for us can you stretch it out to six
order_failed: |
  Why can I not check out?
  checkout isnt working
  cant add to cart
  the site keeps crashing
  order button does nothing
  page wont load
  error placing my order
  Checkout problems
  Trouble placing an order
  cant checkout
  unable to place order
  basket keeps emptying
  it wont let me order
  the continue button is greyed out
  ive tried three times and it throws me back to the cart before i even get to pay
  form wont accept my address
  order not getting placed
  chekout error
  stuck on the shipping step
  cannot cart out
  says something went wrong when i submit the order
  add to bag isnt responding
  it keeps saying a required field is missing but i filled everything in
  checkout just spins
  cant select a size to add it
  why is my order not submitting
  buy now not clickable
  ive been trying to buy this for half an hour and the checkout keeps resetting itself
  whenever i click on proceed it is showing oops try again and order is not happening
  it lets me add things but when i open the cart it says theres nothing in it
order_note: |
  Can I add instructions to my order?
  where do i leave a comment for the packer
  special request on my order
  add delivery instructions
  i forgot to write a remark
  Order notes
  Special instructions
  remarks box
  can i leave a note for the seller
  where do i put the gate code
  i need to tell the driver about the dog where can i write that
  add a comment to my order
  did you see the note i left
  put dont ring the bell on the order
  is there a field for extra requests
  pls mention call before delivery in the instructions
  can i attach a memo at checkout
  our buzzer is broken so is there somewhere on the order i can mention to knock
purchase_limit: |
  Is there a minimum or maximum order?
  can i buy just one
  limit per customer
  smallest quantity i can order
  why can i only add two
  Order limits
  Minimum order value
  moq
  max quantity
  how many am i allowed to buy
  is there a cap per household
  i only need a single piece do i have to take the whole pack
  least amount i can order
  it wont go above 5 units
  do you sell singles
  min order
  is there a minimum basket to check out
  i wanted eight for the family but the site stops me at four is there a limit
presale: |
  How do pre-orders work?
  can i preorder
  when do preorders ship
  am i charged straight away for a pre order
  can i reserve one
  backorder wait
  Pre-orders
  Backordered items
  prebook
  advance booking open?
  can i put my name down before launch
  i preordered back in spring and wondered if the release date is still the same
  what does pre order mean
  is this a preorder item
  pre-order eta
  can i secure one from the upcoming drop
  po how long must wait
  order ahead of release
  do preorders get priority
  the page says it launches next month can i pay now to make sure i get one
want_to_buy: |
  I would like to buy something
  interested
  i want this
  ill take two
  need one for my home
  i wanna order
  saw this on instagram and i have to have it
  i am looking to purchase today
  book one for me
  i want to get one for my mum
  keen to grab one
  im in the market for a new one
  want to purchse
  i need this product
  please i want to patronise you
  new order
  my old one has had it so im after a replacement from you guys
  hello i came across your advert and i am very interested in getting one for myself
  we just moved house and im wanting to buy a couple of these from you
  my sister bought from you and now i also want to purchase the same thing
  i want to buy one
  im interested in buying
order_link: |
  Can you send me the product link?
  Finding a product page
  link pls
  url for this
  drop the link
  cant find it on your website
  i saw it in your reel but searching the site brings up nothing
  share the listing
  which page is it on
  whats your website
  point me to the item
  send lnk
  where on the site is the one from the ad
  you mentioned a cheaper one earlier could you paste the page for it in here
order_find: |
  Where can I see my orders?
  Viewing your purchase history
  my orders
  previous purchases
  i lost my order id
  what did i order last time
  i bought something last year and need to look up which model it was
  order not showing in my account
  where is the order reference written
  list everything ive bought
  dont know my order no
  how do i view a guest order
  find my old order
  im logged in but cant see the section where all the things ive bought are listed
  order history
cancel_status: |
  Has my cancellation gone through?
  After you cancel
  is it cancelled or not
  i cancelled but it still shows active
  asked you to cancel yesterday and have had no word on whether it was done
  why did you ship it after i cancelled
  cancel request pending
  no cancellation email
  how long to approve a cancellation
  please confirm its been cancelled
  my cancelled order is still coming
  i pressed cancel on the website this morning but havent had anything to say it worked
cancel_undo: |
  Can I reinstate a cancelled order?
  Undoing a cancellation
  uncancel
  i cancelled by mistake
  actually i do still want it
  ignore my earlier request to cancel and send it as planned please
  restore my order
  withdraw my cancellation
  can the cancelled one be reactivated
  dont cancel it after all
  reverse the cancel
  pressed cancel accidently bring it back
  i was too hasty cancelling earlier is there any way to put the same order back through
order_closed: |
  Why was my order cancelled?
  Orders cancelled by us
  you cancelled my order
  order got auto cancelled
  i didnt cancel this
  woke up to an email saying my order was cancelled with no reason given
  seller cancelled why
  why do my orders keep getting rejected
  who cancelled it
  order shows closed and i never asked for that
  system voided my purchase
  cancelled from your side without informing
  i was expecting my parcel today and instead i see you have cancelled it on your own
cancel_fee: |
  Is there a fee for cancelling?
  Cancellation charges
  cancellation fee
  will i be penalised for cancelling
  is it free to cancel
  do you deduct anything if i cancel
  if i back out now that its being made how much do i lose
  any penalty to call it off
  why was i charged for cancelling
  cancel got charge or not
  what does it cost to cancel after dispatch
  cancelation charges applicable?
  if i book today and then have to cancel will you cut any amount from me
change_recipient: |
  Can I change the name or phone number on my order?
  Updating recipient details
  wrong mobile number on the order
  change receiver name
  add an alternate number for the delivery
  the phone i gave at checkout is dead so the courier needs a different one
  misspelled my surname on the parcel
  put it in my brothers name
  typo in the email i ordered with
  update consignee details
  one digit is off in the contact for this order
  different person will be the recipient
  i lost my phone so please give the courier my wifes number for this order instead
confirm_address: |
  Can you confirm the address on my order?
  Checking your delivery details
  which address is it going to
  what address did i put
  read me back the shipping address
  i have two saved addresses and cant remember which one i picked
  is it coming to home or office
  verify my address
  do you have the right address for me
  got a message asking me to confirm my address
  just checking the flat number is on there
  what delivery details do you have on file
  i rushed through checkout so could you tell me where the order is set to be delivered
mix_variants: |
  Can I mix colours or flavours in one pack?
  Mix and match
  assorted pack possible?
  can i have one of each
  half and half
  do they all have to be the same colour
  for the set of six id like three of one kind and three of another
  build my own box
  can mix flavours?
  different sizes in the multipack
  pick and mix
  can i choose what goes in the variety pack
  if i buy the dozen can i split it across a few different scents or colours
reorder: |
  How do I reorder something I bought before?
  Buying again
  reorder
  repeat my last order
  is there a buy again button
  ive run out and want exactly what i had last time
  send my usual
  copy my previous order
  one more of what i got in june
  quick way to rebuy
  re order same items
  what i had from you in the spring was perfect so can you just duplicate that order
order_by_phone: |
  Can I order over the phone or by message?
  Telephone and chat orders
  phone orders
  can i order through whatsapp
  can you take my order right here in the chat
  i dont like websites can i ring up and give someone my order
  order by email
  dm to order?
  can you place it for me from your end
  do you accept mail order forms
  booking on call possible
  can i text you what i want instead of using the site
  my dad has no internet is there a way for him to buy by ringing you
  can i order by phone
wishlist: |
  Can I save items for later?
  Wishlists and registries
  wishlist
  where are my favourites
  save for later
  can i share my list with family so they know what to get me
  my saved items are gone
  how to bookmark a product
  what does the heart icon do
  will my basket be kept if i leave the site
  baby registry
  im not buying until next month so is there a way to keep a list of what i like
