"""What the static site says while no game is running, beside the page's own words."""

from voicegame.language.language import Language
from voicegame.page.words import page_words
from voicegame_models.phrase import Phrase


def site_words(language: Language) -> dict[str, str]:
    own = {
        "microphone_notice": Phrase("site-microphone-notice"),
        "out_of_reach": Phrase("site-nearly"),
        "site_loading": Phrase("site-loading"),
        "site_progress": Phrase("site-progress"),
        "site_nearly": Phrase("site-nearly"),
        "site_insecure": Phrase("site-insecure"),
        "site_browser": Phrase("site-browser"),
        "site_download": Phrase("site-download"),
        "site_memory": Phrase("site-memory"),
        "site_crash": Phrase("site-crash"),
        "site_elsewhere": Phrase("web-elsewhere"),
    }
    return page_words(language) | {name: language.render(text) for name, text in own.items()}
