"""The queue of things to say: each sentence goes to the voice, and from there to the card."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from voicegame_audio.devices.sound_card import SoundCard
from voicegame_audio.speaking.renderer import Renderer
from voicegame_audio.speaking.sentences import sentences
from voicegame_audio.supervision.messages import (
    BackgroundEarcon,
    DropNarration,
    PlayEarcon,
    QueuedEarcon,
    Rendered,
    Rest,
)
from voicegame_models.sound import Sound, SpeechFinished, pitch_ratio

# Few enough that a new rate or voice is heard soon.
_SENTENCES_AHEAD = 3
_NO_ITEM = -1


class _Item(NamedTuple):
    id: int
    content: str | Sound | float | SpeechFinished
    speed: float = 1.0  # Rendered this much slower, and played this much faster.


class SpeechQueue:
    def __init__(
        self,
        card: SoundCard,
        voice: Renderer,
        on_finished: Callable[[SpeechFinished], None],
    ) -> None:
        self._card = card
        self._voice = voice
        self._on_finished = on_finished
        self._ids = count()
        self._waiting: deque[_Item] = deque()
        self._sounding: deque[_Item] = deque()
        self._rendered: Rendered | None = None
        self._unspoken: deque[SpeechFinished] = deque()
        self._likely: deque[str] = deque()
        self._player_speaks = False

    @property
    def idle(self) -> bool:
        return not self._waiting and not self._sounding

    def say(self, number: int, parts: Sequence[str | Sound | float], pitch: float) -> None:
        speed = pitch_ratio(pitch)
        for part in parts:
            pieces = sentences(part) if isinstance(part, str) else [part]
            self._waiting.extend(_Item(next(self._ids), piece, speed) for piece in pieces)
        self._waiting.append(_Item(next(self._ids), SpeechFinished(number=number)))
        self.advance()

    def anticipate(self, texts: Sequence[str]) -> None:
        self._likely = deque(first for text in texts for first in sentences(text)[:1])
        self.advance()

    def make_way(self, player_speaks: bool) -> None:
        """While the player speaks, the recognizer needs the processor more."""
        self._player_speaks = player_speaks
        self.advance()

    def hush(self) -> None:
        self._waiting.clear()
        self._sounding.clear()
        self._unspoken.clear()
        self._card.send(DropNarration())

    def rendered(self, sentence: Rendered) -> None:
        if sentence.item != _NO_ITEM:
            self._rendered = sentence
        self.advance()

    def played(self, item: int) -> None:
        # A report that was on its way during a hush names an item that is no longer here.
        if self._sounding and self._sounding[0].id == item:
            content = self._sounding.popleft().content
            self.advance()
            if isinstance(content, SpeechFinished):
                self._report_unspoken()
                self._on_finished(content)

    def advance(self) -> None:
        """Sends on whatever can go. Called again whenever the card or the voice changes."""
        if not self._card.ready:
            # What a lost card was playing is said again, from the start of the sentence.
            self._waiting.extendleft(reversed(self._sounding))
            self._sounding.clear()
        if self._voice.names == () or (self._card.state and not self._card.state.playing):
            self._skip_speech()
            return
        while self._waiting and self._send(self._waiting[0]):
            self._sounding.append(self._waiting.popleft())
        # The first sentence is rendered while the card opens, even from behind a sound.
        sentence = next((item for item in self._waiting if isinstance(item.content, str)), None)
        ahead = sum(isinstance(item.content, str) for item in self._sounding)
        if self._voice.busy:
            return
        if sentence and ahead < _SENTENCES_AHEAD and not self._has(sentence):
            self._voice.render(sentence.id, str(sentence.content), sentence.speed)
        elif self._likely and not self._player_speaks:
            self._voice.render(_NO_ITEM, self._likely.popleft(), 1.0)  # The voice remembers it.

    def _has(self, sentence: _Item) -> bool:
        return self._rendered is not None and self._rendered.item == sentence.id

    def _send(self, item: _Item) -> bool:
        if not self._card.ready or (isinstance(item.content, str) and not self._has(item)):
            return False
        match item.content:
            case str():
                assert self._rendered
                self._card.send(self._rendered._replace(speed=item.speed))
            case Sound() as sound:
                # An utterance always ends with its SpeechFinished, so there is a next item.
                overlaps = not isinstance(self._waiting[1].content, SpeechFinished)
                self._queue_sound(item.id, sound, under_speech=overlaps)
            case SpeechFinished():
                self._card.send(Rest(item.id, 0))
            case seconds:
                self._card.send(Rest(item.id, max(seconds, 0)))
        return True

    def _queue_sound(self, item: int, sound: Sound, under_speech: bool) -> None:
        if sound.background:
            self._card.send(BackgroundEarcon(item, effect_of(sound)))
        else:
            self._card.send(QueuedEarcon(item, effect_of(sound), under_speech))

    def _skip_speech(self) -> None:
        """With no voice the game must not wait, but the sounds still play, one after another."""
        items = [*self._sounding, *self._waiting]
        self._unspoken.extend(i.content for i in items if isinstance(i.content, SpeechFinished))
        sounds = [item for item in self._waiting if isinstance(item.content, Sound)]
        self._sounding.clear()
        self._waiting.clear()
        if self._card.state is None:
            self._waiting.extend(sounds)
        for item in sounds:
            assert isinstance(item.content, Sound)
            self._queue_sound(item.id, item.content, under_speech=False)
        if self._unspoken:
            asyncio.get_running_loop().call_soon(self._report_unspoken)

    def _report_unspoken(self) -> None:
        # Counted first: a listener that answers each with another must not hold the loop.
        for _ in range(len(self._unspoken)):
            if self._unspoken:
                self._on_finished(self._unspoken.popleft())


def effect_of(sound: Sound) -> PlayEarcon:
    return PlayEarcon(sound.earcon.value, sound.pan, sound.tension)
