"""The Whisper models that the game can fetch."""

from voicegame_audio.speech_model import ModelFile, SpeechModel

_TOKENIZER = ModelFile(
    "tokenizer.json", 2_480_466, "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566"
)

TINY = SpeechModel(
    name="whisper",
    engine="whisper",
    library="onnxruntime",
    purpose="listening",
    licence="Apache-2.0",
    languages=(),
    repository="openai/whisper-tiny",
    revision="169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    files=(
        _TOKENIZER,
        ModelFile(
            "model.safetensors",
            151_061_672,
            "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395",
        ),
    ),
)
# Each language has the smallest Whisper that hears it well.
BASE = TINY._replace(
    name="whisper-base",
    languages=("fr",),
    repository="openai/whisper-base",
    revision="e37978b90ca9030d5170a5c07aadb050351a65bb",
    files=(
        _TOKENIZER,
        ModelFile(
            "model.safetensors",
            290_403_936,
            "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
        ),
    ),
)
SMALL = TINY._replace(
    name="whisper-small",
    languages=("hi",),
    repository="openai/whisper-small",
    revision="973afd24965f72e36ca33b3055d56a652f456b4d",
    files=(
        _TOKENIZER,
        ModelFile(
            "model.safetensors",
            966_995_080,
            "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
        ),
    ),
)
