"""A position, and ways to speak into it."""

import numpy as np

from tests.support.room import at_level
from tests.support.voices import RATE, synthesize
from voicegame.dialogue.hearing.decision import grammar_for
from voicegame.dialogue.set_position import SetPosition
from voicegame_audio.listening.listener import Listener
from voicegame_audio.listening.silero import voice_detector
from voicegame_models.cards import parse_cards
from voicegame_models.hearing import VoiceEnded

HAND = parse_cards("AS 5H KC")
READOUT = "Total 22. Your turn. Ace of spades. Five of hearts. King of clubs. Say king."
TALK = (
    "and in other news the weather across the north will remain unsettled through the weekend"
    " with heavy showers moving in from the coast during the early hours of sunday morning"
)


CONTEXT = SetPosition(HAND).context


def listener_for(engines, context=CONTEXT, clock=None):
    listener = Listener(engines.recognizer(clock), voice_detector())
    listener.expect(grammar_for(context))
    return listener


def react(heard):
    return SetPosition(HAND).react(heard)


def voice(text, name="slt", decibels=0):
    return at_level(synthesize(text, name), decibels)


def silence(seconds):
    return np.zeros(int(seconds * RATE), dtype=np.float32)


def feed(listener, *sounds):
    microphone = np.concatenate((*sounds, silence(0.5)))
    return listener.feed(microphone, np.zeros_like(microphone))


def hearings(events):
    return [event.hearing for event in events if isinstance(event, VoiceEnded) and event.hearing]
