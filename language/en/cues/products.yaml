price: ['how much(?! (does|do) .* (weigh|hold))(?! (water|battery|stock))|\b(prices?|priced|costs?)\b']
stock: ['\b(in|out of) stock\b|\bstock\b|\bavailab(le|ility)\b|\bsold out\b|\b(how many|any)\b.*\bleft\b']
compare: ['\b(compared?|comparison|differences?|differ|versus|vs)\b|\bwhich\b.*\b(better|cheaper|lighter|bigger|longer|or)\b|(?<=^(is|are) .{1,40})\b\w+er than\b']
recommend: ['\b(recommend\w*|suggest\w*|ideas?|best)\b|what should i (buy|get)|what do i need|\b(gift|present)s? for\b']
# Leaves it to the shop which kind of thing will do.
any_kind: ['\b(something|anything|stuff|gifts?|presents?)\b|\bwhat (do|would|should|can) (you|i)\b']
# Says who it is for, and not what it is.
as_a_gift: ['\b(gifts?|presents?)\b']
search: ['\b(do you (have|sell|carry)|have you got|looking for|show me|search for|find me|i (want|need)|got any|any)\b']
sells: ['\bdo (you|u) (also )?(sell|carry|stock)\b']
# The group is what is not wanted.
excluding: ['\b(?:other than|apart from|except|but not) ([^,.?]{1,30})']
others: ['\b(others?|another|else|similar|alternatives?)\b']
cheaper: ['(?<!\bthe )\b(cheaper|less expensive)\b']
too_dear: ['\b(too|(a )?bit|a little|so|quite|rather|pretty|very) (expensive|pric(e)?y|dear|steep)\b|\b(over|out of) my (budget|price range)\b']
cheapest: ['\b(cheapest|the cheap(er)?|least expensive|lowest price)\b']
dearest: ['\b(most expensive|priciest)\b']
whole_shop: ['\b(thing|item|product)s? (that )?you (sell|have)\b|\b(shop|store)\b']
overview: ['\b(tell me|details?|specs?|specifications?|info|information|describe)\b']
on_this_page: ['\b(this|these)\b']
pointing: ['\b(this|these|that|those|it|its|they|them)\b']
first: ['\b(first|1st) one\b|\bthe first\b']
second: ['\b(second|2nd) one\b|\bthe second\b']
third: ['\b(third|3rd) one\b|\bthe third\b']
# Money or availability of something that is not the product.
not_the_product: ['\b(ship\w*|postage|deliver\w*|repairs?|invoices?|coupons?|discounts?|returns?|refunds?|suppliers?|wholesale|margin|cost price|unit cost|restock\w*|when|orders?|warranty)\b|\bhow much (is it |would it be )?to\b']
# Whether, or for how long, a product may come back.
returnable: ['\b(days )?(to |i )return\b|\breturnable\b|\bbe returned\b|\breturns? (policy|window|period)\b']
# What products of many kinds have, so that it never points to another one.
any_products: ['^(battery|packaging|box|size|colou?r|quality|warranty|guarantee|manual|price|material|fabric|best|same)$']
# Where one product's name ends and another's begins.
between_names: ['\b(?:and|or|vs|versus|with|(?:\w+er )?than)\b|,']
# An attribute's value that says no.
denial: ['^(no|none|not .*)$']
between: ['(?:between|from) [$£€¥]?(\d+(?:\.\d+)?) (?:and|to) [$£€¥]?(\d+(?:\.\d+)?)|[$£€](\d+) ?- ?[$£€]?(\d+)']
at_most:
  - '\b(?:under|below|less than|cheaper than|up to|at most|no more than|max|budget(?: is| of)?) [$£€¥]?(\d+(?:\.\d+)?)(?![\d.]*\d| ?(?:k?g|grams?|ml|cm|hours?|days?|inch\w*)\b)'
  - '[$£€¥]?(\d+(?:\.\d+)?) (?:or (?:less|under)|max|tops)\b'
at_least: ['\b(?:over|above|(?<!no )more than|at least) [$£€¥]?(\d+(?:\.\d+)?)(?![\d.]*\d| ?(?:k?g|grams?|ml|cm|hours?|days?|inch\w*)\b)']
around: ['\b(?:around|about|roughly) [$£€¥]?(\d+(?:\.\d+)?)']
filler:
  - "'(s|m|re|d|ll)\\b"
  - '\b(an?|the|is|are|be|do|does|did|can|could|would|will|you|your|i|me|my|we|it|its|they|them|their|this|that|these|those|there|what|which|how|of|for|in|on|to|with|and|or|at|by|about|from|have|has|got|get|go|buy|sell|come|comes|some|something|anything|one|ones|two|both|each|pair|good|please|hi|hello|thanks|still|now|currently|more|much|many|long|between|items?|products?|things?|stuff|should|need|keep|getting|dollars?|bucks|pounds?|quid|euros?|yuan|like|know|take|u|ur|im|ill|whats|hows|pls)\b'

# A column that may hold any measure. `value_` cues tell which.
label_any: ['^spec']
ask_colour: ['\bcolou?rs?\b|\bin (black|white|red|blue|green|yellow|purple|pink|gr[ae]y|silver|navy)\b']
label_colour: ['colou?r']
ask_material: ['\b(materials?|fabric|ingredients?)\b|\bmade (of|from|out of)\b']
label_material: ['material|fabric|ingredient']
ask_size: ['\bsizes?\b|\bx+l\b']
label_size: ['^sizes?$']
ask_dimensions: ['\b(dimensions?|measurements?|length|width|height|size)\b|\bhow (big|large|tall|wide|thick)\b|\bhow long (is|are)\b(?!.*(battery|life|warranty))']
label_dimensions: ['dimension|length|width|height']
ask_weight: ['\b(weighs?|weight|heavy|lighter)\b']
label_weight: ['weight']
ask_capacity: ['\b(capacity|volume|holds?|litres|liters|mah)\b|\bhow (big|large)\b']
label_capacity: ['capacity|volume']
ask_battery: ['\bbatter(y|ies)( life)?\b( last)?|\b(one|a|per|single) charge\b|\bplaytime\b|\bhow long\b.*\blast\b']
label_battery: ['battery|playtime']
ask_water: ['\b(water|sweat|splash)[ -]?(proof|resistan\w+)\b']
label_water: ['water']
ask_pack: ['\bhow many\b.*\b(in|per) (a |an |one |each |the )?(box|case|pack|carton|bag)\b|\bpack size\b']
label_pack: ['pack|per ?(box|case|carton)']
ask_origin: ['\borigin\b|\bwhere\b.*\b(made|grown|from)\b']
label_origin: ['origin|made in']
ask_shelf_life: ['\b(shelf life|expir\w+|best before)\b|\bhow long\b.*\b(keep|last|stay fresh)\b']
label_shelf_life: ['shelf|expir']
ask_power: ['\b(watts?|wattage)\b']
label_power: ['watt|^power$']
ask_brand: ['\bbrand\b']
label_brand: ['brand']
ask_warranty: ['\bhow long\b.*\b(warranty|guarantee)\b']
label_warranty: ['warranty|guarantee']
