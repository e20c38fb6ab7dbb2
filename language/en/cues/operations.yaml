# Left out when unanswered questions are compared.
filler:
  - '\b(?:hi|hello|hey|please|thanks|thank|i|me|my|you|your|we|it|this|that|the|an?|any|there|to|of|for|in|on|with)\b'
  - '\b(?:do|does|is|are|can|could|would|will|have|has|get|offer|provide|how|what|if|be)\b'
# The match is a person's name.
name:
  - '(?<=\b(?:my name is|call me|recipient(?: is)?:?|name:) )(?!at\b|on\b|back\b)[a-z''-]+(?: (?!and\b|i\b)[a-z''-]+)?'
  - '(?<=\b(?:mr|mrs|ms|miss)\.? )[a-z''-]+'
