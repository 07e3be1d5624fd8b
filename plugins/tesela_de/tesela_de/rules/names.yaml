# Seeds, from which the lists of first names, surnames and place words are bootstrapped.
first_names: [Johann, Hans, Karl, Friedrich, Peter, Michael, Thomas, Wolfgang, Heinrich, Maria, Anna,
  Elisabeth, Ursula, Sabine, John]
places: [Deutschland, Österreich, Frankreich, Italien, Bayern, Berlin, Hamburg, München, Wien, Zürich]

inflections:
  # An adjective that opens the name: `die Deutsche Bank`, `der Deutschen Bank`.
  '^(\w*(?:isch|lich|ig|al|eutsch|eint|inigt)|Neu|Alt|Groß|Klein|Frei|Rot|Weiß|Schwarz|Grün|Hoh|Nah|Tot|Erst|Zweit|Dritt|Kalt)e[rs]? (?=\w)':
    ['\1e ', '\1en ']
  # The genitive: `Deutschlands`, `des Zweiten Weltkriegs`.
  '(?<=[a-rt-wyäöüé])$': [s]
  '(?<=[Kk]rieg)$|(?<=[Rr]eich)$|(?<=[Mm]eer)$|(?<=[Ll]and)$|(?<=[Bb]und)$|(?<=tag)$|(?<=rat)$|(?<=Haus)$': [es]
