# Model-written. Things that shoppers ask, each in several wordings.
# Themes with the same name before a slash are akin: one FAQ entry often answers them all.
paying/pay_methods: |
  What payment methods do you accept?
  How can I pay?
  do you take amex
  can i use paypal
  apple pay?
  is debit card ok
  payment options
  which cards work
  do you accept upi or wallets
  what forms of payment can i use
  ways to pay
  do you take visa and mastercard
  is google pay supported
  Accepted payment methods
  Ways you can pay
  mode of payment
  payment types
  gpay
  paynow can?
  do you take venmo or cash app
  is net banking there
  can i use my verve card
  phonepe or paytm accepted
  i dont own a credit card so what else can i use to pay
  do u take card
  paymnt methods
  how do i make payment
  is rupay ok
  can i pay in crypto
  will a prepaid visa work
  do you accept foreign cards
  eftpos or bpay
  ussd payment available?
  i only have discover is that alright
  what are my choices for paying
  can i scan a qr to pay
  which possibilities of payment you have
  id rather not type my card in so is paypal or something similar an option
  mobile money?
  do you support shop pay
  grabpay accepted
  how do you collect payment
  credit card fine?
  can i use my fsa card
  is it card only
  can i settle with a digital wallet
  about to check out and want to be sure you take american express first
  what can i pay with
  do you use paystack
  can i use someone elses card to pay
  ive left my purse at home so can i pay with my phone wallet instead
  apart from credit card what all options are there for making the payment on your site
  my card is from a bank in another country will your checkout take it
  i can only see card at checkout do you have any other way of paying
  please what are the means of payment you people accept for online orders here
  got some money sitting in paypal and id like to use that if you take it
paying/pay_on_delivery: |
  Is cash on delivery available?
  can i pay when it arrives
  do you do cod
  pay the driver in cash
  payment at the door
  can i pay after receiving it
  is pay on delivery an option
  i want to pay cash when i get it
  do you accept cash
  can i order without paying upfront
  Paying when your order arrives
  cod
  pod
  payment on delivery
  cash on delivary
  i will pay when i see it
  can i give the money to the rider
  ive been burnt before so i only pay once the item is in my hand
  why is cod not showing for me
  is it payment before delivery or after
  will the delivery man come with pos
  can i do upi when the parcel comes
  prepaid only?
  any extra charge for cod
  cash upon receipt
  deliver first then i pay
  does the driver carry change
  is there an upper limit for cash orders
  can swipe card at doorstep
  i dont do online payments can i hand over cash when it gets here
  pay on arrival
  c.o.d possible
  collect on delivery
  must i pay first before you bring it
  i want cod option
  can i pay to the postman
  do you allow pay on delivery outside the city
  i am not having any card so can i give cash when the parcel comes home
  i stay in lagos can i pay the dispatch man when he brings the item
  is it ok if i settle up with the driver rather than paying online now
  this is my first time with you so i prefer to pay only after it reaches me
  cash on delivery was there last time but now that option is not coming why
  can i pay in the moment that the courier gives me the packet at home
  i want to see the goods with my own eyes before i release any money
  if i choose pay at door can i tap my card or must it be notes
  do you send things cod or does everything have to be paid for in advance
  my mother will be home to receive it can she pay the delivery person then
  i dont trust paying ahead online so do you have an option to pay on receipt
pay_instalments: |
  Do you offer financing?
  do you have klarna
  buy now pay later
  can i split the payment
  is there a monthly plan
  interest free credit
  emi available?
  zero percent finance
  pay over 6 months
  whats the down payment
  can i pay in easy monthly amounts
  instalment options
  no cost financing on credit card
  how do i apply for the payment plan
  is finance available on this
  what would the monthly payment be
  can i buy it on instalments
  do i need a credit card for the payment plan
  any interest on instalments
  Financing and payment plans
  Paying in instalments
  emi
  afterpay
  bnpl
  layby
  do you do layaway
  clearpay or zip
  atome can?
  can i pay small small
  is affirm an option
  i cant manage the whole amount in one go can i spread it out
  pay in 4
  installmental payment
  no cost emi on debit card
  what tenures are there
  whats the apr
  bajaj card emi accepted
  can i pay weekly
  fortnightly payments
  do you do a credit check for finance
  instalmnt plan
  hire purchase
  how much per month over a year
  money is tight until payday is there a way to pay it off bit by bit
  lease to own
  who is eligible for emi
  documents needed for finance
  can i pay in parts
  is there a minimum spend for pay in 3
  can i get it on credit
  spread the cost
  0% for 12 months?
  payment in several times is possible?
  i have poor credit can i still get a payment plan
  emi options kindly share
  three equal payments ok?
  id buy the bigger one if i could do monthly payments on it
  its a big purchase for us so is there any way to do it over six months
  i have an sbi credit card can i convert this amount into emi of nine months
  do you work with any of those pay later apps where its four chunks with no interest
  can i be paying gradually every month end until i complete the whole money
  im self employed would i still be accepted for the finance option you advertise
  if i take the 24 month plan how much interest do i end up paying overall
pay_failed: |
  Why was my payment declined?
  card wont go through
  payment failed
  error when paying
  cant complete the payment
  transaction keeps failing
  unable to make the payment
  my bank rejected it
  Declined payments
  Payment troubleshooting
  card declined
  payment not going
  it wont take my card
  txn failed
  upi timed out
  theres plenty of money in the account but your site keeps refusing my card
  paymnet error
  paypal just loops back
  says card number invalid
  3d secure keeps failing
  tried two cards both bounced
  payment gateway is down
  cannot pay leh
  my card is being rejected why
  payment unsuccessful what now
  i approve it in my banking app and then it still says not authorised
  cvv not accepted
  billing zip mismatch error
  the payment page hangs
  im trying to pay but its not working
  do not honour message
  apple pay wont complete
  how do i retry a failed payment
  issuer declined
  this card works everywhere else but on your checkout it gets knocked back every time
  i am entering the otp from bank and after that it is showing transaction could not be processed
  ive rung my bank and they say theres no block yet your site still declines it
  i have been trying to pay since morning and it keeps telling me unsuccessful
pay_safety: |
  Is my payment secure?
  is it safe to enter my card
  do you store card details
  is checkout encrypted
  can i trust you with my card
  Payment security
  Shopping safely with us
  secure checkout?
  will my card get cloned
  who processes your payments
  im nervous about putting bank details into a site i havent used before
  is my cvv saved
  pci compliant?
  safe to pay online here
  do i get buyer protection
  can your staff see my card number
  how is my money protected
  ssl?
  hope my account wont be hacked after paying
  my browser flashed a warning on the payment page is it ok to put my card in
  i had card fraud last year so what do you do to keep payment details safe
invoice: |
  Can I get an invoice?
  i need a receipt
  send me a vat invoice
  where do i download the bill
  invoice in my company name
  proof of purchase please
  tax invoice for expenses
  resend my receipt
  please email me the invoice
  i didnt get a bill with it
  copy of my receipt
  Invoices and receipts
  Getting a copy of your bill
  invoice
  receipt pls
  bill copy
  invoce needed
  my accountant needs paperwork for this purchase
  can i get a pdf of the bill
  i have to claim this back from work so i need something showing what i paid
  itemised receipt
  do you issue official receipts
  no invoice came in the parcel
  cash memo
  can i have a proforma
  will i get a proper bill
  reciept
  how to print the invoice
  can i enter my gstin for input credit
  need an invoice with your abn on it
  can you dig out the receipt for something i bought last march
  kindly share soft copy of invoice
  payment receipt not given
  duplicate bill
  paper invoice in the box?
  when is the invoice generated
  i bought this for my business and need a tax invoice for the end of the quarter
  product is received but bill is not there inside the box please mail it to me
  my insurer is asking for proof of what i paid can you send something over
  please i will need a receipt for the payment i made so i can submit at my office
  where in my account can i download a copy of the bill for my last purchase
gift_card: |
  can i buy a voucher for someone
  how do i redeem a gift card
  check my gift card balance
  do gift certificates expire
  e gift card
  Buying and using gift vouchers
  giftcard
  do you sell gift certificates
  i dont know their taste so id like to give them credit to spend with you
  what denominations are the gift cards
  i was given a gift voucher how do i spend it
  how much is left on my gift card
  can a gift card be emailed on a set date
  lost my gift card
  gift card pin not accepted
  can i top up a gift card
  physical gift voucher available?
  egift never reached my friend
  can i use part of the gift card and keep the rest
  work gave me one of your gift cards last christmas and i wonder if its still good
  can i buy a fifty dollar voucher and have it sent to my niece by email
price: |
  How much does it cost?
  whats the price
  price list please
  how much is this one
  what do you charge for it
  cost of the large one
  rate?
  how much for two
  tell me the price of this
  how much for the medium size
  i want to know your prices
  can i get a quote
  whats the total
  how expensive is it
  price for the bigger model
  Pricing
  Our prices
  price
  cost
  how much
  hw mch
  price kya hai
  mrp
  prize of this
  price pls
  hw much is it
  what is the rate
  how much does it go for
  whats it going to set me back
  i saw it on your page but there was no price on the post
  kindly share the rates
  what is the amount for one
  how much in naira
  cost per piece
  whats the starting price
  how much is the cheapest one
  how many dollars is it
  what it costs
  rrp
  just trying to work out my budget what would the full set come to
  ballpark figure?
  how much r these
  send quotation
  this one how much ah
  how much are you selling it
  whats the damage for three
  pricing details
  pirce
  what do they retail at
  can you price up the small and the large for me
  i need to know the cost before i decide anything
  rate card
  how much per kg
  current selling price
  how much money i need for this
  what are you asking for it
  cant see how much it is
  is it pricey
  good morning please how much is the one you posted on your status yesterday
  i am interested in the queen size one so please tell me what is its cost
  could you give me an idea of what id be paying for the mid range one
  the website wont show me a figure so what does it actually sell for
  hello i would like to know how much costs this article in the big format
  whats the least and the most i could expect to spend on one of these
  im comparing a few shops so can you tell me your price for a pair
promotions: |
  Are there any offers at the moment?
  Do you have any discounts?
  any deals on
  is there a sale coming
  black friday offers
  current promotions
  whats on offer today
  are you running any specials
  latest offers
  any seasonal sale
  is anything discounted
  is there any discount right now
  what offers do you have
  any festive deals
  do you have something on sale
  discount available?
  tell me about the current offer
  Current offers
  Sales and promotions
  offers
  deals
  sale
  any promo
  discounts
  got promotion now?
  anything on special
  is there a clearance section
  diwali offer
  any scheme running
  im about to order and dont want to miss out if theres a deal going on
  whats reduced
  any ofers today
  boxing day sale on?
  are there markdowns
  eofy deals
  is promo still on for anything
  how much percent off right now
  any bargains this week
  ongoing offers pls
  i heard you have a big sale what does it include
  cyber monday
  any discont
  todays deals
  is there some action or reduction in the shop
  11.11 sale
  show me discounted items
  any price slash
  flash sale details
  what savings can i get at the moment
  your ad said up to 40 off which things is that on
  any special for the holidays
  end of season offers
  do you have a spend more save more thing going
  best offer available now
  anything half price
  ive had my eye on this for a while is there any sort of offer on it at present
  since it is festival season are you people giving any discount on the products
  i got an email about a weekend event but cant see whats actually been marked down
  are you doing any promo at the moment that i can take advantage of
  just wondering if theres any specials running before i go ahead and pay full price
  your banner says mega sale so what kind of reductions are we talking about
coupon_use: |
  How do I apply a promo code?
  where do i enter the coupon
  how to redeem my voucher
  no box for the discount code
  i forgot to add my code
  using a code at checkout
  how can i use my coupon
  where does the code go at checkout
  Using a discount code
  Redeeming coupons
  apply coupon
  where to put promo code
  i have a code what do i do with it
  cant see the voucher field on mobile
  got a code from your flyer but im at checkout and cant spot where to type it
  how to avail the coupon
  is the discount automatic or do i key it in
  where to key in voucher
  add promo after ordering
  how do i aply the code
  at which step do i add the coupon
  paid without using my voucher can you put it on now
  how does the promo code work
  steps for redeeming a code
  where do i paste this code
  can i use my code in the app
  how to activate coupon
  enter discount code
  my friend sent me a discount code and ive reached the payment page without seeing anywhere for it
  i have received one coupon by sms please tell how to use it while ordering
  do i put the promo in at the basket or wait until after the address bit
coupon_fails: |
  Why is my discount code not working?
  code says invalid
  coupon expired
  promo wont apply
  voucher got rejected
  discount didnt come off
  Problems with promo codes
  If your code is rejected
  code not working
  invalid coupon
  it says not applicable
  promo code error
  typed it exactly like in the email and the total didnt budge
  voucher cannot use
  says already used but i never used it
  cupon doesnt work
  my cart isnt eligible for the code why
  the influencer code is dead
  code not recognised
  coupon is not getting applied
  it takes the code then removes it at the last step
  minimum spend not met it says but im over
  your code is a dud
  i was meant to get 20 off but the code only took 5
  why wont it accept my voucher
  tried caps and lowercase still no discount
  promo says limit reached
  you sent me this code only yesterday and checkout is already telling me its not valid
  i put in the voucher and it goes green but the amount to pay stays the same
  every time i hit apply it says this code cannot be used with these items
  the coupon from your leaflet is throwing an error though i meet all the conditions
coupon_stack: |
  Can I use more than one code?
  can i combine discounts
  do coupons stack
  use a code on sale items
  two vouchers on one order
  promo on top of the offer
  Combining offers
  One code per order?
  stack codes
  can i club two coupons
  second code knocks off the first
  i have a free shipping code and a ten percent one can both go on
  does the voucher work on already reduced stuff
  multiple vouchers can?
  double up discounts
  coupon along with bank offer
  can i use both promos together
  student code plus sale price
  its already twenty percent off in the sale can i put my voucher on as well
student_discount: |
  Do you offer a student discount?
  military discount?
  anything off for nhs staff
  teacher pricing
  discount for seniors
  do students get a deal
  Student and key worker discounts
  Discounts for service members
  unidays
  student beans code
  blue light card
  veterans discount
  im at uni and pretty broke is there a reduced rate with my student id
  pensioner concession
  first responder pricing
  college id offer
  seniors card accepted
  educator discount
  my husband is serving in the army do you do anything for forces families
price_protection: |
  Do you price match?
  price dropped after i bought it
  found it cheaper elsewhere
  can i get the difference back
  it went on sale the next day
  price adjustment
  Price match promise
  If the price drops after you buy
  price match
  will you beat a competitors price
  another site has it for 15 less
  i paid full price on monday and today its thirty percent off which feels unfair
  amazon is cheaper can you match
  refund the difference since its reduced now
  lowest price guarantee?
  bought yesterday now price reduced
  will you honour the sale price on my earlier order
  price beat
  what if it gets cheaper next week after ive paid
  my order hasnt even arrived yet and youve dropped the price can i have the lower one
  the shop down the road has the identical model for less would you match them
wholesale: |
  Do you offer wholesale or bulk pricing?
  i want to order 200 units
  trade account
  corporate orders
  discount for large quantities
  Bulk and trade orders
  Wholesale enquiries
  wholesale price
  volume discount
  i need 500 pcs
  rate for a full carton
  we are kitting out a whole office and need about sixty what can you do
  do you sell in dozens at a better rate
  b2b pricing
  corporate gifting for staff
  is it cheaper if i take a lot
  trade price list
  wholsale
  quantity breaks
  buying for a school do you do institutional rates
  group buy
  pallet pricing
  need 150 as wedding favours whats the bulk rate
  tiered pricing for big orders
  i run a hotel and need around eighty of these so what rate can you give for that quantity
  if i am buying in large quantity like five cartons how much will you give me each
  our club wants to put in one big order for all the members is there bulk pricing
loyalty/points: |
  Do you have a loyalty programme?
  how do i earn points
  check my points balance
  Rewards programme
  Earning points
  loyalty points
  how many points do i have
  do i collect anything when i shop
  i order from you all the time is there a scheme where that builds up to something
  points per dollar
  reward coins
  stamp card?
  when are points credited
  didnt get points for my last order
  do sale items earn rewards
  loyality scheme
  where can i see my coins
  i noticed a little points number on my account and wondered how i build it up
referral: |
  refer a friend
  do i get anything for recommending you
  affiliate program
  where is my invite link
  influencer collaboration
  Our referral scheme
  Affiliates and ambassadors
  referral code
  refer and earn
  my mate signed up through my link and i havent had the bonus
  do you pay commission for sending customers
  i have 20k followers and would love to promote your brand
  collab?
  brand ambassador
  invite friends reward
  do you send pr packages to creators
  referal bonus
  ive told half my office about you is there a link that gets me something when they buy
paying/pay_transfer: |
  Can I pay by wire or bank transfer?
  send me your bank details
  do you accept purchase orders
  can we pay on account net 30
  iban please
  can i pay by cheque
  Bank transfers
  Paying by invoice or cheque
  account number pls
  neft
  can i do a transfer
  send your acct details let me pay
  bacs ok?
  our finance team can only pay by wire against an invoice is that possible
  sort code and account
  direct deposit
  ifsc code
  ach payment
  which bank do i pay into
  can i mail a check
  swift details
  bsb for eft
  my card has a low limit so id prefer to send the money straight to your bank
  abeg send the company account so i can do the transfer from my bank app now
pay_twice: |
  Why was I charged twice?
  double charge on my statement
  money taken but no order
  you billed me two times
  i dont recognise this charge
  paid but it shows unpaid
  Duplicate or unexpected charges
  Charged but no order
  double charged
  debited twice
  amount deducted order not placed
  i have been debited but its showing failed
  my bank shows two identical payments to you and i only bought one thing
  money gone no order
  duplicate transaction
  why is there a second pending charge
  you took the money again
  chargd 2 times
  i got debit alert but you say i havent paid
  payment successful but order says awaiting payment
  unknown charge from your company
  site crashed so i paid again and now both have come out
  deduct two times leh
  unauthorised payment on my card
  i already paid why are you asking for payment
  money cut from account but nothing confirmed
  billed for something i never ordered
  i transferred already its not reflecting
  the amount has been cut from my account but the website is saying no order found
  checking my statement and youve taken the same amount on the 3rd and again on the 4th
  the first attempt said failed so i retried and now ive been debited for both
  theres a payment to you on my card that nobody in this house knows anything about
pay_when: |
  When will I be charged?
  can i order now and pay another day
  how long do you hold an unpaid order
  is payment taken at dispatch
  when does the money leave my account
  When payment is taken
  Payment timing
  do you charge now or when it ships
  when is my card debited
  havent been charged yet is that normal
  i get paid friday so if i order today when would the money actually come out
  deadline to pay
  how long before an unpaid order lapses
  is it just a hold on my card for now
  when is payment due
  do you bill immediately
  at what point do you take the funds
  as its made to order do you take the money up front or once its finished
currency: |
  Which currency are prices in?
  can i pay in euros
  is that us dollars
  do you convert currency
  show prices in pounds
  Currencies
  Paying in your own currency
  usd or aud
  are those canadian dollars
  change currency
  can i be billed in rupees
  the site shows dollars but im in britain what will my card be charged in
  what exchange rate do you use
  is this sgd
  conversion fee?
  switch to naira
  local currency option
  it just has a dollar sign and im in new zealand so which dollars are they
bargain: |
  Is the price negotiable?
  can i get it cheaper
  too expensive any money off
  best price you can do
  would you take 50
  knock a bit off for me
  thats over my budget
  Can we negotiate on price?
  Making an offer
  last price
  whats your lowest
  can less?
  reduce it small
  too costly
  cheaper can or not
  i really like it but its a bit steep could you come down at all
  any wiggle room
  do me a deal
  final rate?
  give some concession
  meet me halfway
  ill pay 80 right now
  price is on the higher side
  mates rates?
  negotiable
  round it down and we have a deal
  make me a better price my friend
  bit dear for me can you sharpen the pencil
  pls reduce the amount
  open to offers?
  my budget is only 5000 so if you can adjust the price a little i will take it
  ah this your price is too much oh how much can you leave it for me
  ill order right this minute if you can shave a tenner off it for me
  boss give a bit cheaper lah then i confirm buy from you today
new_customer: |
  Is there a discount for new customers?
  first order discount
  welcome offer
  its my first purchase any deal
  signup bonus code
  never got my welcome code
  First order offer
  Welcome discount
  new user coupon
  first time buyer
  never ordered before do i get anything off
  the popup promised ten percent for joining but i closed it by accident
  intro offer
  newbie promo
  any perk for first timers
  1st order code
  i just registered where is my new customer voucher
  is the welcome deal for new accounts only
  trying you for the first time any starter discount
  a lot of shops give you something off your very first order do you do that
  i signed up to get the welcome ten percent and the code never showed up
coupon_get: |
  Where can I find a discount code?
  got a promo code for me
  any coupons going
  how do i get a voucher
  send me a code
  do you have coupon codes
  Finding discount codes
  Where to get coupons
  promo code
  coupon pls
  any code i can use
  got voucher?
  theres a box for a discount code at checkout and i havent got one can you help
  hook me up with a code
  give coupon
  whats the current code
  any working codes
  where to collect vouchers
  dicount code please
  do you give out codes on social media
  i dont suppose youve a cheeky code going spare
  need a voucher
  is there a free shipping code
  can you generate a coupon for me
  how do people get your promo codes
  list of available coupons
  all the codes i found on google are old so have you got a current one for me
  im at the last step of checkout and hoping you might have a voucher i could use
  where do you normally post your discount codes as i never seem to see them
coupon_back: |
  Do I get my coupon back if I cancel?
  is the voucher restored after a refund
  can i reuse the code after returning
  lost my discount when the order was cancelled
  Coupons on cancelled orders
  What happens to my voucher after a return?
  will my code be reinstated
  voucher not returned after cancel
  i used a one time code on the order you cancelled can i have it again
  reissue my coupon
  do i forfeit the promo if i send it back
  payment failed and it ate my voucher
  can the discount carry over if i cancel and reorder
  coupon refund
  if i cancel this order will the voucher i spent on it go back into my account
extras/free_gift: |
  Do I get a free gift with my order?
  any freebies
  whats the complimentary item
  my free gift was missing
  do you throw in extras
  gift with purchase
  Free gifts
  Gifts with purchase
  freebie
  got free gift?
  anything free with it
  the ad showed a bonus item thrown in is that still happening
  how much do i spend to get the free gift
  can i choose my freebie
  any complimentary goodies
  promised gift wasnt in the parcel
  will you add jara
  gwp
  free gift not showing in cart
  my friend got a little pouch free with her order will i get one as well
invoice_change: |
  Can you correct my invoice?
  wrong company name on the invoice
  add our vat number to the bill
  reissue the invoice
  billing address is incorrect on my receipt
  Invoice corrections
  Amending billing details on an invoice
  invoice is wrong
  gst number missing on the bill
  name misspelt on receipt
  accounts rejected the invoice because it has my name rather than the firms
  need a revised invoice
  put our po number on the invoice you sent
  invoice amount doesnt match
  change the date on the bill
  edit invoice details
  redo the receipt please
  the bill has come with my home address but i need it reissued with the office one
loyalty/points_use: |
  How do I redeem my points?
  how to spend my rewards
  what can points be used for
  can i pay with points
  how much is a point worth
  Spending your points
  Redeeming rewards
  redeem points
  use my coins
  convert points to a voucher
  ive saved up 900 points and cant see how to take them off this order
  minimum points to redeem
  can points be cashed out
  offset with points can?
  points wont apply at checkout
  what do 500 points get me
  part pay with rewards
  i have loads of reward points sitting there how do i turn them into money off
points_expiry: |
  Do reward points expire?
  how long are my points valid
  my points disappeared
  do i lose points at year end
  Points expiry
  How long rewards last
  points validity
  when do my coins lapse
  my rewards expired can you restore them
  i havent shopped in a year are my points still there
  do points roll over
  use by date on points
  email says my points run out soon
  can you extend my points
  im saving my points for something big is there a date i have to use them by
membership: |
  What do members get?
  member benefits
  is there a vip club
  how do i join the membership
  what does premium cost
  perks of being a member
  membership tiers
  Membership
  About our VIP club
  how to become a member
  membership fee
  is the paid plan worth joining
  what do i need to spend to move up to gold and what does it get me
  member price how to get
  vip perks
  annual pass
  is the club free to join
  do members get early access
  memebership details
  what tier am i
  i keep seeing a lower price for members so what is involved in becoming one
deposit: |
  Do I need to pay a deposit?
  Deposits and advance payments
  advance amount
  how much upfront to book it
  is the deposit refundable
  can i put down half now and the balance when its ready
  token amount
  when is the remaining balance due
  booking fee to hold it
  do i lose my deposit if i pull out
  what percent advance do you take
  deposit first can?
  for a made to order piece do you want a part payment before you start work
balance: |
  How do I use my store credit?
  Store credit and wallet balance
  wallet balance
  how much credit is on my account
  spend my credit note
  i was given store credit after a return and cant see it at checkout
  withdraw wallet money to bank
  does store credit expire
  top up my wallet
  can i cash out my account balance
  my credit has vanished
  apply my shop credit to this order
  theres some money showing in my wallet on your site how can i put it towards this
pay_link: |
  Can you send me a payment link?
  Completing an unpaid order
  payment link
  resend the link to pay
  my pay link expired
  i placed the order but closed the window before paying how do i finish
  where do i pay for my pending order
  send qr for payment
  need a link so my dad can pay for it
  how do i pay the outstanding difference
  link to settle the extra postage
  pay now button for an existing order
  your colleague said she would text me a link to pay but i havent had it
pay_change: |
  Can I change the payment method on my order?
  Switching how you pay
  used the wrong card
  change cod to prepaid
  charge my other card instead
  i accidentally paid with the company card can you move it to my personal one
  switch payment mode
  convert my order to cash on delivery
  can i swap to paypal after ordering
  dont use the card on the order use a different one
  selected wrong payment option
  chnage payment type
  i chose cash on delivery but wont be home so can i pay online for it instead
pay_fee: |
  Are there any extra fees for paying?
  Surcharges and service fees
  card surcharge
  convenience fee
  what is this platform fee
  any hidden charges
  theres a processing fee on my total that wasnt mentioned anywhere what is it for
  do you add a percentage for amex
  is there a fee for using paypal
  service charge why
  transaction fee?
  does paying by credit card cost more
  why is there an extra two percent added when i choose to pay by card
credit_repay: |
  How do I manage my instalment payments?
  Repaying your plan
  when is my next emi due
  i missed an instalment
  can i pay off the rest early
  my next klarna payment falls before payday can the date be moved
  how many payments do i have left
  late fee on my instalment
  foreclose my emi
  outstanding on my payment plan
  repayment schedule
  do instalments stop if i returned the item
  ive changed banks so how do i keep paying the remaining instalments on my plan
price_differs: |
  Why is the price different at checkout?
  Price discrepancies
  price changed in the cart
  the ad said a lower price
  total is higher than listed
  the page says 29 but when i go to pay it jumps to 36
  app and website show different prices
  i was overcharged
  charged more than the mrp on the box
  why has the price gone up since yesterday
  sale price not reflecting in basket
  the sums dont add up on my total
  which of the two prices is right
  on facebook you wrote one amount and on the website i am seeing a higher amount
promotion_next: |
  When is your next sale?
  Upcoming sales
  any offers coming up
  should i wait for black friday
  im in no hurry so is it likely to be reduced in the next month or so
  how often do you run sales
  will this go on offer soon
  when does the festive sale start
  missed the last promo will it come again
  upcoming deals
  will price drop later
  id kick myself if it went on sale next week so is anything planned soon
promotion_end: |
  When does the sale end?
  Offer end dates
  offer valid till
  last day of the promo
  how long is this price good for
  i get paid on the 28th will the deal still be running then
  does the sale finish at midnight
  is the offer over already
  promo until when
  can you extend the sale price by a day
  how much time left on the deal
  sale closing date
  i need a couple of days to decide will this discount still be there on monday
coupon_expiry: |
  How long is my coupon valid?
  Coupon validity
  code expiry date
  when does my voucher run out
  can i save the coupon for next month
  i have a code i wont get to use this week will it still be good later
  voucher valid until when
  extend my coupon pls
  is there a time limit on the promo code
  do discount codes expire
  last date to use this coupon
  how many days do i have to use the code
bundles: |
  Do you offer bundle or multi-buy deals?
  Bundles and combos
  combo offer
  bogo
  buy one get one
  is it cheaper as a set
  if i get the main thing and the accessories together is there a package price
  3 for 2 how does it work
  do i add both to the cart for buy 1 get 1
  any value packs
  multibuy
  starter kit deal
  bundle price
  the sign says second one half price so do they have to be the same item
bank_offer: |
  Are there any bank or card offers?
  Cashback and card promotions
  cashback
  hdfc card offer
  which credit card gets a discount
  any instant discount on debit cards
  i paid with the partner bank card and the cashback still hasnt been credited
  extra off for paying by upi
  dbs card promo
  prepaid order discount
  when will i get my cash back reward
  any rebate for wallet payments
  it shows ten percent off with selected bank cards so which banks are included in that
regular_discount: |
  Is there a discount for returning customers?
  Offers for existing customers
  repeat buyer discount
  im a regular any special price
  this is my fifth order surely i get something off
  old customer offer
  why do only new people get deals when ive been buying for years
  second purchase discount
  i am your loyal customer give me something
  anything off for coming back
  existing user coupon
  bought before got discount?
  ive been ordering from you for three years now is there a thank you discount for regulars
birthday: |
  Do I get a birthday reward?
  Birthday treats
  birthday discount
  its my bday any perks
  birthday month voucher
  i put my date of birth in but no treat came through this year
  do you send a birthday code
  free gift on my birthday?
  when does the birthday coupon arrive
  how do i register for the birthday offer
  turning 30 tomorrow do i get anything
  members birthday bonus
  my birthday is next week and i heard you send customers a little something for it
trade_in: |
  Can I trade in my old one?
  Trade-in and buy-back
  trade in
  part exchange
  old for new offer
  how much will you give for my old one
  i have the previous model in good condition can it go towards the new one
  do you buy back used items
  exchange bonus for old product
  swap deal for my used device
  buyback value
  do you accept other brands for trade in
  if i hand over the one im using now will you knock its value off a new one
member_cancel: |
  How do I cancel my membership?
  Ending a membership
  cancel membership
  leave the vip club
  dont renew my membership
  i was charged the yearly member fee and i dont even use it take me off
  quit premium
  downgrade to the free tier
  refund my membership fee
  opt out of the loyalty scheme
  i no longer wish to be a member
  stop my club renewal
  the free month of membership is nearly up and i want out before you charge me
