knowledge.not_covered:
  text: Sorry, I have no information on that from {shop}, so I can't confirm it. Would you like to talk to a person?
  short: I have no information on that. Talk to a person?
knowledge.ask_person: Talk to a person
knowledge.did_you_mean: "Did you mean:\n{choices}"
knowledge.choice_detail: "{title} ({detail})"
knowledge.quote:
  text: "From “{title}”:\n{quote}"
  short: "{quote}"
