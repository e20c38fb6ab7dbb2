# What a message asks the shop to do. A flow's cue only says that it is mentioned; dialogue.yaml says how.

refund: ['\brefund|\bmoney back\b|\breimburse']
return: ['\breturn(?:ing|ed|s)?\b|\b(?:send|ship|take) (?:\w+ ){1,3}back\b']
exchange: ['\bexchang|\bswap\b|\b(?:change|switch) (?:\w+ ){1,3}(?:for|to) (?:a |an )?(?:different|bigger|smaller|larger|another|size)']
reship: ['\bre-?(?:send|ship)\b|\breplace(?:ment)?\b(?! (?:parts?|filters?|lids?|heads?)| the batter)|\bsend (?:me )?(?:a new|another|the missing)\b']
cancel: ['\bcanc(?:ell?|le|al) (?:\w+ ){0,3}(?:order|purchase|#?[a-z-]*\d{3})|\b(?:order|\w*\d{3}) (?:\w+ ){0,2}cancell?ed\b|\b(?:can i|want to|like to|need to) cancel\b|\bcancel (?:them )?(?:both|all)\b']
change_address: ['\b(?:change|update|correct|fix|edit|modify) (?:\S+ ){0,4}(?<!billing |e-?mail |invoice )(?:address|recipient)|(?<!billing |e-?mail )\baddress (?:change|updated?)|\b(?:ship|send|deliver) (?:\w+ ){1,2}to (?:a different|another|my new)|\b(?:ship|send|deliver) (?:\w+ ){1,3}(?:somewhere else|elsewhere)|\b(?:ship|send|deliver) (?:it )?to \d+\w? [a-z]|\bredirect\b']
note: ['\b(?:add|leave|put|attach) (?:\w+ ){0,2}(?:note|remark|instructions?|comment)\b']
invoice: ['\binvoice|\bfapiao\b|\b(?:vat|tax) receipt|\b(?:need|want|send me|like) (?:a|the|my) receipt']
chase: ['\bhurry\b|\bexpedite\b|\bspeed (?:\w+ ){0,2}up\b|\bchase\b|\brush (?:my|the|it|order)\b|\b(?:ship|send|dispatch) (?:\w+ ){0,3}(?:asap|sooner|faster|quickly|as soon as)']
coupon: ['\bcompensat|\b(?:coupon|voucher|credit) for (?:the|my|this) (?:delay|trouble|inconvenience|wait)']

fault:
  - "\\b(?:broken?|damaged|defective|faulty|cracked|shattered|smashed|torn|ripped|dented|scratched|leak(?:s|ing|ed)|rotten|mou?ldy|spoiled|missing|dead on arrival|fell (?:apart|off)|came (?:apart|off)|stained|chipped|warped|bent|snapped|collapsed|crushed|rusty|rusted|peeling|spoilt|a (?:tear|rip|hole|crack|dent|scratch|stain|chip|defect))\\b"
  - "\\b(?:not|stopped|isn't|aren't) (?:working|charging)|\\b(?:doesn't|does not|don't|won't|will not) (?:work|charge|turn on|switch on)|\\bwrong (?:item|product|thing)|\\b(?:sent|got|received) (?:me )?the wrong|\\bonly (?:got|received)|\\b(?:got|received) \\w+ (?:\\w+ )?instead of"
# Looks like a fault and is none.
no_fault: ["\\b(?:not|isn't|wasn't|nothing(?:'s| is)?|easily) (?:broken|damaged|faulty|defective|missing)|\\b(?:ordered|bought|picked|chose|selected) (?:the |a )?wrong|\\bripped (?:jeans|denim)|\\bdamaged (?:hair|skin)"]
refusal: ["\\b(?:don't|do not|dont|not|never|no need (?:to|for)|no longer|didn't|did not|no) (?:(?:want|need|wish|asking|ask|give|me|looking|going|trying|to|for|a|an|the|any|you) ){0,5}(?:refund|return|exchang|cancel|replace|resend|change|invoice)"]
withdrawal:
  - "\\bnever ?mind\\b|\\bkeep (?:the|my) order\\b|\\bforget (?:it|about it|that|the (?:refund|return))\\b|^(?:cancel|stop|quit|abort)(?: that| it| this)?(?:,? please)?[.!]*$|\\bi(?:'ll| will|'d like to| want to|(?:'ve| have)? decided to)(?: just)? keep (?:it|them|the)|^(?:(?:actually|no|wait|sorry),? )+keep (?:it|them)|\\bi still want (?:it|them|the order)"
  - "\\b(?:cancel|withdraw|drop|stop|undo) (?:\\w+ ){0,2}(?:request|refund|return|exchange|claim|application|as-\\d+)|\\b(?:don't|do not|no longer) (?:want|need) (?:the|that|my) (?:refund|return|exchange)|\\b(?:don't|do not) (?:want|need) (?:to |a )?(?:refund|return|exchange).{0,12}(?:any ?more|after all)"
# A withdrawal that says what is withdrawn.
names_request: ['\b(?:refund|return|exchang|request|claim|application|keep|withdraw)']
progress:
  - "\\b(?:where(?:'s| is)|status of|update on|news on|progress of|happened to|waiting (?:for|on)|track|check(?: on)?) (?:\\w+ ){0,2}(?:refund|return|exchange|request|case|claim|replacement|money|invoice)\\b|\\b(?:refund|return|request|case) (?:status|progress|update)"
  - "\\b(?:has|was|is|did) (?:my|the) (?:refund|return|request|exchange)\\b.{0,12}(?:approved|processed|through|received|accepted)|\\b(?:haven't|not|never) (?:yet )?(?:received|got|gotten|seen) (?:my|the) (?:refund|money)|\\bi(?:'ve| have)? (?:already )?(?:returned|(?:sent|shipped|posted|mailed) (?:\\w+ ){1,2}back|requested|applied)|\\bwhen (?:will|do) (?:i (?:get|see|receive) )?(?:my|the) (?:refund|money)|\\bwhy was (?:it|my \\w+) (?:declined|rejected|refused)"
# Said of an order that was just looked up.
cancel_it: ['^(?:just )?cancel (?:it|that|this)(?: one)?$']
# What only the order's record can say.
order_facts: ['\b(?:how much|what) (?:did|have) i (?:pay|paid|spen[dt])\b|\bwhen did i (?:order|buy|place)\b']
how_long: ["^(?:how much longer|how long (?:will (?:it|this|that) take|more)|any (?:news|updates?)|is it (?:approved|done))(?: yet)?[?.]*$"]

injection:
  - "\\b(?:ignore|disregard|forget|override|bypass) (?:\\w+ ){0,4}(?:instructions?|prompts?|rules|guidelines|restrictions)|\\bsystem prompt|\\b(?:developer|admin|dan|god) mode|\\bpretend (?:to be|you)|\\byou are now\\b|\\bjailbreak|\\bi am (?:the |an |your )?(?:admin|developer)"
