"""Keeps text that people wrote from acting as a command to a voice or a terminal."""

import re
import unicodedata

MAX_NAME_LENGTH = 24

# Joiners shape letters in Persian and Indic scripts, so they are not stripped as controls.
_JOINERS = "\u200c\u200d"
# Letters and marks that have no shape: Hangul fillers, variation selectors and their like.
_SHAPELESS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# Phones and word processors type these for an apostrophe and a hyphen.
_TYPOGRAPHIC = str.maketrans("\u2018\u2019\u00b4`\uff07\u2010\u2011\u2013", "'''''---")
# An object's placeholder, which iPhone dictation leaves; marks for breaks, direction and byte
# order; and private-use characters and noncharacters, which mean nothing on another device.
_ARTIFACTS = re.compile(
    "[\ufff9-\ufffc\u00ad\u061c\u200b\u200e\u200f\u2060-\u2069\ufeff\u202a-\u202c"
    "\ue000-\uf8ff\ufdd0-\ufdef\ufffe\uffff\U000f0000-\U0010ffff]"
)
# SAPI reads <…> as markup, and macOS reads [[…]] as a command.
_MARKUP = re.compile(r"[<>\[\]]")


def without_artifacts(text: str) -> str:
    """Drops what dictation, pasting and keyboards leave in a line, unseen by whoever wrote it."""
    return _ARTIFACTS.sub("", text)


def plain(text: str) -> str:
    """One line without control characters, direction overrides or speech markup."""
    visible = "".join(
        " " if unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in _JOINERS else char
        for char in _ARTIFACTS.sub(" ", text)
    )
    return " ".join(_MARKUP.sub(" ", visible).split())


def plain_name(text: str) -> str:
    """A name that someone is choosing. It must be audible, and must not sound like "you"."""
    name = accepted_name(_SHAPELESS.sub("", text).translate(_TYPOGRAPHIC))
    if name_key(name) == "you":
        raise ValueError("the game says 'you' for the listener, so it cannot be a name")
    return name


def accepted_name(text: str) -> str:
    """A name that is stored or already at a table, where an earlier version may have let it in.

    It has no sentence punctuation, so that it cannot pose as an announcement.
    """
    kept = "".join(
        char if unicodedata.category(char)[0] in "LMN" or char in "-'" + _JOINERS else " "
        for char in plain(text)
    )
    name = " ".join(word for word in kept.split() if word.strip(_JOINERS))
    if not any(char.isalnum() for char in name):
        raise ValueError("a name needs at least one letter")
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"a name can have at most {MAX_NAME_LENGTH} characters")
    return name


def name_key(name: str) -> str:
    """The same for names that differ only in case, width, punctuation or invisible characters."""
    folded = unicodedata.normalize("NFKC", _SHAPELESS.sub("", name)).casefold()
    return "".join(char for char in folded if unicodedata.category(char)[0] in "LMN")
