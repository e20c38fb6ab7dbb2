# A sentence that limits the one before it.
continuation:
  - ^(但|不过|然而|除非|除此|其中|否则|前提|前款|上述|以上|注意|注[:：]|温馨提示|特别说明|例外)
# A sentence or heading that limits a rule stated earlier.
exception:
  - 除外|例外|不适用|不支持|不予|不在.{0,8}(范围|之列|此列)|不(参与|参加|享受|包邮|包括|包含|保修)|不(能|可以?)(退|换|叠加)
# Where a sentence turns to its own exception.
proviso:
  - "[,;]但"
# A title that covers several subjects.
conjunction:
  - .[与和及、].
# What answers "how long".
duration:
  - "[\\d一二两三四五六七八九十半每] ?个?(天|日|周|月|年|小时|分钟|工作日)"
# What answers "how much", and "what does it cost".
amount:
  - \d
money:
  - \d ?(元|块)|[¥￥] ?\d|免费
# What a question means the same without: polite words, particles, and the first half of 包不包邮.
padding:
  - (?<verb>\p{Script=Han})[不没](?=\k<verb>)
  - (我?想?(请问|咨询|请教|问)一?下|我?想?请问|我想(问问?|知道|咨询)|麻烦问一?下|打扰一?下)[,:]?
  - (?<=^|[,.!?。~ ])([你您]好|哈喽|亲亲?|老板|掌柜|不好意思|打扰了)[呀啊]?([,.!。~ ]+|$)
  - ^(客服|老板|掌柜|亲亲?)?[你您]好[呀啊]?[,.!。~ ]*
  - "[,.!?。~ ]*(麻烦[你您]?了|辛苦[你您]?了|谢谢[你您]?[了啦]?|多谢|感谢|拜托了)[,.!。~ ]*$"
  - "[呀啊哦哈啦呢]+(?=[,.!?。~ ]|$)"
# Lines of plain text that are headings, outermost first.
chapter:
  - ^第[一二三四五六七八九十百\d]+[章编篇]
section:
  - ^第[一二三四五六七八九十百\d]+节
  - ^[一二三四五六七八九十]+[、.]
  - ^【[^】]+】$
article:
  - ^第[一二三四五六七八九十百零\d]+条(?=\s)
question:
  - ^(问题?|q)\s*\d*\s*[:.、]
list_item:
  - ^\(?[一二三四五六七八九十]+\)
policy_returns:
  - 退货|退换|换货|退款|无理由|售后
policy_warranty:
  - 保修|质保|维修|三包
policy_shipping:
  - 配送|发货|运费|快递|物流|包邮|送达
policy_invoice:
  - 发票|开票
policy_payment:
  - 支付|付款
policy_promotion:
  - 优惠|促销|活动|价保|积分|会员
policy_privacy:
  - 隐私|个人信息
# In an FAQ sheet's status column.
switched_off:
  - ^(已?(停用|禁用|下线|失效|作废|过期|删除)|[未不]启用|草稿|否)$
# The group is the thing that a question opens with.
thing_asked:
  - ^(?:请问|那|里面的)*(\p{Script=Han}{2,3}?)(?:能|可以|可不可以|怎么|如何|多久|多长时间|要|需要|是|会)
