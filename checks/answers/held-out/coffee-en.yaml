# Model-written, after the word lists and weights were settled. Tune nothing on it.
language: en
faq:
  - [
      When do you roast and ship?,
      We roast on Mondays and Thursdays and ship the same day.,
      what days do you roast,
      how soon will my coffee ship,
      how fresh are the beans when they leave you,
    ]
  - [
      What does shipping cost?,
      "$5 flat, and free on orders above $40.",
      how much is delivery,
      is there free shipping,
      do I have to pay for postage,
    ]
  - [
      Can you grind the beans for me?,
      "Yes, pick espresso, filter or French press grind on the product page.",
      do you sell ground coffee,
      can I get it ground for a french press,
      what grind options are there,
    ]
  - [
      Do you have decaf?,
      "Yes, a Swiss Water decaf from Peru.",
      is there a decaffeinated option,
      anything without caffeine,
      "Hi there, do you sell decaf beans? Thanks!",
    ]
  - [
      Is your coffee organic?,
      All our coffee is certified organic and Fairtrade.,
      are the beans fairtrade,
      do you have organic certification,
    ]
  - [
      Where do your beans come from?,
      "Small farms in Ethiopia, Colombia and Peru.",
      which countries is the coffee from,
      where do you source your coffee,
      what's the origin of the beans,
    ]
  - [
      How do I pause my subscription?,
      Open Account then Subscriptions and choose Pause or Skip.,
      can I skip a delivery,
      I want to put my subscription on hold,
      how to pause deliveries,
    ]
  - [
      What bag sizes do you sell?,
      250 g and 1 kg.,
      how big are the bags,
      do you have a 1 kg bag,
      what sizes are available,
    ]
  - [
      Do you supply cafes?,
      "Yes, email trade@example.com for wholesale prices.",
      do you do wholesale,
      I run a cafe can you supply us,
      are there trade prices,
    ]
  - [
      Which payment methods can I use?,
      "Credit cards, PayPal and Google Pay.",
      do you accept paypal,
      can I pay by credit card,
      what forms of payment do you take,
    ]
  - [
      Do you have a referral programme?,
      Refer a friend and you both get $10 off.,
      what do I get for referring a friend,
      is there a referral bonus,
    ]
  - [
      Are the bags compostable?,
      "Yes, in industrial compost, once the valve is removed.",
      can I compost the bag,
      is your packaging compostable,
    ]
  - [
      Do you sell capsules?,
      "Yes, they fit Nespresso Original machines.",
      do you have nespresso pods,
      are capsules available,
    ]
  - [
      Which coffee is best for espresso?,
      "Our House Blend, a medium-dark roast.",
      what do you recommend for espresso,
      which beans suit an espresso machine,
    ]
documents:
  brewing.md: |
    # Brewing guide
    ## French press
    Use 30 g of coffee for 500 ml of water. Steep for four minutes before pressing.
    ## Cold brew
    Leave coarse grounds in cold water for 16 hours. The concentrate keeps for a week in the fridge.
    ## Water
    The best water temperature is 93 degrees. Filtered water tastes better than tap water.
    ## Storing beans
    Keep beans in an airtight container away from light. Do not freeze them. They are at their best for six weeks after roasting.
  grinder.md: |
    # Hand grinder
    Turn the dial clockwise for a finer grind. Clean the burrs with the dry brush, never with water. The grinder has a two-year warranty.
  returns.md: |
    # Returns
    Equipment can be returned unused within 30 days. Coffee cannot be returned, but if you dislike your first bag we send another for free.
quoted:
  - [30 g, how much coffee for a french press]
  - [four minutes, how long should a french press steep]
  - [16 hours, how do I make cold brew]
  - [a week, how long does cold brew keep in the fridge]
  - [93 degrees, what temperature should the water be, how hot should the water be]
  - [airtight, how should I store my beans]
  - [freeze, can I freeze coffee beans]
  - [clockwise, how do I get a finer grind on the hand grinder]
  - [dry brush, how do I clean the grinder]
  - [two-year, does the grinder have a guarantee]
  - [30 days, can equipment be returned, what's your return policy]
uncovered:
  [
    do you sell tea,
    do you ship to Europe,
    how much caffeine is in a cup,
    do you offer barista courses,
    is the coffee kosher,
    do you have a cafe I can visit,
    how do I descale my espresso machine,
    can I buy green unroasted beans,
    do you sell gift cards,
    how much does the grinder weigh,
    is there a student discount,
    do you have flavoured coffee,
    can I pay in instalments,
    how do I use an aeropress,
    are the capsules recyclable,
    what are your opening hours,
  ]
