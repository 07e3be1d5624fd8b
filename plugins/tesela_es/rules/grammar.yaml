head: first
courtesies: [señor, señora, señorita, Señora, Señorita, Sr, Sra, Srta, don, doña, Doña, Dña, Dr, Dra]
