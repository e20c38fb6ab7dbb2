# How amounts, periods and dates are written. The fact guard reads them from normalised text.
digits:
  {
    零: 0,
    〇: 0,
    一: 1,
    二: 2,
    两: 2,
    三: 3,
    四: 4,
    五: 5,
    六: 6,
    七: 7,
    八: 8,
    九: 9,
    壹: 1,
    贰: 2,
    叁: 3,
    肆: 4,
    伍: 5,
    陆: 6,
    柒: 7,
    捌: 8,
    玖: 9,
  }
multipliers: { 十: 10, 拾: 10, 百: 100, 佰: 100, 千: 1000, 仟: 1000, 万: 10000, 亿: 100000000 }
# Applied before numerals are read: idioms that hold no number, and numbers that hold no numeral.
rewrites:
  - [
      '十分(?!钟)|千万(?=[不别要记])|万一|一块儿|一分钱|大陆|登陆|陆续|陆运|第一时间|(?<![上下中]午|凌晨|[十\d])一点|[同哪某]一天',
      " ",
    ]
  - ["(?:周|星期|礼拜)([一二三四五六日天])", " 周$1 "]
  - ["百分之百", "100%"]
  - ['百分之([\d.零一二三四五六七八九十百点]+)', "$1%"]
  - ["一个半月", "45天"]
  - ["半个?月", "15天"]
  - ["半年", "6个月"]
  - ["半天", "12小时"]
  - ["半个?(?:小时|钟头)", "30分钟"]
  - ["半价", "5折"]
  - ["双倍|加倍|翻倍", "2倍"]
  - ["点半", "点30分"]
  - ["(?<=[零一二两三四五六七八九十])点(?=[零一二三四五六七八九]+(?:[元块折天倍万%]|小时))", "."]
  - ['(?<![\d零一二两三四五六七八九十])([一二两三四五六七])([二两三四五六七八])(?=个|天|周|小时|百|十)', "$1-$2"]
  - ['(?<![\d零一二两三四五六七八九十] ?)([百千万])(?=[元块])', "1$1"]
range: "到|至"
dates: ['(?:(?<year>\d{4}) ?年 ?)?(?<month>\d{1,2}) ?月 ?(?<day>\d{1,2}) ?[日号]?']
times: ['(?<hour>\d{1,2}) ?(?:点|时(?![间效]))(?: ?(?<minute>\d{1,2}) ?分?)?']
named_days:
  today: 今天|今日|今晚
  tomorrow: 明天|明日|明早|明晚
  day_after_tomorrow: 后天
  next_week: 下周|下个?星期
  monday: 周一
  tuesday: 周二
  wednesday: 周三
  thursday: 周四
  friday: 周五
  saturday: 周六
  sunday: 周日|周天
  forever: 终身|永久|无限期
units:
  working_days: 个?工作[日天]
  days: 个?自然日|天|日
  weeks: 个?(?:周|星期|礼拜)
  hours: 个?(?:小时|钟头)
  minutes: 分钟
  months: 个?月
  years: 年
  dollars: 美元|美金
  yuan: 元|块|圆|人民币
  tenths: 折
  times: 倍
  points: 个?积分
