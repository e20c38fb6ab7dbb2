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
pay_failed: |
  Why was my payment declined?
  card wont go through
  payment failed
  error when paying
  cant complete the payment
  transaction keeps failing
  unable to make the payment
  my bank rejected it
pay_safety: |
  Is my payment secure?
  is it safe to enter my card
  do you store card details
  is this site legit
  is checkout encrypted
  can i trust you with my card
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
gift_card: |
  can i buy a voucher for someone
  how do i redeem a gift card
  check my gift card balance
  do gift certificates expire
  e gift card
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
coupon_use: |
  How do I apply a promo code?
  where do i enter the coupon
  how to redeem my voucher
  no box for the discount code
  i forgot to add my code
  using a code at checkout
  how can i use my coupon
  where does the code go at checkout
coupon_fails: |
  Why is my discount code not working?
  code says invalid
  coupon expired
  promo wont apply
  voucher got rejected
  discount didnt come off
coupon_stack: |
  Can I use more than one code?
  can i combine discounts
  do coupons stack
  use a code on sale items
  two vouchers on one order
  promo on top of the offer
student_discount: |
  Do you offer a student discount?
  military discount?
  anything off for nhs staff
  teacher pricing
  discount for seniors
  do students get a deal
price_protection: |
  Do you price match?
  price dropped after i bought it
  found it cheaper elsewhere
  can i get the difference back
  it went on sale the next day
  price adjustment
wholesale: |
  Do you offer wholesale or bulk pricing?
  i want to order 200 units
  trade account
  corporate orders
  discount for large quantities
loyalty/points: |
  Do you have a loyalty programme?
  how do i earn points
  check my points balance
referral: |
  refer a friend
  do i get anything for recommending you
  affiliate program
  where is my invite link
  influencer collaboration
paying/pay_transfer: |
  Can I pay by wire or bank transfer?
  send me your bank details
  do you accept purchase orders
  can we pay on account net 30
  iban please
  can i pay by cheque
pay_twice: |
  Why was I charged twice?
  double charge on my statement
  money taken but no order
  you billed me two times
  i dont recognise this charge
  paid but it shows unpaid
pay_when: |
  When will I be charged?
  can i order now and pay another day
  how long do you hold an unpaid order
  is payment taken at dispatch
  when does the money leave my account
currency: |
  Which currency are prices in?
  can i pay in euros
  is that us dollars
  do you convert currency
  show prices in pounds
bargain: |
  Is the price negotiable?
  can i get it cheaper
  too expensive any money off
  best price you can do
  would you take 50
  knock a bit off for me
  thats over my budget
new_customer: |
  Is there a discount for new customers?
  first order discount
  welcome offer
  its my first purchase any deal
  signup bonus code
  never got my welcome code
coupon_get: |
  Where can I find a discount code?
  got a promo code for me
  any coupons going
  how do i get a voucher
  send me a code
  do you have coupon codes
coupon_back: |
  Do I get my coupon back if I cancel?
  is the voucher restored after a refund
  can i reuse the code after returning
  lost my discount when the order was cancelled
extras/free_gift: |
  Do I get a free gift with my order?
  any freebies
  whats the complimentary item
  my free gift was missing
  do you throw in extras
  gift with purchase
invoice_change: |
  Can you correct my invoice?
  wrong company name on the invoice
  add our vat number to the bill
  reissue the invoice
  billing address is incorrect on my receipt
loyalty/points_use: |
  How do I redeem my points?
  how to spend my rewards
  what can points be used for
  can i pay with points
  how much is a point worth
points_expiry: |
  Do reward points expire?
  how long are my points valid
  my points disappeared
  do i lose points at year end
membership: |
  What do members get?
  member benefits
  is there a vip club
  how do i join the membership
  what does premium cost
  perks of being a member
  membership tiers
