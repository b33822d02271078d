"""Cuts text into pieces that a voice can render one at a time."""

import re

from voicegame_models.text import plain

# The danda ends a Hindi sentence. French sets a space before its marks and closing quotes.
_SENTENCE = re.compile(r"""\S.*?(?:[.!?…](?: ?[!?»]|["”)])*(?= |$)|[।॥]+|$)""")
# A long list is cut at commas: the natural voice needs time and memory for a whole piece at once.
_PIECE = re.compile(r"\S.{0,99}$|\S.{29,98},(?= )|\S.{0,299}(?=\s|$)|\S{300}")


def sentences(text: str) -> list[str]:
    """Text can carry commands to a voice, and pyttsx3 fails on text with nothing to say."""
    return [
        piece
        for sentence in _SENTENCE.findall(plain(text))
        for piece in _PIECE.findall(sentence)
        if any(char.isalnum() for char in piece)
    ]
