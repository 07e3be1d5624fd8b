from tesela.testing import LanguageConformance


class TestGerman(LanguageConformance):
    lang = "de"
    text = (
        "Frau Brückner fuhr mit dem Fahrrad nach Hamburg. Auf dem Küchentisch lagen zwei Äpfel, "
        "und der Hund schlief. Siemens streicht tausend Stellen."
    )
    resources = (
        *("analyser", "network", "segmenter", "domains", "dictionary", "knowledge"),
        *("vectors", "encoder", "context", "name", "typing"),
    )
    types = {
        "Brückner": "Human",
        "Fahrrad": "Bicycle",
        "Hamburg": "Location",
        "Küchentisch": "Furniture",
        "Äpfel": "Food",
        "Hund": "Dog",
        "Siemens": "Business Enterprise",
    }
