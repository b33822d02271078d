"""Reduces the many ways of writing or saying a thing to one list of words."""

import re
import unicodedata

from voicegame.dialogue.numbers import to_digits

_SUIT_LETTERS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
_RANK_LETTERS = {"a": "ace", "j": "jack", "q": "queen", "k": "king"}
_SYMBOLS = str.maketrans(
    {"'": "", "\u2019": "", "\u2212": "-", "\u2013": "-", "\u00d7": "*", "\u00f7": "/"}
    | {"\u2663": " clubs ", "\u2666": " diamonds ", "\u2665": " hearts ", "\u2660": " spades "}
)
_SIGNS = (
    (r"(\*|\bx) ?2\b", " double "),
    (r"/ ?2\b", " halve "),
    (r"\+", " plus "),
    (r"(?<![a-z])-(?=\d|ten\b)|-(?= ?10\b)|(?<=10) ?-\s*$|(?<=ten) ?-\s*$|^\s*-\s*$", " minus "),
)
_CARD_CODE = re.compile(r"(10|[2-9ajqk])([cdhs])")

# Each phrase on the right becomes the one on the left. Longer phrases win.
_SYNONYMS = {
    "what is": "whats, what are, whatre",
    "who is": "whos, who are",
    "it is": "its",
    "that is": "thats",
    "i am": "im",
    "do not": "dont",
    "not": "never, cant, cannot, wont, shouldnt, wouldnt, didnt, isnt, doesnt, havent",
    "ace": "aces",
    "jack": "jacks, knave, jak",
    "queen": "queens",
    "king": "kings",
    "8": "ate, eights",
    "9": "nines",
    "10": "tens",
    "4": "fore, fours",
    "2": "deuce, twos",
    "clubs": "club",
    "diamonds": "diamond",
    "hearts": "heart, harts",
    "spades": "spade",
    "first": "1st",
    "second": "2nd",
    "third": "3rd",
    "plus": "add, adding, positive",
    "minus": "subtract, subtracting, take away, take off, negative",
    "double": "doubled, doubling, times 2, multiply by 2, multiply, twice",
    "halve": "half, halved, halving, have it, in half, divide by 2, divided by 2, divide it by 2,"
    " divide",
    "tokens": "token, chips, lives",
    "bots": "bot, opponent, opponents, computer, computers, robot, robots",
    "microphone": "mic",
    "effects": "sound effects",
    "speakers": "speaker",
    "yes": "yeah, yep, yup, aye",
    "no": "nope, nah",
}
_FILLERS = (
    "the, a, an, my, please, pls, kindly, thanks, thank you, um, umm, uh, er, erm, hmm, oh, ah,"
    " well, okay, ok, alright, all right, so, just, now, then, actually, i think, i guess, lets,"
    " let us, let me, i will, ill, i want to, i wanna, i would like to, id like to, i would like,"
    " i want, i am going to, im going to, im gonna, go ahead and, can you, could you, would you,"
    " will you, tell me, give me, show me, read me, for me, current, currently, right now"
)
# What the recognizers may hear before and after a command.
SPOKEN_LEAD_INS = ("please", "okay", "um", "i'll", "i will", "let's", "i want to", "i'd like to")
SPOKEN_ENDINGS = ("please",)


def _phrases(listed: str) -> list[tuple[str, ...]]:
    return [tuple(phrase.split()) for phrase in listed.split(",")]


_REWRITES: dict[tuple[str, ...], list[str]] = {
    phrase: meaning.split() for meaning, listed in _SYNONYMS.items() for phrase in _phrases(listed)
} | {phrase: [] for phrase in _phrases(_FILLERS)}
_LONGEST = max(map(len, _REWRITES))


def normalize(text: str) -> list[str]:
    """Lower-case words, with numbers as digits. A sentence of only fillers keeps them."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SYMBOLS)
    for sign, word in _SIGNS:
        text = re.sub(sign, word, text)
    words = to_digits(_expand_card_codes(re.findall(r"[^\W_]+", text)))
    return _rewrite(words) or words


def _expand_card_codes(words: list[str]) -> list[str]:
    expanded: list[str] = []
    for place, word in enumerate(words):
        following = words[place + 1 : place + 2]
        code = _CARD_CODE.fullmatch(word)
        # "as", "ah" and "a" are also words, so they name a card only where a card must stand.
        leads = expanded in ([], ["play"])
        as_a_card = leads and following in ([], ["as"], ["plus"], ["of"], ["1"], ["11"])
        if word == "as" and not expanded and following in (["1"], ["11"]):
            as_a_card = False
        if code and (code[1] != "a" or as_a_card):
            expanded += [_RANK_LETTERS.get(code[1], code[1]), _SUIT_LETTERS[code[2]]]
        elif word in _RANK_LETTERS and (as_a_card or (leads and word != "a")):
            expanded.append(_RANK_LETTERS[word])
        else:
            expanded.append(word)
    return expanded


def _rewrite(words: list[str]) -> list[str]:
    rewritten: list[str] = []
    place = 0
    while place < len(words):
        for length in range(min(_LONGEST, len(words) - place), 0, -1):
            meaning = _REWRITES.get(tuple(words[place : place + length]))
            if meaning is not None:
                break
        rewritten += [words[place]] if meaning is None else meaning
        place += length
    return rewritten
