"""The words of a table's code, which is passed on by phone and spoken to a recognizer."""

import re

CODE_LENGTH = 3

# Any two differ by at least four sounds, and each by at least three from the game's own words.
_WORDS = """
    adventure africa airport alaska algebra ambulance apartment artist asparagus astronaut
    atomic australia backpack balcony balloon battery bicycle biology birthday blizzard blossom
    bracelet brazil breakfast buffalo butterfly cactus canada caravan cardboard carnival
    carpenter cathedral champion chemistry chicago chimney chocolate coconut computer concert
    costume crimson crocodile cucumber detective dictionary dinosaur diploma dragon egypt elbow
    electric elephant elevator emerald empire energy engineer envelope equator farmer festival
    fireplace flamingo football formula friendship furniture galaxy garlic geography glacier
    grandmother grapefruit gravity guitar hamburger harmony helicopter horizon hospital iceberg
    insect italy january jellyfish jungle jupiter kingdom landscape lemonade liberty library
    lighthouse magazine magician mango medicine melody mercury mexico microscope miracle
    molecule monument moonlight motorcycle mountain mushroom music neptune newspaper nitrogen
    noodle notebook november oasis oatmeal october octopus orange orchestra oxygen pacific
    parachute passenger penguin perfume picnic pineapple pizza planet plastic poetry popcorn
    portrait portugal postcard potato president princess professor pudding pumpkin pyramid
    reindeer sandwich satellite scientist scotland sculpture shampoo shoulder signal snowflake
    sofa stadium statue strawberry submarine subway suitcase sunshine sweden telescope tokyo
    toothbrush tornado tractor trampoline triangle tropical trumpet umbrella university vacation
    vanilla violet volcano waterfall watermelon wilderness window
"""
CODE_WORDS: tuple[str, ...] = tuple(_WORDS.split())


def normalize_code(text: str) -> str:
    """Lower-case words joined by single spaces, whatever separated them."""
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
