# A model may call for staff only when the message speaks of somebody, or is not calm.
somebody: ["人|客服|老板|店长|店主|掌柜|经理|主管|领导|管事|做主|售后"]
