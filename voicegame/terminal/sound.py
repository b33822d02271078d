"""This computer's speakers and microphone, as a runtime's ears."""

from collections.abc import Callable

from voicegame.terminal.launch import Launch
from voicegame_audio.system import Report, SoundSystem
from voicegame_models.hearing import Grammar
from voicegame_models.settings import Settings


class LocalSound:
    """It can let go of the devices for the sound check, and open them again."""

    def __init__(
        self, launch: Launch, settings: Settings, notify: Callable[[Report], None]
    ) -> None:
        self._launch = launch
        self._settings = settings
        self._notify = notify
        self.open()

    def open(self) -> None:
        self.system = SoundSystem(
            self._settings.sound,
            self._notify,
            speak=self._settings.output != "text",  # A screen reader may be missing, or may quit.
            listen=self._launch.listen,
            recognizer=self._launch.recognizer,
            models=self._launch.models,
        )
        self.system.start()

    async def close(self) -> None:
        await self.system.close()

    def follow(self, settings: Settings) -> None:
        before, self._settings = self._settings, settings
        if settings is not before and settings.sound != before.sound:
            self.system.configure(settings.sound)

    def expect(self, grammar: Grammar) -> None:
        self.system.expect(grammar)

    def attend(self, attentive: bool) -> None:
        self.system.duck_on_voice = attentive
