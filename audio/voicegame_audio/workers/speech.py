"""The worker that turns sentences into sound files."""

import shutil
from contextlib import suppress
from pathlib import Path

from voicegame_audio.devices.names import find_name
from voicegame_audio.speaking.voices.system import Synthesizer
from voicegame_audio.workers.link import Link
from voicegame_audio.workers.messages import Render, Rendered, Trouble, Voices

_START_SECONDS = 30.0  # On Windows the first start generates COM bindings.
_VOICES_TO_TRY = 3


def serve(link: Link) -> None:
    """The first message is a scratch folder."""
    while not isinstance(folder := link.receive(), Path):
        pass
    link.tidy_up = lambda: shutil.rmtree(folder)
    folder.mkdir(mode=0o700, exist_ok=True)
    link.ask_for_time(_START_SECONDS)
    synthesizer = _open(folder / "sentence.wav")
    link.send(Voices(tuple(voice.name for voice in synthesizer.voices) if synthesizer else ()))
    while True:
        request = link.receive()
        if synthesizer and isinstance(request, Render):
            sound, trouble = render(synthesizer, request)
            if trouble:
                link.send(Trouble(trouble))
            link.send(Rendered(request.item, sound, request.rate))


def _open(scratch_file: Path) -> Synthesizer | None:
    for driver in (None, "espeak"):
        # Each driver fails in its own way: COM errors, missing libraries, failed imports.
        with suppress(Exception):
            synthesizer = Synthesizer(scratch_file, driver)
            if synthesizer.voices:
                return synthesizer
    return None


def render(synthesizer: Synthesizer, request: Render) -> tuple[bytes, str]:
    """The sound file and, if it is not in the voice that was asked for, the reason."""
    name = find_name(request.voice, (voice.name for voice in synthesizer.voices))
    voices = sorted(synthesizer.voices, key=lambda voice: voice.name != name)
    errors = []
    for voice in voices[:_VOICES_TO_TRY]:
        try:
            sound = synthesizer.render(request.text, request.rate, voice)
        except TimeoutError:
            raise  # The engine may still be at work, so only a new process is safe.
        except Exception as error:
            errors.append(error)
            continue
        if errors:
            return sound, f"The voice {voices[0].name} does not work, so I am using another."
        if request.voice and not name:
            return sound, f"I cannot find the voice {request.voice}, so I am using another."
        return sound, ""
    raise ExceptionGroup("no voice works", errors)
