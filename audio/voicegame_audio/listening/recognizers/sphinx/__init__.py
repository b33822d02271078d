"""The built-in recognizer, on the English model that comes with PocketSphinx.

PocketSphinx's decoder names one sentence, and not how well any other would have fitted. Deciding
between play, ask and ignore needs just that, so the model is evaluated here.
"""

from voicegame_audio.listening.recognizers.ear import Driver, Model, RecognizerError
from voicegame_models.phrase import Phrase


def _load() -> Model | None:
    try:
        from voicegame_audio.listening.recognizers.sphinx.model import Sphinx
    except ImportError:
        return None  # It has no wheel for some versions of Python.
    try:
        return Sphinx()
    except (OSError, ValueError) as error:
        raise RecognizerError(Phrase("recognizer-built-in-damaged")) from error


DRIVER = Driver("PocketSphinx", built_in=(("en", _load),))
