import re
from functools import partial

import pytest
from hypothesis import given, settings

from tests.engine.generated_rules import FAMILY, rule_sets
from tests.support.conversation import Conversation, finish_game, said
from voicegame.dialogue import openings
from voicegame.dialogue.help.rule_wording import describe, differences, explain, tips
from voicegame.dialogue.inputs import Commanded
from voicegame.dialogue.memory import Remembered
from voicegame.dialogue.records.statistics import statistics
from voicegame.dialogue.session import Surroundings
from voicegame.language.command import Command
from voicegame.language.details import RuleSetName
from voicegame.language.intents import Intent
from voicegame.storage.rules_folder import RulesFolder
from voicegame_models.capability import Capability
from voicegame_models.cards import parse_cards
from voicegame_models.game import Level, Rules
from voicegame_models.rule_set import BAAZI, built_in
from voicegame_models.stored import Result

OURS = 'name = "Grandma"\nbased_on = "classic"\n[cards]\nnine = "set 99"\nking = 0\n'


def game(rules, hand="JS 2H 10C", total=22, **options):
    cards = parse_cards(hand)
    return Conversation(openings.Play(seed=1, total=total, hand=cards, rules=rules), **options)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "ours.toml").write_text(OURS)
    return tmp_path / "rules" / "ours.toml"


@pytest.fixture
def menu(tmp_path):
    return partial(Conversation, openings.Menu(), rules_folder=RulesFolder(tmp_path))


def in_play(talk):
    return talk.view.rules.rule_set.name, talk.view.rules.tokens


def test_a_set_is_remembered_and_its_tokens_follow_unless_others_are_chosen(menu):
    talk = menu()
    assert "3 tokens each. Classic rules." in talk.say("play classic rules")
    talk.type("new game with 6 tokens")
    assert in_play(talk) == ("classic", 6)
    later = menu(remembered=Remembered(talk.session.settings, talk.session.memory.progress))
    later.say("play classic rules")
    assert in_play(later) == ("classic", 6)
    assert later.say("playroom rules").startswith("Playroom rules from your next new game, with 9")
    assert in_play(later) == ("classic", 6)
    later.type("new game")
    assert in_play(later) == ("playroom", 9)


def test_a_set_is_chosen_in_set_up_by_keys_alone(menu, file):
    talk = menu()
    talk.press("down", "down", "enter")
    assert talk.press("up", "up", "enter").endswith("4, five-card. 5, Grandma.")
    assert "Grandma rules. How many opponents" in talk.press("up", "up", "enter")
    for _ in range(3):
        talk.press("down", "enter")
    assert in_play(talk) == ("Grandma", 3)


def test_a_set_is_chosen_in_set_up_by_voice(menu):
    talk = menu()
    for words in ("play offline", "two", "playroom rules", "hard", "six"):
        talk.say(words)
    assert (*in_play(talk), len(talk.view.tokens)) == ("playroom", 6, 3)


@pytest.mark.parametrize(
    ("rules", "answer"),
    [
        ("baazi", "Jack leaves the total unchanged, and skips the next player. Against one"),
        ("playroom", "Jack adds 10, and skips the next player. Against one"),
        ("classic", "Jack adds 10."),
    ],
)
def test_a_card_is_explained_for_the_table_in_play_and_not_the_usual_one(rules, answer):
    talk = game(rules)
    talk.type("baazi rules" if rules == "classic" else "classic rules")
    assert talk.say("what does a jack do").startswith(answer)


def test_the_rules_are_told_for_the_table_in_play():
    assert game("classic").say("what are the rules") == (
        "Classic rules. On your turn, play one of your three cards. It changes the running total, "
        "and you draw again. Exactly 99 is safe. Go over it, and you lose one token and the round "
        "ends. The last player with tokens wins. Ace adds 1 or 11. Four reverses. Nine changes "
        "nothing. Ten takes 10 away. Jack and queen add 10. King makes the total 99. The rest add "
        "their number."
    )


def test_the_differences_name_only_what_differs():
    assert differences(BAAZI.changed(name="Same"), BAAZI) == ()
    assert said(differences(built_in("classic"), BAAZI)) == (
        "Two adds 2. Four reverses. Ten takes 10 away. Jack and queen add 10. King makes the "
        "total 99. Nothing happens at 33 or 66. Exactly 99 is safe. Go over it, and you lose one "
        "token and the round ends."
    )
    back = said(differences(BAAZI, built_in("playroom")))
    assert back.endswith("Queen adds 12, and king 13. Coming down onto 33 or 66 scores too.")


def test_tips_follow_an_effect_to_the_card_that_has_it():
    swapped = built_in("classic").cards | {"9": "set 99", "K": "0"}
    told = said(tuple(tips(built_in("classic").changed(cards=swapped))))
    assert told.startswith("Keep a king back")
    assert "33" not in told


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(rule_sets)
def test_the_words_for_any_rules_hold_every_number_in_them(rule_set):
    rules = Rules(rule_set=rule_set)
    whole = re.findall(r"\d+", said(tuple(describe(rules))))
    assert {str(each.total) for each in rule_set.milestones} <= set(whole)
    for rank, rule in rule_set.cards.items():
        numbers = set(re.findall(r"[1-9]\d*", str(rule)))
        assert numbers <= set(re.findall(r"\d+", said(explain(rank, rules))))
        assert numbers <= {*whole, rank.value}


@pytest.mark.parametrize(
    ("rules", "total", "words", "played", "after"),
    [
        ("playroom", 60, "two", "2H", 30),
        ("playroom", 60, "halve it", "2H", 30),
        ("playroom", 92, "ten", "10C", 82),
        ("playroom", 92, "ten minus", "10C", 82),
        ("playroom", 20, "ten minus", "10C -10", 10),
        ("classic", 20, "ten", "10C", 10),
        ("classic", 20, "two", "2H", 22),
    ],
)
def test_a_card_without_a_choice_is_played_unasked(rules, total, words, played, after):
    talk = game(rules, total=total)
    talk.say(words)
    assert (talk.own_plays, talk.plays[0].total) == ([played], after)


def test_a_choice_that_the_rules_do_not_give_is_refused():
    talk = game("playroom", total=51)
    assert talk.say("halve it") == "On 51, a two gives no choice: double."
    assert talk.plays == []


def test_the_warning_and_the_hint_follow_the_rules():
    assert "over 99" in game("classic", "JS 9H 5C", 95).say("jack")
    assert game("classic", "JS 9H 5C", 95).say("hint").startswith("Nine")
    assert " hit" not in game("classic", "JS 9H 5C", 95).say("why")


def test_a_familys_game_is_saved_with_its_rules_and_counted_under_their_name(menu, file, tmp_path):
    talk = game("grandma", "9S 2H 10C", rules_folder=RulesFolder(tmp_path))
    assert talk.say("nine").startswith("Nine of spades, makes 99.")
    file.unlink()
    later = menu(remembered=Remembered(saves=list(talk.session.memory.saves)))
    assert "Grandma rules." in later.say("continue")
    finish_game(later)
    assert later.say("statistics").startswith("Grandma rules. Medium: 1 game")


def test_a_file_is_written_edited_and_played_without_leaving_the_game(menu, tmp_path):
    talk = menu(rule_set="playroom")
    assert "the file family.toml" in talk.give(Commanded(Command(Intent.WRITE_RULES)))
    file = tmp_path / "rules" / "family.toml"
    file.write_text(file.read_text().replace('king = "+10"', 'king = "-5"'))
    talk.give(Commanded(Command(Intent.RULE_SET)))
    assert talk.say("five") == "Family rules, with 9 tokens."
    assert talk.say("what does a king do") == "King takes 5 away."


def test_a_remembered_file_that_has_gone_wrong_is_explained_and_others_are_offered(menu, file):
    talk = menu(rule_set="ours")
    file.write_text(OURS + "joker = 5\n")
    reply = talk.say("new game")
    assert "line 6. Joker is not a card" in reply
    assert "Which rules?" in reply
    talk.say("classic")
    assert in_play(talk) == ("classic", 3)
    assert talk.session.settings.rule_set == "classic"


def test_a_pages_player_cannot_name_a_file_of_the_server(menu, file, tmp_path):
    visitor = RulesFolder(tmp_path / "visitor", remote=True)
    talk = menu(surroundings=Surroundings(Capability.PAGE), rules_folder=visitor)
    assert talk.give(Commanded(Command(Intent.RULE_SET, RuleSetName(str(file))))).endswith(
        "Which rules? Baazi, Playroom, classic or five-card."
    )


def test_statistics_keep_rule_sets_apart():
    def result(rule_set, **hits):
        fields = {"level": Level.EASY, "won": False, "assisted": False, "hits": (0, 0, 0)}
        return Result(id="0" * 16, rule_set=rule_set, **fields | hits)

    results = [result("baazi", hits=(2, 0, 0)), result(FAMILY.name, other_hits=(50, 50, 50))]
    assert [*map(said, statistics(results))] == [
        "Grandma rules. Easy: 1 game, 0 wins. You hit 50 on 3 occasions.",
        "Baazi rules. Easy: 1 game, 0 wins. You hit 33 twice.",
    ]
