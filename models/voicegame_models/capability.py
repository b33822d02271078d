"""What the program around a dialogue can do. Nothing is offered that needs more."""

from enum import Flag, auto


class Capability(Flag):
    NONE = 0
    DEVICES = auto()
    DOWNLOADS = auto()
    LAUNCHER = auto()
    SERVERS = auto()
    EXIT = auto()
    TERMINAL = auto()
    PAGE = auto()  # It can hand over a file, ask for one and share a line.
    DESKTOP = DEVICES | DOWNLOADS | LAUNCHER | SERVERS | EXIT | TERMINAL
