"""Keeps text that people wrote from acting as a command to a voice or a terminal."""

import re
import unicodedata

MAX_NAME_LENGTH = 24

# Joiners shape letters in Persian and Indic scripts, so they are not stripped as controls.
_JOINERS = "\u200c\u200d"
# SAPI reads <…> as markup, and macOS reads [[…]] as a command.
_MARKUP = re.compile(r"[<>\[\]]")


def plain(text: str) -> str:
    """One line without control characters, direction overrides or speech markup."""
    visible = "".join(
        " " if unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in _JOINERS else char
        for char in text
    )
    return " ".join(_MARKUP.sub(" ", visible).split())


def plain_name(text: str) -> str:
    """A name has no sentence punctuation, so that it cannot pose as an announcement."""
    kept = "".join(
        char if unicodedata.category(char)[0] in "LMN" or char in "-'" + _JOINERS else " "
        for char in plain(text)
    )
    name = " ".join(word for word in kept.split() if word.strip(_JOINERS))
    if not any(char.isalnum() for char in name):
        raise ValueError("a name needs at least one letter")
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"a name can have at most {MAX_NAME_LENGTH} characters")
    if name.casefold() == "you":
        raise ValueError("the game says 'you' for the listener, so it cannot be a name")
    return name
