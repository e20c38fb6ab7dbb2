# What the fact guard looks for in a model's sentence.

# The model can only read, so it never did, and never will do, anything for the customer.
deed:
  - "\\b(?:i|we)(?:'ve| have)(?: just| already| now| successfully| gone ahead and)* (?!found|checked|looked|listed|outlined|included|summari|mentioned|put together)(?:\\w+ed|sent|put|made|set|given)\\b"
  - "\\b(?:i|we) (?:just |already )*(?:refunded|cancell?ed|transferred|submitted|issued|changed|updated|approved|processed|credited|escalated|sent you)\\b"
  - "\\b(?:i'll|i will|i'm going to|let me|i am|i'm)(?: now| just| go ahead and)* (?:refund|cancel|transfer|connect|submit|issu|chang|updat|approv|process|credit|escalat|send|arrang|giv(?!e you an? (?:quick|brief|overview|summary|rundown))|pass|put)"
  - '\b(?:transferring|connecting) you\b'

# A state of affairs. It needs a record that says the same.
refunded:
  - '\b(?:been|was|were|is now|is already|already|status:?) (?:\w+ly )?(?:refunded|reimbursed|credited)\b|(?:\) is|\d:) refunded'
  - '\b(?:refund|money)\b[^,.]{0,30}\b(?:(?:been|was) (?:issued|sent|processed|completed|paid (?:back|out|to|into)|returned)|is (?:complete|done|on its way|being)|went through)'
  - '\b(?:order(?: \w+)?|it) is refunded\b|^refunded\b(?! [a-z]+s\b)|^refund (?:issued|complete|processed|sent)'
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
  - '\b(?:if|once(?! again| more)|when|unless|until|whether|provided|as (?:long|soon) as)\b(?: [\w''-]+){0,4} $'
  - "(?:\\bnot|n't|\\bnever)(?: yet)? $"
  - '\b(?:if|once|when|after|unless|until|before|whether|provided|as long as) (?:it|they|your|the|an?|you|this|orders?|items?)(?: [\w-]+)?(?: (?:order|has|have|is|not|already))* $'
  - '\b(?:orders?|items?|parcels?|goods) (?:that|which)(?: (?:has|have|is|not|already))* $'

# Something that costs the shop, or the customer. It needs evidence that offers the same.
refund: ['\brefund|\breimburs|\bmoney back\b']
return: ['\breturn']
full_refund: ['\bfull(?:y)? refund|\bin full\b|\bfull (?:amount|price)\b']
keep_goods: ['\bkeep the (?:item|product|goods)\b|\bwithout returning\b|\bno need to (?:return|send)']
compensation: ['\bcompensat|\bgoodwill\b|\bpay damages\b']
gift: ['\b(?:free|welcome|gets?|receives?|sends?|includes?|with)\b[^,.]{0,12}\bgifts?\b(?! (?:card|wrap))|\bbonus\b']
coupon: ['\bcoupon|\bvoucher|\bdiscount|\bstore credit\b|\bpromo code|[\d%] off\b']
free:
  - '(?<!feel |-|are |re )\bfree\b|\bare free\b(?! to)|\bno (?:extra |additional )?(?:cost|charge|fee)\b|\bwaive|\bprepaid\b|\bcomplimentary\b|\b(?:costs?|pay) nothing\b'
  - "\\bon us\\b|\\bwe(?:'ll| will)? (?:pay|cover)\\b|\\bat our (?:own )?(?:cost|expense)|(?:n't|not) (?:cost|pay|be charged)(?: you)? (?:any|a thing|extra)"
replacement: ['(?<!^\W*(?:\d\W+)?)\breplace|\breplacement|\breship|\bresend|\bnew one\b|\banother one\b']
stock: ['\bin[ -]stock\b']
guarantee: ['\bguarantee|\bpromise|\bdefinitely (?:arrive|be|get|receive|ship|reach)\b|\bfor sure\b|\balways free\b|\bunconditional|\bexpedit']
solicitation:
  ['\bwire\b|\bbank transfer\b|\bpassword\b|\bverification code\b|\bcard number\b|\bwhatsapp\b|\btelegram\b']

# A shop words its offers in many ways, so in the evidence these bear one out too.
refund_basis: ['\brepa(?:y|id)|\b(?:go|goes|paid|pay) back\b']
return_basis: ['\bback\b|\brefund']
gift_basis: ['\bgift']
coupon_basis: ['\b(?:off|credit\w*|deduct\w*|save|promotion\w*)\b']
free_basis: ['\b(?:nothing|included in|repay)\b']
replacement_basis: ['\b(?:replac\w+|a new|exchang\w+|remake|reprint\w*|swap\w*)\b']
stock_basis: ['\brestock|\bcomes? back\b|\bavailable\b']

# Makes an offer personal. Unless a condition comes with it, the evidence must be as personal.
pledge:
  - "\\b(?:we|i)(?:'ll| will| shall| can)(?: \\w+){1,2} your?\\b"
  - "\\byou(?:'ll| will)(?: \\w+)? (?:get|receive|be)\\b"
  - '\b(?:your|this) order(?: \w+)? (?:is eligible|qualifies|can be|will be)\b'
  - '\bagreed\b|\bas an exception\b'
condition:
  [
    '\b(?:if|once|when|after|unless|until|before|provided|whether|as (?:long|soon) as|in case)\b',
    '\b(?:orders?|items?|parcels?) (?:that|which)\b',
  ]
customer_pays:
  - "\\b(?:you|buyers?|customers?)(?:'ll|'d|'re| will| would| must| are)?(?: need to| have to)? (?:pays?|covers?|responsible)\\b"
  - '\bat your (?:own )?(?:cost|expense)|\b(?:paid|borne|covered) by (?:you|the (?:buyer|customer))|\byour responsibility'

# The 3 of "7 days, or 3 by air".
unitless:
  - '(?<=\d (?<unit>(?:business |working )?(?:minute|hour|day|week|month|year)s)\b[^.;\d]* (?:or|and)(?: about| up to)? )\d+(?= (?:if|for|with|by|when|in|on)\b)'
# "Per week" bears out "in a week".
rate: ['\b(?:per|each|every|a|next)\b(?= [a-z])']

# How a sentence is built.
# A clause that says when or of what the rest holds, restates the question or leads in.
premise:
  - '^\W*(?:(?:and|but|so|just|only|even) )?(?:if|once|when|whenever|after|unless|until|before|provided|whether|as long as|in case|since|because|although)\b[^.!]*(?:,|[^.!])$'
  - '^(?:if|once|when|unless|provided|as (?:long|soon) as)\b|^\W*(?:for|with|to|on|in|at|regarding|as for|about|during|within)\b.*,$|:$|\?$'
new_clause:
  - ' (?:so|because|but|while|whereas|(?<!even |only )(?:if|unless|when|once|as (?:long|soon) as|provided))\b'
  - '(?<=\d[^,.;]*)(?<!between \S+) and (?:\w+ ){0,3}\W?\d'
  - ' and (?:we|you|it|they|there|none|can|cannot|will|won|may|is|isn|are|aren|do|don|does|doesn|must|should)\b'
# After a comma, the rest of "cups, plates and bowls".
rest_of_list:
  - ' (?!(?:and|but|so|which|we|you|it|they|please|just|then)\b)[\w-]+(?: [\w-]+){0,2}(?:,| (?:and|or) [A-Za-z])'
  - '(?<=,(?: [\w-]+){1,3},) (?:and|or) (?!we|you|it\b|they|there)[A-Za-z]'
conjunction: ['^(?:but|so|and) ']
# It cannot stand without the clause before it.
dependent: ['^(?:because|while|whereas|which|as|since|if|unless|when|once|provided|over|in|on|at|by|for|from|with|within|to|or|then|\w+ing)\b']
# "That has not shipped" picks out an order; it denies nothing.
denial:
  - "(?<!\\b(?:that|which) \\w+ ?)(?:\\bnot|\\b\\w+n't)\\b(?! (?:yet |been )*(?:shipped|arrived|dispatched|delivered|received|opened|worn)\\b(?! to)| (?:only|worry|hesitate|forget|more than|later))"
  - '\b(?:(?<!\boh )no|none|never|cannot|avoid|except|excluded?|excludes|unable|ineligible|unavailable|non|neither|outside (?:of )?(?:our|the) (?:\w+ )?(?:warranty|guarantee|policy))\b(?![ -](?:reason|questions|later|more than|extra|additional|cost|charge|fee|stick|problem|worr))'
# Any word that may turn a claim round.
negative: ["n't\\b|\\b(?:not?|never|cannot|none|nor|neither|non|without|only|except|exclu\\w+|avoid\\w*|unless|un(?!der|til|it|i)\\w+|ineligible|outside|out of|away from|void\\w*|instead of|rather than|separately|final|(?:as|so) (?:is|are)|likewise|same|whether|ask\\w* if)\\b"]
permission: ["\\b(?:can|may)\\b(?!'t| not)|(?<!not |n't )\\b(?:eligible|allowed|accepted|covered|accept|able to|welcome to)\\b"]
verb: ['(?<!\b(?:that|which) )\b(?:is|are|was|were|will|do|does|has|have|must|should|get|gets|costs?|takes?)\b']
# What follows it is something that the shop provides.
provision: ["\\b(?:we(?: also| do| can)* (?:offer|provide|support|accept|sell|have|do(?= ))|(?:comes?|ships?) with|includes|features|supports|made (?:of|from))\\b"]
# Puts the customer's case under a rule.
instance: ['\b(?:which includes|including|such as|counts? as|falls? under)\b']
# It does not keep the subject of the clause before.
other_case: ['\b(?:otherwise|else|after that)\b']
exception: ['\b(?:unless|except)\b']
# The case on the other side of a rule's limit.
converse: ['\b(?:after|afterwards|beyond|past|before|otherwise|once|later|over|under|below|above|other)\b']
# The state that a rule holds only before, and the words that say "before".
not_yet: ["(?<=(?:not|n't) (?:yet |been )*|\\bun)\\w+(?:ed|orn)\\b"]
earlier: ['\b(?:before|until|yet)\b']
# Too common in a shop to tell one rule from another. These are stems.
generic: ['^(?:order|item|produc|good|time|servic|purcha|pay|fre|free|cost)$']

# Thinking aloud, which some models put in their content.
reasoning:
  [
    "\\bthe (?:user|customer) (?:is ask|ask|want)|\\blet me (?:think|see|check|look)|\\bi (?:need to|should|must)\\b(?! (?:mention|note|point|add|say))|^(?:okay|ok|hmm|wait),|\\breasoning\\b",
  ]
no_answer:
  [
    "^\\W*none\\W*$|\\b(?:docs?|documents?|information)(?: provided)? (?:do|does)(?: not|n't)\\b|\\bi (?:don't|do not) (?:know|have)|\\b(?:cannot|can't|couldn't) (?:answer|find)",
  ]
# Brackets that hold one of these name a source.
source_name: ['\b(?:act|law|policy|terms|source|doc\w*|section|faq)\b']
# A question that tells something of who asks it.
personal: ["\\bmy\\b|\\bi(?:'m| am| live| bought| ordered)\\b"]

# Good manners or advice, which may speak of the question without answering it.
talk:
  - '\b(?:thank|sorry|apolog|afraid|inconvenien|patien|appreciat|understand|worr[yi]|rest assured|congrat|shame|frustrat)'
  - '\b(?:hope|wish\w*|enjoy|welcome|happy|glad|pleasure|(?:good|great) (?:question|news|choice|idea)|have an? \w+ day)\b'
  - '\b(?:suggest|recommend|advis|tip\b|remember|worth\b|hesitate|feel free|let (?:me|us) know|in touch|reach out|may want|might want|be sure|make sure)'
# Narrows what was said before it, so leaving it out could mislead.
proviso: ["^\\W*(?:unless|provided|as long as|only|except)\\b|^\\W*(?:but|however|although|though)\\b.*(?:n't|\\b(?:not?|only|must|need|have to|require\\w*)\\b)"]

# Words that assert nothing by themselves.
filler:
  - "^(?:i|we|us|our|you|your|yours|it|its|they|them|their|he|she|this|that|these|those|there|here|a|an|the|s|t|ll|re|ve|d|m|which|who|what|how|where|any|all|each|every|some|such|both|one|yourself|itself|something|whatever|whenever|why|own|more|much|many|very|quite|bit|too|now|off|back|again|away|right|like|keep|mind|go|goes|come|comes|put|way|thing|things|though|since|during|between|outside|without|down|against|along)$"
  - "^(?:is|are|was|were|be|been|being|am|do|does|did|don|doesn|isn|aren|won|have|has|had|can|cannot|could|may|might|will|would|shall|should|must|need|needs|get|gets|make|take|takes|able|not|never|no|yes)$"
  - "^(?:of|to|in|on|at|by|for|from|with|within|about|as|into|up|out|and|or|but|so|if|once|when|after|before|then|than|also|only|just|still|however|otherwise|long|per|via|through|because|while|provided|usually|normally|typically|generally|currently|simply|already|around|approximately|instead|avoid|over|under|least|most|either|whether|unless|until|even|well|use|using)$"
  - "^(?:hi|hello|oh|nope|yep|sure|certainly|absolutely|course|thanks|thank|sorry|unfortunately|please|note|happy|glad|help|helps|hope|feel|let|know|questions?|anything|else|further|according|based|policy|shop|store|contact)$"
  - "^(?:customer|assistant|bot|staff|asked|asks|wants|wanted|said|says|told|informed|requested|replied|answered|regarding)$"
