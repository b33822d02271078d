"""Fetches the model's zip file. This is the only download that the game makes."""

import hashlib
import http.client
import os
import ssl
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path

import certifi

from voicegame_audio.catalogue.install import InstallError

_FILE = "vosk-model-small-en-us-0.15.zip"
SOURCES = (
    f"https://alphacephei.com/vosk/models/{_FILE}",
    f"https://huggingface.co/rhasspy/vosk-models/resolve/main/en/{_FILE}",
)
SHA256 = "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
MOST_BYTES = 200_000_000
STALL_SECONDS = 20.0
_USUAL_BYTES = 41_000_000

_CUT_OFF = "The download was cut off. Check the internet connection and try again."


def download(target: Path, progress: Callable[[float], None]) -> None:
    """Tries each source in turn. The environment can name mirrors in their place."""
    sources = os.environ.get("NINETY_NINE_MODEL_URLS", "").split() or SOURCES
    checksum = os.environ.get("NINETY_NINE_MODEL_SHA256", SHA256).lower()
    failures = []
    for url in sources:
        digest = hashlib.sha256()
        try:
            with target.open("wb") as file:
                for chunk in _chunks(url, progress):
                    digest.update(chunk)
                    file.write(chunk)
        except InstallError as failure:
            failures.append(failure)
            continue
        if digest.hexdigest() == checksum:
            return
        failures.append(InstallError("The download arrived damaged. Try again later."))
    raise failures[0]


def _chunks(url: str, progress: Callable[[float], None]) -> Iterator[bytes]:
    """A generator, so that the caller's disk errors are not mistaken for the network's."""
    # Python from python.org has no root certificates on macOS until its owner installs them.
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())
    received = 0
    try:
        request = urllib.request.Request(url, headers={"User-Agent": "ninety-nine"})
        with urllib.request.urlopen(request, timeout=STALL_SECONDS, context=trust) as response:
            promised = response.length
            while chunk := response.read1(1 << 16):
                received += len(chunk)
                if received > MOST_BYTES:
                    raise InstallError("The download is too large to be the model. Try later.")
                yield chunk
                progress(min(received / (promised or _USUAL_BYTES), 1))
    except urllib.error.HTTPError as error:
        error.close()
        raise InstallError("The download site did not give the model. Try again later.") from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        unreachable = "I could not reach the download site. Check the internet connection."
        raise InstallError(_CUT_OFF if received else unreachable) from error
    if promised and received < promised:
        raise InstallError(_CUT_OFF)
