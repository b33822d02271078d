"""A table's code, which is passed on by phone and spoken to a recognizer.

It is three English words. The same code is also a number of seven digits, for other languages.
"""

import re

CODE_LENGTH = 3
CODE_DIGITS = 7

# Any two differ by at least four sounds, and each by at least three from the game's own words.
# A word's place gives its digits, so the list can never change.
_WORDS = """
    academy adventure africa agriculture airport alaska algebra ambulance amsterdam apartment
    aquarium argentina artist astronaut atmosphere atomic australia backpack balcony basketball
    battery bicycle biology birthday blizzard bookstore bracelet brazil breakfast buffalo
    butterfly cactus california canada cardboard carnival carpenter cathedral celebration
    ceremony champion chemistry chicago chimney chocolate coconut colorado community computer
    costume crimson crocodile cucumber detective dictionary dinosaur diploma discovery egypt
    electric elephant elevator emerald empire energy engineer envelope equator experiment
    explorer farmer festival fireplace flamingo florida football formula friendship furniture
    galaxy garlic generator geography graduation grandmother grapefruit gravity guitar hamburger
    harmony helicopter horizon hospital iceberg indonesia ingredient insect invention italy
    january jellyfish jungle jupiter kentucky kingdom landscape lemonade liberty library
    lighthouse magazine magician mango medicine melody mercury mexico microscope miracle
    molecule montreal monument moonlight motorcycle mountain mushroom music navigation neptune
    newspaper nitrogen noodle notebook november oasis oatmeal october octopus oklahoma olympic
    orange orchestra oxygen pacific parachute paragraph passenger penguin perfume picnic
    pineapple pizza planet plastic platform playground poetry popcorn portugal postcard potato
    president princess professor pumpkin pyramid reindeer sandwich satellite scientist scotland
    sculpture signal singapore snowflake spaceship stadium statue strawberry submarine subway
    suitcase sunshine sweden switzerland technology telescope tokyo toothbrush tornado tractor
    trampoline triangle tropical trumpet umbrella university vacation vancouver vanilla violet
    vocabulary volcano volunteer washington waterfall watermelon wilderness wildlife wisconsin
    workshop
"""
CODE_WORDS: tuple[str, ...] = tuple(_WORDS.split())


def normalize_code(text: str) -> str:
    """Lower-case words joined by single spaces, whatever separated them, or from their digits."""
    parts = re.findall(r"[^\W_]+", text.casefold())
    digits, base = "".join(parts), len(CODE_WORDS)
    if len(digits) == CODE_DIGITS and digits.isdecimal() and int(digits) < base**CODE_LENGTH:
        places = reversed(range(CODE_LENGTH))
        parts = [CODE_WORDS[int(digits) // base**place % base] for place in places]
    return " ".join(parts)


def code_digits(code: str) -> str:
    """Empty for a code of other words, which another server might give."""
    words, number = code.split(), 0
    if len(words) != CODE_LENGTH or not set(words) <= set(CODE_WORDS):
        return ""
    for word in words:
        number = number * len(CODE_WORDS) + CODE_WORDS.index(word)
    return f"{number:0{CODE_DIGITS}}"
