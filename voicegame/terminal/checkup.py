"""Checks the voice, speakers, microphone, echo and models, for `doctor` and in the game."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from voicegame.terminal.checkup_talk import CheckupTalk
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.devices.names import find_name
from voicegame_audio.listening.microphone_faults import CLIPPING, SILENT
from voicegame_audio.system import RecognizerKind
from voicegame_models.phrase import Phrase
from voicegame_models.settings import Settings
from voicegame_models.sound import Earcon, Sound, SoundStatus

_COMMANDS = 3
_QUIET_PEAK, _CLIPPING_PEAK = 0.03, 0.99
_AUDIBLE_VOLUME = 30
_LEVEL_SECONDS = 0.6  # Long enough for the listener to report a level.


async def check_sound(
    settings: Settings,
    models: InstalledModels,
    recognizer: RecognizerKind,
    log: Path,
    show: Callable[[str], None],
    interactive: bool = True,
    listen: bool = True,
) -> bool:
    """Returns whether it found no fault. No other `SoundSystem` may be open meanwhile."""
    # A volume that was turned right down may be the very fault, so the check speaks up.
    audible = settings.changed(speech_volume=max(settings.speech_volume, _AUDIBLE_VOLUME))
    talk = CheckupTalk(audible, models, recognizer, listen, show)
    checkup = _Checkup(settings, models, talk)
    try:
        if not await talk.until_told_to_stop(checkup.run(log, interactive, listen)):
            await talk.say(Phrase("doctor-stopped"))
    finally:
        await talk.sound.close()
    return checkup.healthy


class _Checkup:
    def __init__(self, settings: Settings, models: InstalledModels, talk: CheckupTalk) -> None:
        self.healthy = True
        self._settings = settings
        self._models = models
        self._talk = talk

    async def run(self, log: Path, interactive: bool, listen: bool) -> None:
        talk = self._talk
        await talk.say(Phrase("doctor-begins"))
        status = await talk.status()
        await self._pass_on_notices()
        await self._check_voice(status)
        await self._check_speakers(status)
        if status.listening:
            await self._check_models(status)
            await (self._check_commands() if interactive else self._check_level())
            if status.speaking:
                await talk.say(Phrase("doctor-echo", state=talk.sound.echo_state.replace(" ", "-")))
        elif not listen:
            await talk.say(Phrase("doctor-microphone-off"))
        await self._pass_on_notices()
        await talk.say(
            Phrase("doctor-log", path=str(log)), Phrase("doctor-log-aloud", file=log.name)
        )
        await talk.say(Phrase("doctor-done", healthy=self.healthy))

    async def _pass_on_notices(self) -> None:
        while self._talk.notices:
            if (notice := self._talk.notices.pop(0)) not in (SILENT, CLIPPING):  # Judged by level.
                await self._complain(notice)

    async def _check_voice(self, status: SoundStatus) -> None:
        settings, talk = self._settings, self._talk
        if talk.reader:
            await talk.say(Phrase("doctor-reader", name=talk.reader.name))
        elif settings.output == "text":
            await talk.say(Phrase("doctor-text-only"))
        elif not status.speaking:
            self.healthy = False
        else:
            if settings.language not in status.voice_languages and status.add_voice:
                talk.use_one_of(status.voice_languages)
                code, remedy = settings.language, status.add_voice
                await self._complain(
                    Phrase("sound-no-voice-for-language", language=code, remedy=remedy)
                )
            voice = find_name(settings.voice, status.voices) or status.voices[0]
            natural, rate = status.natural_voice, settings.rate
            await talk.say(Phrase("doctor-voice", natural=natural, voice=voice, rate=rate))
            if settings.speech_volume < _AUDIBLE_VOLUME:
                await talk.say(Phrase("doctor-volume-low"))

    async def _check_speakers(self, status: SoundStatus) -> None:
        if status.speakers:
            name = find_name(self._settings.speakers, status.speakers) or ""
            await self._talk.say(Phrase("doctor-speakers", named=bool(name), name=name))
            left, right = (Sound(earcon=Earcon.YOUR_TURN, pan=pan) for pan in (-1, 1))
            await self._talk.play([left, 0.4, right, 0.4])

    async def _check_models(self, status: SoundStatus) -> None:
        ears = tuple(Phrase("doctor-ear", ear=ear) for ear in status.recognizer.split("+"))
        missing = any(
            model.purpose == "listening" and model.usable and model.serves(self._settings.language)
            for model in self._models.missing()
        )
        await self._talk.say(Phrase("doctor-models", ears=ears, missing=missing))

    async def _check_level(self) -> None:
        """With nobody speaking, a silent microphone is only a hint: some mute a quiet room."""
        await asyncio.sleep(_LEVEL_SECONDS)
        peak = self._talk.sound.take_microphone_peak()
        if peak >= _CLIPPING_PEAK:
            await self._complain(CLIPPING)
        elif peak:
            await self._talk.say(Phrase("doctor-microphone-works", percent=_percent(peak)))
        else:
            await self._talk.say(Phrase("doctor-microphone-silent"))

    async def _check_commands(self) -> None:
        await self._talk.say(Phrase("doctor-commands"))
        results = [await self._try_command(number + 1) for number in range(_COMMANDS)]
        understood = sum(right for right, _ in results)
        peak = max(peak for _, peak in results)
        if not peak:
            await self._complain(SILENT)
        elif peak >= _CLIPPING_PEAK:
            await self._complain(CLIPPING)
        elif peak < _QUIET_PEAK:
            await self._complain(Phrase("doctor-microphone-quiet"))
        else:
            await self._talk.say(Phrase("doctor-microphone-good", percent=_percent(peak)))
        await self._talk.say(Phrase("doctor-understood", count=understood, of=_COMMANDS))
        if understood < _COMMANDS:
            await self._complain(Phrase("doctor-advice"))

    async def _try_command(self, number: int) -> tuple[bool, float]:
        """Whether it was understood, and how loud it was."""
        talk, command = self._talk, Phrase("doctor-command", number=number)
        heard = await talk.ask(Phrase("doctor-say", command=command))
        peak = talk.sound.take_microphone_peak()
        wanted, move = (
            talk.language.parse(text).move for text in (talk.language.render(command), heard or "")
        )
        right = bool(wanted and move and move.rank == wanted.rank)
        if right:
            await talk.say(Phrase("doctor-got-it"))
        elif heard:
            await talk.say(Phrase("doctor-sounded-like", heard=heard))
        else:
            await talk.say(Phrase("doctor-missed", voice=heard is not None))
        return right, peak

    async def _complain(self, fault: Phrase) -> None:
        self.healthy = False
        await self._talk.say(fault)


def _percent(peak: float) -> int:
    return max(round(peak * 100), 1)
