"""A player who taps or swipes is not told what to say.

Any message may have a `.tap` or a `.swipe` form, or `.touch` for both. For an attribute such as
`.hint`, they are `.hint-tap` and so on.
"""

from voicegame.dialogue.inputs import Manner
from voicegame.language.language import Language
from voicegame_models.phrase import Argument, Phrase


def worded_for(manner: Manner, text: Argument, language: Language) -> Argument:
    if manner not in (Manner.TAP, Manner.SWIPE):
        return text
    if isinstance(text, tuple):
        return tuple(worded_for(manner, each, language) for each in text)
    if not isinstance(text, Phrase):
        return text
    arguments = {key: worded_for(manner, value, language) for key, value in text.arguments}
    name, _, attribute = text.id.partition(".")
    for way in (manner.value, "touch"):
        form = f"{attribute}-{way}" if attribute else way
        if language.catalogue.form(Phrase(name, **arguments), form) is not None:
            return Phrase(f"{name}.{form}", **arguments)
    return Phrase(text.id, **arguments)
