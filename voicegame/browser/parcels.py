"""Carries values between the game's worker and the ear's, which run the same release."""

import base64
import io
import pickle
from typing import Any

from voicegame.language.language import Language, load_language


class _Packer(pickle.Pickler):
    def persistent_id(self, value: object) -> str | None:
        return value.code if isinstance(value, Language) else None


class _Unpacker(pickle.Unpickler):
    def persistent_load(self, code: str) -> Language:
        return load_language(code)


def packed(value: object) -> str:
    parcel = io.BytesIO()
    _Packer(parcel).dump(value)
    return base64.b64encode(parcel.getvalue()).decode()


def unpacked(parcel: str) -> Any:
    return _Unpacker(io.BytesIO(base64.b64decode(parcel))).load()
