"""Registers every handler, by importing the folders that hold them."""

from importlib import import_module
from pkgutil import walk_packages

from voicegame.dialogue import help, keys, play, records, scenes, settings
from voicegame.dialogue.registry import dispatch

__all__ = ["dispatch"]

for _folder in (help, keys, play, records, scenes, settings):
    for _module in walk_packages(_folder.__path__, f"{_folder.__name__}."):
        import_module(_module.name)
