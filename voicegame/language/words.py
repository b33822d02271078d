"""The shape of a language's words.yaml. The English file explains each part."""

import re
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from voicegame.language.details import Pick, Way
from voicegame_models.cards import Rank, Suit
from voicegame_models.game import Level


def _split(value: object) -> object:
    if isinstance(value, str):
        return [phrase.strip() for phrase in value.split(",") if phrase.strip()]
    return value


Phrases = Annotated[tuple[str, ...], BeforeValidator(_split)]
Names = Annotated[Phrases, Field(min_length=1)]  # The first is the usual one.
Patterns = dict[re.Pattern[str], str]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class MoveWords(Section):
    positions: dict[Literal["1", "2", "3", "4", "5", "last", "middle"], Names]
    ways: dict[Way, Names]
    effects: dict[Literal["skip", "reverse"], Names]
    picks: dict[Pick, Names] = {}
    card: Names
    counted: Phrases = ()
    verbs: Names
    aims: Names
    links: Phrases = ()
    means: Phrases = ()
    padding: Phrases = ()
    idioms: Patterns = {}


class SetupWords(Section):
    bots: Names
    players: Names
    tokens: Names
    rising_only: Names
    verbs: Names
    padding: Phrases = ()


class RuleWords(Section):
    padding: Phrases = ()
    also: Names
    either: Names
    only: Names
    denial: Names
    cards: Names
    tokens: Names
    worth: Phrases = ()
    target: Phrases = ()
    black: Names
    red: Names
    articles: Phrases = ()
    pictures: Phrases = ()
    like: Phrases = ()
    usual: Phrases = ()
    without: Phrases = ()
    over: Phrases = ()
    milestone: Names
    set: Names
    plus: Names
    minus: Names
    double: Names
    halve: Names
    nothing: Names
    skip: Names
    reverse: Names
    choose: Names
    say: tuple[str, ...]


class Cues(Section):
    negations: Names
    questions: Names
    supposing: Phrases = ()
    permission: Phrases = ()
    pleading: Phrases = ()
    checking: Phrases = ()
    reasons: Phrases = ()
    additions: Phrases = ()
    alternatives: Phrases = ()
    following_on: Phrases = ()
    pointing: Phrases = ()
    past: Phrases = ()
    requests: Phrases = ()
    telling: Phrases = ()
    addressing: Phrases = ()
    doubtful: Phrases = ()
    doubtful_alone: Phrases = ()
    hedges: Phrases = ()
    corrections: Phrases = ()
    second_thoughts: Phrases = ()
    instead_of: Phrases = ()
    but_not: Phrases = ()


class Words(Section):
    name: str = ""  # The first line of names.txt.
    numbers: Names
    confirm_moves: bool = False
    wake_words: Names
    prompt: str = ""
    spellings: dict[str, Phrases] = {}
    decoys: Phrases = ()
    sounds: Patterns = {}

    alphabet: dict[str, str]
    letter_names: dict[str, str] = {}
    digits: Annotated[Phrases, Field(min_length=10, max_length=10)]
    zero: Phrases = ()
    marks: dict[str, str]
    done: str
    delete: str
    list_alphabet: str

    elisions: Phrases = ()
    patterns: Patterns = {}
    variants: dict[str, Phrases] = {}
    variant_patterns: Patterns = {}
    synonyms: dict[str, Phrases] = {}
    fillers: Phrases = ()
    related: dict[str, Phrases] = {}
    denials: Phrases = ()
    elsewhere: Phrases = ()
    bot_names: Phrases = ()
    frames: Phrases = ()
    accented_past: Phrases = ()
    suffixes: Phrases = ()
    slight: Phrases = ()
    switching: dict[Literal["on", "off"], str]
    lead_ins: Phrases = ()
    after_lead_in: str = ""
    endings: Phrases = ()

    ranks: Annotated[dict[Rank, Names], Field(min_length=len(Rank))]
    suits: Annotated[dict[Suit, Names], Field(min_length=len(Suit))]
    card_name: str
    also_spoken: Phrases = ()
    levels: dict[Level, Names]
    rule_sets: dict[str, Names]
    lists: dict[str, dict[str, Names]] = {}
    move: MoveWords
    setup: SetupWords
    rule_making: RuleWords
    cues: Cues

    @property
    def letters(self) -> dict[str, str]:
        """Each word that can be said while spelling, and its character."""
        digits = {word: str(digit) for digit, word in enumerate(self.digits)}
        plain = {letter: letter for letter in self.alphabet.values()}
        return self.alphabet | plain | self.letter_names | digits | self.marks

    def spoken(self, names: tuple[str, ...]) -> list[str]:
        """Those of a thing's names that are listened for."""
        return [names[0], *(name for name in names[1:] if name in self.also_spoken)]
