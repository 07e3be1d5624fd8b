head: last
capitalised_nouns: true
courtesies: [Herr, Herrn, Frau, Dr, Prof]
