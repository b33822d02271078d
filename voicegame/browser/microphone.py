"""The game's side of the worker that listens: consent, the download, and what to listen for."""

from collections.abc import Callable
from dataclasses import replace
from typing import assert_never

from voicegame.browser import news
from voicegame.browser.parcels import packed, unpacked
from voicegame.dialogue.effects import OnPage
from voicegame.dialogue.hearing.context import Context
from voicegame.dialogue.inputs import EarMissing, Tell
from voicegame.dialogue.situation import Situation
from voicegame.page.host import NOT_LISTENING, PageHost, microphone_on
from voicegame.page.presenter import encode, speaker_in
from voicegame_models.hearing import VoiceEnded, VoiceStarted
from voicegame_models.phrase import Phrase
from voicegame_models.sound import SoundStatus

# The others need a larger Whisper than a phone's browser can hold. See docs/figures.md.
HEARD_LANGUAGES = ("en", "es")
_LISTENING = SoundStatus(speaking=True, listening=True, recognizer="whisper", transcribes=True)


class Microphone:
    def __init__(self, host: PageHost, post: Callable[[str], None]) -> None:
        self._host, self._post = host, post
        self._on = self._ready = self._fetching = self._in_voice = self._loaded = False
        self._context: Context | None = None

    def fetch(self) -> None:
        """The player has agreed. The microphone stays shut until it has arrived."""
        self._fetching = True
        self._order("fetch")

    def follow(self, situation: Situation) -> None:
        if self._on and situation.language.code not in HEARD_LANGUAGES:
            self._refuse(Tell(Phrase("site-ear-language")))
        elif self._ready and situation.context and situation.context != self._context:
            self._context = situation.context
            self._order("expect", context=packed(replace(self._context, understands=None)))

    def receive(self, item: news.EarNews, situation: Situation) -> None:
        match item:
            case news.EarSwitch(on=True):
                self._open(item.megabytes, situation)
            case news.EarSwitch():
                self._shut()
            case news.EarProgress(percent=percent):
                self._host.deliver(Tell(Phrase("site-ear-progress", percent=percent)))
            case news.EarFetched(lasting=lasting):
                self._fetching = False
                if not lasting:
                    self._host.deliver(Tell(Phrase("site-ear-not-kept")))
                self._host.present([OnPage.MICROPHONE_ON], self._host.situation or situation)
            case news.EarReady():
                self._loaded = True
                if self._on and not self._ready:
                    self._ready = True
                    self._host.deliver(microphone_on(situation, speaker_in(situation, ())))
                    self._host.deliver(_LISTENING)
            case news.EarFault(fault=fault):
                self._fetching = self._loaded = False
                self._refuse(Tell(Phrase("site-ear-fault", fault=fault)))
            case news.Heard(report=report):
                self._hear(report, situation)
            case _:
                assert_never(item)

    def _open(self, megabytes: int, situation: Situation) -> None:
        if situation.language.code not in HEARD_LANGUAGES:
            self._refuse(Tell(Phrase("site-ear-language")))
        elif self._fetching:
            self._refuse(Tell(Phrase("site-ear-fetching")))
        elif megabytes:
            self._refuse(EarMissing(megabytes))
        else:
            self._shut()
            self._on = True
            self._order("open", language=situation.language.code)
            if not self._loaded:
                self._host.deliver(Tell(Phrase("site-ear-loading")))

    def _hear(self, parcel: str, situation: Situation) -> None:
        if not self._ready:
            return
        report = unpacked(parcel)
        if isinstance(report, VoiceStarted | VoiceEnded):
            self._in_voice = isinstance(report, VoiceStarted)
            self._post(encode(type="voice", speaking=self._in_voice and situation.attentive))
        self._host.deliver(report)

    def _refuse(self, reason: Tell | EarMissing) -> None:
        self._shut()
        self._order("refuse")
        self._post(encode(type="deaf", text=""))
        self._host.deliver(reason)

    def _shut(self) -> None:
        ready, in_voice = self._ready, self._in_voice
        self._on = self._ready = self._in_voice = False
        self._context = None
        if in_voice:
            self._host.deliver(VoiceEnded(hearing=None))  # Every start has an end.
        if ready:
            self._host.deliver(NOT_LISTENING)

    def _order(self, order: str, **details: str) -> None:
        self._post(encode(type="ear", order=order, **details))
