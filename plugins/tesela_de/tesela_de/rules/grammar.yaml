head: last
capitalised_nouns: true
