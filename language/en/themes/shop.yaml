# Model-written. Things that shoppers ask, each in several wordings.
# Themes with the same name before a slash are akin: one FAQ entry often answers them all.
register: |
  Do I need an account to order?
  how do i sign up
  can i check out as a guest
  create an account
  buy without registering
  how to join
password: |
  How do I reset my password?
  forgot my password
  cant log in
  locked out of my account
  reset email never came
  change my password
  sign in not working
account_delete: |
  How do I delete my account?
  close my account
  erase my data
  remove my profile
  deactivate account
  i want my details wiped
privacy: |
  How do you use my personal data?
  do you sell my information
  is my data safe
  privacy policy
  who do you share my details with
  gdpr
unsubscribe: |
  How do I unsubscribe from emails?
  stop emailing me
  take me off the mailing list
  too many texts from you
  opt out of marketing
  no more newsletters
reaching/contact: |
  How do I contact customer service?
  whats your phone number
  email address for support
  call me back
  is there live chat
  how can i reach someone
  how do i get hold of you
  customer care number
  do you have whatsapp
  can someone ring me back
  contact details
service_hours: |
  when is support available
  are you open on sunday
  what time do you close
  anyone there in the evening
  open on bank holidays?
  business hours
physical_store: |
  Do you have a physical store?
  where is your shop
  can i see it in person
  nearest showroom
  any stockists near me
  can i visit you
  are you online only
  offline store
  where are you located
  is there a store in my city
  where can i try it out in person
  do you have any outlets
  address of your shop
  can i buy it in a shop
  any branch nearby
complaint: |
  How do I make a complaint?
  terrible service
  i want to speak to a manager
  very disappointed
  this is unacceptable
  raise an issue about your staff
jobs: |
  Are you hiring?
  any job openings
  how do i apply to work for you
  careers page
  internships?
reaching/human: |
  Can I talk to a person?
  i need an agent
  connect me to a human
  are you a bot
  real person please
  get me a representative
  i want to chat with someone
  transfer me to support staff
  live agent
franchise: |
  Can I become a reseller?
  become a distributor
  dealership enquiry
  can i stock your products in my shop
  franchise opportunities
  do you dropship
  business partnership
  i want to sell your products
  how to get a dealership
  interested in distribution
account_details: |
  How do I update my account details?
  change my email address
  edit my profile
  new phone number on my account
  update my saved card
about_us: |
  Who are you?
  tell me about your company
  how long have you been in business
  whats the story behind the brand
  who owns the shop
