"""Whisper's tokens, as the bytes that each stands for."""

import json
import unicodedata
from collections import defaultdict
from functools import lru_cache

import numpy as np

_LONGEST_PIECE = 16

_ACCENTS = range(0x300, 0x370)


@lru_cache(maxsize=4096)
def letters(text: str) -> bytes:
    """What is left of a text without its case, accents, spaces and punctuation."""
    if text.strip() in ("+", "-"):  # Alone, these stand for words.
        return text.strip().encode()
    kept = (
        character
        for character in unicodedata.normalize("NFD", text.lower())
        if unicodedata.category(character)[0] in "LNM" and ord(character) not in _ACCENTS
    )
    return "".join(kept).encode()


class Tokens:
    def __init__(self, tokenizer: bytes) -> None:
        described = json.loads(tokenizer)
        self.special = {each["content"]: each["id"] for each in described["added_tokens"]}
        self.end: int = self.special["<|endoftext|>"]
        self.no_speech: int = self.special["<|nocaptions|>"]
        # In the file, each byte that does not print is written as a character from 256 up.
        printing = {*range(33, 127), *range(161, 173), *range(174, 256)}
        unescape = dict(enumerate(sorted(set(range(256)) - printing), 256))
        vocabulary = described["model"]["vocab"]
        self.pieces = [
            piece.translate(unescape).encode("latin-1")
            for piece in sorted(vocabulary, key=vocabulary.get)[: self.end]
        ]
        self._by_piece = {piece: token for token, piece in enumerate(self.pieces)}
        self.letters = [_letters_of(piece) for piece in self.pieces]
        by_letters = defaultdict(list)
        for token, spelt in enumerate(self.letters):
            by_letters[spelt].append(token)
        self.by_letters = dict(by_letters)
        self.stops = [self._by_piece[mark] for mark in (b".", b"!", b"?", b"...", b" !", b" ?")]
        self.joins = [self._by_piece[mark] for mark in (b"-", b"'")]
        self.marks = [*self.stops, *self.joins, self._by_piece[b","]]
        # Whisper puts what is not speech between brackets or notes.
        self.unspoken = np.array([t for t in self.by_letters[b""] if t not in self.marks])

    def encode(self, text: str) -> list[int]:
        """By longest match, which is near enough to Whisper's own way for a prompt."""
        rest, tokens = text.encode(), []
        while rest:
            size = next(n for n in range(_LONGEST_PIECE, 0, -1) if rest[:n] in self._by_piece)
            tokens.append(self._by_piece[rest[:size]])
            rest = rest[size:]
        return tokens

    def decode(self, tokens: tuple[int, ...]) -> str:
        return b"".join(self.pieces[token] for token in tokens).decode(errors="ignore").strip()


def _letters_of(piece: bytes) -> bytes:
    if (word := piece.strip()).isalnum():
        return word.lower()
    try:
        return letters(piece.decode())
    except UnicodeDecodeError:  # A part of a character, as in much of Devanagari.
        return piece.strip()
