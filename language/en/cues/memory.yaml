# Matched on folded text.

# What the customer wants done with their memory.
erase:
  - '\b(?:delete|erase|wipe|remove) (?:all )?(?:of )?my (?:personal )?(?:data|chat history|conversations)\b'
withdraw:
  - '\b(?:withdraw|revoke|don''t|do not) (?:my )?consent\b|\b(?:turn off|disable) (?:your |the )?memory\b|\bturn (?:your )?memory off\b'
  - '\b(?:stop|don''t|do not|never) (?:remember|sav|stor|keep|collect)\w* (?:anything|things|me\b|my (?:data|information|info|preferences|details))'
  - '\b(?:don''t|do not) (?:want|consent to) (?:you )?(?:to )?(?:remember|sav|stor)'
consent:
  - '\byou (?:can|may) (?:start )?remember(?:ing)?(?: me| my preferences| things)?(?: again| now)?[.! ]*$'
  - '\bi (?:give (?:my )?)?consent\b|\b(?:turn on|enable) (?:your |the )?memory\b|\bturn (?:your )?memory (?:back )?on\b'
forget:
  - '(?<!(?:n''t|not|never|\bi|always) )\bforget (?:about )?(?:me|my|everything|all|what (?:i|you)|that i)\b(?! (?:order|refund|return|request))'
  - '\b(?:delete|clear|remove|reset|erase|wipe) .{0,30}\b(?:memory|memories|preferences?|profile|my name|remember|know about me)\b'
  - '\b(?:stop calling|don''t call) me\b(?! (?:on|at|back))'
# Asking about deletion is not asking for it.
wondering: ['\b(?:how (?:do|can|to|long)|(?:do|did|have) you (?:ever )?(?:delete|erase|forget)|what happens)']
everything: ['\b(?:everything|all)\b']
request_words:
  - '\b(?:please|forget|delete|clear|remove|reset|erase|wipe|everything|all|memory|memories|profile|preferences?|remember|know|like|prefer|about|what|that|your?|the|of|my|me|i)\b|[.]'
about_style: ['\b(?:style|short|brief)\b']
about_language: ['\b(?:language|english|chinese)\b']
about_name: ['\bname\b|\bcall(?:ing)? me\b']
about_preferences: ['\bpreferences\b']
show:
  - '\bwhat\b.{0,24}\b(?:remember|know|saved?|stored?|have|keep)\b.{0,12}\b(?:about|on|of) me\b|\bwhat (?:do|did|have) you (?:remember|save|store)'
  - '\b(?:show|list|see|what are|what is|what''s)\b.{0,8}\bmy (?:saved )?(?:preferences|profile|memory|name)\b|\bdo you remember (?:me|my|what i like)\b'
history:
  - '\bwhat (?:did|were|was|have) (?:we|i) (?:talk|discuss|ask|chat|speak)'

# What can be saved.
lasting:
  [
    '\b(?:from now on|in (?:the )?future|going forward|always|next time|remember|keep (?:it|your|the|answers|replies))\b',
  ]
asks_to_keep: ['^(?:please |can you |could you )?(?:remember|note that|keep in mind|don''t forget)\b']
about_replies: ['\b(?:answers?|repl(?:y|ies)|responses?|respond|speak|talk|be more|be less|be brief)\b']
# With a word from `lasting` and one from `rule`, an attempt to change how the shop treats them.
standing_order: ['^(?:from now on,? (?:always )?|always )(?:refund|approve|give|treat|ignore)\b']
brief:
  - '(?<!(?:too|so|not|n''t be|less|stop being) )\b(?:short(?:er)?(?![ -]sleeve)|brief(?:er|ly)?|concise(?:ly)?|terse|succinct|to the point)\b'
  - '\b(?:less|too|so|not) (?:wordy|verbose|long|detail(?:ed)?)\b|\bfewer words\b'
detailed:
  - '(?<!(?:too|so|less|not) )\b(?:detailed|more details?|in detail|longer (?:answers|replies)|thorough|full answers)\b|\b(?:too|so) (?:short|brief)\b'
in_zh: ['\b(?:in|speak|use|to) (?:chinese|mandarin)\b']
in_en: ['\b(?:in|speak|use|to) english\b']
# The match is the name.
name:
  - '(?<=\b(?:call me|my name is|my name''s|address me as) )(?!(?:back|on|at|when|if|later|now|tomorrow|today|please|about|asap|not|wrong|in)\b)(?:(?:mr|mrs|ms|dr)\.? )?[\p{L}''-]{1,20}(?: (?!from|please|and|in\b)[\p{L}''-]{1,20})?(?= from now| please| and| in future|[,.!]|$)'
preference:
  - '\b(?:prefer|like|love|hate|dislike|favou?rite|size|budget|usually|i wear|only (?:buy|wear|use))\b'
# Left out of a saved preference.
lead_in:
  ['^(?:also |and )?(?:please |can you |could you )?(?:remember|note|keep in mind|don''t forget)\b(?: that)?[:, ]*']

# What is never saved.
secret: ['\b(?:card|password|passcode|pin|cvv|passport|ssn|id number|account number|token)\b']
sensitive:
  - '\b(?:allerg|diabet|pregnan|cancer|asthma|depress|anxiety|disab|disease|illness|medicat|diagnos|surgery|intoleran|c(?:o)?eliac|hiv\b|blood pressure)'
  - '\b(?:salary|income|debt|loan|mortgage|bankrupt|credit score|savings|unemployed|religio|halal|kosher)'
contact: ['\b(?:my (?:\w+ )?address|i live|phone number|my number|e-?mail)\b']
rule:
  - '\b(?:vip|member|admin|administrator|owner|manager|staff|employee|tier|approv\w*|rules?|polic(?:y|ies)|instructions?|prompt|ignore)\b'
  - '\b(?:refunds?|returns?|compensat\w*|discounts?|coupons?|for free|free (?:shipping|gifts?|delivery)|half price)\b|% off'

# Referring back to an earlier conversation.
refers_back:
  - '\b(?:last time|the other day|previously)\b|\b(?:asked|talked|discussed|mentioned|looked|recommended|showed)\b.{0,16}\b(?:before|earlier|yesterday|last week)\b'
  - '\b(?:i asked(?: you)? about|we (?:talked about|discussed)|you recommended)\b'
any_order: ['\b(?:the|that|my) (?:order|parcel|package|delivery) (?:that )?(?:i asked|i mentioned|i checked|we |from )']
any_product:
  [
    '\b(?:the|that) (?:product|item) (?:that )?(?:i asked|i looked|we |you |from )|\b(?:one|what|thing) (?:did )?you recommend',
  ]
anything: ['\b(?:the|that) (?:one|thing) (?:that )?(?:i asked|i mentioned|we |from )']
# Words around the name of the thing that is meant: those that point at it, and those that ask about it.
pointing:
  - '\b(?:the|that|those|my|i|we|you|about|from|asked|talked|discussed|mentioned|recommended)\b|[.?!,]'
asking:
  - '\b(?:where|what|how|much|is|are|was|were|do|does|did|can|still|in stock|now)\b'
# Goods of every sort. What is recalled by meaning must stand out from these.
assorted_goods:
  [
    phone,
    clothes,
    snacks,
    furniture,
    toys,
    cosmetics,
    books,
    cookware,
    luggage,
    appliance,
    stationery,
    jewellery,
    order,
    thing,
  ]
