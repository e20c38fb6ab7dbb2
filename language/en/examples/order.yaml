# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

order_status: |
  where is my order
  track my order
  has it shipped
  i'd like to check on order
  what's the tracking number
  where's my package
  order status
  check my order
  status of my order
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

delivery_problem: |
  my order hasn't arrived
  i never received my package
  tracking hasn't updated in days
  it says delivered but i don't have it
  my parcel is stuck in transit
  my order is late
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

cancel: |
  cancel my order
  can i cancel the order
  please cancel the order
  i want to cancel my order
  cancel order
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
