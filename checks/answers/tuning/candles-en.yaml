# Model-written.
language: en
faq:
  - [
      When will my order be dispatched?,
      We pack and send orders within 2 business days.,
      how soon do you ship,
      how long before you send things out,
      what's your processing time,
    ]
  - [
      Do you ship internationally?,
      "We ship to the UK, Canada and Australia for a flat $18.",
      can you deliver to Canada,
      do you send abroad,
      is overseas delivery possible,
    ]
  - [
      Which courier do you use?,
      "USPS, or UPS for heavy boxes.",
      who delivers your parcels,
      do you ship with UPS,
      what carrier is it,
    ]
  - [
      What wax do you use?,
      Pure soy wax with cotton wicks and no paraffin.,
      what are the candles made of,
      is it soy wax,
      do they contain paraffin,
    ]
  - [
      Are your candles vegan?,
      "Yes, and nothing is tested on animals.",
      do you test on animals,
      are they suitable for vegans,
      are your products cruelty free,
    ]
  - [
      Are the candles safe for pets?,
      Burn them in an aired room out of reach of cats and dogs.,
      can I light one around my cat,
      will the scent harm my dog,
      are they pet friendly,
    ]
  - [
      Can I add a gift message?,
      "Yes, type it at checkout and we handwrite a card for free.",
      can you include a note,
      I'd like to put a card in with a present,
      "Hello, is it possible to add a personal message please?",
    ]
  - [
      Do you offer samples?,
      A set of six tea lights costs $9.,
      can I try the scents first,
      is there a sample pack,
      do you sell testers,
    ]
  - [
      Can I order custom labels?,
      "Yes, for weddings and events, with a minimum of 30 candles.",
      do you do personalised candles,
      can I have my own label for a wedding,
      what's the minimum for custom orders,
    ]
  - [
      How do I use a discount code?,
      Enter it in the box under your basket total.,
      where do I put my promo code,
      how to apply a coupon,
      where does the voucher go,
    ]
  - [
      Can I pay by PayPal?,
      "Yes, and by any major credit card.",
      do you take credit cards,
      is paypal accepted,
      what are the ways to pay,
    ]
  - [
      Do you have a subscription?,
      "Yes, one seasonal candle a month for $22. Pause whenever you like.",
      can I get a candle every month,
      is there a monthly box,
      can I pause my subscription,
    ]
  - [
      Can I refill my jar?,
      Send back five empty jars and get a free candle.,
      do you take empty jars back,
      do you do refills,
      what can I do with the empties,
    ]
  - [
      How can I contact you?,
      Email hello@example.com and we reply within a day.,
      what's your email address,
      how do I get in touch,
    ]
  - [
      Is your packaging recyclable?,
      All boxes and padding are paper and plastic-free.,
      do you use plastic in your packaging,
      can I recycle the box,
      is the packaging eco friendly,
    ]
documents:
  candle-care.md: |
    # Candle care
    ## Burning
    On the first burn, let the wax melt to the edge of the jar. Never burn a candle for more than 4 hours at a time. Trim the wick to 5 mm before each use.
    ## Burn time
    The small jar lasts about 25 hours and the large jar about 60 hours.
    ## Problems
    Black smoke means that the wick is too long. To fix tunnelling, wrap foil around the rim and burn for an hour.
  diffusers.md: |
    # Reed diffusers
    Flip the reeds once a week. A bottle lasts around three months. Wipe up spills at once, because the oil stains wood.
  returns.md: |
    # Returns and damage
    ## Returns
    Unlit candles can be returned within 21 days. Sale items cannot be returned. You pay the return postage.
    ## Damage in transit
    Send us a photo within 3 days and we will post a replacement.
quoted:
  - [4 hours, how long can I leave a candle burning]
  - [5 mm, should I trim the wick, how short should the wick be]
  - [edge of the jar, anything I should do the first time I burn it]
  - [60 hours, how many hours does the large jar last, what's the burn time]
  - [too long, why is my candle giving off black smoke]
  - [foil, how do I fix tunnelling]
  - [once a week, how often do I turn the reeds]
  - [three months, how long does a diffuser last]
  - [21 days, what's the returns policy, how long is the return window]
  - [Sale items, are sale items returnable]
  - [return postage, are returns free]
  - [photo, what happens if a candle is damaged in transit]
uncovered:
  [
    do you sell wholesale,
    can I pay cash on delivery,
    do you have a physical store,
    are the candles safe during pregnancy,
    do you sell wax melts,
    is there a student discount,
    do you run candle making workshops,
    how do I get wax out of a carpet,
    do you sell gift cards,
    how much does the large jar weigh,
    are the jars dishwasher safe,
    which scent is the strongest,
    how do I reset my password,
    can I get an invoice,
    do you offer next day delivery,
    is the diffuser oil flammable,
    where are you based,
    can I use two discount codes together,
  ]
