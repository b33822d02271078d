"""How the sound check speaks and listens: one line at a time, until it is told to stop."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any

from voicegame.dialogue.hearing.context import Context
from voicegame.dialogue.hearing.decision import grammar_for, judge
from voicegame.dialogue.set_position import SetPosition
from voicegame.language.intents import Intent
from voicegame.language.language import ENGLISH, language_codes, load_language
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.speaking.voices.screen_reader import open_screen_reader
from voicegame_audio.system import RecognizerKind, Report, SoundSystem
from voicegame_models.cards import parse_cards
from voicegame_models.hearing import Hearing, VoiceEnded
from voicegame_models.phrase import Phrase
from voicegame_models.settings import Settings
from voicegame_models.sound import Sound, SoundNotice, SoundStatus, SpeechFinished

_HAND, _TOTAL = parse_cards("5H AS KC"), 22
_ANSWER_SECONDS = 8.0
_READER_SECONDS_A_WORD = 0.3  # A screen reader does not report when it has finished.
_LEAVING = (Intent.STOP, Intent.CANCEL, Intent.QUIT, Intent.STOP_GAME, Intent.MENU, Intent.BACK)


class CheckupTalk:
    def __init__(
        self,
        settings: Settings,
        models: InstalledModels,
        recognizer: RecognizerKind,
        listen: bool,
        show: Callable[[str], None],
    ) -> None:
        self.language = load_language(settings.language)
        self.reader = open_screen_reader() if settings.output == "screen-reader" else None
        self.notices: list[Phrase] = []
        if settings.output == "screen-reader" and not self.reader:
            self.notices.append(Phrase("doctor-no-reader"))
        self._settings = settings
        self._show = show
        self._speaks = settings.output != "text" and not self.reader
        self._numbers = count()
        self._statuses: asyncio.Queue[SoundStatus] = asyncio.Queue()
        self._finished: asyncio.Queue[int] = asyncio.Queue()
        self._heard: asyncio.Queue[str] = asyncio.Queue()
        self._told_to_stop = asyncio.Event()
        self._context: Context | None = None
        self._deaf = False  # Nothing can cancel a screen reader's echo.
        self.sound = SoundSystem(
            settings.sound,
            self._note,
            speak=self._speaks,
            listen=listen,
            recognizer=recognizer,
            models=models,
        )
        self.sound.duck_on_voice = False
        self.sound.start()

    async def until_told_to_stop(self, job: Coroutine[Any, Any, None]) -> bool:
        """Whether the job ran to its end."""
        work, stop = asyncio.create_task(job), asyncio.create_task(self._told_to_stop.wait())
        try:
            await asyncio.wait([work, stop], return_when=asyncio.FIRST_COMPLETED)
        finally:
            stop.cancel()
            unfinished = work.cancel()
        if unfinished:
            self.sound.hush()
        else:
            work.result()
        return not unfinished

    async def status(self) -> SoundStatus:
        status = await self._statuses.get()
        if status.listening:
            self._listen()
        return status

    def use_one_of(self, codes: Sequence[str]) -> None:
        """Goes on in a language that can be spoken here."""
        code = next((c for c in (ENGLISH, *language_codes()) if c in codes), ENGLISH)
        self.language = load_language(code)
        self.sound.configure(self._settings.changed(language=code).sound)
        self._listen()

    async def say(self, phrase: Phrase, aloud: Phrase | None = None) -> None:
        spoken = self.language.render(aloud or phrase)
        # A reader that was handed the text would also read it from the terminal.
        if self.reader and self.reader.say(spoken, interrupt=False):
            self._deaf = True
            await asyncio.sleep(_READER_SECONDS_A_WORD * (len(spoken.split()) + 2))
            self._deaf = False
            return
        self._show(self.language.render(phrase))
        if self._speaks:
            await self.play([spoken])

    async def play(self, parts: Sequence[str | Sound | float]) -> None:
        number = next(self._numbers)
        self.sound.say(number, parts)
        while await self._finished.get() != number:
            pass

    async def ask(self, question: Phrase) -> str | None:
        """The answer. It is empty if it was not understood, and None if nobody spoke."""
        self._heard = asyncio.Queue()
        await self.say(question)
        self.sound.take_microphone_peak()
        heard = None
        with suppress(TimeoutError):
            async with asyncio.timeout(_ANSWER_SECONDS):
                while not heard:
                    heard = await self._heard.get()
        return heard

    def _listen(self) -> None:
        """As in a game, so that what works here will work there."""
        context = SetPosition(_HAND, _TOTAL, self.language.code).context
        sayable = self.language.sayable(context.topics).items()
        # Expected as answers, since in a game these words are rare and so must be very clear.
        ways_out = [text for text, each in sayable if each.intent in _LEAVING and " " not in text]
        self._context = replace(context, answers=tuple(ways_out))
        self.sound.expect(grammar_for(self._context))

    def _note(self, report: Report) -> None:
        match report:
            case SoundStatus():
                self._statuses.put_nowait(report)
            case SpeechFinished(number=number):
                self._finished.put_nowait(number)
            case SoundNotice(phrase=phrase):
                self.notices.append(phrase)
            case VoiceEnded(hearing=Hearing() as hearing) if self._context and not self._deaf:
                text = judge(hearing, self._context).text
                if self.language.parse(text).intent in _LEAVING:
                    self._told_to_stop.set()
                else:
                    self._heard.put_nowait(text)
