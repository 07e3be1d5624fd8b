divisions:
  - [book, annex, appendix, schedule, exhibit, attachment]
  - [part]
  - [title]
  - [subtitle, chapter]
  - [subchapter, subpart]
  - [article, art]
  - [section, sec, clause, rule, regulation]
ordinals: [
  first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth,
  thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth,
  one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
  fifteen, sixteen, seventeen, eighteen, nineteen, twenty,
]
suffixes: [bis, ter]
