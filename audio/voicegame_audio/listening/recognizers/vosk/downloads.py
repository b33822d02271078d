"""The Vosk model that the game can fetch."""

from voicegame_audio.listening.recognizers.vosk.folder import find_model
from voicegame_audio.speech_model import ModelFile, SpeechModel

SMALL_ENGLISH = SpeechModel(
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
    makers_site="https://alphacephei.com/vosk/models",
    own_folder="model",
    find_inside=find_model,
)
