head: first
clitics: [je, tu, il, elle, "on", nous, vous, ils, elles, ce, t, moi, toi, lui, leur, le, la, les, "y", en, là, ci]
courtesies: [monsieur, madame, mademoiselle, Monsieur, Madame, Mademoiselle, M., Mme, Mlle, Dr, docteur]
