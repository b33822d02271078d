"""The worker that watches for a missing device, which an open stream's process cannot see."""

from voicegame_audio.devices import listing as devices
from voicegame_audio.supervision.pipe import GamePipe

_SCAN_SECONDS = 1.5
_SLOWEST_SCAN_SECONDS = 30.0


def serve(pipe: GamePipe) -> None:
    while True:
        pipe.send(devices.list_devices())
        pipe.receive(_SCAN_SECONDS)
        pipe.ask_for_time(_SLOWEST_SCAN_SECONDS)
        devices.rescan()
