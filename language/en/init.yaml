wrote_samples: |
  Your shop is in {folder}. Replace the samples with your own:

    shop.yaml      name, hours and return rules
    knowledge/     FAQ sheets and policy documents
    products.csv   products
    orders.csv     orders; or delete it and put platform exports in orders/
    scenarios/     conversations that check the answers, run by xiaoer eval {folder}
kept_files: |
  {folder} already holds shop files, so only shop.yaml was added.
next: |-
  Next:

    xiaoer chat {folder}    try it in the terminal
    xiaoer check {folder}   check it before launch
    xiaoer serve {folder}   start the server
