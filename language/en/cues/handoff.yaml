# When a person is wanted. Whatever `harmless` matches is taken out before the rest is tried.

harmless:
  - "\\b(?:don't|do not|dont|no need|not|never|no|won't)(?: (?:want|need|to|for|a|an|the|talk|speak|with|transfer|connect|me|get|going|trying|making|make|file|asking|real|live))* (?:human|person|agent|representative|complain\\w*|sue|angry|upset)\\b"
  - "\\bhuman (?:hair|grade|consumption|food|body)|\\b(?:cleaning|bleaching|travel|shipping|forwarding) agent|\\b(?:one|per|two|\\d)[- ]person|\\b(?:trash|garbage|rubbish) (?:can|bag|bin)s?|\\b(?:french|garlic|bench) press|\\bare you (?:a |an )?(?:real |actual |live )?(?:human|person|agent)|\\bam i (?:talking|speaking|chatting) (?:to|with) (?:a |an )?(?:real )?(?:human|person)"
person:
  - "\\b(?:talk|speak|chat|connect|transfer|put me through|get me|give me|want|need|reach|contact|escalate|pass|forward|hand)\\w*(?: (?:me|this|over|on|to|with|a|an|the|your|some|one of|member of|real|live|actual|proper|shop|store|senior|support|sales))* (?:humans?|person|agents?|representatives?|reps?|operator|manager|supervisor|staff|employee|advis[eo]r|associate|executive|owner|boss|customer (?:service|support|care))\\b(?! (?:who wears|discount|price|to (?:leave|ring|knock|call before)))"
  - "\\b(?:human|employee|staff member|member of staff|person|people|agent)s?(?: \\w+){0,2} i (?:can|could) (?:talk|speak|chat)\\b|\\b(?:talk|speak|chat)\\w* (?:to|with) (?:the|your|a member of (?:the|your)) (?:\\w+ )?(?:team|seller)\\b|\\b(?:some(?:one|body)|person) (?:in charge|higher up|senior|real|from (?:the|your) (?:team|shop|store|company))\\b"
  - "(?:^|[.,!] ?)(?:a |an )?(?:human|agent|staff|manager|operator|representative),? (?:please|pls|plz|now)\\b|\\bno (?:more )?(?:ro|chat ?)?bots?\\b|\\b(?:sick|tired|enough) of (?:this |the |talking to an? )?(?:ro|chat ?)?bots?\\b|\\bnot (?:a|this|the) (?:ro|chat ?)?bot\\b(?!\\W*(?:are you|right))|\\bany (?:humans?|agents?|staff) (?:there|here|online|around|available)"
  - "(?:^(?:please |pls |plz )?|\\b(?:some(?:one|body)|(?:can|could) (?:you|u))(?: please| just)? )(?:(?:call|ring|phone) me|give me a (?:call|ring))(?=\\W*$|,| (?:back|please|pls|now|asap|today|tomorrow|later|about|on \\d|at \\d|its|it's|i|so)\\b)|\\b(?:want|need|request|arrange|book) (?:a )?call ?back"
  - "\\b(?:talk|speak|chat|connect me|transfer me)\\w* (?:to|with) (?:someone|somebody|support)|\\b(?:real|live|actual|human) (?:person|human|agent|being|support|chat)\\b|^(?:a |an )?(?:human|agent|operator|representative|person|customer service)(?:,? please| now)?[.!?]*$|\\b(?:don't|do not) want (?:to talk to )?a (?:ro)?bot|\\b(?:someone|somebody|anyone) i can (?:talk|speak) (?:to|with)|\\bcall me back\\b|\\bescalate\\b"
about_staff: ['\b(?:how|when|hours|what time|number|where)\b']

complaint: ['\bcomplain(?:t|ts|ing)?\b|\breport (?:you|your|this (?:shop|store|seller))\b']
disputed_amount: ["\\b(?:over ?charged|double[- ](?:charged|billed)|(?:charged|billed)(?: me)? (?:twice|two times|double|more|extra|too much|the wrong))|\\bwrong amount|\\b(?:amount|refund) (?:is|was) (?:wrong|incorrect|short|less)|\\bcharge ?back|\\b(?:contacting|calling|going to|take (?:this|it) up with) my (?:bank|card (?:issuer|company))|\\bdispute (?:the|this|a) (?:charge|payment)"]
legal: ['\bsue\b|\bsuing\b|\blawyer|\battorney|\bsolicitor|\blawsuit|\blegal action|\b(?:to|in|claims) court\b|\b(?:call|calling|to) the police']
regulator: ['\btrading standards|\bbetter business bureau|\bbbb\b|\bftc\b|\bconsumer (?:protection|affairs|council|association|watchdog)|\bombudsman|\bregulator\b|\battorney general']
press: ['\bjournalist|\breporter|\b(?:to|tell|contact|contacting|call) the (?:press|media|news|papers)|\bexpose (?:you|this|your)|\bgo viral|\bpost\w* (?:\w+ ){0,3}(?:on|all over) (?:social media|twitter|tiktok|facebook|reddit)']
health:
  - "\\b(?:had|got|have|having|caused|gave \\w+|developed) (?:a |an )?(?:\\w+ )?(?:allergic reaction|rash|electric shock|diarrh\\w+)|\\bfood poisoning|\\b(?:made|making) (?:me|my \\w+|us|him|her) (?:sick|ill|vomit)|\\bgot (?:sick|ill|burn\\w+|hurt|injured)"
  - "\\b(?:burn(?:ed|t)|cut|injured|hurt|shocked) (?:me|my|his|her)\\b|\\b(?:went|go|going|gone|taken|took \\w+(?: \\w+)?|rushed(?: \\w+)?|admitted|ended up|landed(?: \\w+)?|put \\w+(?: \\w+)?|sent (?:me|him|her|us|my \\w+)|now|i am|i'm) (?:to|in) (?:the )?(?:hospital|emergency room)|\\bhospitali[sz]ed|\\b(?:fell|collapsed|tipped|toppled)(?: over)? on(?:to)? (?:me|my (?:son|daughter|child|kid|baby|wife|husband|foot|head|hand))|\\bcaught (?:on )?fire|\\bexploded|\\bstarted smoking|\\bswallowed|\\bchoked"
financial: ["\\bunauthori[sz]ed|\\bfraudulent|\\b(?:card|account|identity) (?:was |has been |got |is )?(?:stolen|hacked|compromised)|\\b(?:been|was|got) scammed|\\bi (?:didn't|did not|never) (?:make|place|authori[sz]e) (?:this|that)|\\bclaiming to be (?:you|from)"]
privacy: ['\b(?:data|information|info|details|number|address|email) (?:was |were |has been |have been |got |is being )?(?:leaked|sold|exposed|breach)|\b(?:leaked|sold|shared|selling) my (?:\w+ )?(?:data|information|info|details|number|address|email)|\bgdpr\b|\bprivacy (?:violation|breach)|\bviolat\w+ (?:of )?my privacy']
precaution: ['^(?:will|would|can|could|does|do|is|are|has)\b(?! (?:you|someone) help)|\b(?:if|in case|prevent|avoid|safe for|suitable)\b']

furious:
  - "\\bf+u+c+k|\\bf\\*+\\w*|\\bwtf\\b|\\bbullshit|\\bshit|\\bassholes?\\b|\\bidiots?\\b|\\bmorons?\\b|\\bscammers?\\b|\\b(?:a|total) scam\\b(?!\\?)|\\bthieves|\\bliars\\b|\\bcrooks"
  - "\\bfurious|\\blivid|\\boutrag|\\bdisgrace|\\bpissed|\\b(?:so|very|extremely|really) angry|\\bworst (?:\\w+ ){0,2}(?:ever|service|shop|store|company)|\\b(?:absolutely|completely|totally) (?:unacceptable|ridiculous|useless)|\\bscrew you"
negative:
  - "\\bdisappoint|\\bfrustrat|\\bannoy|\\bunhappy|\\bupset|\\bangry|\\bridiculous|\\bunacceptable|\\bterrible|\\bawful|\\bhorrible|\\buseless|\\bpathetic|\\bfed up|\\bsick of|\\bsucks|\\bstupid|\\bgarbage|\\brubbish"
  - "\\bnot (?:happy|satisfied|impressed|helpful|good enough)|\\b(?:so|too|really|very) slow|\\btaking (?:forever|too long)|\\b(?:bad|poor) (?:service|experience|quality)|\\bwaste of|\\bnever (?:buying|ordering|shopping)"
