"""Seeded random input must never crash the dialogue, play out of turn, or reach a dead end."""

from random import Random

import pytest

from tests.dialogue.online.test_table import playing, sent
from tests.engine.positions import legal_moves
from tests.support.conversation import Conversation, game, move_words
from voicegame.dialogue import openings
from voicegame.dialogue.effects import Record
from voicegame.dialogue.inputs import Typing
from voicegame.dialogue.keys.keymap import FIXED_KEYS
from voicegame.dialogue.memory import Remembered
from voicegame.language.intents import Intent
from voicegame.language.language import load_language
from voicegame_models.events import GameStarted, Played
from voicegame_models.keys import USUAL_KEYS
from voicegame_models.messages import LinkChanged, Play

BOUND = [key for action, keys in USUAL_KEYS.items() for key in keys if action != "quit"]
KEYS = [*FIXED_KEYS, *FIXED_KEYS, *BOUND, "z"]
GRAMMAR = load_language().templates
PHRASES = [
    [sentence.text for sentence in GRAMMAR.sentences(GRAMMAR.exact_templates(entry) + entry.like)]
    for entry in GRAMMAR
    if entry.intent is not Intent.QUIT
]
FILLINGS = ["", "0", "7", "9" * 40, "\x01<b>[[rate 1]]", "\u0663", "\u00b2", "you", "hey there"]


def random_words(talk, chance):
    if talk.view and talk.view.hand and chance.random() < 0.3:
        return move_words(chance.choice(legal_moves(talk.view.hand)))
    if chance.random() < 0.15:
        return chance.choice(["yes", "no"])
    text = " ".join(
        chance.choice(chance.choice(PHRASES)) for _ in range(chance.choice([1, 1, 1, 2]))
    )
    return text.replace("{number}", chance.choice(FILLINGS)).replace(
        "{text}", chance.choice(FILLINGS)
    )


def poke(talk, chance):
    talk.session._closing = False  # The menu's arrows can reach "quit".
    words = random_words(talk, chance)
    chance.choice(
        [
            *[lambda: talk.type(words)] * 3,
            *[lambda: talk.say(words)] * 3,
            *[lambda: talk.press(chance.choice(KEYS))] * 3,
            lambda: talk.mumble(words),
            lambda: talk.wait(chance.choice([0.5, 2, 11, 60])),
            lambda: talk.give(Typing("a")),
            lambda: talk.give(LinkChanged(state="failed", text="No server.")),
            talk.listen,
        ]
    )()


@pytest.mark.parametrize("seed", range(24))
def test_random_input(seed):
    chance = Random(seed)
    options = {"patient": seed % 2 == 0, "remembered": Remembered()}
    talk = Conversation(openings.Menu(), **options) if seed % 3 == 0 else game(bots=2, **options)
    for _ in range(400):
        scene, view, seen = talk.session.scene, talk.view, len(talk.effects)
        paused = getattr(scene, "paused", False)
        poke(talk, chance)
        events = [e for f in talk.effects[seen:] if isinstance(f, Record) for e in f.events]
        own = [event for event in events if isinstance(event, Played) and event.seat == 0]
        if own and talk.session.scene is scene and not isinstance(events[0], GameStarted):
            assert len(own) == 1 and view.to_move and own[0].card in view.hand and not paused
    talk.session._closing = False
    assert talk.type("hello")
    for words in ("English", "reset speech", "cancel", "menu", "yes", "cancel", "menu", "new game"):
        talk.type(words)
    talk.listen()
    assert talk.view.to_move


@pytest.mark.parametrize("seed", range(12))
def test_random_input_at_an_online_table(seed):
    chance, talk = Random(seed), playing(patient=seed % 2 == 0)
    scene, table = talk.session.scene, talk.table
    for _ in range(300):
        talk.effects.clear()
        poke(talk, chance)
        if talk.session.scene is not scene or table.state.winner is not None:
            talk = playing(patient=seed % 2 == 0)
            scene, table = talk.session.scene, talk.table
        for play in sent(talk, Play):
            assert (table.state.turn, table.state.revision) == (0, play.revision)
            talk.give(table.update(0, table.play(play.move)))
        if table.state.winner is None and chance.random() < 0.1:  # The other player, or the timer.
            events = table.play(table.bot_move("easy"))
            talk.give(table.update(0, events, catch_up=chance.random() < 0.3))
