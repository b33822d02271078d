"""The actions that have a key, their usual keys, and the names of keys."""

import re
import unicodedata
from enum import StrEnum


class KeyAction(StrEnum):
    """Each value is also the command that the key stands for, apart from `talk`."""

    HELP = "help"
    FIRST_CARD = "first card"
    SECOND_CARD = "second card"
    THIRD_CARD = "third card"
    FOURTH_CARD = "fourth card"
    FIFTH_CARD = "fifth card"
    TOTAL = "total"
    HAND = "hand"
    TOKENS = "tokens"
    TURN = "whose turn"
    HINT = "hint"
    REPEAT = "repeat"
    STATUS = "status"
    TALK = "talk"
    KEY_HELP = "key help"
    EARLIER = "earlier"
    LATER = "later"
    YES = "yes"
    NO = "no"
    UNDO = "undo"
    OPTIONS = "table options"
    MENU = "menu"
    QUIT = "quit"


# A single character acts only in quick-key mode.
USUAL_KEYS = {
    KeyAction.HELP: ("f1", "ctrl+g", "?"),
    KeyAction.FIRST_CARD: ("f2", "ctrl+x", "1"),
    KeyAction.SECOND_CARD: ("f3", "ctrl+b", "2"),
    KeyAction.THIRD_CARD: ("f4", "ctrl+n", "3"),
    KeyAction.FOURTH_CARD: ("ctrl+y", "4"),
    KeyAction.FIFTH_CARD: ("ctrl+u", "5"),
    KeyAction.TOTAL: ("f5", "ctrl+t", "t"),
    KeyAction.HAND: ("f6", "ctrl+a", "h"),
    KeyAction.TOKENS: ("f7", "ctrl+k", "k"),
    KeyAction.TURN: ("f8", "ctrl+w", "w"),
    KeyAction.HINT: ("f9", "ctrl+e", "i"),
    KeyAction.REPEAT: ("f10", "ctrl+r", "r"),
    KeyAction.STATUS: ("ctrl+s", "f11", "s"),  # Windows Terminal keeps F11 for itself.
    KeyAction.TALK: ("f12", "ctrl+l", "l"),
    KeyAction.KEY_HELP: ("ctrl+o",),
    KeyAction.EARLIER: ("pageup",),
    KeyAction.LATER: ("pagedown",),
    KeyAction.YES: ("y",),
    KeyAction.NO: ("n",),
    KeyAction.UNDO: ("u",),
    KeyAction.OPTIONS: ("ctrl+p", "o"),
    KeyAction.MENU: ("m",),
    KeyAction.QUIT: ("q",),
}

# What a layout's keys type, and what the same keys type on a US keyboard.
_LAYOUTS = {
    "AZERTY": ("&é\"'(è_çà", "123457890"),
    "Russian": ("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"),
    "Ukrainian and Belarusian": ("іў", "so"),
    "Hindi InScript": ("ौैाीूबहगदजोे्िुपरकतंमनवलस", "qwertyuiopasdfghjklxcvbnm"),
}
_SAME_PLACE = {own: us for rows in _LAYOUTS.values() for own, us in zip(*rows, strict=True)}

# Ctrl with C, D, H, I, J, M or Z means something to the terminal itself.
_BINDABLE = re.compile(r"f([1-9]|1[0-2])|ctrl\+[abefgkln-y]|page(up|down)|insert|tab|[^\s/]")


def key_name(written: str) -> str:
    """The one spelling of a key that can be bound: f5, ctrl+t, pageup or a single character."""
    name = re.sub(r"^(control|ctrl|c)[-+ ]+(?=.)", "ctrl+", written.strip().casefold())
    name = name.replace(" ", "")
    if not _BINDABLE.fullmatch(name) or not name.isprintable():
        raise ValueError("use a function key, Control with a letter, or one character")
    return name


def key_at_same_place(key: str) -> str:
    """The US key in the place of a character of another layout. Any other key stays as it is."""
    if len(key) == 1 and key.isdecimal():
        return str(unicodedata.decimal(key))
    return _SAME_PLACE.get(key.lower(), key)
