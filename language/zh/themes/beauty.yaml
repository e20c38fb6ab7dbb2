# Model-written. Things that shoppers ask, each in several wordings.
# Themes with the same name before a slash are akin: one FAQ entry often answers them all.
skin_type: |
  适合什么肤质
  敏感肌能用吗
  油皮可以用不
  干皮适合哪款
  痘痘肌能不能用
  混合皮用着油吗
  会闷痘么
  温和不刺激吧
  适合什么年龄的皮肤
  适合什么发质
  哪些肤质适用
  敏感皮肤是否可用
allergy: |
  使用后过敏怎么办
  过敏包退吗
  用了脸发红
  会不会过敏
  涂上有点刺痛
  起疹子了
  用完很痒正常吗
  过敏了能退么
  吃了拉肚子
effect: |
  产品有什么功效
  效果怎么样
  多久能见效
  真的管用吗
  能美白不
  可以祛痘么
  保湿效果好吗
  用了没效果
  有副作用吗
  会反弹不
  主要起什么作用
routine: |
  先用哪个后用哪个
  早上用还是晚上用
  需要卸妆吗
  用完要洗掉不
  能和别的一起用么
  可以天天用吗
  敷多长时间
shade: |
  色号怎么选
  黄皮适合哪个色
  哪个色号显白
  皮肤黑用几号
  自然色和象牙白选哪个
  有试色图吗
  会脱妆不
  持久吗
  沾杯么
