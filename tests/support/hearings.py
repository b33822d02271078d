"""Made-up hearings, so that tests of the dialogue need not know how certainty is written."""

from voicegame_models.hearing import Candidate, Hearing


def of(chances, free=False, contested=False, **details):
    kind = {"free": free, "contested": contested}
    candidates = [Candidate(text=text, probability=p, **kind) for text, p in chances.items()]
    return Hearing(candidates=candidates, **details)


def clear(text, **details):
    return of({text: 1}, **details)


def doubtful(text, **details):
    """Heard well enough for a question, and no better."""
    return of({text: 0.6}, **details)


def fairly_clear(text, **details):
    """Sure in a quiet room, and doubtful amid talk."""
    return of({text: 0.95}, **details)


def transcribed(text, **details):
    """Clear words that are no sentence of the grammar, as Whisper gives them."""
    return of({text: 0.98}, free=True, transcript=text, **details)


def nothing(**details):
    """A voice that fitted no command."""
    return Hearing(**details)
