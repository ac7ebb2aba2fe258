"""How the inner loops are compiled.

Numba checks a cached kernel against its own source file only, so no kernel calls one in another file.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first use, free of the GIL, with NumPy's infinities in place of exceptions."""
    try:
        compiled = numba.njit(nogil=True, error_model="numpy", cache=True)(function)
    except RuntimeError:  # No cache folder is writable, so each process compiles for itself.
        compiled = numba.njit(nogil=True, error_model="numpy")(function)
    return cast(Function, compiled)
