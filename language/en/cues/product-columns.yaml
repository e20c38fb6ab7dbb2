# Matched on a column's whole title, without spaces or punctuation.
internal:
  - cost|cogs|purchas|procure|buy|wholesale|landed|suppl(y|ier)|vendor|factory|sourc|distributor
  - internal|private|secret|confidential|hidden|donot|staff|admin|owner|contact|(?<!tasting|flavou?r|top|base)note(?!book)|remark|comment|memo(?!ry)
  - margin|profit|markup|commission|revenue|warehouse|^bin|reorder
  - chengben|jinjia|jinhuo|caigou|gongying|gonghuo|beizhu|neibu
money: [price, amount, fee$]
public_money: ["^(variant)?(list|original|regular|member|compareat)price$"]
sold_out: [^(out of stock|sold out)$]
withdrawn: [^(draft|archived|discontinued|inactive)$]
