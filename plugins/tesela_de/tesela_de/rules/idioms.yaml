# Expressions whose nouns denote nothing by themselves. One that is often literal stays out.
# A verb may stand far from the rest of its idiom, so most are listed without it.

between_pos: [ADV, PRON]
variants: {von: [vom], zu: [zum, zur], auf: [aufs]}

fixed: [
  zum Beispiel, zum Teil, zum Glück, zum Trotz, zur Not, zur Zeit, zur Verfügung, zur Folge, zur Kenntnis,
  zur Geltung, zum Ausdruck, zum Vorschein, zum Einsatz, zu Ende, zu Grunde, zu Gunsten, zu Lasten,
  zu Stande, zu Recht, zu Unrecht, zu Fuß, zu guter Letzt, in der Regel, in der Tat, in der Lage,
  in erster Linie, in Bezug auf, mit Bezug auf, in Hinblick auf, im Hinblick auf, mit Blick auf, in Frage,
  in Kauf, in Kraft, außer Kraft, in Anspruch, in Betracht, in Erwägung, in Ordnung, in Höhe von,
  in Form von, in Folge, in Sachen, in Anbetracht, im Gegensatz zu, im Gegenteil, im Grunde, im Laufe,
  im Lauf der, im Rahmen der, im Rahmen des, im Rahmen von, im Rahmen einer, im Rahmen eines, im Zuge,
  im Sinne, im Falle, im Vergleich zu, im Allgemeinen, im Wesentlichen, im Übrigen, im Einzelnen, im Voraus,
  im Nachhinein, im Stich, im Großen und Ganzen, im Prinzip, im Endeffekt, im Ernst, im Nu, auf Grund,
  auf jeden Fall, auf keinen Fall, auf alle Fälle, auf Anhieb, auf Dauer, auf diese Weise, auf Kosten,
  auf den ersten Blick, auf die Nerven, auf dem Laufenden, auf eigene Faust, auf Seiten, von Seiten,
  an Stelle, an Hand, an und für sich, mit Hilfe, mit Sicherheit, mit Ach und Krach, ohne Weiteres,
  ohne Zweifel, des Weiteren, des Öfteren, unter Umständen, unter anderem, unter vier Augen, vor Ort,
  vor Kurzem, seit Langem, bei Weitem, nach wie vor, nach und nach, von Zeit zu Zeit, Schritt für Schritt,
  Hals über Kopf, Hand in Hand, Gott sei Dank, um Gottes willen, um Himmels willen, meiner Meinung nach,
  meines Erachtens, ein bisschen, ein paar, jede Menge, keine Ahnung, eine Rolle spielen, eine Rolle spielt,
  die Nase voll, unter die Lupe, aus dem Staub, durch die Lappen, in die Quere, ins Gras beißen,
]
verbal: [spielen eine Rolle, spielen keine Rolle, haben Recht, geben Bescheid, sagen Bescheid, wissen Bescheid,
  nehmen Platz, nehmen Stellung, nehmen Rücksicht, tun Leid, drücken die Daumen, verstehen Bahnhof]
