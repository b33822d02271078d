import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from voicegame.dialogue.command import Intent, MoveRequest, Setup, Way
from voicegame.dialogue.numbers import in_words, to_digits
from voicegame.dialogue.parser import MAX_LINE_LENGTH, parse
from voicegame.dialogue.templates import entries, sentences

import voicegame.dialogue
from voicegame.dialogue.play.resolve import Unplayable, resolve
from voicegame_models.cards import Rank, parse_cards
from voicegame_models.game import Level


def meant(text, hand, total=22):
    command = parse(text)
    assert command.intent is Intent.MOVE, command
    moves = resolve(command.move, parse_cards(hand), total)
    if isinstance(moves, Unplayable):
        return moves.reason
    return ", ".join(f"{move.card} {move.choice or ''}".strip() for move in moves)


def test_every_sentence_parses_back_to_its_meaning():
    for entry in entries():
        for text, slots in sentences(entry.say + entry.also):
            command = parse(text.replace("{number}", "7").replace("{text}", "Zed"))
            assert (command.intent, command.setting) == (entry.intent, entry.setting), text
            assert command.value == entry.value or not entry.value, text
            if command.move:
                said = {
                    "rank": command.move.rank,
                    "suit": command.move.suit,
                    "position": command.move.position,
                    "ace_value": command.move.number,
                    "ten_way": command.move.way,
                    "two_way": command.move.way,
                    "total": command.move.result,
                }
                assert {name: said[name] for name in slots} == slots, text
            elif command.setup:
                assert command.setup.tokens == slots.get("tokens"), text
                assert command.setup.opponents == slots.get("count", command.setup.opponents), text
                assert "level" not in slots or command.setup.levels[-1] == slots["level"], text
            elif slots and command.intent is not Intent.NEGATED:
                assert command.value == str(*slots.values()), text


def test_the_templates_stay_small_and_cover_every_intent():
    assert sum(len(list(sentences(entry.say + entry.also))) for entry in entries()) < 5000
    assert {entry.intent for entry in entries()} == set(Intent) - {Intent.UNKNOWN}


def test_every_example_in_the_help_means_what_it_is_listed_for():
    for entry in entries():
        assert not entry.example or parse(entry.example).intent is entry.intent, entry.example
        for phrase in re.findall(r'"([^"]+)"', entry.help):
            assert parse(f"{phrase} Zed").intent is not Intent.UNKNOWN or (
                parse(phrase).intent is not Intent.UNKNOWN
            ), phrase


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("king", "KC"),
        ("K", "KC"),
        ("kc", "KC"),
        ("Um, I'd like to play the KING, please!", "KC"),
        ("could you play the king?", "KC"),
        ("go for the king", "KC"),
        ("I want to put down my king", "KC"),
        ("play the five of hearts", "5H"),
        ("5\u2665", "5H"),
        ("five hearts", "5H"),
        ("plus five", "5H"),
        ("second card", "5H"),
        ("the middle one", "5H"),
        ("card 3", "KC"),
        ("the last one", "KC"),
        ("make twenty-seven", "5H"),
        ("make thirty-three", "AS +11"),
        ("hit 33", "AS +11"),
        ("play ace as eleven", "AS +11"),
        ("ace 11", "AS +11"),
        ("A +11", "AS +11"),
        ("AS 1", "AS +1"),
        ("ace for won", "AS +1"),
        ("ace high", "AS +11"),
        ("ace for 23", "AS +1"),
        ("first card as eleven", "AS +11"),
        ("ace", "AS +1, AS +11"),
        ("queen", "You have no queen. You hold ace, five, king."),
        ("ace as five", "Ace cannot do that. It is plus 1 or 11."),
        ("king minus", "King cannot do that. It is plus 13."),
        ("make 50", "No card makes 50. You hold ace, five, king."),
        ("five of clubs", "You have no five of clubs."),
    ],
)
def test_ways_of_naming_a_move(text, expected):
    assert meant(text, "AS 5H KC") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ten minus", "10H -10"),
        ("10 \u221210", "10H -10"),
        ("-10", "10H -10"),
        ("10-", "10H -10"),
        ("subtract ten", "10H -10"),
        ("ten plus ten", "10H +10"),
        ("play ten as +10", "10H +10"),
        ("ten", "10H +10, 10H -10"),
        ("halve it", "2C halve"),
        ("have it", "2C halve"),
        ("two half", "2C halve"),
        ("play the two to double", "2C double"),
        ("2 x2", "2C double"),
        ("too", "2C double, 2C halve"),
        ("play for", "4D"),
        ("for of diamonds", "4D"),
        ("go for the four", "4D"),
    ],
)
def test_signs_and_homophones(text, expected):
    assert meant(text, "10H 2C 4D") == expected


def test_two_cards_of_one_rank_need_no_question_but_a_suit_picks_one():
    assert meant("eight", "8S 8H 3C") == "8S"
    assert meant("ate of hearts", "8S 8H 3C") == "8H"


@pytest.mark.parametrize("text", ["ninety-nine", "thirty three", "99", "play to 33"])
def test_a_total_names_no_rank(text):
    assert parse(text).move.rank is None


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("don't play the king", Intent.NEGATED),
        ("do NOT play king", Intent.NEGATED),
        ("anything but the king", Intent.NEGATED),
        ("not the king, the five", Intent.NEGATED),
        ("I don't want to play the five", Intent.NEGATED),
        ("never play an ace as eleven", Intent.NEGATED),
        ("what if I play the king", Intent.WHAT_IF),
        ("should I play ace as 11", Intent.WHAT_IF),
        ("can I play the five", Intent.WHAT_IF),
        ("king?", Intent.WHAT_IF),
        ("do I have a king", Intent.WHAT_IF),
        ("what does the king do", Intent.EXPLAIN),
        ("did Robin play a king?", Intent.LAST_PLAYS),
        ("I said nine", Intent.CORRECT),
        ("the king is in his castle", Intent.UNKNOWN),
        ("king queen", Intent.UNKNOWN),
        ("tell me the last card", Intent.WHAT_IF),
        ("read the first card", Intent.WHAT_IF),
        ("last card played", Intent.LAST_PLAYS),
        ("I played the king", Intent.LAST_PLAYS),
        ("actually, king", Intent.CORRECT),
        ("one second", Intent.PAUSE),
        ("say the total", Intent.TOTAL),
        ("say the second card", Intent.WHAT_IF),
        ("turn the coach on", Intent.SET),
        ("turn off the sound effects", Intent.SET),
        ("turn up the volume", Intent.RAISE),
        ("say play the king", Intent.CHAT),
        ("how many tokens does Robin have?", Intent.TOKENS),
        ("king " * MAX_LINE_LENGTH, Intent.UNKNOWN),
    ],
)
def test_sentences_that_mention_a_card_without_playing_it(text, intent):
    assert parse(text).intent is intent


def test_a_table_in_one_sentence():
    easy, hard = Level.EASY, Level.HARD
    assert parse("Play against two hard bots with six tokens").setup == Setup(2, (hard, hard), 6)
    assert parse("2 easy and one hard, rising only").setup == Setup(
        3, (easy, easy, hard), None, True
    )
    assert parse("four players").setup == Setup(3)


def test_numbers_survive_being_spoken():
    for number in range(1000):
        assert to_digits(in_words(number).split()) == [str(number)]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text())
def test_any_text_is_parsed_and_a_negation_before_it_never_plays(text):
    assert parse(text).intent in Intent
    assert parse(f"don't {text} king").intent is not Intent.MOVE


def test_every_phrase_that_the_game_puts_in_quotes_is_understood():
    """Catches a message that suggests a command which does not exist."""
    folder = Path(voicegame.dialogue.__file__).parent
    suggestion = re.compile(r"""(?:[Ss]ay|[Aa]lso|for|or|as|,) "([a-z][a-z ]*)"(?=[,. ])""")
    # These answer a particular question, and have their own tests.
    answers = {"done", "alphabet", "lesson"}
    found = {
        phrase
        for path in folder.rglob("*")
        if path.suffix == ".py" or path.name == "lessons.yaml"
        for line in path.read_text("utf-8").splitlines()
        if re.search(r"""^[^"#]*'.*"|say: """, line)
        for phrase in suggestion.findall(line)
    }
    assert len(found) > 25
    assert [phrase for phrase in found - answers if parse(phrase).intent is Intent.UNKNOWN] == []


def test_a_request_keeps_each_part():
    expected = MoveRequest(rank=Rank.TEN, way=Way.MINUS, number=10, explicit=True)
    assert parse("play ten minus ten").move == expected
