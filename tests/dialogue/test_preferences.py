import pytest

from tests.support.conversation import Conversation, game
from voicegame.dialogue import openings
from voicegame.dialogue.effects import StoreSettings
from voicegame.dialogue.inputs import Manner
from voicegame.dialogue.session import Surroundings
from voicegame_models.capability import Capability


def stored(talk):
    return {k: v for effect in talk.of_kind(StoreSettings) for k, v in effect.changes.items()}


@pytest.mark.parametrize(
    ("words", "reply", "change"),
    [
        ("faster", "220 words a minute.", {"rate": 220}),
        ("rate four hundred", "400 words a minute.", {"rate": 400}),
        ("louder", "Volume 90.", {"speech_volume": 90}),
        ("effects off", "The sounds are off.", {"effects_volume": 0}),
        ("next voice", "This is Ben.", {"voice": "Ben", "natural_voice": False}),
        ("brief", "I will be very brief.", {"verbosity": "brief"}),
        ("slow bots", "The bots will take their time.", {"bot_pace": "slow"}),
        ("My name is Zo\u00eb!", "You are Zo\u00eb.", {"name": "Zo\u00eb"}),
        ("server wss://[::1]:99/", "The server is wss://[::1]:99/.", {"server": "wss://[::1]:99/"}),
        ("bind total to F11", "F11: total. It no longer means status.", {"keys": {"total": "f11"}}),
    ],
)
def test_a_setting_changes_in_mid_game_and_is_stored(words, reply, change):
    talk = game()
    assert talk.type(words) == reply
    assert stored(talk) == change


@pytest.mark.parametrize(
    "words",
    ["rate 601", "volume 0", "name you", "voice Zed", "wake word king", "bind hand to ctrl+c"],
)
def test_a_bad_value_is_refused_with_its_reason(words):
    talk = game()
    assert talk.type(words).startswith(("Not changed", "No voice has that name"))
    assert stored(talk) == {}


@pytest.mark.parametrize(
    "words", ["rate 600", "volume 10", "next speakers", "microphone head", "wake word computer"]
)
def test_a_change_that_could_cut_the_player_off_reverts_unless_confirmed(words):
    talk = game()
    before = talk.session.settings
    talk.type(words)
    assert talk.session.settings != before
    assert talk.wait(11) == "Changed back."
    assert (talk.session.settings, stored(talk)) == (before, {})
    talk.type(words)
    talk.type("five")
    assert talk.session.settings == before
    talk.type(words)
    assert talk.type("yes") == "Kept."
    assert talk.session.settings != before and stored(talk)


def test_a_wake_word_is_kept_only_if_it_can_be_heard():
    talk = game()
    talk.say("change wake word")
    talk.say("computer")
    assert talk.say("yes") == ""
    assert talk.say("computer yes") == "Kept."


def test_reset_speech_always_works():
    talk = game(rate=600, speakers="Headset", listening="wake-word")
    talk.type("stop listening")
    assert talk.say("reset speech") == "Speech is reset."
    assert talk.session.settings.sound == game().session.settings.sound
    assert talk.say("total") == "Total 22."


def test_spelling_a_name_and_an_address_aloud():
    talk = Conversation(openings.Menu())
    talk.say("change my name")
    assert talk.say("alpha november x ray") == "A, N, X."
    assert talk.say("delete n done") == "You are Ann."
    talk.say("change server")
    assert talk.say("one zero dot two colon nine done") == "The server is 10.2:9."


def test_the_settings_menu_works_by_arrows_and_stays_open():
    talk = game()
    talk.type("settings")
    assert "Rate: 190. Voice: the usual." in talk.press("down", "enter")
    assert talk.press("down", "enter") == "Rate: 190. Rate 190: Faster or Slower."
    assert talk.press("down", "enter", "enter") == "Faster. 220 words a minute. 250 words a minute."
    talk.type("five")
    assert talk.own_plays == ["5H"]
    assert talk.view.to_move


def test_a_spoken_switch_to_silence_is_asked_about_and_can_be_reset_by_voice():
    talk = game()
    assert talk.say("use text") == "Switch to text? I will stop speaking."
    assert talk.say("yes").startswith("I will only write. Keep it?")
    assert talk.type("yes") == "Kept."
    assert talk.session.settings.output == "text"
    talk.say("reset speech")
    assert talk.session.settings.output == "speech"


def test_a_later_change_ends_an_unconfirmed_one():
    talk = game()
    talk.type("rate 500")
    talk.type("rate 300")
    assert talk.wait(11) == ""
    assert talk.session.settings.rate == 300


def on_a_page(**options):
    taken = frozenset({"tab", "ctrl+w"})
    page = Surroundings(Capability.PAGE, taken_keys=taken, manner=Manner.TAP)
    return Conversation(openings.Menu(), surroundings=page, **options)


def test_a_tapped_change_of_who_speaks_is_asked_about_and_then_only_tried():
    talk = on_a_page()
    talk.tap("Settings", "Speech", "Output")
    assert talk.offers == ["The game's voice", "Screen reader", "Back"]
    assert talk.tap("Screen reader") == "Switch to screen reader? I will stop speaking."
    assert talk.tap("Yes").startswith("Your screen reader will speak. Keep it?")
    assert talk.wait(31) == "Changed back."
    assert (talk.session.settings.output, stored(talk)) == ("speech", {})
    assert "Rate" in talk.offers


@pytest.mark.parametrize(
    "words", ["typing echo on", "use text", "bind total to tab", "bind total to ctrl+w"]
)
def test_a_page_refuses_what_would_have_no_effect_there(words):
    talk = on_a_page()
    assert talk.type(words).startswith(("That cannot be done", "Not changed. The browser"))
    assert stored(talk) == {}


@pytest.mark.parametrize("words", ["help", "settings", "change my name", "play offline", "cancel"])
def test_a_command_is_never_taken_for_a_name(words):
    talk = Conversation(openings.Menu(), name="Ann")
    talk.type("change my name")
    talk.type(words)
    assert (talk.session.settings.name, stored(talk)) == ("Ann", {})


def test_a_name_that_is_also_a_card_is_asked_about():
    talk = game("JS 5H KC")
    talk.type("change my name")
    assert talk.type("Jack") == "Shall I call you Jack?"
    assert (talk.type("yes"), talk.own_plays) == ("You are Jack.", [])


def test_a_name_can_be_given_by_taps_alone():
    talk = on_a_page()
    talk.tap("Settings", "Online", "Name", "Choose letters", "A to G", "A", "H to N", "N")
    talk.tap("V to Z", "X", "Delete", "H to N", "Back", "H to N", "N")
    assert talk.tap("Done") == "You are Ann."


def test_waiting_for_a_new_key_can_be_cancelled_by_a_tap():
    talk = on_a_page()
    talk.tap("Settings", "Keyboard", "Remap a key", "Total")
    assert talk.tap("Cancel") == "Cancelled."
    talk.press("f9")
    assert stored(talk) == {}
