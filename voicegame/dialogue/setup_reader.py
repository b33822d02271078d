"""Reads a whole table from one sentence: "two hard bots and six tokens"."""

import re

from voicegame.dialogue.command import Setup
from voicegame_models.game import MAX_SEATS, Level

LEVEL_WORDS = {
    "easy": Level.EASY,
    "beginner": Level.EASY,
    "medium": Level.MEDIUM,
    "hard": Level.HARD,
    "difficult": Level.HARD,
    "expert": Level.HARD,
}
_PADDING = {"play", "start", "new", "game", "offline", "against", "versus", "vs", "with", "and"}
_PADDING |= {"on", "at", "level", "difficulty", "each", "bots", "set", "up", "of", "to", "use"}


def read_setup(words: list[str]) -> Setup | None:
    text, rising_only = re.subn(r"\brising only\b", "", " ".join(words))
    words = re.sub(r"\btokens (?:to )?(\d+)$", r"\1 tokens", text).split()
    opponents: int | None = None
    tokens: int | None = None
    levels: list[Level] = []
    counted = False  # Whether "two easy and one hard" gave each level its own count.
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word.isdecimal() and after == "tokens":
            tokens = int(word)
        elif word.isdecimal() and after in ("bots", "player", "players"):
            opponents = int(word) - (after != "bots")
        elif word in LEVEL_WORDS:
            counted |= before.isdecimal()
            count = int(before) if before.isdecimal() else 1
            levels += [LEVEL_WORDS[word]] * min(count, MAX_SEATS)
        elif word.isdecimal() and after in LEVEL_WORDS:
            continue
        elif word not in _PADDING and not (
            word in ("tokens", "player", "players") and before.isdecimal()
        ):
            return None
    if opponents is None and (counted or len(levels) > 1 or "bots" in words):
        opponents = len(levels) if counted else max(len(levels), 1)
    setup = Setup(opponents, tuple(levels), tokens, True if rising_only else None)
    return None if setup == Setup() else setup
