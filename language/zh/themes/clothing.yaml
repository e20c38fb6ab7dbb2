# Model-written. Things that shoppers ask, each in several wordings.
# Themes with the same name before a slash are akin: one FAQ entry often answers them all.
sizing/size_choice: |
  如何选择尺码
  有尺码表吗
  我该穿多大码
  165的120斤穿什么号
  帮我推荐个码
  身高175体重70公斤拍哪个
  平时穿M选啥
  腰围二尺三要几码
  胖人能穿吗
  脚长24厘米买几号
  选L还是XL
  均码能穿到多少斤
  有加大码么
  尺码对照表
  怎么量尺寸选码
  如何确定自己的码数
  尺码建议
sizing/size_fit: |
  尺码标准吗
  码子偏大还是偏小
  是正码不
  需要买大一号吗
  按平时的码拍就行么
  版型宽松吗
  鞋子挤脚不
  是修身的吗
  脚宽要加一码吗
  码数准不准
fading: |
  会掉色吗
  洗了褪色不
  会不会染色
  第一次洗有浮色正常吗
  戴久了变色么
  容易掉漆吗
  会生锈不
  时间长了发黄吗
shrinking: |
  会缩水起球吗
  洗后变形不
  起不起球
  容易皱吗
  会掉毛么
  会不会跑绒
  穿久了松不松
  勾丝吗
thickness: |
  面料厚不厚
  适合什么季节穿
  夏天穿热吗
  是加绒的不
  冬天保暖么
  透不透
  现在穿冷不冷
  薄款还是厚款
  透气吗
  零下十度能穿吗
comfort: |
  穿着舒服吗
  有弹性不
  扎不扎人
  软不软
  磨脚么
  鞋底防滑吗
  戴久了疼不疼
  偏硬还是偏软
  手感怎么样
  久坐累吗
