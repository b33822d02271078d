"""Fetches one file. What has arrived is kept, so that a later try goes on from there."""

import hashlib
import http.client
import ssl
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from http import HTTPStatus
from pathlib import Path

import certifi

from voicegame_audio.catalogue.models import Remote
from voicegame_models.phrase import Phrase, PhrasedError

SPARE_BYTES = 160_000_000  # A player's own mirror may hold another, larger model.
STALL_SECONDS = 20.0
_MOST_TRIES = 20


class _CutOffError(PhrasedError):
    """`resumable` is true if something arrived, from a site that can send the rest."""

    def __init__(self, resumable: bool) -> None:
        super().__init__(Phrase("model-cut-off"))
        self.resumable = resumable


def download(source: Remote, target: Path, progress: Callable[[float], None]) -> None:
    """Tries each address in turn. `progress` is given the share that is there so far."""
    failures = []
    for url in source.urls:
        try:
            return _from_address(url, source, target, progress)
        except PhrasedError as failure:
            failures.append(failure)
    raise failures[0]


def checksum(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _from_address(
    url: str, source: Remote, target: Path, progress: Callable[[float], None]
) -> None:
    resumed = target.exists()
    if resumed and checksum(target) == source.file.sha256:
        return
    for tries_left in reversed(range(_MOST_TRIES)):
        try:
            _append(url, target, source.file.size, progress)
            break
        except _CutOffError as cut:
            if not (cut.resumable and tries_left):
                raise
    if checksum(target) != source.file.sha256:
        target.unlink()
        if not resumed:
            raise PhrasedError(Phrase("model-arrived-damaged"))
        _from_address(url, source, target, progress)  # The fault may lie in the earlier part.


def _append(url: str, target: Path, usual_size: int, progress: Callable[[float], None]) -> None:
    with target.open("ab") as file:
        size = file.tell()
        for position, whole, chunk in _chunks(url, size):
            if position < size:  # The site has started again from the beginning.
                file.truncate(position)
            size = position + len(chunk)
            if size > usual_size + SPARE_BYTES:
                file.truncate(0)
                raise PhrasedError(Phrase("model-download-too-large"))
            file.write(chunk)
            progress(min(size / (whole or usual_size), 1))


def _chunks(url: str, start: int) -> Iterator[tuple[int, int, bytes]]:
    """Each with its position, and the size of the whole file or else 0.

    A generator, so that the caller's disk errors are not mistaken for the network's.
    """
    # Python from python.org has no root certificates on macOS until its owner installs them.
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())
    headers = {"User-Agent": "ninety-nine"} | ({"Range": f"bytes={start}-"} if start else {})
    received, ranges = 0, False
    try:
        request = urllib.request.Request(url, headers=headers)
        with urllib.request.urlopen(request, timeout=STALL_SECONDS, context=trust) as response:
            partial = response.status == HTTPStatus.PARTIAL_CONTENT
            ranges = partial or (not start and response.headers["Accept-Ranges"] == "bytes")
            start, promised = start if partial else 0, response.length
            while chunk := response.read1(1 << 16):
                yield start + received, start + promised if promised else 0, chunk
                received += len(chunk)
    except urllib.error.HTTPError as error:
        error.close()
        if error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return  # There is no more, so the checksum decides.
        raise PhrasedError(Phrase("model-refused")) from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        if received:
            raise _CutOffError(ranges) from error
        raise PhrasedError(Phrase("model-unreachable")) from error
    if promised and received < promised:
        raise _CutOffError(ranges and received > 0)
