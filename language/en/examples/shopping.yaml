# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

product_details: |
  what is it made of
  how many are in a box
  what colours does it come in
  how long does the battery last

product_size: |
  what size should i get

product_usage: |
  how do i use it

product_quality: |
  is it genuine

product_stock: |
  is it in stock
  are the earbuds available

product_price: |
  how much is it
  what's the price of the bottle

product_search: |
  recommend some earbuds
  earbuds under 200
  do you sell lamps

product_compare: |
  compare these two
  what's the difference between them

promotion: |
  any coupons
  is there a sale on
