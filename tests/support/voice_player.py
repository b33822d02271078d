"""A player with a synthetic voice and no keys, on the virtual sound card."""

import re
import time

import numpy as np

from tests.support.program import cards_in, wait_for, with_choice
from tests.support.voices import RATE, synthesize

_FRAME = RATE // 100
_QUESTION = r"(?P<again>Pardon\?)|(?P<choice>for \d+, or [^\n]*)?\?\n"
_MOST_ANSWERS = 4


class VoicePlayer:
    def __init__(self, card, game, voice="slt"):
        self.card, self.game, self.voice = card, game, voice

    def say(self, words):
        self.card.speak(synthesize(words, self.voice))

    def wait_for_quiet(self, seconds=0.7):
        """Until the narrator has said something, and has then been silent for this long."""
        length = int(seconds * RATE)
        wait_for(lambda: np.abs(self.card.heard()).max(initial=0) > 0.01, "the narrator")
        start = len(self.card.heard())
        while (
            len(heard := self.card.heard()) < start + length or np.abs(heard[-length:]).max() > 0.01
        ):
            time.sleep(0.1)

    def command(self, words, reply, interrupting=False):
        """Says it, and as a person would, confirms it or says it again."""
        for _ in range(4):
            if not interrupting:
                self.wait_for_quiet()
            self.say(words)
            deadline, answers = time.monotonic() + 8, 0
            while time.monotonic() < deadline:
                if found := self.game.find(rf"(?P<reply>{reply})|{_QUESTION}"):
                    if found["reply"]:
                        return found["reply"]
                    if found["again"] or (answers := answers + 1) > _MOST_ANSWERS:
                        break
                    self.wait_for_quiet()
                    self.say(words.split()[-1] if found["choice"] else "yes")
                    deadline = time.monotonic() + 8
                time.sleep(0.02)
        raise AssertionError(f"{words!r} got no {reply!r}:\n{self.game.output}")

    def play_to_the_end(self, interrupting=False):
        """Returns the ranks that it meant to play."""
        meant = []
        while (turn := self.game.expect(r"Your turn\.(.*)\n|the game!|You are out"))[1]:
            hand = cards_in(turn[1])
            meant.append(max(hand, key=_EAGERNESS.index))
            played = rf"(?i:{meant[-1]}) of \w+[^?\n]*?(?=Total|Over|\d\d!|Boom)"
            self.command(f"play the {with_choice(meant[-1])}", played, interrupting)
        return meant


# High cards first, which keeps a game short.
_EAGERNESS = [
    "jack",
    "nine",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "ten",
    "ace",
    "queen",
    "king",
    "two",
]


def loudness(samples):
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    return np.sqrt(np.square(frames).mean(axis=1))


def sentences_in(text):
    return [each for line in text.splitlines() for each in re.split(r"(?<=[.!?])\s+", line) if each]
