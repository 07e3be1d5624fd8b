# Expressions whose nouns denote nothing by themselves. One that is often literal stays out:
# `in spite of` is in, but `on the table` and `in the air` are not.

between_pos: [ADV]
between_words: [a, an]

fixed: [
  best regards, best wishes, kind regards, many thanks, warm regards,
  a bit, a little bit, all of a sudden, as a matter of fact, as a rule, as a whole, at all,
  at all costs, at any rate, at first, at first sight, at last, at least, at loggerheads, at odds,
  at once, at random, at stake, at the behest of, at the drop of a hat, at the mercy of,
  by all means, by and large, by any means, by chance, by contrast, by default, by dint of, by far,
  by heart, by leaps and bounds, by no means, by the same token, by the way, by virtue of,
  by way of, close to, face to face, first of all, for example, for free, for good measure,
  for instance,
  for real, for sure, for the most part, for the sake of, for the time being, from scratch,
  from time to time, hand in hand, in a nutshell, in accordance with, in addition, in advance,
  in any case, in any event, in back of, in behalf of, in case, in charge of, in common,
  in comparison, in conclusion, in conjunction with, in connection with, in contrast, in detail,
  in due course, in earnest, in effect, in essence, in exchange for, in fact, in favor of,
  in favour of, in front of, in general, in keeping with, in lieu of, in light of, in line with,
  in no way, in order for, in order that, in order to, in other words, in part, in particular,
  in person, in place of, in practice, in principle, in private, in public, in reality,
  in regard to, in regards to, in relation to, in respect of, in return, in short, in spite of,
  in summary, in terms of, in the course of, in the event of, in the event that, in the face of,
  in the first place, in the long run, in the meantime, in the midst of, in the nick of time,
  in the short run, in the wake of, in theory, in total, in truth, in turn, in vain, in view of,
  many thanks, my goodness, no doubt, no matter, no way, no wonder, of course, off the cuff,
  oh my god, on account of, on average, on behalf of, on board, on purpose, on the contrary,
  on the one hand, on the other hand, on the part of, on the spur of the moment, on the verge of,
  on the whole, on top of, once in a blue moon, once in a while, once upon a time, one another,
  out of the blue, out of the question, per cent, same - sex, side by side,
  side - by - side, face - to - face, no - one, on - board, on - line,
  thank god, thanks to, to and fro,
  to date, under the weather, up front, up to date, with a view to, with reference to,
  with regard to, with regards to, with respect to,
]

verbal: [
  bark up the wrong tree, bear in mind, bear the brunt, beat around the bush, bite the bullet,
  bite the dust, break the ice, bring to light, call it a day, catch sight of, come to grips,
  come to light, come to mind, come to terms, cut corners, fall in love, fall prey to,
  foot the bill, give birth, give rise to, give way, hit the nail on the head, hit the sack,
  jump on the bandwagon, jump the gun, keep an eye on, keep in mind, keep pace, keep tabs on,
  keep track of, kick the bucket, lend a hand, let the cat out of the bag, lose sight of,
  lose track of, make ends meet, make fun of, make sense, make way for, pave the way, pay attention,
  pay lip service, put a stop to, put an end to, put the brakes on, set foot, shed light on,
  spill the beans, take advantage of, take care of, take effect, take hold, take into account,
  take into consideration, take issue with, take its toll, take part, take place, take stock of,
  throw in the towel, throw light on, turn a blind eye, turn a deaf ear,
]
