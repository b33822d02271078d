"""One language, as a value. All that it knows comes from its folder of data."""

from functools import cache
from pathlib import Path

from voicegame.language.catalogue import Catalogue
from voicegame_models.phrase import Argument

LOCALES = Path(__file__).parents[1] / "locales"
ENGLISH = "en"


class Language:
    def __init__(self, code: str, folder: Path, fallback: "Language | None" = None) -> None:
        self.code = code
        self.folder = folder
        self.catalogue: Catalogue = Catalogue(
            code, folder / "messages", fallback.catalogue if fallback else None
        )

    def render(self, phrase: Argument) -> str:
        return self.catalogue.render(phrase)


def language_codes() -> list[str]:
    return sorted(path.parent.name for path in LOCALES.glob("*/messages"))


@cache
def load_language(code: str = ENGLISH) -> Language:
    """A language never changes, so every dialogue in a process can share one."""
    return Language(code, LOCALES / code, None if code == ENGLISH else load_language(ENGLISH))
