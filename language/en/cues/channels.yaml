# A lone number, which picks a suggestion or gives a rating.
number: ["^[1-9](?: stars?|/5)?[.!]?$"]
# Asks for what is still waiting to be sent.
more: ["^(?:more|continue)[.!]?$"]
