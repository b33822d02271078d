from tests.support.conversation import Conversation, game
from voicegame.dialogue import openings
from voicegame.dialogue.effects import Hush, Say
from voicegame.dialogue.inputs import Typing
from voicegame.dialogue.keys.keymap import command_for
from voicegame_models.keys import USUAL_KEYS, KeyAction


def test_arrows_preview_each_card_and_enter_plays_the_chosen_one():
    talk = game()
    assert talk.press("enter") == "Choose a card with Left or Right."
    assert talk.press("right") == "Ace of spades, plus 1 or 11. Makes 23, or 33, a hit."
    assert talk.press("left") == "King of clubs, plus 13. Makes 35, over 33."
    talk.press("left", "enter", "enter")
    assert talk.own_plays == ["5H"]


def test_a_choice_by_arrows_or_by_one_key():
    by_arrows, by_key = game(), game()
    assert by_arrows.press("f2", "down", "down").endswith("Plus 1 for 23. Plus 11 for 33.")
    by_arrows.press("enter")
    by_key.press("ctrl+x", "f3")
    assert by_arrows.own_plays == by_key.own_plays == ["AS +11"]


def test_a_key_pressed_twice_in_haste_plays_one_card():
    talk = game(output="text")
    talk.press("f3", "f3", "f3")
    assert talk.own_plays == ["5H"]


def test_a_held_key_does_not_run_through_the_choice_and_on_to_the_next_card():
    talk = game(output="text")
    talk.press("f2", "f2", "f2", "f2", "f2")
    assert len(talk.own_plays) == 1


def test_escape_silences_and_then_cancels():
    talk = game(patient=False)
    talk.type("ace")
    assert talk.press("escape") == ""
    assert talk.effects[-2:].count(Hush()) and talk.session.question
    assert talk.press("escape") == "Not played. Still your turn."


def test_printable_keys_type_unless_quick_keys_are_on():
    talk = game()
    assert not talk.situation.keys.wants("t", True)
    talk.type("quick keys on")
    assert talk.situation.keys.wants("t", True)
    assert not talk.situation.keys.wants("t", False) and not talk.situation.keys.wants("/", True)
    assert talk.press("T") == "Total 22."
    talk.press("1", "2")
    assert talk.own_plays == ["AS +11"]


def test_key_help_names_keys_without_acting():
    talk = game()
    talk.press("ctrl+o")
    assert talk.press("f3", "a") == "F3: second card. A: types."
    assert talk.press("escape", "f5") == "Key help off. Total 22."
    assert talk.own_plays == []


def test_a_key_is_remapped_by_voice_and_leaves_its_old_action():
    talk = game()
    talk.say("remap a key")
    talk.say("total")
    assert talk.press("f3") == "F3: total. It no longer means second card."
    assert talk.press("f3") == "Total 22."
    assert "Second card: Control B." in talk.say("keys")


def test_typing_is_echoed_aloud_only_as_a_setting_and_is_not_printed_twice():
    assert game().give(Typing("k")) == ""
    talk = game(echo_typing=True)
    assert talk.give(Typing("k")) == "K"
    assert not talk.of_kind(Say)[-1].printed


def test_the_menu_works_by_arrows_and_enter():
    talk = Conversation(openings.Menu())
    assert talk.press("down", "down", "enter") == (
        'New game. Play offline. How many opponents, from 1 to 5? Or say "change the rules".'
    )
    talk.press(*["down", "enter"] * 3)
    assert talk.view.tokens == (3, 3)


def test_each_function_key_has_a_control_alternative_and_each_action_is_a_command():
    every_key = [key for keys in USUAL_KEYS.values() for key in keys]
    assert len(every_key) == len(set(every_key))
    for action, keys in USUAL_KEYS.items():
        assert not keys[0].startswith("f") or keys[1].startswith("ctrl+")
        assert action is KeyAction.TALK or command_for(action) is not None


def test_a_cards_key_is_never_a_yes_to_another_card():
    talk = game("5H 3C KC", 2)
    talk.mumble("king")
    talk.press("f2")
    assert talk.own_plays == ["5H"]
