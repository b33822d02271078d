"""Plays a turn that nobody hears, so that the player's first tap finds everything loaded.

It goes in short steps, between which the worker can answer the player.
"""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages
from random import Random

from voicegame.dialogue import openings, scenes
from voicegame.dialogue.inputs import Commanded, Input, Manner
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.memory import Remembered
from voicegame.dialogue.session import Surroundings
from voicegame.dialogue.situation import Situation
from voicegame.language.command import Command
from voicegame.language.details import MoveRequest
from voicegame.language.intents import Intent
from voicegame.language.language import load_language
from voicegame.page.screen.whole import draw_screen
from voicegame_models.capability import Capability
from voicegame_models.cards import Rank, parse_cards
from voicegame_models.game import Level
from voicegame_models.settings import Settings


def warm_up(code: str, with_talk: bool) -> Iterator[None]:
    for module in walk_packages(scenes.__path__, f"{scenes.__name__}."):
        import_module(module.name)
        yield
    import_module("voicegame.dialogue.handlers")
    yield
    settings = Settings(language=code, output="screen-reader")
    surroundings = Surroundings(Capability.PAGE, manner=Manner.TAP)
    dialogue = Dialogue(Remembered(settings), Random(0), surroundings)
    dialogue.open(openings.Play((Level.EASY,), total=10, hand=parse_cards("5H 6S 7C")))
    yield
    yield from _answer(dialogue, Commanded(Command(Intent.MOVE, MoveRequest(Rank.FIVE))))
    if with_talk:
        language = load_language(code)
        language.prepare()
        yield
        language.parse(f"{language.card_names[0]} {language.words.name}")
        yield
    import_module("numpy")
    yield
    yield from _answer(dialogue, Commanded(Command(Intent.HINT)))
    yield from _answer(dialogue, Commanded(Command(Intent.MENU)))
    load_language(code).in_words(1)


def _answer(dialogue: Dialogue, given: Input) -> Iterator[None]:
    outputs = dialogue.handle(given)
    yield
    for situation in outputs:
        if isinstance(situation, Situation):
            draw_screen(situation, "", "device")
    yield
