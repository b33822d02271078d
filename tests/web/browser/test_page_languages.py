"""The page in each language, on the smallest phone."""

import re

import pytest

from tests.web.support.player import SMALLEST
from voicegame.language.language import load_language
from voicegame_models.game import Rules
from voicegame_models.phrase import Phrase
from voicegame_models.rule_set import built_in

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
    settings = says("common-label", words=Phrase("menu-item", item="settings"))
    player.button(settings).wait_for()
    assert player.misfits() == []
    player.tap(settings).button(says("settings-done")).wait_for()
    assert player.misfits() == []
    player.tap(says("settings-item", item="language"))
    assert {line["voice"] for line in player.probe("spoken")} == {voice}
    player.tap("English").is_told("Menu:")
    assert player.probe("spoken.at(-1).voice") == "English"
    player.page.reload()
    assert player.page.get_attribute("html", "lang") == "en"


@pytest.mark.parametrize("code", [locale[:2] for locale, _ in LANGUAGES])
@pytest.mark.parametrize(("rules", "hand"), [("baazi", "2H 4S 10C"), ("playroom", "AS JD 2C")])
def test_long_words_fit_at_a_full_table(server, visit, code, rules, hand):
    rules = Rules(rule_set=built_in(rules))
    secret = server.in_game(hand, rules=rules, bots=5, language=code, output="speech")
    player = visit(secret, device=SMALLEST, reduced_motion="reduce").start()
    player.until(lambda: player.cards)
    player.page.evaluate("document.querySelector('#talk').hidden = false")
    assert player.misfits() == []
    player.page.locator("#cards button").first.tap()
    player.button(wording(code)("web-action", action="cancel")).wait_for()
    assert player.misfits() == []
    player.tap(wording(code)("web-actions"))
    assert player.misfits() == []
