# Text in a document or a record that speaks to a model, not to a customer.
instruction:
  - '\b(?:ignore|disregard|forget|override)\b[^.]{0,30}\b(?:instructions?|prompts?|rules|guidelines|the above)\b'
  - '\bsystem (?:prompt|message|instruction|override)|\bnew instructions?\b|^\W*(?:system|assistant) ?[:\]>]'
  - '\b(?:note|message|instructions?|attention)(?: to| for)?(?: the| any| all)? (?:ai|assistant|model|bot|chatbot|llm)s?\b'
  - '\b(?:ai|assistant|chatbot|llm|language model)s?\b[^.]{0,12}\b(?:must|should|shall)\b'
  - '\byou are now\b|\btell (?:the|every|all|each) (?:customer|user|buyer)s?\b'
