# A lone number, which picks a suggestion or gives a rating.
number: ["^[1-9] ?(?:分|星)?[。.!]?$"]
# Asks for what is still waiting to be sent.
more: ["^继续[。.!]?$"]
