"""The recognition benchmark's rows for synthetic voices in a simulated room."""

from collections.abc import Iterator

import numpy as np

from benchmarks.recognition.scripts import Line, commands, hand_with, readout
from benchmarks.recognition.setup import Clip, Contender, Figures, expect, share
from benchmarks.room import Room, at_level, made_up_impulse, reverberated
from tests.support.voices import VOICES, synthesize
from voicegame.dialogue.hearing.context import Certainty
from voicegame.dialogue.hearing.decision import judge
from voicegame.dialogue.hearing.ears import BLIP_SECONDS
from voicegame.dialogue.hearing.rehearsal import context_for, react
from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_models.cards import Card
from voicegame_models.hearing import Hearing


def whole_commands(contender: Contender, clips: list[Clip]) -> Figures:
    noises = [clip.samples() for clip in clips if clip.kind == "noise"]
    impulse = room_impulse(clips)
    random = np.random.default_rng(0)
    results: dict[str, list[Certainty | None]] = {}
    for number, (line, speech, _) in enumerate(_script(24, "commands")):
        heard = {"clean": np.pad(speech, (RATE, 0))}
        if noises:
            voice = np.pad(at_level(reverberated(speech, impulse)[: len(speech)]), RATE)
            heard["with room echo and noise 10 dB down"] = voice + _excerpt(
                noises[number % len(noises)], len(voice), random
            )
        for name, samples in heard.items():
            results.setdefault(name, []).append(_taken(contender.hear(samples, line.hand), line))
    return _figures("Whole commands", results)


def barge_in(contender: Contender, clips: list[Clip]) -> Figures:
    impulse = room_impulse(clips)
    conditions = {
        "headphones, in the first second": (None, 0),
        "echo 6 dB below the voice": (-6, 0),
        "the same with 50 ppm of drift": (-6, 50),
    }
    results: dict[str, list[Certainty | None]] = {name: [] for name in conditions}
    for name, (echo, drift) in conditions.items():
        random = np.random.default_rng(0)
        for number, (line, speech, voice) in enumerate(_script(20, "barge-in")):
            fresh = echo is None or number % 10 == 0
            if fresh:
                delay = random.uniform(0.02, 0.25)
                room = Room(contender.ears(line.hand), echo, delay, drift, impulse=impulse)
            expect(room.ears, line.hand)
            at = random.uniform(0, 0.6) if echo is None else random.uniform(0.5, 2)
            narrator = "rms" if voice == "awb" else "awb"  # No player has the narrator's voice.
            narration = _narration(line.hand, narrator)[: int(at * RATE) + len(speech)]
            hearings = room.turn(narration, speech, at)
            # The dialogue drops a blip while the narrator is speaking.
            heeded = [h for h in hearings if h.end - h.start >= BLIP_SECONDS or h.text == "stop"]
            results[name].append(_taken(heeded, line))
    return _figures("Commands over the narrator", results)


def own_voice(contender: Contender, clips: list[Clip]) -> Figures:
    random = np.random.default_rng(0)
    impulse = room_impulse(clips)
    plays, paused, narrated = [], 0.0, 0.0
    for number, echo in enumerate(np.linspace(-20, 6, 20)):
        delay, drift = random.uniform(0.02, 0.25), 50 * (-1) ** number
        room = Room(contender.ears(hand_with(None, "")), echo, delay, drift, impulse=impulse)
        for turn in range(10):
            hand = hand_with(None, f"{number} {turn}")
            narration = _narration(hand, VOICES[number % len(VOICES)])
            if turn % 3 == 2:
                at, seconds = random.uniform(0, 3), random.choice([0.03, 0.5, 2])
                room.move(made_up_impulse(10 * number + turn), seconds, after=at)
            expect(room.ears, hand)
            plays.append(react(room.turn(narration), hand, 0).action == "play")
            narrated += len(narration) / RATE
        paused += room.paused_for
    return {
        "Turns in which its own voice played a card": share(plays),
        "Time for which the narrator paused for its own voice": f"{paused / narrated:.1%}",
    }


def room_impulse(clips: list[Clip]) -> Samples:
    measured = (clip.samples() for clip in clips if clip.kind == "impulse")
    return next(measured, made_up_impulse(0))


def _script(each: int, seed: str) -> Iterator[tuple[Line, Samples, str]]:
    for voice in VOICES:
        for line in commands(each, f"{seed} {voice}"):
            yield line, at_level(synthesize(line.text, voice)), voice


def _narration(hand: tuple[Card, ...], voice: str) -> Samples:
    return at_level(synthesize(readout(hand), voice))


def _excerpt(noise: Samples, length: int, random: np.random.Generator) -> Samples:
    """Sounding while the voice does, which is all but the first and last second; 10 dB below it."""
    while True:
        excerpt = np.resize(np.roll(noise, random.integers(len(noise))), length)
        under_voice = excerpt[RATE:-RATE]
        if np.mean(under_voice**2) >= np.mean(noise**2) / 2:
            return excerpt * (at_level(under_voice, -10).std() / under_voice.std())


def _taken(hearings: list[Hearing], line: Line) -> Certainty | None:
    """How surely the line was understood, if it was."""
    verdicts = [judge(hearing, context_for(line.hand, 0)) for hearing in hearings]
    heeded = (v for v in verdicts if v.certainty in (Certainty.SURE, Certainty.UNSURE))
    first = next(heeded, None)
    return first.certainty if first and line.is_meant_by(first.text) else None


def _figures(title: str, results: dict[str, list[Certainty | None]]) -> Figures:
    figures: Figures = {}
    for name, taken in results.items():
        figures[f"{title}, {name}, understood"] = share([t is not None for t in taken])
        figures[f"{title}, {name}, without a question"] = share(
            [t is Certainty.SURE for t in taken]
        )
    return figures
