# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

order_status: |
  got an eta for me
  eta on my delivery
  track my order
  has it shipped
  i'd like to check on order
  what's the tracking number
  where's my package
  check my order
  track package
  tracking info please
  has my order been shipped
  did you send it yet
  when will my order arrive
  when will it get here
  is my order on its way
  what's the eta on my parcel
  can you look up my order
  show my orders
  what did i order
  my recent orders
  did my order go through
  is it out for delivery
  which courier has my parcel
  where are my earbuds
  any update on my order
  i want to know where my order is
  how do i track my order
  wheres my stuff
  can you check order
  what's happening with my order
  when does my order ship
  how much did i pay for my order
  was it delivered
  order details
  where is it now
  when is my delivery
  where is order
  has order shipped
  i ordered yesterday when will i get it
  trak my oder
  i placed an order on monday has it left yet
  could you tell me where my parcel is
  can i have the tracking link
  i didn't get a confirmation email
  was my payment received
  why are there two tracking numbers
  when is the rest of my order coming
  what address is my order going to
  what size did i order
  is my bottle on the way
  will mine arrive tomorrow
  when will it be delivered
  look up order
  check the status of order
  what's in this order
  order history
  when does it arrive
  i want to check my order
  where has my order got to
  status please

delivery_problem: |
  my order hasn't arrived
  i never received my package
  tracking hasn't updated in days
  it says delivered but i don't have it
  my parcel is stuck in transit
  i think the package is lost
  it was delivered to the wrong house
  the tracking number doesn't work
  still waiting for my delivery
  it's been two weeks and nothing
  the parcel was sent back to you
  i missed the delivery
  why is it delayed
  the courier never showed up
  still not here
  tracking just says label created
  it's been sitting at the depot for a week
  someone else signed for it
  there's nothing on my porch
  the courier says contact the seller
  it's held in customs
  it should have come yesterday
  my package went to another state
  i can't reach the driver
  nothing has turned up

order_change: |
  i ordered the wrong size can i change it
  can i add an item to my order
  can i edit my order
  i ordered twice by mistake
  can you combine my orders
  change the quantity
  can you hold my order for a week
  i picked the wrong colour
  can i change the delivery date
  remove one item from my order
  can you switch it to a large before it ships
  i meant to order two
  please delay shipping until next week
  can you send both orders together
  ship what's in stock first
  i chose the wrong model at checkout

chase: |
  please hurry up my order
  why hasn't it shipped yet
  please ship it asap
  can you speed up my order
  hurry up
  please expedite my order
  chase the courier for me
  i need it urgently
  why is my order still processing
  it still hasn't shipped
  when are you finally going to send it
  can you rush my order
  please send it sooner
  chase my order
  please chase the shipment
  it's been five days and it hasn't been dispatched
  any chance you could send it today
  please prioritise my order
  what's taking so long
  did you forget my order
  i'm in a rush
  please get it out quickly
  can you push the courier

cancel: |
  I ordered the wrong one
  I bought the wrong lamp by mistake
  ordered the wrong thing
  can i cancel the order
  please cancel the order
  i'd like to cancel
  i need to cancel this purchase
  ordered by mistake please cancel
  is it too late to cancel
  how do i cancel my order
  can i still cancel
  don't ship it
  could you cancel my order
  stop my order
  i want my order cancelled
  cancel the duplicate order
  my kid ordered this by accident
  i no longer want the order cancel it
  will i be refunded if i cancel
  cancel my purchase please

change_address: |
  change my address
  i need to change the delivery address
  update my shipping address
  i entered the wrong address
  can i change the address
  please send it to a different address
  i've moved
  change the recipient
  wrong phone number on the order
  how do i change my delivery address
  i forgot my apartment number
  redirect my parcel
  can you update the address on my order
  change address
  the address is wrong
  it's going to my old address
  i typed the wrong postcode
  can it go to my office instead
  the name on the parcel is misspelled
  i need to update the delivery details
  did you update my address

note: |
  add a note to my order
  please add a note
  leave a note for the courier
  add delivery instructions
  can i add a note
  put a note on the order to leave it at the door
  add a remark to ring the bell
  i forgot to add a comment
  note for the warehouse
