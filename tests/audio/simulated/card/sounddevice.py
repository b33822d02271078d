"""Stands in for sounddevice in the workers, with hardware that no virtual card can imitate.

The JSON file named by SIMULATED_CARD lists the devices. What is played goes to a file beside it.
"""

import json
import os
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np

_FILE = Path(os.environ["SIMULATED_CARD"])
_NO_TIMES = SimpleNamespace(inputBufferAdcTime=0, outputBufferDacTime=0)
_card = {}
default = SimpleNamespace(hostapi=0)


class PortAudioError(Exception):
    pass


def _initialize():
    _card.update(json.loads(_FILE.read_text()))


def _terminate():
    _card.clear()


def query_devices(kind=None):
    devices = [
        {
            "index": index,
            "name": device["name"],
            "hostapi": device.get("hostapi", 0),
            "default_samplerate": device["rates"][0],
            "max_input_channels": max(device.get("input", [0])),
            "max_output_channels": max(device.get("output", [0])),
            "default_low_input_latency": 0.01,
            "default_low_output_latency": 0.01,
        }
        for index, device in enumerate(_card["devices"])
    ]
    if kind is None:
        return devices
    for device in devices:
        if device[f"max_{kind}_channels"]:
            return device
    raise PortAudioError("Error querying device -1")


class Stream:
    directions = ("input", "output")

    def __init__(self, samplerate, blocksize, device, channels, latency, dtype, callback):
        pair = len(self.directions) == 2
        numbers, self._channels = (device, channels) if pair else ([device], [channels])
        for direction, number, count in zip(self.directions, numbers, self._channels, strict=True):
            device = _card["devices"][number]
            if samplerate not in device["rates"] or count not in device[direction]:
                raise PortAudioError("Invalid sample rate or number of channels")
        self._played = _FILE.with_name(f"{device['name']} {samplerate}.f32")
        self._rate, self._frames, self._callback = samplerate, blocksize, callback
        self.latency = latency
        self.active = False

    def start(self):
        self.active = not (_card.get("dying_microphone") and "input" in self.directions)
        if _card.get("stillborn_streams"):
            _card["stillborn_streams"] -= 1
        else:
            threading.Thread(target=self._run, daemon=True).start()

    def close(self):
        self.active = False

    def _run(self):
        noise = np.random.default_rng(0)
        while self.active:
            buffers = [
                noise.normal(0, 0.01, (self._frames, count)).astype("f4")
                for count in self._channels
            ]
            self._callback(*buffers, self._frames, _NO_TIMES, None)
            if "output" in self.directions:
                with self._played.open("ab") as file:
                    file.write(buffers[-1][:, 0].tobytes())
            time.sleep(self._frames / self._rate)


class InputStream(Stream):
    directions = ("input",)


class OutputStream(Stream):
    directions = ("output",)


_initialize()
