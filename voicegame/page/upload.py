"""A file that the player chose. It comes in pieces, since a socket's messages are small."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, Field

from voicegame.dialogue.effects import FilePurpose
from voicegame.dialogue.inputs import MAX_FILE_BYTES, FileGiven, Tell
from voicegame_models.base import Frozen
from voicegame_models.phrase import Phrase

_Bytes = Annotated[int, Field(ge=0)]


class FilePiece(Frozen):
    type: Literal["file"]
    purpose: FilePurpose
    name: Annotated[str, Field(max_length=300)]
    size: _Bytes  # Of the whole file.
    at: _Bytes
    data: Base64Bytes


class Upload:
    def __init__(self) -> None:
        self._content = bytearray()

    def add(self, piece: FilePiece) -> FileGiven | Tell | None:
        """None until the last piece. A file that is too large has only one."""
        if piece.size > MAX_FILE_BYTES:
            return FileGiven(piece.purpose, piece.name, None)
        if piece.at == 0:
            self._content.clear()
        if piece.at == len(self._content):
            self._content += piece.data
        if piece.at + len(piece.data) < piece.size:
            return None
        content, self._content = bytes(self._content), bytearray()
        if len(content) != piece.size:
            return Tell(Phrase("web-file-lost"))
        return FileGiven(piece.purpose, piece.name, content)
