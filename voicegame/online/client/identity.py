"""Lets a server know a player again, so that a removal follows them and not their name."""

import hmac
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Literal

from voicegame_models.base import Frozen


class _Identity(Frozen):
    version: Literal[1] = 1
    key: str


def identity_key(home: Path) -> str:
    """Made at first need. Where it cannot be kept, the player is only a newcomer next time."""
    path = home / "online-identity.json"
    with suppress(OSError, ValueError):
        return _Identity.model_validate_json(path.read_bytes()).key
    identity = _Identity(key=secrets.token_urlsafe())
    with suppress(OSError):
        path.write_text(identity.model_dump_json())
    return identity.key


def visitor_id(key: str, server: str) -> str:
    """Different for each server, so that two cannot match their players up."""
    return hmac.digest(key.encode(), server.encode(), "sha256")[:16].hex()
