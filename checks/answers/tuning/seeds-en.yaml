# Model-written. Few of its questions are on any theme.
language: en
faq:
  - ["When should I sow tomato seeds?", "Indoors, six weeks before the last frost.", what month do i start tomatoes, best time for sowing tomato]
  - ["How deep should seeds be planted?", About twice their own width., what depth do i sow at, how far down do the seeds go]
  - ["Why have my seeds not germinated?", Usually the soil is too cold or too wet., nothing has sprouted, my seeds didnt germinate]
  - ["How often should I water seedlings?", Whenever the surface feels dry., do seedlings need watering daily, how much water do seedlings want]
  - ["Do I need a grow light?", Only without a bright windowsill., are grow lights necessary, can i manage without a grow lamp]
  - ["What does hardening off mean?", Getting plants used to the outdoors over a week., how do i harden off plants, explain hardening off]
  - ["How do I keep slugs away?", Use copper tape or wool pellets., slugs are eating everything, best way to stop slugs]
  - ["Can I grow vegetables in pots?", "Yes, in pots of ten litres or more.", will veg do ok in containers, growing in pots on a balcony]
  - ["Which compost is best for sowing?", "A fine, peat-free seed compost.", what compost should i start seeds in, is ordinary compost ok for sowing]
  - ["Why are my seedlings tall and thin?", They need more light and less warmth., seedlings have gone leggy, my seedlings are thin and falling over]
  - ["Can I save seed from my own plants?", "Yes, except from F1 hybrids.", is it possible to collect seeds for next year, saving my own seed]
  - ["When can bulbs go in the ground?", From September to November., when do i plant bulbs, is october too late for bulbs]
uncovered: [when should i sow carrots, how do i get rid of aphids, how often should i feed roses, why are my tomato leaves curling, do i need a greenhouse, how do i prune an apple tree, can i grow mushrooms, how deep should a pond be]
