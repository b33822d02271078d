"""The sample format that both recognizers take."""

import numpy as np

from voicegame_audio.echo.blocks import Samples


def pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()
