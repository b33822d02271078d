"""Speech, from Chromium's fake microphone to Whisper in the same browser."""

from tests.site.test_playing import moves_in
from tests.web.browser.test_microphone import talker  # noqa: F401


def test_after_consent_a_spoken_move_is_heard_on_the_device(host, phone, talker):  # noqa: F811
    device = phone(using=talker).regular(hand="5H 6S KC", total=10, headphones=True)
    player = device.open().start()
    player.hears("Your turn")
    player.tap("Microphone").hears(r"I need to download 5\d megabytes")
    assert not any("whisper" in name for name in host.sent)
    player.tap("Yes").hears("Microphone on")
    player.hears("Total 23")
    assert moves_in(device)[0] == "KC"


def test_a_crash_while_the_ear_loaded_is_not_repeated(host, phone):
    device = phone().regular()
    device.context.add_init_script(
        """if (!sessionStorage.crashed) {
            localStorage.setItem("ear-loading", sessionStorage.crashed = "yes");
            localStorage.setItem("microphone", "on");
        }"""
    )
    player = device.open().start()
    player.hears("Listening did not finish loading")
    assert not any("whisper" in name for name in host.sent)


def test_french_is_played_by_touch_or_dictation(phone, talker):  # noqa: F811
    player = phone(using=talker).regular(language="fr").open().start()
    player.hears("Menu")
    player.page.locator("#microphone").tap()
    player.hears("anglais")
