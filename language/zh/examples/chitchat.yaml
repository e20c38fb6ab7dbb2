# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

greeting: |
  你好
  在吗
  老板在吗
  您好
  有人吗

thanks: |
  谢谢
  多谢
  辛苦了

goodbye: |
  再见
  拜拜

acknowledge: |
  好的
  嗯
  知道了
  ok
  好
  是的
  不用了

identity: |
  你是机器人吗
  你是谁
  你是真人吗

grumble: |
  太失望了
  服务太差了
  真无语

offtopic: |
  今天天气怎么样
  帮我写首诗
  讲个笑话
  帮我写代码
