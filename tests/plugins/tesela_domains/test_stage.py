import shutil

import pytest

from tesela.languages import language_folder
from tesela.packs.builder import build_pack
from tesela_domains.folder import open_domains


@pytest.fixture
def build(corpus_file, tmp_path):
    def run(*resources, subjects="subjects: {Salud: gripe virus, Dinero: banco deuda}"):
        recipe, pack = tmp_path / "recipe.yaml", tmp_path / "pack"
        file = corpus_file("flu", "banks", "cooking", count=12).name
        recipe.write_text(
            "language: es\noptions: {domains: {without: [fiebre]}}\n"
            f"sources: {{corpus: {{files: [{file}], credit: Tesela, licence: MIT}}}}\n"
        )
        (tmp_path / "rules").mkdir(exist_ok=True)
        if subjects:
            (tmp_path / "rules" / "subjects.yaml").write_text(subjects)
        pack.mkdir(exist_ok=True)
        for name in resources:
            shutil.copy(language_folder("es") / "pack" / f"{name}.npz", pack)
        lines = []
        options = {"only": ["domains"], "force": True, "report": lines.append}
        build_pack(recipe, data=tmp_path, cache=tmp_path / "cache", **options)
        return pack / "domains.npz", "\n".join(lines)

    return run


def test_a_tiny_recipe_gives_the_same_starter_domains_twice(build, about):
    store, report = build("analyser", "network")
    first = store.read_bytes()
    flu, banks = open_domains(store).values()
    long_enough = sum(len({*text.split()}) >= 8 for text in about("flu", 12))
    assert (flu.id, flu.name, flu.size, banks.name) == ("d1", "Salud", long_enough, "Dinero")
    assert "vacuna" in flu.words and "fiebre" not in flu.words and not flu.typical
    assert "2 subjects in 2 themes" in report
    assert build()[0].read_bytes() == first


def test_a_plugin_with_no_subjects_has_none(build):
    store, report = build("analyser", "network", subjects=None)
    assert not store.exists() and "rules/subjects.yaml" in report


def test_a_pack_with_no_network_has_none(build):
    store, report = build("analyser")
    assert not store.exists() and "no network" in report
