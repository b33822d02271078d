"""The worker that watches for a missing device, which an open stream's process cannot see."""

from voicegame_audio.devices import listing as devices
from voicegame_audio.workers.link import Link

_SCAN_SECONDS = 1.5
_SLOWEST_SCAN_SECONDS = 30.0


def serve(link: Link) -> None:
    while True:
        link.send(devices.list_devices())
        link.receive(_SCAN_SECONDS)
        link.ask_for_time(_SLOWEST_SCAN_SECONDS)
        devices.rescan()
