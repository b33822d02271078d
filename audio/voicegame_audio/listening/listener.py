"""Turns the microphone's samples into utterances. No threads, no clock, no devices."""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from voicegame_audio.listening.chatter import Chatter
from voicegame_audio.listening.echo.blocks import BLOCK, RATE, Block, Samples, blocks_in
from voicegame_audio.listening.echo.canceller import EchoCanceller, EchoState
from voicegame_audio.listening.echo.correlation import LONGEST_DELAY
from voicegame_audio.listening.echo.own_voice import is_own_voice
from voicegame_audio.listening.endpointing import END, PAUSE, Edge, Endpointer, VoiceDetector
from voicegame_audio.listening.microphone_faults import MicrophoneFaults
from voicegame_audio.listening.recognizers.recognizer import Recognizer
from voicegame_audio.listening.waiting import at_once
from voicegame_models.hearing import Grammar, Hearing, VoiceEnded, VoiceStarted
from voicegame_models.phrase import Phrase
from voicegame_models.sound import SoundNotice

Report = VoiceStarted | VoiceEnded | SoundNotice

TAKING_TURNS = Phrase("recognizer-taking-turns")

_PRE_ROLL = blocks_in(0.32)  # The voice detector wakes late on a soft first sound.
_PRE_ROLL_OVER_TALK = blocks_in(0.19)
_HOPELESS = 0.95  # Amid talk, a voice that is so surely no command does not hold the narrator.
_LOUDEST = 4.0  # Resampling can overshoot full scale.
_MOST_PAUSES = 3  # An utterance with more is probably talk, and not worth decoding ahead.


@dataclass
class _Utterance:
    start: float
    earlier: list[Block]
    blocks: list[Block]
    too_long: bool = False
    delivered: int = 0  # Blocks that the recognizer has had.
    pauses: int = 0


class Listener:
    def __init__(self, recognizer: Recognizer, detector: VoiceDetector | None) -> None:
        self._recognizer = recognizer
        self._grammar = Grammar(sentences={})
        self._faults = MicrophoneFaults()
        self._canceller = EchoCanceller()
        self._endpointer = Endpointer(detector)
        self._chatter = Chatter()
        self._pending = np.zeros((2, 0), dtype=np.float32)
        nothing = np.zeros(BLOCK, dtype=np.float32)
        self._recent = deque(
            [Block(nothing, nothing, leftover=0.0, foreign=1.0)] * _PRE_ROLL,
            maxlen=_PRE_ROLL + LONGEST_DELAY // BLOCK,
        )
        self._now = 0.0
        self._utterance: _Utterance | None = None
        self._announced = False
        self._noticed: set[Phrase] = set()

    @property
    def echo_state(self) -> EchoState:
        return self._canceller.state

    def expect(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._recognizer.expect(grammar)

    def use(self, recognizer: Recognizer) -> None:
        recognizer.expect(self._grammar)
        self._recognizer = recognizer
        if self._utterance:
            self._utterance.delivered = 0

    def feed(self, microphone: Samples, output: Samples) -> list[Report]:
        """`listen`, for a detector and networks that answer at once."""
        return at_once(self.listen(microphone, output))

    async def listen(self, microphone: Samples, output: Samples) -> list[Report]:
        """Takes any equal number of 16 kHz samples, heard and played at the same time.

        Until it has returned, no other method may be called.
        """
        # One NaN or overflow from a driver would stay in the echo filter for good.
        arrived = np.nan_to_num(np.stack((microphone, output))).clip(-_LOUDEST, _LOUDEST)
        pending = np.concatenate((self._pending, arrived), axis=1, dtype=np.float32)
        whole = pending.shape[1] - pending.shape[1] % BLOCK
        self._pending = pending[:, whole:]
        events: list[Report] = []
        for at in range(0, whole, BLOCK):
            heard, played = pending[:, at : at + BLOCK]
            for block in self._canceller.process(heard, played):
                events += await self._step(block)
            events += self._once(self._faults.check(heard))
            events += self._once(TAKING_TURNS if self.echo_state == "taking turns" else None)
            events += self._once(self._recognizer.notice)
        return events

    def _once(self, notice: Phrase | None) -> list[Report]:
        if notice is None or notice in self._noticed:
            return []
        self._noticed.add(notice)
        return [SoundNotice(phrase=notice)]

    async def _step(self, block: Block) -> list[Report]:
        self._now += BLOCK / RATE
        self._recent.append(block)
        edge = await self._endpointer.step(block, self._chatter.level(self._now))
        if edge is Edge.STARTED:
            announce = self._grammar.vigilant or not self._chatter.constant(self._now)
            return self._begin(_PRE_ROLL, announce)
        if edge is Edge.CUT_IN:
            return self._begin(_PRE_ROLL_OVER_TALK, announce=True)
        utterance = self._utterance
        if utterance is None:
            return []
        utterance.blocks.append(block)
        if edge is Edge.ENDED:
            self._utterance = None
            return self._end(await self._hear(utterance))
        if self._now - utterance.start > self._grammar.longest:
            return self._give_up(utterance)
        if not utterance.too_long and self._endpointer.quiet <= PAUSE:
            self._deliver(utterance)
            utterance.pauses += edge is Edge.PAUSED
            if edge is Edge.PAUSED and self._announced and utterance.pauses <= _MOST_PAUSES:
                await self._recognizer.work_ahead()
        return []

    def _begin(self, pre_roll: int, announce: bool) -> list[Report]:
        recent = list(self._recent)
        self._utterance = _Utterance(self._now, recent[:-pre_roll], recent[-pre_roll:])
        if self._announced or not announce:
            return []
        self._announced = True
        return [VoiceStarted()]

    def _deliver(self, utterance: _Utterance) -> None:
        if not utterance.delivered:
            self._recognizer.start()
        for block in utterance.blocks[utterance.delivered :]:
            self._recognizer.add(block.samples)
        utterance.delivered = len(utterance.blocks)

    def _give_up(self, utterance: _Utterance) -> list[Report]:
        """Too long for a command. The rest is followed only to find its end and its loudness."""
        peak = self._endpointer.take_peak()
        self._chatter.talk(utterance.start, self._now, peak)
        self._chatter.false_alarm(self._now)
        self._utterance = _Utterance(self._now, [], [], too_long=True)
        return self._end(Hearing(start=utterance.start, end=self._now, decibels=_decibels(peak)))

    async def _hear(self, utterance: _Utterance) -> Hearing | None:
        start, end = utterance.start, self._now - END * BLOCK / RATE
        peak = self._endpointer.take_peak()
        del utterance.blocks[PAUSE - END :]
        if utterance.too_long:
            self._chatter.talk(start - self._grammar.longest, end, peak)
            return None
        if is_own_voice(utterance.blocks, utterance.earlier):
            self._canceller.leaked()
            return None
        self._deliver(utterance)
        hearing = await self._recognizer.finish()
        since_talk = self._chatter.since_talk(start, peak)
        if min(hearing.in_grammar, hearing.as_measured.in_grammar) < 0.5:
            # One remark that was understood may be a command in other words. More is talk.
            is_talk = self._chatter.talk(start, end, peak)
            if is_talk or not hearing.transcript:
                self._chatter.false_alarm(end)
        details = {"start": start, "end": end, "since_talk": since_talk}
        return hearing.model_copy(update=details | {"decibels": _decibels(peak)})

    def _end(self, hearing: Hearing | None) -> list[Report]:
        announced, self._announced = self._announced, False
        if announced:
            return [VoiceEnded(hearing=hearing)]
        worth_telling = hearing and hearing.none < _HOPELESS
        return [VoiceStarted(), VoiceEnded(hearing=hearing)] if worth_telling else []


def _decibels(power: float) -> float:
    return 10 * math.log10(power or 1e-12)
