"""Compile the loops that numpy cannot do, when they are first needed."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def kernel(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """The function as numba compiles it. A pipeline that never calls it never imports numba."""

    @cache
    def compiled() -> Any:
        from numba import njit

        # Sums may be reordered, which lets them use the CPU's vector registers.
        options: Any = {"nogil": True, "fastmath": {"reassoc", "contract"}, "error_model": "numpy"}
        try:
            return njit(cache=True, **options)(function)
        except RuntimeError:  # There is no folder that it may write to.
            return njit(**options)(function)

    @wraps(function)
    def call(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
        result: _Result = compiled()(*arguments, **named)
        return result

    return call
