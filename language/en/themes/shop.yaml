# Model-written. Things that shoppers ask, each in several wordings.
# Themes with the same name before a slash are akin: one FAQ entry often answers them all.
register: |
  Do I need an account to order?
  how do i sign up
  can i check out as a guest
  create an account
  buy without registering
  how to join
  Creating an account
  sign up
  registration
  open an account
  must i make a login
  i only want one thing and really dont need yet another password can i skip signing up
  is an account compulsory
  can i register with google
  how to regster
  new user setup
  is it free to make a profile
  order as guest
  where do i enrol as a customer
  cant get the signup form to work
  do i have to set up a profile with you or can i just pay and go
  i am new here and want to open an account but cant find where to do it
password: |
  How do I reset my password?
  forgot my password
  cant log in
  locked out of my account
  reset email never came
  change my password
  sign in not working
  Password help
  Trouble signing in
  reset password
  login issue
  forgot pw
  cant sign in
  it keeps saying incorrect password
  i havent been on here in ages and cant remember any of my login details
  reset link expired
  pasword forgotten
  too many attempts account blocked
  says no account with that email but i have one
  cannot access my account
  whats my username
  keeps logging me out
  send me a new password
  invalid credentials
  i lost my key word for enter
  how do i recover my account
  help me get back in
  ive clicked forgot password three times and the email to reset it never turns up
  i changed my phone and now i am not able to log in to my account
  im sure im typing the right password but it just wont let me in
account_delete: |
  How do I delete my account?
  close my account
  erase my data
  remove my profile
  deactivate account
  i want my details wiped
  Closing your account
  Data deletion requests
  remove me from your system
  right to be forgotten
  i wont be shopping here again so please get rid of everything you hold on me
  permanently close profile
  delet my acc
  how to terminate my account
  i have two accounts remove one
  purge my records
  deregister me
  i made an account by mistake and would like it removed along with my details
privacy: |
  How do you use my personal data?
  do you sell my information
  is my data safe
  privacy policy
  who do you share my details with
  gdpr
  Your privacy
  How we handle your data
  data protection
  why do you need my date of birth
  do you pass my number to third parties
  id like a copy of all the personal information you have stored about me
  what cookies do you use
  is this chat recorded
  how long do you keep my details
  how did you get my email
  pdpa
  are my details confidential
  since ordering ive had calls from other companies so are you sharing my information around
unsubscribe: |
  How do I unsubscribe from emails?
  stop emailing me
  take me off the mailing list
  too many texts from you
  opt out of marketing
  no more newsletters
  Email preferences
  Stopping marketing messages
  unsubscribe
  stop spamming me
  no more sms
  i bought one thing and now get three emails a day please make it end
  unsub
  remove my number from your broadcast
  the unsubscribe link doesnt work
  turn off promo notifications
  quit sending offers
  stop the sales calls
  can i get fewer emails
  dnd me
  i never agreed to these promotional texts and i want to be taken off them
reaching/contact: |
  How do I contact customer service?
  whats your phone number
  email address for support
  is there live chat
  how can i reach someone
  how do i get hold of you
  customer care number
  do you have whatsapp
  contact details
  Contact us
  Getting in touch
  helpline
  toll free
  email id
  contact
  hotline pls
  whatsapp number
  is there a number i can ring
  drop your digits
  ive been all over your website and cant find a phone or email anywhere
  how to contact u
  support email
  whats the best way to reach you
  custmer care no
  i want to call you
  where can i write to you
  can i text you
  do you have a landline
  how i can communicate with your office
  contact form link
  id rather explain by email what address should i use
  give me a line to call
  1800 number
  whats your insta handle
  who do i contact about a problem
  head office telephone
  the number on your site doesnt connect is there another
  can i message you on facebook
  share your contact
  mailing address for letters
  call centre number
  i would much rather speak on the phone so what number do i dial for you
  please provide the customer care mail id so that i can send my issue in writing
  is there a line i can call or chat you up on whatsapp about this
  in case something goes wrong later how do i get in touch with your team
  the email i sent you bounced back so whats the correct address to use
  i search a telephone or a mail for to contact your service of clients
  do you have a number that works from overseas as the freephone one wont connect
service_hours: |
  when is support available
  are you open on sunday
  what time do you close
  anyone there in the evening
  open on bank holidays?
  business hours
  Opening hours
  Customer service hours
  timings
  hours
  are you open today
  what time do you open
  open till what time
  24/7?
  i work shifts so what is the latest i can get hold of your team
  working days
  trading hours
  do you work on saturdays
  when are the phone lines on
  opning times
  r u open now
  when do you resume
  closed for lunch?
  what timezone are your hours in
  which day is your weekly off
  are you shut over christmas
  operating hours
  when is the team back in
  at what hour you are attending
  i tried ringing at half five and got the machine so what hours do you keep
  from what time to what time is your support team available on weekdays and weekends
  thinking of coming by after work so what time do you shut on a thursday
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
  Visit us
  Store locations
  showroom
  shop address
  store locator
  walk in store?
  any outlet in chennai
  do you have a shop in london
  where is your office in lagos
  i like to touch things before buying is there anywhere i can go and look
  brick and mortar?
  got retail shop?
  directions to your store
  are you on the high street
  which mall are you in
  experience centre nearby
  send your location
  closest branch to me
  can i pop in
  stroe location
  is there parking at the shop
  do any local retailers carry it
  im in town this weekend and would love to drop by where do i find you
  where is your place
  you have a boutique for visit?
  any dealer in my area
  is it on display anywhere
  how many branches do you have
  do i need an appointment to come in
  is it web only or is there a real shop
  any pop ups or markets coming
  can i come and see it physically
  i dont want to buy without seeing it first is there any showroom in or near noida
  please where exactly is your shop located i want to come there by myself tomorrow
  were driving through your area next week do you have premises that are open to the public
  you all got physical shop or not i want to go down and take a look
  is there anywhere in brisbane that has them on the floor so i can have a look
  i used to go to your shop in town has it moved somewhere else now
complaint: |
  How do I make a complaint?
  terrible service
  i want to speak to a manager
  very disappointed
  this is unacceptable
  raise an issue about your staff
  Complaints
  Our complaints procedure
  complaint
  i want to complain
  worst experience ever
  escalate this
  get me your supervisor
  ive been passed around for two weeks and each person tells me something different
  pathetic service
  lodge a grievance
  never shopping here again
  i will go to consumer court
  im reporting you to trading standards
  absolutely appalling
  your staff was rude to me
  not happy at all with how ive been treated
  compliant about your service
  this is not fair to customers
  who is in charge there
  i want this on record as a formal complaint
  you people are not serious
  shocking customer care
  im fuming
  i wish to make a reclamation
  very unprofessional company
  ill be leaving one star everywhere
  grievance officer
  in twenty years of shopping online i have never been treated as badly as this
  i want to take this higher because nobody in your team has taken it seriously
  very bad experience with your company and i want to register a complaint against it
  the way your agent spoke to me yesterday was disgraceful and i want it looked into
jobs: |
  Are you hiring?
  any job openings
  how do i apply to work for you
  careers page
  internships?
  Careers
  Working with us
  vacancy
  i need a job
  where do i send my cv
  i have three years in retail and would love to join your team
  any part time work
  are you recruiting drivers
  hr email for resume
  remote roles?
  any opening for freshers
  did you get my job application
  im a student looking for weekend work and wondered if youre taking anyone on
reaching/human: |
  Can I talk to a person?
  i need an agent
  connect me to a human
  real person please
  get me a representative
  i want to chat with someone
  transfer me to support staff
  live agent
  Speaking to our team
  Reaching a live agent
  human
  agent
  operator
  representative
  customer service
  talk to someone
  live person
  connect to executive
  i dont want a bot
  this is too complicated for a machine please put me through to an actual member of staff
  speak to advisor
  humen pls
  get me somebody real
  can a staff member take over
  chat with customer care
  enough automated answers
  is there a human available
  hand me over to your team
  let me talk to the seller
  i want talk with a person of truth
  need real ppl
  ive been through all your options and none fit so i need a proper person
  put me thru
  no more robot
  someone who can actually help please
  switch to live support
  i wanna speak to a rep
  can the owner reply me
  agnet
  associate please
  skip the bot
  assign an agent
  id prefer a human being
  no offence but id really like to explain this to a person and not a chatbot
  please connect me with your customer care executive as my issue is not getting solved here
  is there anybody from the actual shop who can join this chat and help me
  i have been typing to this thing for ten minutes just give me a human
  abeg i want to talk to a real human being not this automatic reply
  what do i have to type to get through to one of your staff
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
  Becoming a stockist
  Distributor and franchise enquiries
  reseller
  distributorship
  franchise cost
  i run a small boutique and think your range would sell well with my customers
  want to be your agent in my state
  super stockist enquiry
  can i resell on my page
  what investment is needed for a franchise
  dealer margin
  are you looking for retail partners
  white label opportunity
  dealrship
  we want to represent your brand in our country
  dropshipping programme
  tie up for business
  exclusive territory available?
  how do i open one of your outlets
  i am having a shop in a prime area and want to take your dealership please guide
  we supply about forty retailers in our region and would like to distribute your brand
account_details: |
  How do I update my account details?
  change my email address
  edit my profile
  new phone number on my account
  update my saved card
  Managing your account
  Updating your profile
  update email
  change my name on the account
  remove saved card
  i got a new sim and my profile still has the old mobile on it
  edit address book
  where are account settings
  my birthday is wrong in my profile
  set a new default address
  chnage registered number
  merge my two accounts
  i got married and need my surname updated
  my old work email is closing so i need to put a personal one on my account
about_us: |
  Who are you?
  tell me about your company
  how long have you been in business
  whats the story behind the brand
  who owns the shop
  About us
  Our story
  company info
  who founded it
  are you a family business
  id never heard of you until today so whats the background of the company
  when did you start
  what does your name mean
  whats your mission
  who is the parent company
  how big is your team
  are you an independent
  company profile pls
  i like to know who im buying from so who is behind this shop and how did it start
reaching/callback: |
  Can you call me back?
  Request a callback
  callback
  pls call
  give me a ring
  arrange a call
  typing is hard for me so could one of your team phone me this afternoon
  kindly call on my registered number
  i want a call from your side
  can someone buzz me tomorrow morning
  cal me back
  i missed your call try again
  have a sales person phone me
  schedule a call after 6
  was promised a call and never got one
  flash me or call me
  give us a bell when youre free
  im driving for the next hour but could somebody give me a call after that
  i have some doubts before buying so please ask your team to call me once
  call me back
  can someone ring me back
verification_code: |
  Why have I not received my verification code?
  Verification codes
  no login code
  resend otp
  the six digit code says expired
  ive asked for the sign in text four times and nothing reaches my phone
  verification email missing
  cant verify my number
  wrong otp error
  2fa not working
  activation link never arrived
  can you send the code by email instead of sms
  it says a code has been sent to my mobile but ive been waiting ten minutes
account_hacked: |
  What if someone else has used my account?
  Account security
  account hacked
  someone logged in as me
  my email was changed and it wasnt me
  i got an alert about a sign in from another country that i know nothing about
  freeze my account its compromised
  suspicious activity on my profile
  i think my login was stolen
  theres a strangers address saved in my account
  log me out of all devices
  somebody has got into my account and changed the details please lock it right away
  unauthorised login
app_trouble: |
  Why is the website or app not working?
  Technical problems with our site
  site down
  app keeps closing
  images arent loading
  404 error
  every page i tap just goes white ive tried two different browsers
  your website is so slow
  search bar is broken
  app not opening
  webiste not working
  a popup is covering everything and wont close
  server error message
  app hangs after the update
  is your website having problems today because nothing is loading properly on my end
mobile_app: |
  Do you have a mobile app?
  Our app
  app link
  are you on the play store
  is there an iphone app for shopping
  i mostly shop on my phone so is there something i can install
  whats your app called
  download your app
  do i need the app to order
  got app?
  where do i get the android app
  i searched the app store for your name and nothing came up do you have one
  is there an application for ordering
marketplaces: |
  Do you sell on Amazon or other marketplaces?
  Other places to buy online
  are you on amazon
  flipkart available?
  got shopee or lazada
  is the etsy shop yours
  i have prime so would rather get it there if you list it
  can i find you on jumia
  do you have an ebay store
  tiktok shop?
  is it sold on any other website
  i bought yours through a marketplace can you still help
  i saw the same thing under your name on amazon is that really you selling it
shop_trust: |
  Is this shop trustworthy?
  Why you can trust us
  are you legit
  is this a scam
  how do i know you wont run with my money
  hope this is not 419
  found you through a facebook ad and ive been conned that way before
  are you a registered business
  is this the official site
  genuine company or fraud
  will i actually receive anything
  prove youre a real shop
  seems too good to be true
  can trust or not
  so many online vendors collect money and block you how am i sure you are different
  is this site legit
scam_message: |
  Is this message really from you?
  Spotting scam messages
  phishing email
  did you send me this text
  got a call claiming to be you asking for my pin
  i had an sms saying i must pay a small fee to release my parcel is that you
  someone is impersonating your shop
  is this instagram account yours or fake
  message says i won a prize from you is it true
  suspicious link with your name
  i want to report a copycat website
  someone messaged me on whatsapp using your logo and asking for payment is that your staff
  is this email genuine
newsletter_join: |
  How do I join your mailing list?
  Our newsletter
  newsletter signup
  add me to your emails
  keep me posted on news
  i keep missing your announcements so how do i get on the list
  sign me up for text alerts
  join your whatsapp channel
  i stopped getting your newsletter
  resubscribe me to emails
  i want updates from you
  id like to hear about things first so can you put my email on your mailing list
  subscribe to newsletter
rental: |
  Can I rent instead of buying?
  Hire and rental
  rental
  do you hire them out
  rent per day
  i only need it for one weekend so buying seems a waste can i borrow one for a fee
  available on rent?
  monthly rental rate
  short term hire
  can i hire for an event
  do you loan equipment
  we are only in the city for three months so is renting one from you possible
  what does it cost to hire
book_demo: |
  Can I book a demo or consultation?
  Demonstrations and consultations
  book demo
  home demo available?
  video call to see it working
  id like a session with one of your experts before i make up my mind
  free consultation
  can someone come and measure up
  virtual appointment
  arrange a site visit
  i want a live demonstration
  book a styling session
  can you send somebody to my home to show how it works before we decide
donations: |
  Do you support charities or sponsor events?
  Donations and sponsorship
  sponsorship request
  raffle prize donation
  would you sponsor our team
  our school is holding a fundraiser and we wondered if you could give something
  do you donate to good causes
  ngo seeking support
  charity partnership
  can you contribute items for our auction
  does any of the profit go to charity
  we are a small animal rescue and hoped you might donate something for our open day
  will you back our charity run
