"""English, in the ways that people type and say it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.labelled import Labelled, Verdict, acts_for_good
from voicegame.dialogue.play.resolve import Unplayable, resolve
from voicegame.language.command import Command
from voicegame.language.details import ChatMessage, MoveRequest, Setup, Way
from voicegame.language.intents import Intent
from voicegame.language.language import load_language
from voicegame.language.parser import MAX_LINE_LENGTH
from voicegame.language.reading.move_reader import MoveReader
from voicegame_models.cards import Rank, parse_cards
from voicegame_models.game import Level, Rules

ENGLISH = load_language()
parse = ENGLISH.parse


def meant(text, hand, total=22):
    command = parse(text)
    assert command.intent is Intent.MOVE, command
    moves = resolve(command.move, parse_cards(hand), total, Rules())
    if isinstance(moves, Unplayable):
        return ENGLISH.render(moves.reason)
    return ", ".join(f"{move.card} {move.choice or ''}".strip() for move in moves)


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
        ("not the king, not the five", Intent.NEGATED),
        ("I don't want to play the five", Intent.NEGATED),
        ("never play an ace as eleven", Intent.NEGATED),
        ("what if I play the king", Intent.WHAT_IF),
        ("should I play ace as 11", Intent.WHAT_IF),
        ("can I play the five", Intent.WHAT_IF),
        ("king?", Intent.WHAT_IF),
        ("do I have a king", Intent.HAND),
        ("what does the king do", Intent.EXPLAIN),
        ("did Robin play a king?", Intent.LAST_PLAYS),
        ("I said nine", Intent.CORRECT),
        ("the king is in his castle", Intent.UNKNOWN),
        ("king queen", Intent.UNKNOWN),
        ("tell me the last card", Intent.LAST_CARD),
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
    assert parse("Play against two hard bots with six tokens").details == Setup(
        2, (hard, hard), 6, explicit=True
    )
    assert parse("2 easy and one hard, rising only").details == Setup(
        3, (easy, easy, hard), None, True
    )
    assert parse("four players").details == Setup(3)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text())
def test_any_text_is_parsed_and_a_negation_before_it_never_plays(text):
    assert parse(text).intent in Intent
    command = parse(f"don't {text} king")
    # If the text names another card, that is the one refused, and the king is asked about.
    names_a_card = MoveReader(ENGLISH.words, ENGLISH.normalizer).cards_in(ENGLISH.normalize(text))
    assert command.intent is not Intent.MOVE or (names_a_card and command.move.tentative)


def test_a_request_keeps_each_part():
    expected = MoveRequest(rank=Rank.TEN, way=Way.MINUS, number=10, explicit=True)
    assert parse("play ten minus ten").move == expected


def table(lines):
    return [tuple(map(str.strip, line.split("->"))) for line in lines.strip().splitlines()]


@pytest.mark.parametrize(
    ("text", "meaning"),
    table("""
        how many games have I won -> statistics
        how far to the next milestone -> milestone
        who's next -> next_player
        how many cards are left in the deck -> deck
        what cards have been played -> discards
        stop reading my hand -> lower setting=verbosity
        less talking -> lower setting=verbosity
        what's a token -> define term=token
        what are my tokens -> tokens
        who is playing -> players
        save the game -> save
        I give up -> resign
        cut it in half -> move way=halve tentative=False
        knock ten off -> move way=minus number=10 tentative=False
        what's the pile at -> total
        what round is it -> round
        you're talking too fast -> lower setting=rate
        I didn't catch that -> repeat
        last card -> last_card
        last -> last_card
        play the last card -> move position=-1 tentative=False
        give me a second -> pause
        stop the game -> stop_game
        play the skip card -> move effect=skip
        king, actually five -> move rank=5 tentative=True
        the five instead of the king -> move rank=5 tentative=True
        chat history -> chat_history
        say that slower -> lower setting=rate
        say my cards again -> hand
        gg -> chat set_phrase=good_game
        Good game! -> chat set_phrase=good_game
        Say good luck. -> chat set_phrase=good_luck own_words=
        say -> chat set_phrase= own_words=
        say something -> chat set_phrase= own_words=
        bind total to Ctrl-P -> bind action=total key=Ctrl-P
        bind total to f6 -> bind action=total key=f6
        wake word computer -> set setting=wake_word value=computer
        wake word card table -> set setting=wake_word
        wake word listen up -> set setting=wake_word
        wake word hey dealer -> set setting=wake_word
        name you -> set setting=name value=you
        use voice Will -> set setting=voice value=Will
        join music computer orange -> join
        play the seven, not the king -> move rank=7 tentative=True
        I meant the eight, not the ace -> correct rank=8
        I didn't ask for the queen -> correct rank=None
        say I play the ace -> what_if rank=A
        hang on, can we have the total? -> total
        hang on, play the five -> move rank=5 tentative=True
        sorry, what time is it -> unknown
        yes, definitely, that one -> yes
        remove Cat -> remove name=Cat loose=False
        make Will the host -> hand_over name=Will loose=False
        chat with Ben -> chat set_phrase= own_words=
        tell Ben well played -> chat set_phrase=well_played own_words=
        say the rules again -> rules
        so five makes thirty three -> move tentative=True
        keep the jack and play the three -> move rank=3 tentative=True
        stick down a six -> move rank=6 way=None
        let's say I play the king -> what_if rank=K
        watch out -> unknown
        let's go -> start
        read my cards -> hand loose=False
        who's winning -> leader loose=False
        what did Robin play -> last_plays name=Robin loose=False
        what do I do now -> help loose=False
        hang on a minute -> pause loose=False
        speak up -> raise setting=speech_volume loose=False
        remove Jack -> remove name=Jack
        What did Zoë just play? -> last_plays name=Zoë
        play Grandma rules -> new_game rule_set=Grandma
        play family 2 rules -> new_game explicit=True opponents=None
        server is down -> unknown
        play Playroom rules -> new_game rule_set=playroom
        what are the classic rules -> rules rule_set=classic
        don't turn off the sounds -> unknown
        Put down the 5. -> move rank=5 tentative=False
        Red my cards -> hand
        who's winning the rugby -> unknown
        how far is the station -> unknown
        delete my statistics -> clear_statistics
        Jack, get off the sofa -> unknown
        hang on, I need my tea -> pause
        is the table locked -> unknown
        are the hints off -> unknown
        if I play the jack who's next -> what_if rank=J
        the five because I can't do anything else -> move rank=5 tentative=True
        I'll save my ace, so the seven -> move rank=7 tentative=True
        ten plus, no, minus -> move rank=10 way=minus tentative=True
        can I play the seven please -> move rank=7 tentative=True
        have we had all four jacks -> discards rank=J
        say the letters as I type -> set setting=echo_typing value=true
        tell Sue I'll be right back -> dictate
        tell Sue hello -> chat set_phrase=hello
        very well -> yes
        please do -> yes
        Can you play the 10 of hearts? -> move rank=10 suit=H tentative=False
    """),
)
def test_a_sentence_gets_its_own_answer(text, meaning):
    assert Labelled(text, [meaning]).verdict(parse(text)) is Verdict.RIGHT, parse(text)


TWO_MEANINGS = """
    second / the last one / give me five / take five / high five / I think five / I want a king
    I won / too / for / down / up / high / reverse / twice / total 5 / one moment / just a second
    goodbye / bye / I'm done / I quit / leave / leave it / kick off / undo? / quit? / remove Ben?
    don't quit / do not undo / I had a king / make it eleven / five more minutes / not yes
    played / pick one / take two / at five / say who's winning / say it one more time
    two three / ten to five / say, is there any coffee / very / I'm / do now / exactly
"""


@pytest.mark.parametrize("text", re.split(r" / |\n +", TWO_MEANINGS.strip()))
def test_words_with_a_second_meaning_do_nothing_that_lasts_unasked(text):
    assert not acts_for_good(parse(text)), parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "👎",
        ":)",
        "?",
        "please",
        "ok",
        "thanks again",
        "Good game!",
        "that was close",
        "Zoë,  ¿qué?",
    ],
)
def test_chat_is_exactly_what_was_typed(text):
    assert (
        parse(f"say {text}")
        == parse(f"Chat: {text}")
        == Command(Intent.CHAT, ChatMessage(own_words=text))
    )


def test_a_code_follows_join_in_words_or_digits():
    assert parse("join mango computer november").details.code == "mango computer november"
    said = parse("Join four eight two, one nine oh seven.").details.code
    assert ENGLISH.digits_in(said) == "4821907"


def test_only_a_number_that_could_grow_could_continue():
    texts = ("make thirty", "make thirty three", "ten", "twenty cards", "")
    assert [text for text in texts if ENGLISH.could_continue(text)] == ["make thirty"]


def test_a_number_of_any_length_can_be_said_back():
    assert "9" * 200 in meant("make " + "9" * 200, "AS 5H KC")
