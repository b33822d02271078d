"""The page in each language."""

import re

import pytest

from tests.web.support.player import SMALLEST
from voicegame.language.language import load_language
from voicegame_models.phrase import Phrase

LANGUAGES = [("es-MX", "Spanish"), ("fr-FR", "French"), ("hi-IN", "Hindi")]


def wording(code):
    return lambda message, **given: load_language(code).render(Phrase(message, **given))


@pytest.mark.parametrize(("locale", "voice"), LANGUAGES)
def test_the_browsers_language_is_offered_spoken_and_left_by_touch(visit, locale, voice):
    code, says = locale[:2], wording(locale[:2])
    player = visit(device=SMALLEST, locale=locale)
    assert player.page.get_attribute("html", "lang") == code
    player.tap(says("web-start")).is_told(re.escape(says("first-language")))
    player.tap(says("common-yes"), says("first-the-game"), says("common-no"))
    language = says("common-label", words=Phrase("settings-title", setting="language"))
    player.tap(says("menu-item", item="settings"), language)
    assert {line["voice"] for line in player.probe("spoken")} == {voice}
    player.tap("English").is_told("English\\.")
    assert player.probe("spoken.at(-1).voice") == "English"
    tags = player.page.eval_on_selector_all("#log p", "(lines) => lines.map(({ lang }) => lang)")
    assert (tags[0], tags[-1]) == (code, "en")
    player.page.reload()
    assert player.page.get_attribute("html", "lang") == "en"
