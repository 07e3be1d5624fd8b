head: last
courtesies: [Mr, Mrs, Ms, Mx, Miss, Dr, Prof, Sir, Dame]
