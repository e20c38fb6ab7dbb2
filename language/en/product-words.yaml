# What customers call a thing, and the endings of product names that it covers.
kinds:
  earphones: [earbuds, headphones]
  headphones: [earbuds]
  headset: [headphones]
  thermos: [flask, insulated bottle]
  tee: [t-shirt]
  tshirt: [t-shirt]
  sneakers: [running shoes]
  trainers: [running shoes]
  luggage: [suitcase]
  rucksack: [backpack]
  coat: [jacket]
  sweatshirt: [hoodie]
  clothes: [shirt, hoodie, jacket, dress, trousers]
  fruit: [cherries, oranges, apples, berries]
# A name that ends in one of these is not meant by that word alone.
too_general: [bank, card, box, case, set, pack, kit, bundle, package, item, product, service, shipping, order, size, one, new, pro, plus, max, mini, light, top, cover, stand, edition, large, small, black, white]
