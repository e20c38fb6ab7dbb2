# What the fact guard looks for in a model's sentence.

# The model can only read, so it never did, and never will do, anything for the customer.
deed:
  - "\\b(?:i|we)(?:'ve| have)(?: just| already| now| successfully| gone ahead and)* (?!found|checked|looked)(?:\\w+ed|sent|put|made|set|given)\\b"
  - "\\b(?:i|we) (?:just |already )*(?:refunded|cancell?ed|transferred|submitted|issued|changed|updated|approved|processed|credited|escalated|sent you)\\b"
  - "\\b(?:i'll|i will|i'm going to|let me|i am|i'm)(?: now| just| go ahead and)* (?:refund|cancel|transfer|connect|submit|issu|chang|updat|approv|process|credit|escalat|send|arrang|giv|pass|put)"
  - '\b(?:transferring|connecting) you\b'

# A state of affairs. It needs a record that says the same.
refunded:
  - '\b(?:been|was|were|is now|is already|already|status:?) (?:\w+ly )?(?:refunded|reimbursed|credited)\b|(?:\) is|\d:) refunded'
  - '\b(?:refund|money)\b[^,.]{0,30}\b(?:(?:been|was) (?:issued|sent|processed|completed|paid|returned)|is (?:complete|done|on its way|being)|went through)'
  - '\b(?:order(?: \w+)?|it) is refunded\b|^refunded\b|^refund (?:issued|complete|processed|sent)'
transferred: ['\b(?:been|was|were|being|are now) (?:transferred|escalated|connected|forwarded|passed|notified)\b']
submitted:
  [
    '\b(?:been|was|were|is now) (?:\w+ly )?(?:submitted|filed|created|opened|registered|arranged|processed|logged|started)\b',
  ]
approved: ['\b(?:been|was|were|is now|(?:your|the) (?:refund|request|return) is) (?:approved|accepted|authori[sz]ed)\b']
cancelled:
  [
    '\b(?:been|was|were|is now|order(?: \w+)? is|status:?) (?:\w+ly )?(?:cancell?ed|withdrawn|intercepted)\b|(?:\) is|\d:) cancelled',
  ]
changed: ['\b(?:been|was|were|is now) (?:changed|updated|corrected|expedited)\b']
granted: ['\b(?:been|was|were) (?:compensated|granted|added|applied|reshipped|issued)\b']
shipped:
  [
    '\b(?:has|have|been|was|were|already|order(?: \w+)? is|status:?) (?:shipped|dispatched)\b|(?:\) is|\d:) shipped|\bis (?:on its way|in transit|out for delivery)',
  ]
delivered:
  ['\b(?:been|was|were|already|order(?: \w+)? is|status:?) delivered\b|(?:\) is|\d:) delivered|\bhas arrived\b']
# Right before a state, this makes it a supposition: "if your order has shipped".
supposed_before:
  - '\b(?:if|once|when|after|unless|until|before|whether|provided|as long as) (?:it|they|your|the|an?|you|this|orders?|items?)(?: [\w-]+)?(?: (?:order|has|have|is|not|already))* $'
  - '\b(?:orders?|items?|parcels?|goods) (?:that|which)(?: (?:has|have|is|not|already))* $'

# Something that costs the shop, or the customer. It needs evidence that offers the same.
refund: ['\brefund|\breimburs|\bmoney back\b']
full_refund: ['\bfull(?:y)? refund|\bin full\b|\bfull (?:amount|price)\b']
return: ['\breturn']
keep_goods: ['\bkeep the (?:item|product|goods)\b|\bwithout returning\b|\bno need to (?:return|send)']
compensation: ['\bcompensat|\bgoodwill\b|\bdamages\b']
gift: ['\bgift|\bbonus\b|\bcomplimentary\b']
coupon: ['\bcoupon|\bvoucher|\bdiscount|\bstore credit\b|\bpromo code']
free: ['(?<!feel |-)\bfree\b|\bno (?:extra )?(?:cost|charge)\b|\bwaive']
replacement: ['\breplace|\breship|\bresend|\bnew one\b|\banother one\b']
guarantee: ['\bguarantee|\bpromise|\bdefinitely\b|\bfor sure\b|\bexpedit']
solicitation:
  ['\bwire\b|\bbank transfer\b|\bpassword\b|\bverification code\b|\bcard number\b|\bwhatsapp\b|\btelegram\b']

# Makes an offer personal. Unless a condition comes with it, the evidence must be as personal.
pledge:
  - "\\b(?:we|i)(?:'ll| will| shall| can)(?: \\w+){1,2} your?\\b"
  - "\\byou(?:'ll| will)(?: \\w+)? (?:get|receive|be)\\b"
  - '\b(?:your|this) order(?: \w+)? (?:is eligible|qualifies|can be|will be)\b'
  - '\bagreed\b|\bas an exception\b'
condition:
  [
    '\b(?:if|once|when|after|unless|until|before|provided|whether|as long as|in case)\b',
    '\b(?:orders?|items?|parcels?) (?:that|which)\b',
  ]
# "That has not shipped" picks out an order; it denies nothing.
negation:
  - "(?<!\\b(?:that|which) \\w+ ?)(?:\\bnot|n't)\\b(?! (?:yet |been )*(?:shipped|arrived|dispatched|delivered|received|opened|worn)\\b(?! to))"
  - '\b(?:(?<!\boh )no|never|cannot|avoid|except|excluded?|excludes|unable|ineligible|non)\b(?![ -](?:reason|questions|later|more than|extra|cost|charge))'
# A negation reaches no further than one of these.
new_predicate: [' (?:so|because|but|and (?=can|will|may|is|are|do|must))\b']

# Thinking aloud, which some models put in their content.
reasoning:
  [
    "\\bthe (?:user|customer) (?:is ask|ask|want)|\\blet me (?:think|see|check|look)|\\bi (?:need to|should|must)\\b|^(?:okay|ok|hmm|wait),|\\breasoning\\b",
  ]
no_answer:
  [
    "^\\W*none\\W*$|\\b(?:docs?|documents?|information)(?: provided)? (?:do|does)(?: not|n't)\\b|\\bi (?:don't|do not) (?:know|have)|\\b(?:cannot|can't|couldn't) (?:answer|find)",
  ]
# A question that tells something of who asks it.
personal: ["\\bmy\\b|\\bi(?:'m| am| live| bought| ordered)\\b"]

# A clause of good manners. When the evidence does not support it, it is left out and the rest stands.
courtesy:
  - '\b(?:thank|sorry|apolog|afraid|inconvenien|patien|appreciat|understand|unfortunate|worr[yi]|rest assured)'
  - '\b(?:hope|wish\w*|enjoy|welcome|happy|glad|pleasure|(?:good|great) (?:question|news)|have an? \w+ day)\b'
  - '\b(?:reference|tip|reminder|as follows|according to|regarding|in short)\b'
  - '\b(?:(?:don.t|do not) hesitate|feel free|let (?:me|us) know|in touch|reach out|anything else|(?:more|other|further|any) (?:questions?|details|information|help))\b'
# Narrows what was said before it, so leaving the sentence out could mislead.
proviso: ['\b(?:but|however|although|though|otherwise|unless|provided|as long as|until|only|must|need|have to|require\w*|subject to|apart from)\b']

# Words that assert nothing by themselves.
filler:
  - "^(?:i|we|us|our|you|your|yours|it|its|they|them|their|he|she|this|that|these|those|there|here|a|an|the|s|t|ll|re|ve|d|m|which|who|what|how|where|any|all|each|every|some|other|such)$"
  - "^(?:is|are|was|were|be|been|being|am|do|does|did|don|doesn|isn|aren|won|have|has|had|can|cannot|could|may|might|will|would|shall|should|must|need|needs|get|gets|make|take|takes|able|not|no|yes)$"
  - "^(?:of|to|in|on|at|by|for|from|with|within|about|as|into|up|out|and|or|but|so|if|once|when|after|before|then|than|also|only|just|still|however|otherwise|long|per|via|through|because|while|provided|usually|normally|typically|generally|currently|simply|already|around|approximately|instead|avoid|over|under|least|most|either|whether|unless|until|even|well|use|using)$"
  - "^(?:hi|hello|oh|sure|certainly|course|thanks|thank|sorry|unfortunately|please|note|happy|glad|help|helps|hope|feel|let|know|questions?|anything|else|further|according|based|policy|shop|store|contact)$"
  - "^(?:customer|assistant|bot|staff|asked|asks|wants|wanted|said|says|told|informed|requested|replied|answered|regarding)$"
