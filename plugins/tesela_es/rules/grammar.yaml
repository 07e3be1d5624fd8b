head: first
courtesies: [señor, señora, señorita, Señora, Señorita, Sr, Sra, Srta, don, doña, Doña, Dña, Dr, Dra]
team_articles: [el, El, al, Al, del, Del]
qualifiers: [de, del, que, donde]
