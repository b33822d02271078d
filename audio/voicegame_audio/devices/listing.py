"""The sound devices, by name: PortAudio's numbers go stale when one is plugged in."""

from typing import Any, Literal, NamedTuple

import sounddevice

from voicegame_audio.devices.headsets import hands_free_output, whole_name
from voicegame_audio.devices.names import find_name
from voicegame_audio.supervision.messages import Devices

Direction = Literal["input", "output"]

# ALSA lists its converters as if they were devices.
_ALSA_PLUGINS = {"lavrate", "samplerate", "speexrate", "speex", "upmix", "vdownmix"}


class Device(NamedTuple):
    number: int
    name: str
    channels: int
    rate: int
    latency: float


def list_devices() -> Devices:
    return Devices(tuple(_by_name("output")), tuple(_by_name("input")))


def rescan() -> None:
    """PortAudio reads its list only as it starts, and restarting it ends every stream."""
    sounddevice._terminate()
    sounddevice._initialize()


def named_device(direction: Direction, name: str) -> Device | None:
    devices = _by_name(direction)
    found = find_name(name, devices)
    return devices[found] if found else None


def default_device(direction: Direction) -> Device | None:
    try:
        return _device(sounddevice.query_devices(kind=direction), direction)
    except (sounddevice.PortAudioError, ValueError):
        return next(iter(_by_name(direction).values()), None)


def beside(microphone: Device, speakers: Device) -> Device:
    """The speakers, or whatever takes their place while this microphone is open."""
    outputs = _by_name("output")
    name = hands_free_output(speakers.name, microphone.name, outputs)
    return outputs[name] if name else speakers


def _by_name(direction: Direction) -> dict[str, Device]:
    # Windows lists each device once for each of its four sound interfaces.
    interface = sounddevice.default.hostapi
    devices = [_device(info, direction) for info in _all(direction) if info["hostapi"] == interface]
    return {device.name: device for device in devices if device.name not in _ALSA_PLUGINS}


def _all(direction: Direction) -> list[dict[str, Any]]:
    return [info for info in sounddevice.query_devices() if info[f"max_{direction}_channels"]]


def _device(info: dict[str, Any], direction: Direction) -> Device:
    return Device(
        info["index"],
        whole_name(info["name"], (other["name"] for other in _all(direction))),
        info[f"max_{direction}_channels"],
        round(info["default_samplerate"]),
        info[f"default_low_{direction}_latency"],
    )
