# Model-written. How knowledge search reads English. Each line is words separated by commas; endings do not matter.

# Words that say nothing about the subject.
empty:
  - a,an,the,this,that,these,those,it,its,there,here,some,any,all,each,other,such,one,s,t,m,d,ll,re,ve
  - i,me,my,we,us,our,you,your,u,they,them,their,he,she,guys,hi,hello,hey,please,pls,thanks,thank,ok,okay,sorry,sir
  - am,is,are,was,were,be,been,do,does,did,have,has,had,can,could,will,would,shall,should,may,might,must
  - of,to,in,on,at,for,from,with,by,about,as,into,up,out,and,or,but,if,so,than,then,also,just,still,very,really,too,now,yet
  - what,which,how,want,need,like,know,tell,get,got,give,let,wonder,possible,able,offer,provide,support,take,make,go,come,happen,usually
  - quick question,just wondering,wondering,good morning,good afternoon,good evening,thank you,cheers,kindly,excuse me,dear,team,appreciate
  - myself,yourself,mine,yours,someone,anyone,else,actually,already,ever,even,only,much,many,more,few,lot,bit,over,around,off,down,back,while,during,because,whether
  - available,allowed,okay to,fine,usual,normally,typically,generally,currently,exactly,keep,put,think,sure,say,mean,help,looking for

# Words that say a little.
light:
  - item,product,goods,thing,stuff,something,anything
  - buy,bought,purchase,order
  - policy,rule,terms,conditions
  - use,work,accept
  - request,apply,process,start
  - method,option,way,kind,type
  - today,tomorrow,yesterday
  - check,see,find,view,look
  - not,no,never,cannot,can t,don t,doesn t,didn t,won t,isn t,hasn t,haven t,without
  - problem,issue,question,trouble
  - shop,store,seller
  - customer,buyer,consumer
  - after
  - before
  - include,come with,add
  - sell,carry
  - new
  - first
  - best,good,right,suitable,recommend
  - guide,chart,information,info,details

# Words that say what kind of answer is wanted. The first line asks for a length of time, the second for an amount.
asking:
  - how long,when,how many days,how soon,time,days,hours,months,years,how fast,how quickly,how many hours,what time,how often
  - how much,how many
  - where
  - why,reason
  - who

# Words on one line mean the same. The first line asks for a price.
synonyms:
  - price,cost,fee,charge,expensive,pricing
  - return,send back,send it back,sent back,give back,returnable,return window
  - refund,money back,reimburse
  - exchange,swap,replace,replacement
  - ship,shipment,dispatch,send out,postage,send,post
  - deliver,delivery,arrive,arrival,receive,get here,turn up
  - courier,carrier,delivery company,shipping company
  - track,trace
  - parcel,package
  - late,delay,overdue
  - lost,missing
  - change,modify,update,edit,amend
  - cancel,cancellation,call off
  - pay,paid,payment,checkout
  - cash on delivery,cod,pay on delivery
  - instalment,installment,pay monthly,financing,pay later,monthly payments,spread the cost,payment plan,finance,emi
  - invoice,receipt,bill,fapiao
  - warranty,guarantee
  - repair,fix,mend
  - broken,broke,damage,faulty,defective,defect,cracked,stopped working
  - wrong,incorrect
  - discount,sale,promotion,deal,money off,cheaper,savings,special offer
  - coupon,voucher,promo code,discount code
  - price match,price drop,price protection
  - combine,stack
  - gift,freebie,present
  - member,membership,vip
  - points,rewards,loyalty
  - in stock,stock,restock,sold out,inventory
  - preorder,pre order
  - genuine,authentic,fake,counterfeit
  - size,dimension,measurement,sizing,how big
  - material,fabric,made of,made from,ingredients,contain
  - wash,clean
  - expire,expiry,expiration,shelf life,valid
  - log in,login,sign in
  - sign up,register
  - forgot,forget,reset,recover,can t remember,don t remember
  - delete,remove,erase,removable,detachable
  - privacy,personal data,personal information
  - contact,reach,call,phone number,get in touch,get hold of,speak to
  - opening hours,business hours,working hours,office hours,support hours,service hours,store hours,you open,open on,open until,you close,closing time,opening times
  - weekend,saturday,sunday
  - review,rating,feedback
  - express,urgent,expedite,rush,faster
  - choose,pick,select,decide
  - difference,compare,comparison,versus,vs
  - custom,personalised,personalized,customise,customize,bespoke,made to order,personalise,monogram
  - colour,color
  - gift card,gift voucher,gift certificate,e gift card
  - credit card,debit card,bank card,card payment
  - pickup,pick up,pick it up,collect,collection,click and collect
  - assemble,assembly,put together,set up,setup
  - try,test,trial
  - sample,tester,swatch
  - weight,how heavy,weigh,heavy,kg,lbs
  - maximum,max,limit
  - minimum,min,at least
  - unsubscribe,opt out,stop sending
  - subscription,subscribe,recurring,auto renew
  - newsletter,mailing list,marketing emails
  - message,note
  - showroom,physical store,physical shop,retail store,brick and mortar
  - located,location,based
  - smell,scent,odour,odor,fragrance
  - noise,noisy,loud,quiet
  - waterproof,water resistant,rainproof
  - pair,connect,sync
  - last,lifespan,durable
  - child,children,kid,baby,toddler
  - allergy,allergic,allergen,hypoallergenic
  - safe,safety,harm,harmful,toxic,dangerous
  - eco friendly,sustainable,environmentally friendly
  - instructions,manual,tutorial
  - first time,first use
  - range,distance,how far
  - wobble,wobbly,unsteady,shaky,loose
  - tyre,tire
  - free,free of charge,no charge,complimentary
  - bike,bicycle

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
  - pregnant,pregnancy
  - bitcoin,crypto,cryptocurrency
  - import duty,import tax,tariff

# The first word is the subject that the others fall under. Knowledge on it partly answers a question about them.
subjects:
  - pay,paypal,visa,mastercard,amex,apple pay,google pay,credit card,bank transfer
  - instalment,klarna,afterpay,affirm
  - courier,ups,usps,fedex,dhl,royal mail,dpd
  - ship,deliver,courier
  - discount,coupon
  - material,cotton,leather,wool,polyester,plastic
  - size,height,waist,chest
  - wash,dishwasher,tumble dry,dry clean
  - pet,cat,dog
  - warranty,repair
