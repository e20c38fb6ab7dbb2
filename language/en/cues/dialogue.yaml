# How a message is put, and how it answers the bot. Patterns match normalised text.

filler_before: ['(?:well|um+|uh+|oh|hmm+|hi|hey|hello|so|then|actually|please)\b']
filler_after: ['\b(?:please|pls|plz|thanks|thank you|thx|then)']
# Openings and closings that say nothing about the subject.
courtesy: ['^(?:hi|hello|hey)(?: there)?\b|^good (?:morning|afternoon|evening)|^(?:ok|okay|sorry(?: to bother you)?|excuse me)\b|\b(?:(?:many )?thanks?(?: you)?(?: (?:so|very) much| a lot| in advance)?|cheers|please|(?:just )?(?:a |one )?quick question|i have a question|i was wondering)\b']
agree:
  - "^(?:(?:yes|yeah|yep|yup|y|sure|ok|okay|correct|right|confirm(?:ed)?|of course|absolutely|fine|alright|go ahead|go on|do it|do that|do|please|proceed|submit(?: it)?|sounds good|that's (?:right|correct|it|the one)|i do|i would|👍)[,. !]*){1,4}$"
decline:
  - "^(?:(?:no|nope|nah|n|not now|not yet|not really|no need|no (?:particular |real )?reason|don't|do not|wrong|that's wrong|i'm good|i'm fine|maybe later|let me think(?: about it)?)[,. !]*){1,3}$"
none_of_these: ['^(?:none|neither)(?: of (?:these|those|them|the above))?$']
first: ['^(?:the |number |option |#)?(?:first|1st|1|former|top)(?: one| order| option)?$']
second: ['^(?:the |number |option |#)?(?:second|2nd|2)(?: one| order| option)?$']
third: ['^(?:the |number |option |#)?(?:third|3rd|3)(?: one| order| option)?$']
fourth: ['^(?:the |number |option |#)?(?:fourth|4th|4)(?: one| order| option)?$']
fifth: ['^(?:the |number |option |#)?(?:fifth|5th|5)(?: one| order| option)?$']
last: ['^(?:the )?(?:last|latter|bottom)(?: one| option)?$']
all_choices: ['^(?:all|every one|each)(?: of)?(?: them| these| those| (?:my |the )?orders| three| four| five)?$']
both_choices: ['^(?:both|the two)(?: of)?(?: them| these| those| (?:my |the )?orders)?$']
between_choices: ['\band\b|^both\b|[,&+]']
pointing: ["\\b(?:it's|it is|i mean|the|that|this|my|one|ones|order|with|for)\\b"]
correction: ["^(?:no|nope|sorry|oops|wait|wrong|not)\\b.{0,30}\\b(?:it's|it is|i meant?|should be|make it|but)\\b", "^(?:i meant?|actually,? it's|it should be|make that)\\b", '^(?:no|sorry|oops|wrong (?:one|order)),? #?[a-z-]*\d{3}', '\d{3},? not #?[a-z-]*\d{3}']
follow_up: ['^(?:and |ok,? |so )?(?:what|how) about ([^,.?]{1,40})\??$', '^and (?:for )?((?:the |my |order )?[^\s,.?]+(?: [^\s,.?]+)?)\??$']
place: ['\b(?:canada|uk|usa|australia|europe|germany|france|india|japan|singapore|alaska|hawaii|abroad|overseas|international\w*)\b']
variant: ['\b(?:black|white|red|blue|green|pink|grey|gray|yellow|purple|small|medium|large|xl)\b']
cheaper_one: ['\b(?:anything|something) cheaper\b|\bcheap(?:er)? ones?\b']
misunderstood:
  - "\\b(?:not|n't) what i(?:'m| am| was)? (?:ask|mean|said|want to know)"
  - "\\byou(?:'re| are)? (?:didn't|did not|don't|do not|not) (?:understand|answer|get it|listen)|\\byou misunderstood|\\bi didn't ask (?:that|about|for that)|(?:doesn't|does not) answer my"

joint: ['\b(?:and also|also(?=,| can| could| do| what| how| where| when| is| i )|by the way|btw)\b', '\band (?=(?:can|could|do|does|what|how|where|when|is|are|will|please|i want|i need|tell me|cancel|refund|change)\b)', '(?<=[a-z\d]{2})\. ']
question:
  - "^(?:(?:and|so|but|also|hi|hello|hey|ok),? )*(?:can|could|may|do(?! not| it)|does|did|is|are|am|was|will|would|should|has|have (?:you|i)|what|what's|whats|how|when|where|where's|why|who|which|any)\\b"
  - "\\b(?:can i|could i|may i|do you|do i|is it|is there|how (?:do|can|long|much|many|to)|wondering|want to know|like to know|tell me (?:about|if|whether)|question about|possible to)\\b|(?<!if |as )\\b(?:possible|allowed|an option|available)\\W*$"
  - '[.,!] (?:(?:can|could|do|does|did|is|are|will|would|should|have|has) (?:i|you|it|this|that|there|my|the)|what|how|where|why)\b'
  - '\b(?:will|would) you still\b|\b(?:is|are) (?:\w+ ){1,2}or (?:\w+ ?){1,2}\W*$|\bor not?\W*$'
tag_question: ['^(?:is that|would that be) (?:possible|allowed|ok|okay)|^can i\W*$']
how_to: ['\bhow (?:do|can|would|should|does|to)\b|\b(?:process|procedure|steps|policy)\b|\bwhere (?:do|can) i\b']
duration: ['\bhow (?:long|many days)\b']
what_now: ['\bwhat (?:do|should|can) i do\b|\bwhat now\b']
request: ["\\b(?:please|pls|i want|i wanna|i need|i'd like|i would like|give me|send me|get me|help me|let me|tell me|show me|check|track|remember|from now on)\\b"]
polite_request: ['\b(?:can|could|would|will) (?:you|u) (?:please |just |kindly )?(?:help me |go ahead and )?(?:refund|cancel|change|update|exchange|swap|replace|resend|reship|send|issue|add|start|process|hurry|expedite|speed|chase|give|leave)\b']
hypothetical:
  - "\\b(?:if(?! (?:possible|you can|you could))|unless|in case|suppose|otherwise|or else|or i(?:'ll| will)|might|may (?:want|need|have)|maybe|perhaps|thinking (?:of|about)|considering|not sure|later on|just asking|(?:friend|he|she|they) said)\\b"
# Beside the name of a flow, these make it a wish.
demand: ["\\b(?:please|pls|want|wanna|need|like|give|get me|help|let's|just|go ahead|demand|request(?:ing)?|apply|start|process|issue|set up|you|i'm (?:returning|cancelling))\\b", '^(?:(?:and|also|then|ok|so) )*(?:refund|return|cancel|exchange|swap|change|update|send|ship|add|leave|put|replace|resend|reship|chase|hurry|expedite|speed|rush|redirect|email|make)\b']
# The flow is a thing spoken of, not something wanted.
spoken_of: ['\bthank\w* (?:you )?for|\b(?:got|received|had|already)\b.{0,12}\b(?:refund|invoice|replacement)|\b(?:was|were|been|is|you|i|got|auto|hasn.?t|not) (?:refunded|returned|exchanged|cancell?ed)|\b(?:refund|return|invoice|replacement) (?:has|was|is|arrived|came|failed|received)\b', '\bhow long\b', '\b(?:returns|refunds|exchanges|invoices)\b|\breplacement (?:parts?|filters?|lids?|heads?)', '\b(?:refund|return|exchange|invoice|replacement)s? (?:polic|process\b|address|label|shipping|postage|window|period|fee|rule|tim(?:e|ing)|option|info|eta\b|method|charge|cost|bonus|go(?:es)? to|to (?:sender|origin))|\bpart[- ]exchange|\breturning to (?:sender|origin)|\baddress book|\brefund (?:me )?(?:the|my) (?:shipping|postage|difference)|\b(?:about|regarding) (?:\w+ )?(?:refund|return|exchange|invoice)']
addresses_bot: ['\b(?:you|your|u|who|this|am i|bot|ai)\b']
# Several orders are meant alike.
each: ['\bboth\b|\d and (?:order )?#?[a-z-]*\d']
# Names no order and still means the customer's own.
look_up: ['^(?:(?:track|check)(?: an| the)? (?:order|package|parcel)|order status|tracking(?: number| info)?)$|^has it (?:shipped|been)']
this_order: ['\b(?:this|that|my) order\b']
in_general: ['\b(?:usually|normally|typically|generally|do you|weekends?|holidays?|if i order|(?:does|is) (?:delivery|shipping))\b']
own:
  - "\\bmy (?:\\w+ )?(?:orders?|package|parcel|delivery|shipment|items?|purchase|stuff|refund|return|exchange|request|case|replacement|money)\\b|\\bwhere(?:'s| is| are) my|\\bmy (?:\\S+ ){1,2}(?:is|are|was|were|has|have|hasn't|arrived?|came|stopped|broke|won't|doesn't|shipped)\\b|\\b(?:return|exchange|refund) my\\b|\\b(?:this|that) order\\b|\\bi (?:just |already |have |'ve )?(?:bought|ordered|paid|purchased|received|got)\\b|\\bstill (?:not|no|hasn't|haven't)\\b|^it\\b|\\bwhere is it\\b"

order_before: ['\border(?: (?:number|no\.?|id|ref|ending(?: in)?))?(?: is)?[: ]*$']
other_before: ['\b(?:tracking(?: number| no\.?)?|waybill|phone(?: number)?|mobile|tel|zip|postcode|tax (?:id|number)|vat(?: number)?|model|sku|code|card|under|below|over)(?: is)?[: ]*$', '[£€]$']
unit_after: ['^ ?(?:yuan|dollars?|usd|rmb|euros?|ml|mah|kg|mm|cm|pcs)\b']
not_before: ['\b(?:not|instead of|rather than)(?: order)? ?$']
# Words that customers type whatever their language.
neutral: ['\b(?:ok|okay|k|no|yes|x*[sml]|pro|max|plus|mini|air|app|vip|usb|type|wifi|led|sku|id|emm+|lol|t)\b']
