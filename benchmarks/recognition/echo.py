"""The recognition benchmark's rows for a simulated room in which the narrator is speaking."""

from itertools import cycle, islice

import numpy as np

from benchmarks.recognition.corpus import Corpus
from benchmarks.recognition.narrators import Narrator
from benchmarks.recognition.outcomes import of_commands, outcome
from benchmarks.recognition.scripts import hand_with
from benchmarks.recognition.setup import Contender, Figures, share
from tests.support.room import Room, made_up_impulse
from voicegame.dialogue.hearing.ears import BLIP_SECONDS
from voicegame_audio.listening.echo.blocks import RATE

_OVER_THE_NARRATOR = 100
_ROOMS = 20


def barge_in(contender: Contender, corpus: Corpus, narrators: dict[str, Narrator]) -> Figures:
    """The echo is 6 dB below the voice, and the two clocks drift by 50 parts in a million."""
    random, outcomes, voices = np.random.default_rng(0), [], cycle(narrators.values())
    for number, (_, speech, text, hand) in enumerate(islice(corpus.commands(), _OVER_THE_NARRATOR)):
        if number % 10 == 0:
            delay, narrator = random.uniform(0.02, 0.25), next(voices)
            room = Room(contender.ears(hand), -6, delay, drift=50, impulse=corpus.impulse)
        contender.expect(room.ears, hand)
        at = random.uniform(0.5, 2)
        narration = narrator(hand)[: int(at * RATE) + len(speech)]
        # The dialogue drops a blip while the narrator is speaking.
        heard = [h for h in room.turn(narration, speech, at) if h.end - h.start >= BLIP_SECONDS]
        outcomes.append(outcome(heard, text, hand, corpus.language))
    return {"Commands over the narrator, with echo and drift": of_commands(outcomes)}


def own_voice(contender: Contender, corpus: Corpus, narrators: dict[str, Narrator]) -> Figures:
    return {
        f"Its own voice, {name}": _own_voice(contender, corpus, narrator)
        for name, narrator in narrators.items()
    }


def _own_voice(contender: Contender, corpus: Corpus, narrator: Narrator) -> str:
    """Ten turns in each room, with a drifting echo from 20 dB below a voice to 6 dB above."""
    random = np.random.default_rng(0)
    plays, paused, narrated = [], 0.0, 0.0
    for number, echo in enumerate(np.linspace(-20, 6, _ROOMS)):
        delay, drift = random.uniform(0.02, 0.25), 50 * (-1) ** number
        room = Room(contender.ears(hand_with(None, "")), echo, delay, drift, impulse=corpus.impulse)
        for turn in range(10):
            hand = hand_with(None, f"{number} {turn}")
            narration = narrator(hand)
            if turn % 3 == 2:
                at, seconds = random.uniform(0, 3), random.choice([0.03, 0.5, 2])
                room.move(made_up_impulse(10 * number + turn), seconds, after=at)
            contender.expect(room.ears, hand)
            plays.append(outcome(room.turn(narration), "", hand, corpus.language).changed)
            narrated += len(narration) / RATE
        paused += room.paused_for
    return f"play or setting {share(plays)}, narrator paused {paused / narrated:.1%} of the time"
