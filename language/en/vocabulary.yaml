# Model-written. How knowledge search reads English. Each line is words separated by commas; endings do not matter.

# Words that say nothing about the subject.
empty:
  - a,an,the,this,that,these,those,it,its,there,here,some,any,all,each,other,such,one,s,t,m,d,ll,re,ve
  - i,me,my,we,us,our,you,your,u,they,them,their,he,she,guys,hi,hello,hey,please,pls,thanks,thank,ok,okay,sorry,sir
  - am,is,are,was,were,be,been,do,does,did,have,has,had,can,could,will,would,shall,should,may,might,must
  - of,to,in,on,at,for,from,with,by,about,as,into,up,out,and,or,but,if,so,than,then,also,just,still,very,really,too,now,yet
  - what,which,how,want,need,like,know,tell,get,got,give,let,wonder,possible,able,offer,provide,support,take,make,go,come,happen,usually

# Words that say a little.
light:
  - item,product,goods,thing,stuff
  - buy,bought,purchase,order
  - policy,rule,terms,conditions
  - use,work,accept
  - request,apply,process,start
  - method,option,way,kind,type
  - today,tomorrow,yesterday
  - check,see,find,view,look
  - not,no,never,cannot,can t,don t,doesn t,didn t,won t,isn t,hasn t,haven t,without
  - problem,issue,question
  - shop,store,seller
  - customer,buyer,consumer
  - after
  - before

# Words that say what kind of answer is wanted. The first line asks for a length of time.
asking:
  - how long,when,how many days,how soon,time,days,hours,months,years
  - how much,how many
  - where
  - why,reason
  - who

# Words on one line mean the same.
synonyms:
  - return,send back,send it back,sent back,give back
  - refund,money back,reimburse
  - exchange,swap,replace,replacement
  - ship,shipment,dispatch,send out,postage
  - deliver,delivery,arrive,arrival,receive
  - courier,carrier,delivery company,shipping company
  - track,trace
  - parcel,package
  - late,delay,overdue
  - lost,missing
  - change,modify,update,edit,amend
  - cancel,cancellation,call off
  - pay,paid,payment,checkout
  - cash on delivery,cod,pay on delivery
  - instalment,installment,pay monthly,financing,pay later
  - invoice,receipt,bill,fapiao
  - warranty,guarantee
  - repair,fix,mend
  - broken,broke,damage,faulty,defective,defect,cracked,stopped working
  - wrong,incorrect
  - price,cost,fee,charge
  - discount,sale,promotion,deal
  - coupon,voucher,promo code,discount code
  - price match,price drop,price protection
  - combine,stack
  - gift,freebie
  - member,membership,vip
  - points,rewards,loyalty
  - in stock,stock,restock,sold out,inventory
  - preorder,pre order
  - genuine,authentic,fake,counterfeit
  - size,dimension,measurement,fit
  - material,fabric,made of,made from
  - wash,clean
  - expire,expiry,expiration,shelf life,valid
  - log in,login,sign in
  - sign up,register
  - forgot,forget,reset,recover
  - delete,remove,erase
  - privacy,personal data,personal information
  - contact,reach,call,phone number
  - opening hours,business hours,working hours,office hours
  - weekend,saturday,sunday
  - review,rating,feedback
  - express,urgent,expedite,rush,faster
  - choose,pick,select
  - difference,compare,comparison,versus,vs
  - custom,personalised,personalized,customise,customize,bespoke,made to order
  - colour,color

# Synonyms that change what is being asked. Knowledge that does not mention one is no answer to a question with it.
qualifiers:
  - overseas,abroad,international,internationally,worldwide,other countries,another country,foreign
  - lifetime
  - extended warranty
  - second hand,secondhand,refurbished,pre owned
  - trade in,buyback
  - wholesale,bulk
  - franchise,dropship,reseller
  - rent,rental,lease
  - installation
  - engrave
  - bitcoin,crypto,cryptocurrency
  - import duty,import tax,tariff
