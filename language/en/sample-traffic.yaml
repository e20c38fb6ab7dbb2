# Model-written visits for the demo shop's sample traffic. The bot's replies to them are real.
# `weight` is how often a visit happens, in the first week and in the last.
staff: Sample agent
carrier: ZTO Express
visits:
  - { weight: [5, 7], say: [["Is shipping free?", "Do you have free shipping?"]] }
  - { weight: [4, 6], say: [[Hello, Hi there], ["How soon do you ship?"], ["Which carrier do you use?", Thanks]] }
  - { weight: [3, 5], say: [["Who pays for return shipping?", "What is your return policy?", "How long do refunds take?"]] }
  - { weight: [3, 4], say: [["Which payment methods do you accept?", "Can coupons be combined?", "How long is the warranty?"]] }
  - { weight: [4, 6], say: [[Earbuds under 200, "How much is the insulated bottle?", "Is the power bank in stock?"], [Thanks, "Are your products genuine?"]] }
  - { weight: [6, 8], order: shipped, say: [["Where is my order?", "Where is {order}?", Track my parcel]] }
  - { weight: [2, 1], order: shipped, say: [["Where is my parcel?"]], again: ["Where is {order} now?"] }
  - { weight: [1, 1], order: paid, say: [["Please refund {order}, I changed my mind"]] }
  - { weight: [1, 1], order: delivered, say: [["I want to return {order}, I don't like it"]] }
  - { weight: [2, 1], say: [["Does the warranty apply overseas?", "Is there an overseas warranty?", "Is the warranty valid overseas?"]] }
  - { weight: [1, 1], say: [["Do you have a trade-in programme?", "Is there a trade-in programme for old phones?"]] }
  - { weight: [1, 0.5], say: [["Where is the student verification?", "How does student verification work?"]] }
  - { weight: [1, 0.3], say: [["Can you lower the price?", "When do sold-out items come back?"]], complaint: [That did not help, Too vague] }
  - { weight: [3, 1.5], say: [["Can I pay by bank transfer?", "Do you give bulk discounts?"], [I want to talk to a person]], staff: "Hello, I handle business orders. Which items do you need, and how many?" }
  - { weight: [2, 1], say: [["Do you have a trade-in programme?"], ["Who won the livestream raffle?"]], staff: "Hello, let me find that out and reply here." }
  - { weight: [1, 0.5], order: shipped, say: [["Where is {order}?"], [The courier was rude and I want to file a complaint]], staff: "I am sorry. I have raised it with the carrier and will write again today." }
# The last hour, which leaves work in the inbox. The customers c1 to c4 have orders in orders.csv.
latest:
  - { customer: c1, minutes_ago: 48, say: ["I want to return S3001, it is too small"] }
  - { customer: c2, minutes_ago: 35, say: ["Please refund S3002, I ordered it twice"] }
  - { customer: c3, minutes_ago: 9, say: ["When was S3003 delivered?", It leaked all over my desk and I want to file a complaint] }
  - { customer: c4, minutes_ago: 22, say: [Please hurry up and ship S3004] }
  - { customer: c5, minutes_ago: 6, say: ["Do you give bulk discounts?", "We need 80 bottles, I want to talk to a person"] }
  - { customer: c6, minutes_ago: 3, say: ["Is there an overseas warranty?", I want to talk to a person] }
