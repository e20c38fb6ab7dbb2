# Matched on folded text. A whole match is hidden.
phone:
  - '(?<![\da-z])\+\d(?:[ ()-]{0,2}\d){7,14}(?!\d)'
  - '(?<![\da-z-])(?<!(?:order|tracking)(?: number| no\.?| id)?(?: is)?[:# ]{0,3})(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4}(?![\da-z]|-\d)'
  - '(?<![\da-z-])(?<!\d )(?=\(?\d{2,5}\)? )\(?0(?:\)? ?\d){9,10}(?![\da-z]| \d{3})'
  - '(?<=\b(?:phone|mobile|cell|tel|call me|reach me|text me)(?: number)?(?: is| at| on)?[: ]{1,2})\d(?:[ -]?\d){6,13}(?!\d)'
  - '(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z]{2,12}){1,3}'
# A place down to a door. A state or a city alone is not an address.
address:
  - '\b\d{1,5}[a-z]? (?:(?!(?:days?|weeks?|hours?|the|on|in|to|for|of|and|gb|tb|usb) )[a-z\d''.]{1,20} ){1,3}(?:street|st|road|rd|avenue|ave|boulevard|blvd|lane|ln|drive|dr|court|terrace)\b\.?(?:,? (?:apt|apartment|suite|unit|flat|#)\.? ?[a-z\d-]{1,6})?(?:,[a-z ,]{1,40}\d{5}(?:-\d{4})?\b)?'
