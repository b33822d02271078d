"""Checks a Vosk model by its files, since the library only says that loading failed."""

from pathlib import Path

from voicegame_audio.listening.recognizers.ear import RecognizerError
from voicegame_models.phrase import Phrase

_ACOUSTICS = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf")
_GRAPHS = ("graph/HCLr.fst", "graph/Gr.fst", "graph/disambig_tid.int")
_IVECTOR = ("final.dubm", "final.ie", "final.mat", "global_cmvn.stats", "splice.conf")
_PARTS = ("am", "conf", "graph", "ivector")


def find_model(folder: Path) -> Path:
    """The folder itself or, as unzipping often leaves it, the model one level down."""
    try:
        if not folder.is_dir():
            raise RecognizerError(Phrase("recognizer-folder-absent"))
        inside = sorted(folder.iterdir())
        if not inside:
            raise RecognizerError(Phrase("recognizer-folder-empty"))
        faults = {
            candidate: _fault(candidate)
            for candidate in (folder, *inside)
            if any((candidate / part).is_dir() for part in _PARTS)
        }
    except OSError as error:
        raise RecognizerError(Phrase("recognizer-folder-unreadable")) from error
    for candidate, fault in faults.items():
        if not fault:
            return candidate
    raise RecognizerError(next(iter(faults.values()), None) or Phrase("recognizer-not-vosk"))


def _fault(model: Path) -> Phrase | None:
    def has(*names: str) -> bool:
        return all((model / name).is_file() and (model / name).stat().st_size for name in names)

    # Vosk prefers this fixed graph whenever it is there, and then ignores every grammar.
    if has("graph/HCLG.fst"):
        return Phrase("recognizer-too-large")
    ivector = [f"ivector/{name}" for name in _IVECTOR] if (model / "ivector").is_dir() else []
    if not has(*_ACOUSTICS, *_GRAPHS, *ivector):
        return Phrase("recognizer-partly-unpacked")
    return None
