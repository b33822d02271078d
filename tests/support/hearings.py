"""Made-up hearings, so that tests of the dialogue need not know how certainty is written."""

from voicegame_models.hearing import Guess, Hearing


def clear(text, **details):
    return Hearing(text=text, **details)


def doubtful(text, **details):
    """Heard well enough for a question, and no better."""
    return Hearing(text=text, guesses=(Guess(text=text, score=-15.0),), **details)


def fairly_clear(text, **details):
    """Sure in a quiet room, and doubtful amid talk."""
    return Hearing(text=text, guesses=(Guess(text=text, score=-10.0),), **details)


def nothing(**details):
    """A voice that fitted no command."""
    return Hearing(text="", guesses=(), **details)
