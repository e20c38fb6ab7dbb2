this_order: ['\b(this|that) (order|one)\b']
all_orders: ['\b(all|both) (of )?(my |the )?(orders|parcels|packages)\b|\bwhere are my (orders|parcels|packages)\b']
# A request for several orders at once: a pair, or every one that fits.
two_orders: ['\bboth (of )?(my |the )?orders\b|\bcancel (them )?both\b']
every_order: ['\ball (of )?(my |the )?orders\b|\bcancel (them )?all\b']
latest_order: ['\b(latest|last|most recent|newest) (order|one|purchase)', '\bjust (bought|ordered|placed)']
# An order told by its status.
is_unpaid: ["\\bunpaid (one|order)|(not|n't) paid for"]
is_paid: ["\\bunshipped|\\bone (that |which )?(has|is)( not|n't) (been )?(shipped|sent|dispatched)"]
is_shipped: ['\bshipped (one|order)|\bone (that |which )?(has shipped|is on (its|the) way|on (its|the) way|in transit)']
is_delivered: ['\bdelivered (one|order)|\bone (that |which )?(was delivered|arrived|i (got|received))']
today: ['\b(bought|ordered|placed|order from)\b.{0,12}\btoday']
yesterday: ['\b(bought|ordered|placed|order from)\b.{0,12}\byesterday', "yesterday's order"]
# Words of a request, which long product titles use too.
not_goods:
  - '\b(the|and|for|with|you|your|not|all|new|one|two|set|pack|box|can|free|too|size|small|large|colou?r|order|orders|return|refund|shipping|delivery|address|note|phone number|from|this|that|want|back|please|company|personal)\b'
not_this: ['^not\b', '\b(keep|keeping|except)\b', '\b(is|are) (fine|ok|okay)\b', '\b(bought it|came|go|goes) with\b', '\bonly (got|received|(\w+ ){1,3}(came|arrived))\b(?!.*\b(missing|not|no)\b)']
all_items: ['\b(everything|both|all (of )?(the |my )?(items|them|it)|(whole|entire) order)\b']
positions: ['^\d(\s*(,|&|and)\s*\d)+$']
all_when_asked: ['\ball\b']
count:
  - '(?<=\b(return|refund|exchange|replace|missing) (only |just )?|^(only|just) )(\d{1,3}|another|one|two|three|four|five|six|seven|eight|nine|ten)\b(?! \w* ?(arrived|came))'
  - '\b(\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten)(?= of (the|my|them)\b| \w+ (is|are|was|were) )'
half: ['\bhalf (of )?(the |my )?(money|refund|price|back)|\brefund (me )?half']
# Beside the faults in requests.yaml: these are faults only when said of goods that were received.
flaw:
  - "(?<!not |n't |no )\\b(leaky|expired|wobbl(y|es)|loose (leg|screw|part|thread)s?|faded|shrank|fake|counterfeit|smells|flickers|sags|sagging|squeaks|rattles)\\b"
  - "(not|n't|stopped) (work|turn on|charg|light up|open|close|connect|pair)|not as described|(poor|bad) quality|quality (problem|issue)|no sound|never arrived"
reason:
  - '\b(because|reason is|reason:)'
  - '\btoo (small|big|large|tight|loose|long|short|expensive|slow|late|heavy)'
  - "(not|n't) (fit|like|need|want|suit)|changed my mind|no longer (need|want)|by mistake|wrong (size|colou?r)|uncomfortable|cheaper|\\b(late|delayed)\\b"
correction:
  [
    '^(oh,? |oops,? |sorry,? )?(no|not|wrong|wait)\b',
    '\bi meant?\b|\b(actually|instead)\W*$',
    '\bshould (be|have been)\b',
    '^actually\b',
    "^(oops|sorry),",
    "my mistake",
  ]
# A correction that disowns the last request, whatever is asked for next.
mistaken: ['\bi meant\b']
negated: ["\\b(no|not|don't|without|rather than|instead of)( want| need)?( a| an| to)? $"]
question: ['^(what|when|where|why|how|which|who|can|could|do|does|is|are|will)\b']
lead_in:
  [
    '\b((to|on|for|of) (my |the |this |that )?order|(on|for|of)(?= ?[:,]|$| to )|to|saying|that says|that|please|thanks|is)\b',
  ]
address:
  [
    '\d.{0,40}\b(street|st|road|rd|avenue|ave|lane|ln|drive|dr|boulevard|blvd|way|court|ct|place|square|terrace|close|highway|district|apt|suite|building)\b',
    '\d+\w? [a-z]{2,}.*, ?[a-z]{2,}',
    '\bp\.?o\.? box\b',
  ]
name_end: ['\b(and )?(tax|vat|ein|e-?mail|send it)\b', ',(?! ?(inc|ltd|llc|co)\b)']
amount: ['(?<=[$£€¥])\d+(\.\d\d?)?', '\d+(\.\d\d?)?(?= (yuan|dollars|pounds|euros))']
withdraw:
  [
    '\bwithdraw',
    '\bcancel (my |the |that )?(request|refund|return|exchange)',
    "(don't|do not|no longer) (want|need) (to |the |a )?(refund|return|exchange|cancel)",
    "\\b(i'll|i will|decided to) keep|\\bkeep (it|them)|\\bstill want",
  ]
progress: ['^how (much )?long(er)?( will (it|that) take| does it take)?\??$', "^any (news|update)", '\bapproved yet']
sent_back:
  ['\b(sent|shipped|posted|mailed) (it |them |the \w+ )?back', '\b(tracking|parcel) (number|no)\b', '\breturn tracking']
# Beside a number that is no order's, in a message that asks nothing.
parcel: ['\b(tracking|posted|sent|shipped|mailed|dropped|dhl|ups|fedex|usps|dpd|evri|royal mail)\b']
return_address: ['\breturns? address|\bwhere (do|should|can) i (send|ship|post|mail|return)']
not_received: ["(not|n't|never) (yet )?(receive|got|get|arrive|here|come|came|have it)"]
ordered_when: ['\bwhen did i\b']
dispatch: ["\\b(when|how long|why).{0,30}\\b(ship|dispatch|sent)"]
unsure: ["^(hm+|um+|uh+|er+|well|dunno|whatever|i don't know|not sure|what|huh|what do you mean|(different|another) (size|colou?r|one))[\\s\\p{P}]*$"]
also: ['\b(also|as well)\b']
# Which request a withdrawal is about.
refund: ['\b(refund|return)']
exchange: ['\bexchange']
reship: ['\b(resend|reship)']
invoice: ['\binvoice']
change_address: ['\baddress']
chase: ['\b(chas(e|ing)|hurry)']
