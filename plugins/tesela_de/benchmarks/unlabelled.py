"""Write the plugin as it would be with no labelled data and no lexicon.

    python benchmarks/unlabelled.py FOLDER
    tesela build pack FOLDER/tesela_de/recipe.yaml --data DATA
    PYTHONPATH=FOLDER tesela evaluate ...

The variant has the plugin's sources and rules otherwise, so both builds share their cached stages.
"""

import shutil
import sys
from pathlib import Path

import yaml

PLUGIN = Path(__file__).parents[1] / "tesela_de"
LABELLED_SOURCES = ("types", "senses", "foreign_senses", "named")
LABELLED_RULES = ("lexicon.yaml", "frames.yaml")


def write_variant(folder: Path) -> None:
    """Copy the package to `folder`, less its pack and all that a person or a model labelled."""
    package = folder / PLUGIN.name
    left_out = shutil.ignore_patterns("pack", "__pycache__", *LABELLED_RULES)
    shutil.copytree(PLUGIN, package, ignore=left_out, dirs_exist_ok=True)

    recipe = yaml.safe_load((package / "recipe.yaml").read_bytes())
    for source in LABELLED_SOURCES:
        recipe["sources"].pop(source, None)
    for stage in ("encoder", "context"):
        recipe["options"].pop(stage, None)
    senses = yaml.safe_load((package / "rules/senses.yaml").read_bytes())
    del senses["nouns"], senses["spelt"]
    for name, contents in (("recipe.yaml", recipe), ("rules/senses.yaml", senses)):
        text = yaml.safe_dump(contents, allow_unicode=True, sort_keys=False)
        (package / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    write_variant(Path(sys.argv[1]))
