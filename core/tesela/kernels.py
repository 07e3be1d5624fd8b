"""Compile the loops that numpy cannot do, when they are first needed."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def kernel(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """The function as numba compiles it, once after an install. It can call no other kernel.

    A program that never calls one never imports numba. No index is checked.
    """
    compiled: Any = None

    @wraps(function)
    def call(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
        nonlocal compiled
        compiled = compiled or _compile(function)
        return compiled(*arguments, **named)  # type: ignore[no-any-return]

    return call


def _compile(function: Callable[..., Any]) -> Any:
    from numba import njit

    # Sums may be reordered, which lets them use the CPU's vector registers.
    options: Any = {"nogil": True, "fastmath": {"reassoc", "contract"}, "error_model": "numpy"}
    try:
        return njit(cache=True, **options)(function)
    except RuntimeError:  # There is no folder that it may write to.
        return njit(**options)(function)
