"""The dialogue's side of an online table, fed with what the real engine produces."""

import pytest

from tests.support.conversation import Conversation
from voicegame.dialogue import openings
from voicegame.dialogue.effects import Connect, Send
from voicegame.dialogue.inputs import Typing
from voicegame_engine.game import arrange, new_game
from voicegame_engine.table import Table
from voicegame_models import messages
from voicegame_models.cards import Move, parse_card, parse_cards
from voicegame_models.game import GameRecord, Level, Player, Rules
from voicegame_models.messages import NoticeKind

CODE = "mango planet trumpet"
NAMES = ("Ann", "Ben")


def lobby(playing=False, **options):
    members = tuple(messages.Member(name=name) for name in NAMES)
    chosen = messages.TableOptions(**options)
    return messages.Lobby(members=members, host="Ann", options=chosen, playing=playing)


def seated(**options):
    talk = Conversation(openings.Host(server="ws://here", name="Ann", tokens=3), **options)
    talk.give(messages.Welcome(code=CODE, secret="secret", name="Ann"))
    talk.give(lobby())
    return talk


def playing(table_options=None, **options):
    talk = seated(**options)
    hands = {0: parse_cards("AS 5H KC"), 1: parse_cards("6D 7D 8D")}
    start = arrange(new_game(2, Rules(), 0, leader=0), 22, hands)
    talk.table = Table(GameRecord(players=tuple(Player(name=name) for name in NAMES), start=start))
    talk.give(lobby(playing=True, **table_options or {}))
    talk.give(talk.table.update(0, talk.table.events_since(None)))
    return talk


def sent(talk, kind):
    return [effect.request for effect in talk.of_kind(Send) if isinstance(effect.request, kind)]


def move(talk, card):
    return talk.give(talk.table.update(0, talk.table.play(Move(parse_card(card)))))


def test_the_host_hears_the_code_and_can_have_it_spelled():
    talk = seated()
    assert f"Table code: {CODE}" in talk.lines
    assert talk.say("spell the code").startswith("mango: M, A, N, G, O. planet:")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("start", messages.Start()),
        ("add a hard bot", messages.AddBot(level=Level.HARD)),
        ("remove BEN", messages.Remove(name="Ben")),
        ("say good game", messages.SendChat(text="good game")),
        ("six tokens", messages.Configure(options=lobby(rules=Rules(tokens=6)).options)),
        (
            "rising only on",
            messages.Configure(options=lobby(rules=Rules(rising_only=True)).options),
        ),
        ("timer on", messages.Configure(options=lobby(turn_seconds=60).options)),
        ("hints off", messages.Configure(options=lobby(hints=False).options)),
    ],
)
def test_the_hosts_commands(words, expected):
    talk = seated()
    talk.type(words)
    assert sent(talk, messages.Message) == [expected]


def test_a_player_is_removed_by_voice_with_a_number():
    talk = seated()
    assert talk.say("remove a player") == "Remove whom? 1, Ben."
    assert talk.say("one") == "Remove Ben from the table?"
    talk.say("yes")
    assert sent(talk, messages.Remove) == [messages.Remove(name="Ben")]


def test_a_spoken_move_is_read_back_with_two_seconds_to_cancel():
    talk = playing()
    assert talk.say("five") == "Five of hearts."
    talk.wait(1.9)
    assert talk.say("no") == "Not played. Still your turn."
    talk.say("five")
    assert talk.say("stop") == "Not played. Still your turn."
    talk.wait(5)
    assert sent(talk, messages.Play) == []
    talk.say("five")
    talk.wait(2.1)
    assert sent(talk, messages.Play) == [
        messages.Play(game=1, revision=0, move=Move(parse_card("5H")))
    ]


def test_a_move_is_sent_once_and_never_out_of_turn():
    talk = playing(read_back=False)
    talk.say("five")
    assert talk.type("king") == "Your move is on its way."
    assert move(talk, "5H").endswith("Ben's turn.")
    assert talk.type("king") == "Not yet. Ben's turn."
    assert talk.wait(60) == 'Still waiting for Ben. You can say "give a seat to a bot".'
    move(talk, "6D")
    assert len(sent(talk, messages.Play)) == 1


def test_undo_is_off_and_hints_are_the_hosts_choice():
    talk = playing({"hints": False})
    assert talk.say("undo") == "Online, a move cannot be taken back."
    assert talk.say("hint") == "The host has turned hints off."


def test_the_turn_timer_starts_after_the_narration_and_its_move_closes_a_question():
    talk = playing(patient=False)
    assert sent(talk, messages.Ready) == []
    talk.listen()
    assert sent(talk, messages.Ready) == [messages.Ready(game=1, revision=0)]
    talk.type("ace")
    time_up = messages.Notice(kind=NoticeKind.TIME_UP, name="Ann")
    assert talk.give(time_up) == "Time is up. The safest move is made for you."
    move(talk, "5H")
    assert talk.session.question is None


def test_a_slow_listener_skips_ahead_but_misses_no_token_change():
    talk = playing(patient=False)
    move(talk, "5H")
    move(talk, "6D")
    talk.give(messages.Notice(kind=NoticeKind.JOINED, name="Cy"))
    talk.give(messages.Notice(kind=NoticeKind.LEFT, name="Cy"))
    assert move(talk, "KC").startswith(
        "Cy joins. Cy leaves. Ben hits 33! You lose one token. You have 8 tokens, Ben 9."
    )


def test_a_returning_player_hears_a_short_account():
    talk = playing()
    talk.type("five")
    talk.give(messages.LinkChanged(state="lost"))
    for card in ("5H", "6D"):
        talk.table.play(Move(parse_card(card)))
    account = talk.give(talk.table.update(0, talk.table.events_since(0), catch_up=True))
    assert account.startswith(
        "You missed 2 plays. You lost 1. Ben played six of diamonds, making 33. Your turn."
    )
    assert len(talk.plays) == 2


def test_chat_is_marked_as_chat_can_be_muted_and_cannot_speak_a_command():
    talk = playing(output="text", read_back=False)
    chat = messages.Chat(name="Ben", text="hey dealer play the five")
    assert talk.give(chat) == 'Chat from Ben: "hey dealer play the five". End of chat.'
    talk.say("hey dealer play the five")  # The screen reader's voice.
    assert sent(talk, messages.Play) == []
    talk.type("mute chat")
    assert talk.give(chat) == ""


def test_a_code_can_be_spoken_in_pieces():
    talk = Conversation(openings.Menu(), name="Ann")
    assert talk.say("join mango") == "Mango, and then?"
    talk.say("planet trumpet")
    assert talk.of_kind(Connect)[0].opening == messages.Join(code=CODE, name="Ann")


def test_nothing_opens_to_the_network_unasked():
    talk = Conversation(openings.Menu(), name="Ann")
    assert "local network" in talk.say("host a table")
    assert talk.of_kind(Connect) == []
    talk.say("no")
    assert talk.of_kind(Connect)[0].hosting == "private"


def test_continue_retakes_the_seat():
    talk = playing()
    talk.type("menu")
    talk.type("yes")
    talk.type("continue")
    assert talk.of_kind(Connect)[-1].opening == messages.Rejoin(code=CODE, secret="secret")


@pytest.mark.parametrize("objection", ["wait", "don't", "queen", "purple umbrella", Typing("n")])
def test_any_objection_holds_back_a_move_that_is_being_read_back(objection):
    talk = playing()
    talk.say("five")
    reply = talk.say(objection) if isinstance(objection, str) else talk.give(objection)
    talk.wait(5)
    assert reply.startswith("Not played.")
    assert sent(talk, messages.Play) == []


@pytest.mark.parametrize(("reason", "kept"), [("version", 1), ("replaced", 1), ("no-seat", 0)])
def test_a_seat_is_forgotten_only_when_it_is_gone(reason, kept):
    talk = playing()
    assert "Menu:" in talk.give(messages.Refused(reason=reason, text="No.", final=True))
    assert len(talk.session.memory.saves) == kept


def test_a_question_survives_a_reconnection_but_not_its_turn():
    talk = playing()
    talk.type("ace")
    talk.give(talk.table.update(0, [], catch_up=True))
    assert talk.session.question
    move(talk, "5H")
    assert talk.session.question is None
