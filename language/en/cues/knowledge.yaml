continuation:
  - ^(but|however|except|unless|otherwise|provided|note|please note|exceptions?|the above)\b
exception:
  - \b(exceptions?|exclusions?|exclude[sd]?|non-?(returnable|refundable)|final sale)\b
  - \b(do(es)?(n't| not)|not|cannot|can't) (be )?(apply|cover(ed)?|eligible|included?|returned|refunded|exchanged|combined)\b
proviso:
  - "[,;] (?:but|except)\\b"
conjunction:
  - " (and|&) "
duration:
  - (\d|\b(one|two|three|four|five|six|seven|ten|an?|every))[ -](working |business )?(minute|hour|day|week|month|year)
money:
  - "[$£€] ?\\d|\\bfree\\b"
padding:
  - ^(hi|hello|hey|good (morning|afternoon|evening))( there| team)?\b[,.! ]*
  - \b(excuse me|(just a |a )?quick question|sorry to bother you|(can|could) you (please )?tell me|i('d| would) like to know|i was wondering( if)?|please|pls|kindly)\b[,:]?
  - "[,.!? ]*\\b(many thanks|thanks|thank you|cheers)( a lot| so much| in advance)?[.! ]*$"
chapter:
  - ^(chapter|part) [\divx]+\b
section:
  - ^section \d+
article:
  - ^Article \d+\.?(?=\s)
question:
  - ^question\s*\d*\s*[:.]
list_item:
  - ^([-*•·●▪]\s*|\(?\d{1,2}[.)、](?!\d)|\(?[a-z]\) )
policy_returns:
  - \b(return|refund|exchange)
policy_warranty:
  - \b(warrant|guarantee|repair)
policy_shipping:
  - \b(ship|deliver|postage)
policy_invoice:
  - \b(invoice|receipt)
policy_payment:
  - \bpay
policy_promotion:
  - \b(promotion|discount|coupon|member)
policy_privacy:
  - \b(privacy|personal data)
# In an FAQ sheet's status column.
switched_off:
  - ^(disabled|inactive|draft|archived|expired|off|no|false)$
# The group is the thing that a question is about.
thing_asked:
  - \bthe ([a-z]{3,})
