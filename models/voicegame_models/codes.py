"""The words of a table's code, which is passed on by phone and spoken to a recognizer."""

import re

CODE_LENGTH = 3

# Any two differ by at least four sounds, and each by at least three from the game's own words.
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
    """Lower-case words joined by single spaces, whatever separated them."""
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
