# Model-written. Things that shoppers ask, each in several wordings.
# Themes with the same name before a slash are akin: one FAQ entry often answers them all.
how_to_order: |
  How do I place an order?
  i want to buy one
  how can i purchase
  can i order by phone
  where do i buy this
  help me order
  id like to get this
  send me the link to buy
  i would like to place an order
  im interested in buying
  how do i buy from you
  ready to purchase what next
  i need a new one
  want to order online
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
order_confirmation: |
  Why have I not received an order confirmation?
  did my order go through
  no confirmation email
  where do i find my order number
  see my past orders
  was the order placed
  order history
gifting/gift_wrap: |
  Do you offer gift wrapping?
  can it be wrapped as a present
  is there a gift box
  can you leave the price out
  does it come in a nice box for gifting
  gift bag available?
  send it as a gift
gifting/gift_message: |
  Can I include a gift note?
  add a card with a message
  write happy birthday on it
  can you put in a few words from me
  greeting card with the order
  personal note for the recipient
recurring/subscription: |
  Do you offer subscriptions?
  How does the subscription work?
  can i get it sent regularly
  auto delivery every month
  recurring orders
  is there a subscribe and save
  repeat delivery plan
recurring/subscription_change: |
  How do I pause or cancel my subscription?
  skip next month
  stop my recurring order
  change how often it comes
  end my plan
  turn off auto renew
  put my deliveries on hold
  am i locked in
order_failed: |
  Why can I not check out?
  checkout isnt working
  cant add to cart
  the site keeps crashing
  order button does nothing
  page wont load
  error placing my order
order_note: |
  Can I add instructions to my order?
  where do i leave a comment for the packer
  special request on my order
  add delivery instructions
  i forgot to write a remark
purchase_limit: |
  Is there a minimum or maximum order?
  can i buy just one
  limit per customer
  smallest quantity i can order
  why can i only add two
presale: |
  How do pre-orders work?
  can i preorder
  when do preorders ship
  am i charged straight away for a pre order
  can i reserve one
  backorder wait
