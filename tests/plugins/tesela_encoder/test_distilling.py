import shutil
from pathlib import Path

import numpy as np
import pytest
from scipy.sparse import csr_array

import tesela_en
from tesela.keys import key
from tesela.packs.builder import build_pack
from tesela.senses.vectors import WordVectors, unit
from tesela_encoder.distilling import topicality

ROOT = Path(__file__).parents[3]
MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
RECIPE = f"""
language: en
sources:
  corpus: {{files: [en.txt], credit: "", licence: ""}}
options:
  distilled: {{model: {MODEL}, words: 1500, dimensions: 32}}
"""


def test_a_word_of_every_subject_is_the_least_topical():
    vectors = np.array([[1, 0, 0], [1, 0, 0], [0, 1, 0], [0, 1, 0], [0, 0, 1]], np.float32)
    bags = csr_array(np.array([[1, 1, 0, 0, 1], [0, 0, 1, 1, 1]] * 20, np.float32))
    found = topicality(bags, vectors, np.ones(5, np.float32))
    assert found == pytest.approx([0.5**0.5] * 4 + [0.01], abs=1e-3)


def test_the_stage_puts_words_of_one_subject_together(tmp_path):
    pytest.importorskip("transformers")
    (tmp_path / "pack").mkdir()
    for store in ("analyser.npz", "network.npz"):
        shutil.copy(Path(tesela_en.__file__).with_name("pack") / store, tmp_path / "pack")
    shutil.copy(ROOT / "docs/examples/en.txt", tmp_path)
    (tmp_path / "recipe.yaml").write_text(RECIPE)
    pack = build_pack(tmp_path / "recipe.yaml", cache=tmp_path / "cache", only=["distilled"])
    vectors = WordVectors.load(pack / "distilled.npz")
    rows = vectors.find(np.array([key(word) for word in ("song", "album", "army")], np.uint64))
    song, album, army = unit(vectors.table[rows])
    weights = vectors.weights[:-1]
    assert len(vectors.keys) == 1500 and 0 < weights.min() <= weights.max() / 5
    assert song @ album > song @ army + 0.3
