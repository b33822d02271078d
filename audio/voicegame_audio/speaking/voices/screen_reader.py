"""Speech and braille through the player's own screen reader, by way of prismatoid."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from voicegame_models.text import plain

# Prism's other back ends are plain voices, or, like UIA for Narrator, need a window and
# accept text whether or not anything is there to read it.
_READERS = {
    "BOY_PC_READER",
    "JAWS",
    "NVDA",
    "ORCA",
    "PC_TALKER",
    "SENSE_READER",
    "SYSTEM_ACCESS",
    "VOICE_OVER",
    "WINDOW_EYES",
    "ZDSR",
    "ZOOM_TEXT",
}


class ScreenReader:
    """Each method returns False if the reader has failed, as when the player has closed it."""

    def __init__(self, context: Any, backend: Any) -> None:
        self.name: str = backend.name
        self._backend = backend
        self._features = backend.features
        self._context = context  # Prism shuts down when this is collected.

    def say(self, text: str, interrupt: bool) -> bool:
        """Speaks it, and brailles it where the reader can."""
        send = self._backend.output if self._features.supports_output else self._backend.speak
        return not plain(text) or _succeeds(send, plain(text), interrupt)

    def hush(self) -> bool:
        return not self._features.supports_stop or _succeeds(self._backend.stop)


def open_screen_reader() -> ScreenReader | None:
    """The screen reader that is running now, if prismatoid is installed and can reach it."""
    try:
        import prism

        context = prism.Context()
    except (ImportError, OSError, RuntimeError):
        return None
    backends = [context.id_of(index) for index in range(context.backends_count)]
    for backend_id in sorted(backends, key=context.priority_of, reverse=True):
        if backend_id.name in _READERS:
            with suppress(prism.PrismError, ValueError):
                backend = context.create(backend_id)
                if backend.features.is_supported_at_runtime:
                    return ScreenReader(context, backend)
    return None


def _succeeds(call: Callable[..., None], *arguments: object) -> bool:
    import prism

    try:
        call(*arguments)
    except prism.PrismError:
        return False
    return True
