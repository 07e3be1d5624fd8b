import json
from functools import cache

import pytest

import tesela
from tesela.splitting import Limit


@pytest.fixture(scope="session")
def split():
    """Splits a text, with the options of `Limit`."""
    splitter = cache(tesela.Splitter)

    def split(text, *sizes, lang="en", markup=None, **options):
        return splitter(lang)(text, markup=markup, limit=Limit(*sizes, **options))

    return split


@pytest.fixture(scope="session")
def news(examples):
    return (examples / "en.txt").read_text("utf-8")


@pytest.fixture
def tokenizer_file(tmp_path):
    """A token a letter and two special ones, saved to truncate at 8 and to pad to 64."""
    letters = [*"abcdefghijklmnopqrstuvwxyz"]
    words = ["[UNK]", "[CLS]", "[SEP]", *letters, *(f"##{letter}" for letter in letters)]
    saved = {
        "version": "1.0",
        "truncation": {
            "direction": "Right",
            "max_length": 8,
            "strategy": "LongestFirst",
            "stride": 0,
        },
        "padding": {
            "strategy": {"Fixed": 64},
            "direction": "Right",
            "pad_to_multiple_of": None,
            "pad_id": 0,
            "pad_type_id": 0,
            "pad_token": "[UNK]",
        },
        "added_tokens": [],
        "normalizer": {"type": "Lowercase"},
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "sep": ["[SEP]", 2], "cls": ["[CLS]", 1]},
        "decoder": None,
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 1000,
            "vocab": {word: number for number, word in enumerate(words)},
        },
    }
    (tmp_path / "tokenizer.json").write_text(json.dumps(saved))
    return tmp_path / "tokenizer.json"
