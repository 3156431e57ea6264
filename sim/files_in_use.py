"""Waits for a file that Windows refuses only because another program has it open."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

_Result = TypeVar("_Result")

# Windows gives one of these codes while another program, such as a virus scanner, has a file open.
_WINDOWS_ACCESS_DENIED, _WINDOWS_IN_USE = 5, 32
_SECONDS_BETWEEN_TRIES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1)


def may_be_in_use(error: OSError) -> bool:
    """Tell whether Windows may have refused a file only because another program has it open."""
    code = getattr(error, "winerror", None)
    if code is None:  # `open` does not pass on Windows' code.
        return sys.platform == "win32" and isinstance(error, PermissionError)
    return code in (_WINDOWS_ACCESS_DENIED, _WINDOWS_IN_USE)


def retry_while_in_use(action: Callable[..., _Result], *arguments: object) -> _Result:
    """Call `action`, and try again for about two seconds if its file may be in use."""
    for seconds in _SECONDS_BETWEEN_TRIES:
        try:
            return action(*arguments)
        except OSError as error:
            if not may_be_in_use(error):
                raise
        time.sleep(seconds)
    return action(*arguments)
