"""What is played to the ears. The fit takes one half of the speakers, and the measure the other."""

import tomllib
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import cycle, product, starmap
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soxr

from benchmarks.recognition.kokoro import Kokoro
from benchmarks.recognition.scripts import (
    at_the_menu,
    commands,
    from_grammar,
    hand_resembling,
    hand_with,
)
from benchmarks.recognition.setup import Clip, Hand, first_column
from tests.support.room import at_level, made_up_impulse, reverberated
from tests.support.voices import VOICES, synthesize
from voicegame.language.language import load_language
from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_models.cards import Rank, Suit, parse_card

SENTENCES = tomllib.loads(Path(__file__).with_name("sentences.toml").read_text(encoding="utf-8"))

_NEAR = Path(__file__).with_name("near")
_COMMANDS_A_VOICE = 10
_AT_THE_MENU = 24
_FITTED_COMMANDS = 140


class Sample(NamedTuple):
    name: str
    sound: Samples
    text: str  # The command that is meant, if any.
    hand: Hand

    def random(self, purpose: str) -> np.random.Generator:
        return np.random.default_rng(zlib.crc32(f"{self.name} {purpose}".encode()))


class Corpus:
    def __init__(
        self, clips: list[Clip], kokoro: Path | None, language: str, held_out: bool
    ) -> None:
        self.language = language
        self._all = clips
        self._clips = [
            clip
            for clip in clips
            if clip.held_out == held_out and (language == "en" or clip.kind in ("talk", "noise"))
        ]
        self._kokoro = Kokoro(kokoro) if kokoro else None
        self._held_out = held_out

    @cached_property
    def impulse(self) -> Samples:
        measured = (clip.samples() for clip in self._all if clip.kind == "impulse")
        return next(measured, made_up_impulse(0))

    def cards(self, narrow: bool) -> Iterator[Sample]:
        """Real people naming a held card, in wide-band sound or at 8 kHz."""
        for clip in self._clips:
            named = clip.kind in ("word", "cards") and _names_a_card(clip.text)
            if named and clip.source.endswith("_8khz") == narrow:
                yield Sample(clip.file.name, clip.samples(), clip.text, _hand_for(clip))

    def words(self) -> Iterator[Sample]:
        """Real people saying other commands, such as "yes" and "stop"."""
        for clip in self._clips:
            if clip.kind == "word" and not _names_a_card(clip.text):
                yield self._sample(clip.file.name, clip.samples(), clip.text)

    def unrelated_words(self) -> Iterator[Sample]:
        for clip in self._clips:
            if clip.kind == "other_word":
                yield self._sample(clip.file.name, clip.samples())

    def talk(self) -> Iterator[Sample]:
        """Talk and noise. Strings of numbers are left out, since they do name cards."""
        for clip in self._clips:
            if clip.kind in ("talk", "noise") and not clip.source.endswith("_numbers"):
                yield self._sample(clip.file.name, clip.samples())

    def pieces(self, each: int) -> Iterator[Sample]:
        """Half a second to two seconds of talk and noise, cut anywhere."""
        for whole in self.talk():
            random = whole.random("pieces")
            for number in range(each):
                length = min(int(random.uniform(0.5, 2) * RATE), len(whole.sound))
                start = random.integers(len(whole.sound) - length + 1)
                yield self._sample(f"{whole.name} {number}", whole.sound[start:][:length])

    def commands(self) -> Iterator[Sample]:
        """Whole commands, in synthetic voices."""
        if self.language != "en":
            yield from self._translated_commands()
            return
        for voice in self._voices():
            lines = commands(_COMMANDS_A_VOICE, f"commands {voice}")
            for number, (text, hand) in enumerate(lines):
                yield Sample(f"{voice} {number} {text}", self._say(text, voice), text, hand)

    def menu(self) -> Iterator[Sample]:
        """Tables' codes and the like, in synthetic voices."""
        lines = at_the_menu(_AT_THE_MENU, f"menu {self._held_out}")
        for (text, hand), voice in zip(lines, cycle(self._voices()), strict=False):
            yield Sample(f"{voice} {text}", self._say(text, voice), text, hand)

    def sentences(self, texts: Iterable[str]) -> Iterator[Sample]:
        return map(self._spoken, texts, cycle(self._voices()))

    def remarks(self) -> Iterator[Sample]:
        """Short talk in the room, in synthetic voices."""
        for sample in self.sentences(SENTENCES["talk"][self.language][self._held_out :: 2]):
            yield sample._replace(text="")

    def near_moves(self) -> Iterator[Sample]:
        """Words and sentences that resemble a move, while the cards that they resemble are held."""
        name = f"{'held-out' if self._held_out else 'tuning'}-{self.language}.txt"
        for text, voice in zip(first_column(_NEAR / name), cycle(self._voices()), strict=False):
            hand = hand_resembling(text, self.language)
            yield Sample(f"{voice} {text}", self._say(text, voice), "", hand)

    def in_room(self, samples: Iterable[Sample], draw: int = 0) -> Iterator[Sample]:
        """With a living room's echo, and household noise 10 dB below the voice."""
        for sample in samples:
            random = sample.random(f"room {draw}")
            echoing = reverberated(sample.sound, self.impulse)[: len(sample.sound)]
            voice = np.pad(at_level(echoing), RATE)
            noise = self._noises[random.integers(len(self._noises))]
            yield sample._replace(sound=voice + _excerpt(noise, len(voice), random))

    @cached_property
    def _noises(self) -> list[Samples]:
        """The fit hears only some of those that the measure does."""
        clips = (clip for clip in self._all if self._held_out or not clip.held_out)
        return [clip.samples() for clip in clips if clip.kind == "noise"]

    def _translated_commands(self) -> Iterator[Sample]:
        """These languages have too few voices to hold any out, so commands are held out."""
        measured = SENTENCES["commands"][self.language]
        if self._held_out:
            return starmap(self._spoken, product(measured, self._voices()))
        drawn = [text for text, _ in from_grammar(_FITTED_COMMANDS, "fit", self.language)]
        names = load_language(self.language).card_names
        words = [name for name in names if " " not in name]
        return self.sentences(t for t in dict.fromkeys(drawn + words) if t not in measured)

    def _spoken(self, text: str, voice: str) -> Sample:
        move = load_language(self.language).parse(text).move
        hand = hand_with(move and move.rank, text)
        return Sample(f"{voice} {text}", self._say(text, voice), text, hand)

    def _voices(self) -> Sequence[str]:
        return self._kokoro.voices(self.language, self._held_out) if self._kokoro else VOICES

    def _say(self, text: str, voice: str) -> Samples:
        if not self._kokoro:
            return at_level(synthesize(text, voice))
        return at_level(self._kokoro.say(text, voice, self.language))

    def _sample(self, name: str, sound: Samples, text: str = "") -> Sample:
        return Sample(name, sound, text, hand_with(None, name))


def by_telephone(samples: Iterable[Sample]) -> Iterator[Sample]:
    for sample in samples:
        yield sample._replace(
            sound=soxr.resample(soxr.resample(sample.sound, RATE, 8000), 8000, RATE)
        )


def _names_a_card(text: str) -> bool:
    return len(load_language().cards_named(text)) == 1


def _hand_for(clip: Clip) -> Hand:
    rank_name, _, suit = clip.text.upper().partition(" OF ")
    hand = hand_with(Rank[rank_name], clip.file.name)
    card = parse_card(Rank[rank_name] + Suit[suit]) if suit else hand[0]
    return hand if card in hand else (card, *hand[1:])


def _excerpt(noise: Samples, length: int, random: np.random.Generator) -> Samples:
    """Sounding while the voice does, which is all but the first and last second; 10 dB below it."""
    while True:
        excerpt = np.resize(np.roll(noise, random.integers(len(noise))), length)
        under_voice = excerpt[RATE:-RATE]
        if np.mean(under_voice**2) >= np.mean(noise**2) / 2:
            return excerpt * (at_level(under_voice, -10).std() / under_voice.std())
