"""Keeps the sound card open, and explains when a device goes or comes."""

from collections.abc import Callable

from voicegame_audio.supervision.messages import Devices, Open, Opened, Volumes
from voicegame_audio.supervision.supervisor import Worker
from voicegame_models.phrase import Phrase
from voicegame_models.sound import SoundSettings

_MOST_FAILURES = 3


class SoundCard:
    def __init__(
        self,
        settings: SoundSettings,
        listen: bool,
        *,
        on_message: Callable[[object], None],
        on_change: Callable[[], None],
        tell: Callable[[Phrase], None],
        tell_once: Callable[[Phrase], None],
    ) -> None:
        self.state: Opened | None = None  # The last that was known; None until the first try.
        self.ready = False  # False between one process's streams and the next's.
        self._settings = settings
        self._listen = listen
        self._on_message = on_message
        self._on_change = on_change
        self._tell = tell
        self._tell_once = tell_once
        self._interrupted = self._microphone_shunned = False
        self._known_devices = Devices()
        self._worker = Worker(
            "card", on_message=self._receive, on_start=self._open, on_loss=self._lose
        )
        self._watcher = Worker("device_watcher", on_message=self._compare)

    def start(self) -> None:
        self._worker.start()

    def send(self, message: object) -> None:
        if self.ready and self.state and self.state.playing:
            self._worker.send(message)

    def configure(self, settings: SoundSettings) -> None:
        before = self._wanted()
        if settings.microphone != self._settings.microphone:
            self._microphone_shunned = False
        self._settings = settings
        if self._wanted() != before and self._worker.running:
            self._worker.start()
        else:
            self._send_volumes()

    async def close(self) -> None:
        self._watcher.stop()
        await self._worker.close()
        await self._watcher.close()

    def _wanted(self) -> Open:
        listen = self._listen and not self._microphone_shunned
        return Open(self._settings.speakers, self._settings.microphone if listen else None)

    def _send_volumes(self) -> None:
        self._worker.send(Volumes(self._settings.speech_volume, self._settings.effects_volume))

    def _open(self) -> None:
        self.ready = False
        self._worker.send(self._wanted())
        self._send_volumes()
        self._on_change()

    def _lose(self) -> None:
        self.ready = False
        self._interrupted = self.state is not None and self.state.playing
        if self._worker.failures < _MOST_FAILURES or (self.state and self._dead(self.state)):
            self._on_change()
        elif self._listen and not self._microphone_shunned:
            # A bad microphone kills a duplex stream, and the player needs the speakers more.
            self._microphone_shunned = True
            self._on_change()
        else:
            self._microphone_shunned = False
            self._settle(Opened())
            self._tell_once(Phrase("sound-keeps-failing"))

    def _receive(self, message: object) -> None:
        if not isinstance(message, Opened):
            self._on_message(message)
            return
        self.ready = True
        if self._microphone_shunned:
            fault = Phrase("sound-microphone-keeps-failing")
            message = message._replace(faults=(*message.faults, fault))
        self._settle(message)
        if message.portaudio and self._dead(message) and any(message.devices):
            # A device that is listed but busy may come free, with no change in the list.
            self._worker.fail("could open none of the devices")

    def _settle(self, state: Opened) -> None:
        before, self.state = self.state, state
        self._known_devices = state.devices
        if not (state.faults and state.portaudio):
            self._watcher.stop()
        elif not self._watcher.running:
            self._watcher.start()
        self._on_change()
        for fault in state.faults:
            if not before or fault not in before.faults:
                self._tell(fault)
        if before and state.playing and not before.playing:
            # With no fault named before, it is a stream that comes and goes over and over.
            (self._tell if before.faults else self._tell_once)(Phrase("sound-back"))
        elif before and state.recording and not before.recording:
            self._tell(Phrase("sound-microphone-back"))
        elif self._interrupted and not state.faults:
            self._tell_once(Phrase("sound-cut-out"))
        self._interrupted = False

    def _compare(self, devices: object) -> None:
        """Only a new name counts: ALSA leaves out the devices that we ourselves hold."""
        assert isinstance(devices, Devices)
        before, self._known_devices = self._known_devices, devices
        if any(set(new) - set(old) for new, old in zip(devices, before, strict=True)):
            self._microphone_shunned = False
            self._worker.start()

    @staticmethod
    def _dead(state: Opened) -> bool:
        return not state.playing and not state.recording
