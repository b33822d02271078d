"""The words that the page needs by itself: its labels, and what it says when it is on its own."""

from collections.abc import Iterable
from functools import cache

from voicegame.language.language import Language, language_codes
from voicegame_models.phrase import Phrase

_PHRASES = (
    Phrase("web-title"),
    Phrase("web-tagline"),
    Phrase("web-needs-script"),
    Phrase("web-start"),
    Phrase("web-players"),
    Phrase("web-table"),
    Phrase("web-news"),
    Phrase("web-choices"),
    Phrase("web-hand"),
    Phrase("web-hint"),
    Phrase("web-repeat"),
    Phrase("web-menu"),
    Phrase("web-microphone"),
    Phrase("web-talk"),
    Phrase("web-command"),
    Phrase("web-placeholder"),
    Phrase("web-send"),
    Phrase("web-transcript"),
    Phrase("menu-options"),
    Phrase("web-invite"),
    Phrase("web-invite-heading"),
    Phrase("web-qr"),
    Phrase("web-share"),
    Phrase("web-copied"),
    Phrase("web-not-copied"),
    Phrase("web-share-line"),
    Phrase("web-save-file"),
    Phrase("web-choose-file"),
    Phrase("web-cancel"),
    Phrase("web-not-done"),
    Phrase("web-confirm-tap"),
    Phrase("web-confirm-swipe"),
    Phrase("web-confirm-keys"),
    Phrase("web-silent-list"),
    Phrase("web-no-file"),
    Phrase("web-reading-file"),
    Phrase("web-file-lost"),
    Phrase("web-eyes-free"),
    Phrase("web-eyes-free-offer"),
    Phrase("web-eyes-free-on"),
    Phrase("web-eyes-free-off"),
    Phrase("web-microphone-notice"),
    Phrase("web-microphone-off"),
    Phrase("web-microphone-needs-https"),
    Phrase("web-microphone-refused"),
    Phrase("web-microphone-missing"),
    Phrase("web-no-voice"),
    Phrase("web-remote"),
    Phrase("web-remote-question"),
    Phrase("web-remote-yes"),
    Phrase("web-remote-no"),
    Phrase("web-how-to-swipe"),
    Phrase("web-how-to-press"),
    Phrase("web-swipe-again"),
    Phrase("web-answer"),
    Phrase("web-out-of-reach"),
)
_known_codes = cache(language_codes)


@cache
def page_words(language: Language) -> dict[str, str]:
    """The message `web-out-of-reach` is the page's `out_of_reach`."""
    return {
        phrase.id.partition("-")[2].replace("-", "_"): language.render(phrase)
        for phrase in _PHRASES
    }


def first_known(tags: Iterable[str]) -> str:
    """The code of the first of a browser's languages, such as es-MX, that the game has."""
    codes = (tag.strip().lower().partition("-")[0] for tag in tags)
    return next((code for code in codes if code in _known_codes()), "")
