# Matched on folded text. The first four are tested on the few characters before a long number.
card_label:
  - '\b(?:card|visa|mastercard|amex|bank account)(?: number| no\.?)?(?: is)?[:#,( ]*$'
card_nearby:
  - '\b(?:card|bank|visa|mastercard|amex|debit|credit)\b'
identity_label:
  - '\b(?:id card|identity(?: card)?|national id|my id)(?: number| no\.?)?(?: is)?[:#,( ]*$'
order_label:
  - '\b(?:order|tracking|parcel|waybill|reference|serial|barcode|tax)(?: number| no\.?| id)?(?: is)?[:#,( ]*$'
# Tested on what follows a long number.
order_follows:
  - "^ (?:is my order|ship|arrive|deliver)"
# A whole match is hidden.
secret:
  - '(?<=\b(?:password|passcode|passwd|pwd|token|secret|api[ _-]?key)(?: is)? ?[:=] ?)[!-+\--~]{4,}'
  - '(?<=\b(?:password|passcode|passwd|pwd|token|api[ _-]?key) (?:is |was |to )?)(?=[!-~]*[\d@#$%^&*_])[!-+\--~]{4,}'
  # A word that ends the sentence is the password, unless it describes one.
  - '(?<=\b(?:password|passcode) is )(?!(?:wrong|right|weak|lost|gone|fine|long|short|safe|secure|missing|broken|forgotten|(?:in)?correct|(?:in)?valid|\w+ed|\w+ing)\b)[a-z]{4,}(?=[.,!]|$| and\b)'
  - '(?<=\b(?:(?:verification|security|sms|one-time|login) code|otp|pin|cvv2?|cvc)(?: is)?[: ]{0,3})\d{3,8}(?![\da-z])'
  - '(?<=\b(?:ssn|social security(?: number)?)(?: is)?[: ]{1,3})\d{3}-?\d{2}-?\d{4}\b'
