# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

greeting: |
  hello
  hi
  hi there
  anyone there

thanks: |
  thanks
  thank you

goodbye: |
  bye
  goodbye

acknowledge: |
  okay
  got it
  yes
  no

identity: |
  are you a bot
  who are you

grumble: |
  this is terrible
  i'm so disappointed

offtopic: |
  what's the weather like
  write me a poem
  tell me a joke
