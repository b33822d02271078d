"""Hides the libraries and modules named in HIDDEN from a worker, as on a bare machine."""

import ctypes
import ctypes.util
import os
import sys

hidden = os.environ["HIDDEN"].split()
find_library, load_library = ctypes.util.find_library, ctypes.cdll.LoadLibrary


def load_unless_hidden(name):
    if any(word in name for word in hidden):
        raise OSError(f"{name}: cannot open shared object file")
    return load_library(name)


ctypes.util.find_library = lambda name: None if name in hidden else find_library(name)
ctypes.cdll.LoadLibrary = load_unless_hidden
sys.modules.update(dict.fromkeys(hidden))
