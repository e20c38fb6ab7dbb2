# Model-written.
language: en
faq:
  - [
      How long does delivery take?,
      Orders arrive in 3 to 5 working days.,
      when would a bike get here if I buy today,
      how many days for shipping,
      "Hi, quick question: how fast do you deliver? Thanks",
      what's the usual delivery time,
    ]
  - [
      How much is shipping?,
      Shipping is free over $75 and $6 below that.,
      do you offer free shipping,
      what do you charge for delivery,
      is postage included,
    ]
  - [
      What payment methods do you accept?,
      "We take Visa, Mastercard, PayPal and Apple Pay.",
      can I pay with paypal,
      do you take apple pay,
      how can I pay,
      are credit cards ok,
    ]
  - [
      Do you offer financing?,
      "Yes, you can split orders over $300 into 6 monthly payments with Klarna.",
      can I pay in installments,
      is klarna available,
      can I spread the cost over a few months,
    ]
  - [
      Does the bike come assembled?,
      "Bikes arrive 90% built. You fit the pedals, handlebar and front wheel with the tools in the box.",
      do I have to put the bike together myself,
      how much assembly is needed,
      are tools included,
    ]
  - [
      How do I choose a frame size?,
      "Use your height: S up to 165 cm, M up to 178 cm, L above that.",
      what size bike do I need,
      I'm 180 cm which frame should I get,
      is there a size guide,
    ]
  - [
      Can I test ride a bike?,
      "Yes, book a slot at our Portland showroom.",
      can I try a bike before buying,
      do you do test rides,
      is there a showroom,
    ]
  - [
      Do you sell gift cards?,
      "Yes, from $25 to $500, sent by email. They never expire.",
      can I buy a gift voucher,
      do gift cards expire,
      I'd like a gift certificate for my brother,
    ]
  - [
      Is there a student discount?,
      Students get 10% off with a valid student ID.,
      do students get money off,
      any deals for college students,
      I'm a student is it cheaper for me,
    ]
  - [
      What are your opening hours?,
      "Support is open Monday to Friday, 9am to 6pm.",
      when are you open,
      what time do you close,
      are you open on monday,
    ]
  - [
      How do I reset my password?,
      Choose "Forgot password" on the sign-in page and follow the email.,
      I forgot my password,
      can't remember my password,
      need a new password,
    ]
  - [
      Do you price match?,
      We match any authorised dealer's price within 14 days of purchase.,
      I found it cheaper elsewhere will you match it,
      what is your price match policy,
    ]
  - [
      Can I collect my order in person?,
      "Yes, choose pickup at checkout and collect it from Portland the next day.",
      is local pickup available,
      can I pick it up myself,
      do you do click and collect,
    ]
  - [
      What is the maximum rider weight?,
      Our frames carry up to 120 kg including luggage.,
      is there a weight limit,
      how much weight can the bike carry,
      I weigh 110 kg is that ok,
    ]
  - [
      How do I unsubscribe from emails?,
      Use the link at the bottom of any newsletter.,
      stop sending me newsletters,
      how to opt out of marketing emails,
    ]
documents:
  battery.md: |
    # E-bike battery
    ## Charging
    A full charge takes 5 hours. Use only the supplied charger. The battery can be removed with the key and charged indoors.
    ## Range
    Expect 60 to 90 km on one charge. Cold weather cuts the range by up to a third.
    ## Storage
    Over winter, store the battery half charged in a dry room.
  policies.md: |
    # Policies
    ## Returns
    You can return an unused bike within 30 days of delivery. Helmets cannot be returned. Return shipping costs $40, which we deduct from the refund.
    ## Refunds
    Refunds reach your original payment method within 7 working days.
    ## Warranty
    Frames are covered for 5 years and electrical parts for 2 years. Tyres and brake pads are not covered.
  care.md: |
    # Looking after your bike
    Wash the bike with a sponge and never with a pressure washer. Oil the chain every 200 km. Keep the tyres at 50 to 65 psi. The first service is due after 3 months.
quoted:
  - [5 hours, how long does the battery take to charge, charging time?]
  - [removed with the key, is the battery removable, can I charge the battery indoors]
  - [60 to 90, how far can I go on one charge, what's the range]
  - [half charged, how should I store the battery in winter]
  - [30 days, what is your return policy, how many days do I have to send a bike back]
  - [Helmets cannot, are helmets returnable]
  - [$40, who pays for return shipping]
  - [7 working days, how long do refunds take]
  - [5 years, how long is the frame warranty, what guarantee comes with the bike]
  - [brake pads, does the warranty cover brake pads]
  - [pressure washer, can I use a pressure washer, how do I clean my bike]
  - [200 km, how often should I oil the chain]
  - [psi, what tyre pressure should I use]
uncovered:
  [
    do you ship to Canada,
    can I pay with bitcoin,
    is there a military discount,
    do you sell scooters,
    can I rent a bike,
    how much does the bike weigh,
    how fast does the e-bike go,
    do you offer theft insurance,
    how do I delete my account,
    can I take the battery on a plane,
    are you hiring,
    can I fit a child seat,
    how much is a spare battery,
    do you gift wrap,
    where are the frames made,
    can I get a VAT invoice,
    how do I change my email address,
    do you have a loyalty scheme,
  ]
