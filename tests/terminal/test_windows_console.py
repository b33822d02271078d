"""The branches for Windows, against an imitation of its console functions."""

import ctypes
import sys
from types import SimpleNamespace as Namespace

import pytest

from voicegame.terminal.transcript import has_keyboard

CONSOLE, NUL = 7, 8


@pytest.mark.parametrize(("handle", "expected"), [(CONSOLE, True), (NUL, False)])
def test_nul_claims_to_be_a_terminal_but_is_no_keyboard(monkeypatch, handle, expected):
    kernel = Namespace(GetConsoleMode=lambda asked, _: int(asked.value == CONSOLE))
    with monkeypatch.context() as windows:
        windows.setattr(sys, "stdin", Namespace(isatty=lambda: True, fileno=lambda: 0))
        windows.setattr(ctypes, "windll", Namespace(kernel32=kernel), raising=False)
        windows.setitem(sys.modules, "msvcrt", Namespace(get_osfhandle=lambda _: handle))
        windows.setattr(sys, "platform", "win32")
        found = has_keyboard()
    assert found is expected
