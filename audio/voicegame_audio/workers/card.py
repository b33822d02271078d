"""The worker that owns the sound card.

In a process of its own, no thinking bot can starve the callbacks, ALSA's complaints stay off the
terminal, and a driver that hangs or aborts cannot take the game with it.
"""

import time
from collections import deque

import numpy as np

from voicegame_audio import remedies
from voicegame_audio.devices.mixer import Mixer
from voicegame_audio.speaking import earcons
from voicegame_audio.speaking.clips import sentence_clip
from voicegame_audio.workers.link import Link
from voicegame_audio.workers.messages import (
    Audio,
    Cue,
    Effect,
    Hold,
    Hush,
    Open,
    Opened,
    Played,
    Rendered,
    Rest,
    Volumes,
)

_OPEN_SECONDS = 15.0  # A Bluetooth headset can be slow to wake.
_POLL_SECONDS = 0.05
_CUE_LEAD_SECONDS = 0.06
_MOST_REOPENINGS = 3
_STEADY_SECONDS = 10.0
_WIDE_BAND = 16_000


def serve(link: Link) -> None:
    """The first message is `Open`. To open other devices, the game starts another process."""
    try:
        from voicegame_audio.devices import listing as devices
        from voicegame_audio.devices.streams import Streams
    except OSError:  # Raised by importing sounddevice without PortAudio.
        link.send(Opened(faults=(remedies.no_portaudio(),), portaudio=False))
        while True:
            link.receive()

    while not isinstance(wanted := link.receive(), Open):
        pass
    link.ask_for_time(_OPEN_SECONDS)
    listen = wanted.microphone is not None
    speakers = devices.named_device("output", wanted.speakers)
    microphone = devices.named_device("input", wanted.microphone or "")
    streams = Streams(
        speakers or devices.default_device("output"),
        (microphone or devices.default_device("input")) if listen else None,
        link.wake,
    )
    faults = []
    if not streams.output_rate:
        faults.append(remedies.NO_SPEAKERS)
    elif wanted.speakers and not speakers:
        faults.append(
            f"I cannot find the speakers {wanted.speakers}, so I am using the usual ones."
        )
    if listen and not streams.input_rate:
        faults.append(remedies.no_microphone())
    elif wanted.microphone and not microphone:
        faults.append(
            f"I cannot find the microphone {wanted.microphone}, so I am using the usual one."
        )
    if 0 < streams.input_rate < _WIDE_BAND:
        faults.append("This microphone has telephone quality. Another would be understood better.")
    link.send(
        Opened(
            bool(streams.output_rate),
            bool(streams.input_rate),
            devices.list_devices(),
            tuple(faults),
        )
    )

    in_the_air: deque[tuple[float, int]] = deque()
    reopened: deque[float] = deque(maxlen=_MOST_REOPENINGS)
    while True:
        _obey(streams.mixer, link.receive(_POLL_SECONDS))
        for heard, played in streams.recorded():
            if len(heard):
                link.send(Audio(heard.tobytes(), played.tobytes()))
        now = time.monotonic()
        while streams.mixer.finished:
            in_the_air.append((now + streams.output_latency, streams.mixer.finished.popleft()))
        while in_the_air and in_the_air[0][0] <= now:
            link.send(Played(in_the_air.popleft()[1]))
        if streams.stalled:
            if len(reopened) == _MOST_REOPENINGS and now - reopened[0] < _STEADY_SECONDS:
                raise RuntimeError("the stream keeps dying")
            reopened.append(now)
            streams.reopen()


def _obey(mixer: Mixer, message: object) -> None:
    match message:
        case Rendered(item, sound_file, words_a_minute):
            mixer.queue(item, sentence_clip(sound_file, words_a_minute, mixer.rate))
        case Rest(item, seconds):
            mixer.queue(item, np.zeros(int(seconds * mixer.rate), np.float32))
        case Cue(item, Effect(earcon, pan, tension), under_speech):
            effect = earcons.synthesize(earcon, mixer.rate, pan, tension)
            lead = int(_CUE_LEAD_SECONDS * mixer.rate) + (0 if under_speech else len(effect))
            mixer.queue(item, np.zeros(lead, np.float32), effect)
        case Effect(earcon, pan, tension):
            mixer.play(earcons.synthesize(earcon, mixer.rate, pan, tension))
        case Volumes(speech, effects):
            mixer.set_volumes(speech, effects)
        case Hold(held):
            mixer.hold(held)
        case Hush():
            mixer.hush()
