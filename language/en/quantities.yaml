# How amounts, periods and dates are written. The fact guard reads them from normalised text.
digits:
  {
    zero: 0,
    one: 1,
    two: 2,
    three: 3,
    four: 4,
    five: 5,
    six: 6,
    seven: 7,
    eight: 8,
    nine: 9,
    ten: 10,
    eleven: 11,
    twelve: 12,
    thirteen: 13,
    fourteen: 14,
    fifteen: 15,
    sixteen: 16,
    seventeen: 17,
    eighteen: 18,
    nineteen: 19,
    twenty: 20,
    thirty: 30,
    forty: 40,
    fifty: 50,
    sixty: 60,
    seventy: 70,
    eighty: 80,
    ninety: 90,
  }
multipliers: { hundred: 100, thousand: 1000, million: 1000000 }
# Applied before numerals are read: idioms that hold no number, and numbers that hold no numeral.
rewrites:
  - ['\bhalf an hour\b', "30 minutes"]
  - ['\bhalf a year\b', "6 months"]
  - ['\bhalf[ -]price\b', "50%"]
  - ['\bbetween (\S+) and\b', "$1 to"]
  - ['\b(?:step|option) \d\b', " "]
  - ['\b(under|over|age|size|top)-(\d+)s?\b', "$1 $2"]
  - ['\ba fortnight\b', "14 days"]
  - ['\ba couple of\b', "2"]
  - ['\b(?:double|twice)\b(?![ -](?:check|wall))', "2 times"]
  - [
      '\b(within|in|for|after|to|about|roughly|around|approximately|nearly|almost|under|over|least|than|just|only|lasts?|takes?|has|have|get) an? (?=(?:full )?(?:day|week|month|year|hour|minute|business|working))',
      "$1 1 ",
    ]
  - ['\b(hundred|thousand) and\b', "$1"]
  - ['\bone of\b|\b(?:this|that|new|which|the|no|another) one\b(?![ -](?:day|week|month|year|hour))', " "]
  - ['(?:\busd ?|\$ ?)(\d[\d,.]*\d|\d)', "$1 dollars"]
  - ['£ ?(\d[\d,.]*\d|\d)', "$1 pounds"]
  - ['€ ?(\d[\d,.]*\d|\d)', "$1 euros"]
  - ['(?:\b(?:cny|rmb) ?|(?:\bcn)?¥ ?)(\d[\d,.]*\d|\d)', "$1 yuan"]
range: "to|or"
months: [jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec]
dates:
  - '\b(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.? (?<day>\d{1,2})(?:st|nd|rd|th)?\b(?:,? (?<year>\d{4}))?'
  - '\b(?<day>\d{1,2})(?:st|nd|rd|th)? (?:of )?(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b(?:,? (?<year>\d{4}))?'
times: ['\b(?<hour>\d{1,2})(?::(?<minute>\d\d))? ?(?:[ap]\.?m\b|o''clock)']
named_days:
  today: '(?<!(?:help|assist)(?: you)?(?: with)? )\b(?:today|tonight)\b'
  tomorrow: \btomorrow\b
  next_week: \bnext week\b
  monday: \bmondays?\b
  tuesday: \btuesdays?\b
  wednesday: \bwednesdays?\b
  thursday: \bthursdays?\b
  friday: \bfridays?\b
  saturday: \bsaturdays?\b
  sunday: \bsundays?\b
  forever: \b(?:lifetime|forever|for life)\b
units:
  working_days: (?:working|business)[ -]days?\b
  days: (?:calendar |full )?days?\b
  weeks: weeks?\b
  hours: (?:hours?|hrs?|h)\b
  minutes: (?:minutes?|mins?)\b
  months: months?\b
  years: years?\b
  dollars: (?:dollars?|usd|bucks)\b
  pounds: (?:pounds?|gbp|quid)\b
  euros: (?:euros?|eur)\b
  yuan: (?:yuan|cny|rmb)\b
  percent: '%|per ?cent\b'
  times: times\b
  points: points?\b
  measure: (?:k?g|m?l|[cm]?m|oz|lbs?|w|mah|inch(?:es)?|lit(?:re|er)s?|°[cf]|degrees)\b
