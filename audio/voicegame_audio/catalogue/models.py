"""Every model that the game can fetch. A checksum pins each file, whoever serves it."""

import os
from importlib.util import find_spec
from pathlib import PurePosixPath
from typing import NamedTuple

from voicegame_models.sound import NATURAL_VOICE_LANGUAGES, ModelPurpose


class ModelFile(NamedTuple):
    path: str  # In its repository.
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


class SpeechModel(NamedTuple):
    name: str
    engine: str
    library: str  # The module that runs it.
    purpose: ModelPurpose
    licence: str
    languages: tuple[str, ...]  # With none, every language that has no model of its own.
    repository: str
    revision: str
    files: tuple[ModelFile, ...]

    @property
    def megabytes(self) -> int:
        return round(sum(file.size for file in self.files) / 1e6)

    @property
    def usable(self) -> bool:
        return find_spec(self.library) is not None


class Remote(NamedTuple):
    file: ModelFile
    urls: tuple[str, ...]


_WHISPER_TOKENIZER = ModelFile(
    "tokenizer.json", 2_480_466, "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566"
)
_PIPER_VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"

VOSK = SpeechModel(
    name="vosk",
    engine="vosk",
    library="vosk",
    purpose="listening",
    licence="Apache-2.0",
    languages=("en",),
    repository="rhasspy/vosk-models",
    revision="main",
    files=(
        ModelFile(
            "en/vosk-model-small-en-us-0.15.zip",
            41_000_000,  # Roughly.
            "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
        ),
    ),
)
WHISPER = SpeechModel(
    name="whisper",
    engine="whisper",
    library="onnxruntime",
    purpose="listening",
    licence="Apache-2.0",
    languages=(),
    repository="openai/whisper-tiny",
    revision="169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    files=(
        _WHISPER_TOKENIZER,
        ModelFile(
            "model.safetensors",
            151_061_672,
            "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395",
        ),
    ),
)
# Each language has the smallest Whisper that hears it well.
BASE_WHISPER = WHISPER._replace(
    name="whisper-base",
    languages=("fr",),
    repository="openai/whisper-base",
    revision="e37978b90ca9030d5170a5c07aadb050351a65bb",
    files=(
        _WHISPER_TOKENIZER,
        ModelFile(
            "model.safetensors",
            290_403_936,
            "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
        ),
    ),
)
SMALL_WHISPER = WHISPER._replace(
    name="whisper-small",
    languages=("hi",),
    repository="openai/whisper-small",
    revision="973afd24965f72e36ca33b3055d56a652f456b4d",
    files=(
        _WHISPER_TOKENIZER,
        ModelFile(
            "model.safetensors",
            966_995_080,
            "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
        ),
    ),
)
PIPER = SpeechModel(
    name="piper",
    engine="piper",
    library="piper",
    purpose="speaking",
    licence="MIT",
    languages=NATURAL_VOICE_LANGUAGES,
    repository="rhasspy/piper-voices",
    revision="787e2bde51f316fdd6727dbe37b765f37c766413",
    files=(
        ModelFile(
            f"{_PIPER_VOICE}.json",
            4972,
            "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
        ),
        ModelFile(
            _PIPER_VOICE,
            63_531_379,
            "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        ),
    ),
)
MODELS = {model.name: model for model in (VOSK, WHISPER, BASE_WHISPER, SMALL_WHISPER, PIPER)}


def sources_of(model: SpeechModel) -> list[Remote]:
    """Each file, with its addresses in the order to try. The environment can name mirrors."""
    hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    # A mirror may hold only the main branch.
    revisions = dict.fromkeys([model.revision, "main"])
    sources = [
        Remote(file, tuple(f"{hub}/{model.repository}/resolve/{r}/{file.path}" for r in revisions))
        for file in model.files
    ]
    if model is not VOSK:
        return sources
    ((file, urls),) = sources
    mirrors = tuple(os.environ.get("NINETY_NINE_MODEL_URLS", "").split())
    checksum = os.environ.get("NINETY_NINE_MODEL_SHA256", file.sha256).lower()
    makers = f"https://alphacephei.com/vosk/models/{file.name}"
    return [Remote(file._replace(sha256=checksum), mirrors or (makers, *urls))]
