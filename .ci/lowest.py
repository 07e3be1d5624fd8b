"""Print the lowest version that pyproject.toml allows of each dependency, as pip requirements."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement

project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
# The two frameworks have floors of their own, which are higher than ours.
PASSED_OVER = ("dev", "langchain", "llamaindex")
extras = [
    each for name, each in project["optional-dependencies"].items() if name not in PASSED_OVER
]
for line in [*project["dependencies"], *(line for lines in extras for line in lines)]:
    requirement = Requirement(line)
    [floor] = (limit.version for limit in requirement.specifier if limit.operator == ">=")
    if requirement.name != "torch":  # Its older builds on PyPI bring gigabytes of CUDA.
        requirement.specifier &= f"=={floor}"
        print(requirement)
