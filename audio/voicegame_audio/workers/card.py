"""The worker that owns the sound card.

In a process of its own, no thinking bot can starve the callbacks, ALSA's complaints stay off the
terminal, and a driver that hangs or aborts cannot take the game with it.
"""

import sys
import time
from collections import deque

import numpy as np

from voicegame_audio.devices.mixer import Mixer
from voicegame_audio.speaking import earcons
from voicegame_audio.speaking.clips import sentence_clip
from voicegame_audio.supervision.messages import (
    Audio,
    BackgroundEarcon,
    DropNarration,
    Hold,
    Open,
    Opened,
    PlayEarcon,
    QueuedEarcon,
    Rendered,
    Rest,
    Sounded,
    Volumes,
)
from voicegame_audio.supervision.pipe import GamePipe
from voicegame_models.phrase import Phrase

_OPEN_SECONDS = 15.0  # A Bluetooth headset can be slow to wake.
_POLL_SECONDS = 0.2  # So long may a block of a still room wait.
_CUE_LEAD_SECONDS = 0.06
_MOST_REOPENINGS = 3
_STEADY_SECONDS = 10.0
_WIDE_BAND = 16_000


def serve(pipe: GamePipe) -> None:
    """The first message is `Open`. To open other devices, the game starts another process."""
    try:
        from voicegame_audio.devices import listing as devices
        from voicegame_audio.devices.streams import Streams
    except OSError:  # Raised by importing sounddevice without PortAudio.
        fault = Phrase("sound-no-portaudio", system=sys.platform)
        pipe.send(Opened(faults=(fault,), portaudio=False))
        while True:
            pipe.receive()

    while not isinstance(wanted := pipe.receive(), Open):
        pass
    pipe.ask_for_time(_OPEN_SECONDS)
    listen = wanted.microphone is not None
    speakers = devices.named_device("output", wanted.speakers)
    microphone = devices.named_device("input", wanted.microphone or "")
    output = speakers or devices.default_device("output")
    source = (microphone or devices.default_device("input")) if listen else None
    if output and source:
        output = devices.beside(source, output)
    streams = Streams(output, source, pipe.wake)
    faults = []
    if not streams.output_rate:
        faults.append(Phrase("sound-no-speakers"))
    elif wanted.speakers and not speakers:
        faults.append(Phrase("sound-speakers-gone", name=wanted.speakers))
    if listen and not streams.input_rate:
        faults.append(Phrase("sound-no-microphone", system=sys.platform))
    elif wanted.microphone and not microphone:
        faults.append(Phrase("sound-microphone-gone", name=wanted.microphone))
    # A higher rate proves nothing, since Windows resamples: the listener judges the signal.
    if 0 < streams.input_rate < _WIDE_BAND:
        faults.append(Phrase("sound-telephone-quality"))
    pipe.send(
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
        next_landing = in_the_air[0][0] - time.monotonic() if in_the_air else _POLL_SECONDS
        _obey(streams.mixer, pipe.receive(min(max(next_landing, 0), _POLL_SECONDS)))
        for heard, played in streams.recorded():
            if len(heard):
                pipe.send(Audio(heard.tobytes(), played.tobytes()))
        now = time.monotonic()
        while streams.mixer.finished:
            in_the_air.append((now + streams.output_latency, streams.mixer.finished.popleft()))
        while in_the_air and in_the_air[0][0] <= now:
            pipe.send(Sounded(in_the_air.popleft()[1]))
        if streams.stalled:
            if len(reopened) == _MOST_REOPENINGS and now - reopened[0] < _STEADY_SECONDS:
                raise RuntimeError("the stream keeps dying")
            reopened.append(now)
            streams.reopen()
        elif streams.slipping:
            streams.split()


def _obey(mixer: Mixer, message: object) -> None:
    match message:
        case Rendered(item, sound_file, words_a_minute, speed):
            mixer.queue(item, sentence_clip(sound_file, words_a_minute, round(mixer.rate / speed)))
        case Rest(item, seconds):
            mixer.queue(item, np.zeros(int(seconds * mixer.rate), np.float32))
        case QueuedEarcon(item, PlayEarcon(earcon, pan, tension), under_speech):
            effect = earcons.synthesize(earcon, mixer.rate, pan, tension)
            lead = int(_CUE_LEAD_SECONDS * mixer.rate) + (0 if under_speech else len(effect))
            mixer.queue(item, np.zeros(lead, np.float32), effect)
        case BackgroundEarcon(item, PlayEarcon(earcon, pan, tension)):
            effect = earcons.synthesize(earcon, mixer.rate, pan, tension)
            mixer.queue(item, np.zeros(0, np.float32), effect, background=True)
        case PlayEarcon(earcon, pan, tension):
            mixer.play(earcons.synthesize(earcon, mixer.rate, pan, tension))
        case Volumes(speech, effects):
            mixer.set_volumes(speech, effects)
        case Hold(held):
            mixer.hold(held)
        case DropNarration():
            mixer.hush()
