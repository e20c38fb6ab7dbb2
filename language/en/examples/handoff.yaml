# Model-written.
person: |
  can one of your colleagues help me instead
  who is in charge here i want a word with them
  fetch somebody who works there
  this bot is no help find me a person
  i would rather deal with a staff member
  please loop in your support team
  raise this with your boss
  i need to discuss this with the seller directly
  is there a way to reach an actual worker
  stop the auto replies and get someone
  have a team member message me
  bring in a specialist
  open a ticket for me so that someone looks at it
  let a real employee read this
  put a human on
  can i have a word with management
  i refuse to deal with an ai
  you are not understanding me get somebody else
  i need help from somebody who is not a robot
  any living soul there
  connect with shopkeeper
  send this chat to customer support
  get your supervisor
  someone needs to contact me about this today
  i want to be helped by a man or woman not software
  move me to the live chat queue
  could i speak with whoever runs the store
  go get a teammate
  i need a person to look into this
  pass me to the relevant department
