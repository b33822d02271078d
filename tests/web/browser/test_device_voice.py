"""The device's voice and wake lock, against a stand-in that has the faults of real browsers."""

import pytest

from tests.web.support.finger import Finger
from tests.web.support.player import DESKTOP

ONLY_REMOTE = "speechSynthesis.voices = [{ name: 'Remote', lang: 'en-US', localService: false }]"
QUESTION = "would go to the voice's provider"


def spoken(player):
    return " ".join(player.probe("spoken.map((line) => line.text)"))


def transcript(player):
    return " ".join(player.labels("[role=log] p:not(.own)"))


@pytest.fixture
def listener(server, visit):
    def before_start(script="", device=DESKTOP, **settings):
        player = visit(server.in_game(output="speech", **settings), device=device)
        player.page.evaluate(f"() => {{ {script} }}")
        return player

    return before_start


def test_a_reply_that_cuts_off_a_line_is_spoken(listener):
    player = listener("probe.endless = /Your turn/").start()
    player.is_told("Your turn")
    player.page.keyboard.press("F5")
    player.is_told(r"\nTotal 22\.")
    assert player.probe("announced") == []


@pytest.mark.parametrize(("language", "tag"), [("en", "eng-US-f000"), ("fr", "fra-FRA-f00")])
def test_a_voice_with_three_letters_for_its_language_is_used(listener, language, tag):
    voices = [{"name": name, "lang": name, "localService": 1} for name in ("", "x", "deu-DE", tag)]
    player = listener(f"speechSynthesis.voices = {voices}", language=language).start()
    player.is_told("22")
    assert {(line["voice"], line["lang"][:2]) for line in player.probe("spoken")} == {
        (tag, language)
    }


@pytest.mark.parametrize(("language", "rate"), [("en", 190), ("hi", 100)])
def test_a_long_line_is_spoken_whole(listener, language, rate):
    player = listener(language=language, rate=rate).start()
    player.is_told("22")
    player.page.keyboard.type("commands\n")
    player.until(lambda: max(map(len, player.labels("[role=log] p"))) > 400)
    player.until(lambda: spoken(player) == transcript(player))


def test_a_line_that_never_starts_is_tried_again_before_it_counts_as_heard(listener):
    player = listener("probe.jams = 1").start()
    player.is_told("Your turn")
    assert spoken(player) == transcript(player)
    assert player.probe("announced") == []


def test_a_voice_that_fails_hands_its_lines_to_the_screen_reader(listener):
    player = listener("speechSynthesis.speak = (line) => line.onerror?.({ error: 'failed' })")
    player.start().hears("(?s)Your turn.*cannot speak")


def test_voices_that_are_listed_late_are_waited_for(listener):
    player = listener("probe.late = speechSynthesis.voices.splice(0)").start()
    player.until(lambda: player.cards)
    player.page.evaluate("speechSynthesis.voices = probe.late; speechSynthesis.onvoiceschanged()")
    player.is_told("Your turn")
    assert {line["voice"] for line in player.probe("spoken")} == {"English"}


def test_a_remote_voice_is_asked_about_and_a_swipe_can_allow_it(listener):
    player = listener(ONLY_REMOTE, device={"has_touch": True}).start()
    player.is_told(f"(?s){QUESTION}.*double tap")
    finger = Finger(player)
    while player.focused != "Use it":
        finger.swipe(100)
    player.is_told("Use it")
    assert "Robin" not in spoken(player) and "22" not in spoken(player)
    finger.tap(times=2)
    player.is_told("Your turn. Total 22")

    player.page.reload()
    player.page.evaluate(ONLY_REMOTE)
    player.start().is_told("Your turn")
    assert QUESTION not in spoken(player)
    for button in "Transcript", "Online voice", "Do not use it", "Hint":
        player.button(button).dispatch_event("click")
    player.hears("33")
    assert "Do not" not in player.probe("spoken.at(-1).text") and "33" not in spoken(player)


def test_a_refused_remote_voice_gets_nothing_of_the_game(listener):
    player = listener(ONLY_REMOTE).start()
    player.is_told(QUESTION)
    player.page.keyboard.press("ArrowLeft")
    player.is_told("Do not use it")
    before = spoken(player)
    player.page.keyboard.press("Enter")
    player.hears("(?s)Your turn.*cannot speak")
    assert spoken(player) == before and "22" not in before


def test_a_wake_lock_that_is_refused_or_taken_back_is_asked_for_again(listener):
    player = listener("probe.refusesLocks = true").start()
    player.is_told("Your turn")
    player.page.evaluate("probe.refusesLocks = false")
    for _ in range(2):
        assert player.probe("locks") == 0
        player.page.locator("h1:visible").click()
        player.until(lambda: player.probe("locks") == 1)
        player.page.evaluate("probe.lock.release()")
