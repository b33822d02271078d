"""The game's whole interface to sound. It lives on the event loop, and no call blocks."""

import asyncio
import sys
from collections.abc import Callable, Sequence

from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.devices.sound_card import SoundCard
from voicegame_audio.listening.recognition import Recognition
from voicegame_audio.listening.recognizers.engines import RecognizerKind
from voicegame_audio.speaking.queue import SpeechQueue, effect_of
from voicegame_audio.speaking.renderer import Renderer
from voicegame_audio.supervision.messages import Audio, Hold, Sounded
from voicegame_models.hearing import Grammar, VoiceEnded, VoiceStarted
from voicegame_models.phrase import Phrase
from voicegame_models.sound import (
    NATURAL_VOICE_LANGUAGES,
    Sound,
    SoundNotice,
    SoundSettings,
    SoundStatus,
    SpeechFinished,
)

__all__ = ["RecognizerKind", "Report", "SoundSystem"]

Report = SpeechFinished | SoundNotice | SoundStatus | VoiceStarted | VoiceEnded

_LONGEST_HOLD_SECONDS = 3.0
# Past this many holds that led to nothing, it is a television, and the narrator talks over it.
_MOST_IDLE_HOLDS = 3
_ABOUT_SPEAKERS = ("sound-no-speakers", "sound-speakers-gone", "sound-back")


class SoundSystem:
    def __init__(
        self,
        settings: SoundSettings,
        notify: Callable[[Report], None],
        *,
        speak: bool,
        listen: bool,
        recognizer: RecognizerKind = "auto",
        models: InstalledModels | None = None,
    ) -> None:
        self.duck_on_voice = True
        self._notify = notify
        self._speak = speak
        self._listen = listen
        self._settings = settings
        self._models = models
        self._closed = False
        self._status: SoundStatus | None = None
        self._told: set[Phrase] = set()
        self._hold: asyncio.TimerHandle | None = None
        self._idle_holds = 0
        self._card = SoundCard(
            settings,
            listen,
            on_message=self._from_card,
            on_change=self._changed,
            tell=self._tell_of_device,
            tell_once=self._tell_once,
        )
        self._voice = Renderer(
            settings,
            on_rendered=lambda sentence: self._narrator.rendered(sentence),
            on_change=self._changed,
            tell_once=self._tell_once,
        )
        self._narrator: SpeechQueue = SpeechQueue(self._card, self._voice, self._report)
        self._recognition = Recognition(
            recognizer,
            on_voice=self._voice_changed,
            on_change=self._changed,
            tell_once=self._tell_once,
        )

    def start(self) -> None:
        self._choose_models()
        if self._speak:
            self._voice.start()
        self._card.start()

    def start_voice(self) -> None:
        """For a system that was made without one. Does nothing otherwise."""
        if not self._speak:
            self._speak = True
            self._voice.start()
            for fault in self._card.state.faults if self._card.state else ():
                self._tell_once(fault)

    def say(self, number: int, parts: Sequence[str | Sound | float], pitch: float = 0) -> None:
        """Queues text, sounds and pauses in seconds. `SpeechFinished` follows unless hushed.

        The pitch is in semitones from the narrator's own.
        """
        if self._narrator.idle:
            self._idle_holds = 0
        self._narrator.say(number, parts, pitch)

    def anticipate(self, texts: Sequence[str]) -> None:
        """In spare moments, gets ready to begin any of these. They replace any earlier ones."""
        self._narrator.anticipate(texts)

    def play(self, sound: Sound) -> None:
        self._card.send(effect_of(sound))

    def hush(self) -> None:
        self._narrator.hush()
        self._release()

    def configure(self, settings: SoundSettings) -> None:
        self._settings = settings
        self._card.configure(settings)
        self._choose_models()
        self._changed()

    def expect(self, grammar: Grammar) -> None:
        self._recognition.expect(grammar)

    def models_changed(self) -> None:
        """Takes up whatever has been installed since the start."""
        self._choose_models(afresh=True)
        self._changed()

    def take_microphone_peak(self) -> float:
        """The loudest sample since the last call, from 0 to 1."""
        peak, self._recognition.peak = self._recognition.peak, 0.0
        return peak

    @property
    def echo_state(self) -> str:
        """The listener's finding, or empty while nothing listens."""
        return self._recognition.echo

    async def close(self) -> None:
        self._closed = True
        self.hush()
        await asyncio.gather(self._card.close(), self._voice.close(), self._recognition.close())

    def _choose_models(self, afresh: bool = False) -> None:
        settings, models = self._settings, self._models
        language = settings.language
        self._recognition.use(language, models.for_listening(language) if models else {}, afresh)
        natural = models.for_speaking(language) if models and settings.natural_voice else None
        self._voice.configure(settings, natural, afresh)
        if self._speak and settings.natural_voice and not natural:
            if language in NATURAL_VOICE_LANGUAGES:
                self._tell_once(Phrase("sound-natural-voice-missing"))
            elif self._status:  # When the language changes, and not at every start.
                self._tell_once(Phrase("sound-natural-voice-not-in-language"))

    def _from_card(self, message: object) -> None:
        match message:
            case Audio():
                self._recognition.feed(message)
            case Sounded(item):
                self._narrator.played(item)

    def _changed(self) -> None:
        self._narrator.advance()
        card = self._card.state
        if card is None or self._closed:
            return
        if card.recording:
            # Only now, so that loading it does not compete with the first sound.
            self._recognition.start()
        else:
            asyncio.get_running_loop().call_soon(self._recognition.end_voice)
        voices, recognizer = self._voice.names, self._recognition.name
        if voices is None or (card.recording and recognizer is None):
            return
        damaged = self._recognition.damaged + self._voice.damaged
        status = SoundStatus(
            speaking=card.playing and bool(voices),
            listening=card.recording and bool(recognizer),
            no_microphone=not card.recording,
            recognizer=recognizer or "",
            transcribes=bool(recognizer) and self._recognition.transcribes,
            voices=voices,
            natural_voice=self._voice.natural,
            voice_languages=self._voice.languages,
            add_voice=Phrase("sound-add-voice", system=sys.platform),
            speakers=card.devices.speakers,
            microphones=card.devices.microphones,
            damaged=self._models.replacements(damaged) if self._models and damaged else (),
        )
        if status != self._status:
            self._status = status
            asyncio.get_running_loop().call_soon(self._report, status)

    def _voice_changed(self, event: VoiceStarted | VoiceEnded) -> None:
        if isinstance(event, VoiceEnded):
            self._report(event)
            self._release()
            self._narrator.make_way(False)
            return
        self._narrator.make_way(True)
        if self.duck_on_voice and (self._narrator.idle or self._idle_holds < _MOST_IDLE_HOLDS):
            self._release()
            self._idle_holds += 1
            self._card.send(Hold(True))
            self._hold = asyncio.get_running_loop().call_later(_LONGEST_HOLD_SECONDS, self._release)
        self._report(event)

    def _release(self) -> None:
        if self._hold:
            self._hold.cancel()
            self._hold = None
            self._card.send(Hold(False))

    def _tell_of_device(self, phrase: Phrase) -> None:
        """One who reads the game as text need not hear of the speakers."""
        about_speakers = phrase.id in _ABOUT_SPEAKERS
        if self._speak or (self._listen and not about_speakers):
            self._tell(phrase)

    def _tell(self, phrase: Phrase) -> None:
        self._told.add(phrase)
        asyncio.get_running_loop().call_soon(self._report, SoundNotice(phrase=phrase))

    def _tell_once(self, phrase: Phrase) -> None:
        if phrase not in self._told:
            self._tell(phrase)

    def _report(self, report: Report) -> None:
        if not self._closed:
            self._notify(report)
