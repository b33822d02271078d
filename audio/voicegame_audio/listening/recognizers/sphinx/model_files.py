"""Reads the files of PocketSphinx's bundled model."""

import struct
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pocketsphinx
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

FOLDER = Path(pocketsphinx.__file__).parent / "model" / "en-us"
STREAMS = 3  # The cepstrum, its slope and its curvature.
GAUSSIANS = 128  # For each phone and stream.
CEPSTRA = 13
STATES = 3  # In each phone.

_ACOUSTICS = FOLDER / "en-us"
_PHONE_RECORD = np.dtype([("states", "<i4"), ("base", "<i4"), ("context", "i1", 4)])


class Phones(NamedTuple):
    """A senone is the sound of one state of a phone, shared between similar contexts."""

    names: list[str]
    plain: Indices  # Senones by phone, whatever its context.
    in_context: NDArray[np.int16]  # Senones by place in the word, phone, left and right neighbour.
    owners: Indices  # The phone of each senone.


def read_phones() -> Phones:
    data = (_ACOUSTICS / "mdef").read_bytes()
    offset = 12 + struct.unpack_from("<i", data, 8)[0]
    bases, count, _, _, senones, _, sequences, _, tree, _ = struct.unpack_from("<10i", data, offset)
    names = data[offset + 40 :].split(b"\0", bases)[:bases]
    offset += 40 + sum(len(name) + 1 for name in names)
    offset += -offset % 4 + 8 * tree
    records = np.frombuffer(data, _PHONE_RECORD, count, offset)
    states = np.frombuffer(data, "<i2", sequences * STATES, offset + records.nbytes + 4)
    by_record = states.reshape(-1, STATES)[records["states"]]

    in_context = np.full((4, bases, bases, bases, STATES), -1, dtype=np.int16)
    in_context[tuple(records["context"][bases:].T)] = by_record[bases:]
    # A context that was never trained borrows from another place in the word, or does without.
    for fallback in (*in_context.copy(), by_record[:bases, None, None]):
        in_context = np.where(in_context < 0, fallback, in_context)
    owners = np.zeros(senones, dtype=np.intp)
    owners[by_record] = records["base"][:, None]
    plain = by_record[:bases].astype(np.intp)
    return Phones([name.decode() for name in names], plain, in_context, owners)


def read_gaussians() -> tuple[Floats, Floats]:
    """Means and variances, by phone, stream and Gaussian."""
    shape = (-1, STREAMS, GAUSSIANS, CEPSTRA)
    return _array("means", 6).reshape(shape), _array("variances", 6).reshape(shape)


def read_mixtures(senones: int) -> Floats:
    """Weights by stream, Gaussian and senone. Each is stored as a one-byte logarithm."""
    data = (_ACOUSTICS / "sendump").read_bytes()[-STREAMS * GAUSSIANS * senones :]
    steps = np.frombuffer(data, np.uint8).reshape(STREAMS, GAUSSIANS, senones)
    weights: Floats = (1.0001 ** (-1024.0 * np.arange(256))).astype(np.float32)[steps]
    return weights


def read_transitions() -> tuple[Floats, Floats]:
    """The log probabilities of staying in a state and of leaving it, by phone and state."""
    counts = _array("transition_matrices", 3).reshape(-1, STATES, STATES + 1)
    stay = counts.diagonal(axis1=1, axis2=2) / counts.sum(axis=2)
    return np.log(stay), np.log(1 - stay)


def _array(name: str, dimensions: int) -> Floats:
    data = (_ACOUSTICS / name).read_bytes()
    offset = data.index(b"endhdr\n") + len(b"endhdr\n") + 4 + 4 * dimensions
    return np.frombuffer(data, "<f4", struct.unpack_from("<i", data, offset)[0], offset + 4)
