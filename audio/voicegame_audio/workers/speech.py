"""The worker that turns sentences into sound files."""

import shutil
from contextlib import suppress
from pathlib import Path

from voicegame_audio.devices.names import find_name
from voicegame_audio.speaking.voices.driver import NothingRenderedError, VoiceDriver, VoiceEntry
from voicegame_audio.speaking.voices.system import SystemDriver
from voicegame_audio.supervision.messages import NaturalVoiceLost, Render, Rendered, Trouble, Voices
from voicegame_audio.supervision.pipe import GamePipe
from voicegame_models.phrase import Phrase, PhrasedError

_START_SECONDS = 30.0  # On Windows the first start generates COM bindings.
_NATURAL_SECONDS = 15.0  # For the longest sentence, on a slow computer.
_VOICES_TO_TRY = 3
_ANY_VOICE_CAN_SAY = "99"


def serve(pipe: GamePipe) -> None:
    """The first message is a scratch folder."""
    while not isinstance(folder := pipe.receive(), Path):
        pass
    pipe.tidy_up = lambda: shutil.rmtree(folder)
    folder.mkdir(mode=0o700, exist_ok=True)
    pipe.ask_for_time(_START_SECONDS)
    system = _open(folder / "sentence.wav")
    natural: VoiceDriver | None = None
    names: dict[str, tuple[str, ...]] = {}
    for voice in system.voices if system else ():
        names[voice.language] = (*names.get(voice.language, ()), voice.name)
    pipe.send(Voices(names))
    while True:
        request = pipe.receive()
        if not isinstance(request, Render):
            continue
        sound, trouble = b"", None
        if request.natural:
            pipe.ask_for_time(_NATURAL_SECONDS if natural else _START_SECONDS)
            try:
                natural = natural or _open_natural(request.natural)
            except PhrasedError as error:
                pipe.send(NaturalVoiceLost(error.phrase))
                continue
            sound, trouble = render(natural, request._replace(voice=""))
        elif system:
            natural = None  # It holds a lot of memory.
            sound, trouble = render(system, request)
        if trouble:
            pipe.send(Trouble(trouble))
        pipe.send(Rendered(request.item, sound, request.rate))


def _open(scratch_file: Path) -> VoiceDriver | None:
    for kind in (None, "espeak"):
        # Each kind fails in its own way: COM errors, missing libraries, failed imports.
        with suppress(Exception):
            driver = SystemDriver(scratch_file, kind)
            if driver.voices:
                return driver
    return None


def _open_natural(folder: Path) -> VoiceDriver:
    from voicegame_audio.speaking.voices.piper import PiperDriver  # Its imports take a while.

    return PiperDriver(folder)


def render(driver: VoiceDriver, request: Render) -> tuple[bytes, Phrase | None]:
    """The sound file and, if it is not in the voice that was asked for, the reason."""
    fitting = [voice for voice in driver.voices if voice.language == request.language]
    name = find_name(request.voice, (voice.name for voice in fitting))
    voices = sorted(fitting or driver.voices, key=lambda voice: voice.name != name)
    errors = []
    for voice in voices[:_VOICES_TO_TRY]:
        try:
            sound = _render_or_skip(driver, request, voice)
        except TimeoutError:
            raise  # The engine may still be at work, so only a new process is safe.
        except Exception as error:
            errors.append(error)
            continue
        if errors:
            return sound, Phrase("sound-voice-broken", voice=voices[0].name)
        # A voice that was chosen for another language is not missing.
        if request.voice and not name and not _has_voice(driver, request.voice):
            return sound, Phrase("sound-voice-gone", voice=request.voice)
        return sound, None
    raise ExceptionGroup("no voice works", errors)


def _has_voice(driver: VoiceDriver, wanted: str) -> bool:
    return any(find_name(wanted, [voice.name]) for voice in driver.voices)


def _render_or_skip(driver: VoiceDriver, request: Render, voice: VoiceEntry) -> bytes:
    """A voice that works still gives nothing for a name or chat in a script that it lacks."""
    try:
        return driver.render(request.text, request.rate, voice)
    except NothingRenderedError:
        driver.render(_ANY_VOICE_CAN_SAY, request.rate, voice)
        return b""
