import tesela

TEXT = "Bylaw 1. Dogs. A dog must be on a lead.\nBylaw 2. Fires. No fire may be lit in the park."


def test_a_config_adds_the_name_of_a_division(tmp_path):
    rules = tmp_path / "headings.yaml"
    rules.write_text("extend: true\ndivisions: [[bylaw]]")
    config = {"rules": {"headings": str(rules)}}
    pieces = tesela.Splitter("en", config=config)(TEXT)
    assert [piece.headings for piece in pieces] == [("Bylaw 1. Dogs.",), ("Bylaw 2. Fires.",)]
    assert len(tesela.load("en", config=config)(TEXT).spans["segments"]) == 2
    assert not any(piece.headings for piece in tesela.Splitter("en")(TEXT))
