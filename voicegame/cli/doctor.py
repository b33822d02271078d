"""Checks the voice, speakers, microphone, echo and model, aloud and in print."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from voicegame.dialogue.hearing.decision import grammar_for
from voicegame.dialogue.hearing.rehearsal import context_for, react
from voicegame.language.language import load_language
from voicegame.terminal.transcript import has_keyboard
from voicegame_audio.catalogue.install import installed_model
from voicegame_audio.devices.names import find_name
from voicegame_audio.listening.microphone_faults import CLIPPING, SILENT
from voicegame_audio.system import RecognizerKind, Report, SoundSystem
from voicegame_models.cards import Card, parse_cards
from voicegame_models.hearing import Hearing, VoiceEnded
from voicegame_models.sound import (
    Earcon,
    Sound,
    SoundNotice,
    SoundSettings,
    SoundStatus,
    SpeechFinished,
)

ANSWER_SECONDS = 8.0
_HAND = parse_cards("5H AS KC")
_TOTAL = 22
_COMMANDS = ("five of hearts", "play ace as eleven", "king of clubs")  # One for each card.
_QUIET_PEAK, _CLIPPING_PEAK = 0.03, 0.99
_AUDIBLE_VOLUME = 30
_LEVEL_SECONDS = 0.6  # Long enough for the listener to report a level.

_ECHO = {
    "none": "Echo: none. You can speak over me.",
    "cancelled": "Echo: I hear myself, and cancel it. You can speak over me.",
    "taking turns": "Echo: too strong to cancel, so wait until I finish. "
    "To speak over me, turn the speakers down or use headphones.",
}
_SILENT_SO_FAR = (
    "Microphone: silent so far. If I never hear you, check that it is unmuted and allowed."
)


def run(
    home: Path, settings: SoundSettings, log: Path, recognizer: RecognizerKind, model: Path | None
) -> int:
    """The `doctor` command. Without a terminal there is nobody to speak the commands."""
    interactive = has_keyboard()
    checks = examine(
        home, settings, log, recognizer, model, interactive, lambda line: print(line, flush=True)
    )
    try:
        return 0 if asyncio.run(checks) else 1
    except KeyboardInterrupt:
        return 130


async def examine(
    home: Path,
    settings: SoundSettings,
    log: Path,
    recognizer: RecognizerKind,
    model: Path | None,
    interactive: bool,
    show: Callable[[str], None],
) -> bool:
    """Returns whether it found no fault. No other `SoundSystem` may be open meanwhile."""
    checkup = _Checkup(settings, recognizer, model or installed_model(home), show)
    checkup.sound.start()
    try:
        await checkup.say("Checking the sound.")
        status = await checkup.started()
        await checkup.check_output(status)
        if status.listening:
            await checkup.check_model(status)
            await (checkup.check_commands() if interactive else checkup.check_level())
            await checkup.say(_ECHO.get(checkup.sound.echo_state, "Echo: I could not measure it."))
        await checkup.pass_on_notices()
        await checkup.say(
            f"Errors are logged in {log}", aloud=f"Errors are logged in the file {log.name}."
        )
        await checkup.say(
            "Done. I found no fault." if checkup.healthy else "Done. Something needs changing."
        )
    finally:
        await checkup.sound.close()
    return checkup.healthy


class _Checkup:
    def __init__(
        self,
        settings: SoundSettings,
        recognizer: RecognizerKind,
        model: Path | None,
        show: Callable[[str], None],
    ) -> None:
        self.healthy = True
        self._settings = settings
        self._show = show
        self._numbers = count()
        self._statuses: asyncio.Queue[SoundStatus] = asyncio.Queue()
        self._finished: asyncio.Queue[SpeechFinished] = asyncio.Queue()
        self._hearings: asyncio.Queue[Hearing] = asyncio.Queue()
        self._notices: list[str] = []
        # A volume that was turned right down may be the very fault, so the check speaks up.
        volume = max(settings.speech_volume, _AUDIBLE_VOLUME)
        self.sound = SoundSystem(
            settings.model_copy(update={"speech_volume": volume}),
            self._note,
            speak=True,
            listen=True,
            recognizer=recognizer,
            model=model,
        )
        self.sound.duck_on_voice = False
        self.sound.expect(grammar_for(context_for(_HAND, _TOTAL)))

    async def started(self) -> SoundStatus:
        status = await self._statuses.get()
        await self.pass_on_notices()
        return status

    async def say(self, line: str, aloud: str = "") -> None:
        line = load_language().render(line)
        self._show(line)
        self.sound.say(next(self._numbers), [aloud or line])
        await self._finished.get()

    async def pass_on_notices(self) -> None:
        while self._notices:
            await self._complain(self._notices.pop(0))

    async def check_output(self, status: SoundStatus) -> None:
        if not status.speaking:
            self.healthy = False
            return
        voice = find_name(self._settings.voice, status.voices) or status.voices[0]
        await self.say(f"Voice: {voice}, at {self._settings.rate} words a minute.")
        speakers = find_name(self._settings.speakers, status.speakers) or "the usual ones"
        await self.say(f"Speakers: {speakers}. Here is a sound on the left, then on the right.")
        left, right = (Sound(earcon=Earcon.YOUR_TURN, pan=pan) for pan in (-1, 1))
        self.sound.say(next(self._numbers), [left, 0.4, right, 0.4])
        await self._finished.get()
        if self._settings.speech_volume < _AUDIBLE_VOLUME:
            await self.say("The game's speech volume is very low. In the game, say reset speech.")

    async def check_model(self, status: SoundStatus) -> None:
        if status.recognizer == "vosk":
            await self.say("Model: Vosk is installed and working.")
        else:
            await self.say(
                "Model: the built-in one. For Vosk, say improve recognition in the menu."
            )

    async def check_level(self) -> None:
        """With nobody speaking, a silent microphone is only a hint: some mute a quiet room."""
        await asyncio.sleep(_LEVEL_SECONDS)
        peak = self.sound.take_microphone_peak()
        if peak >= _CLIPPING_PEAK:
            await self._complain(CLIPPING)
        else:
            await self.say(f"Microphone: working, {_level(peak)}." if peak else _SILENT_SO_FAR)

    async def check_commands(self) -> None:
        await self.say("Now three commands. Say each one after me.")
        results = [await self._try_command(*pair) for pair in zip(_COMMANDS, _HAND, strict=True)]
        understood = sum(right for right, _ in results)
        peak = max(peak for _, peak in results)
        if not peak:
            await self._complain(SILENT)
        elif peak >= _CLIPPING_PEAK:
            await self._complain(CLIPPING)
        elif peak < _QUIET_PEAK:
            await self._complain("Microphone: very quiet. Move closer, or turn it up.")
        else:
            await self.say(f"Microphone: good, {_level(peak)}.")
        await self.say(f"I understood {understood} of {len(_COMMANDS)}.")
        if understood < len(_COMMANDS):
            await self._complain("Try a quieter room or a headset. The keyboard always works.")

    async def _try_command(self, command: str, wanted: Card) -> tuple[bool, float]:
        """Whether it was understood, and how loud it was."""
        self._hearings = asyncio.Queue()
        await self.say(f"Say: {command}.")
        self.sound.take_microphone_peak()
        heard = None
        with suppress(TimeoutError):
            async with asyncio.timeout(ANSWER_SECONDS):
                while heard is None or heard.action == "ignore":
                    heard = react([await self._hearings.get()], _HAND, _TOTAL)
        peak = self.sound.take_microphone_peak()
        if heard is None or heard.action == "ignore":
            await self.say("I did not catch that." if heard else "I heard nothing.")
            return False, peak
        await self.say("Got it." if heard.card == wanted else f"That sounded like {heard.heard}.")
        return heard.card == wanted, peak

    async def _complain(self, line: str) -> None:
        self.healthy = False
        await self.say(line)

    def _note(self, report: Report) -> None:
        match report:
            case SoundStatus():
                self._statuses.put_nowait(report)
            case SpeechFinished():
                self._finished.put_nowait(report)
            case SoundNotice(phrase=text) if text not in (SILENT, CLIPPING):
                self._notices.append(text)
            case VoiceEnded(hearing=Hearing() as hearing):
                self._hearings.put_nowait(hearing)


def _level(peak: float) -> str:
    return f"peaking at {max(round(peak * 100), 1)} percent"
