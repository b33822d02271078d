import pytest

from tests.dialogue.online.test_table import playing, seated, sent
from tests.support.conversation import WORKING
from voicegame.dialogue.inputs import Commanded
from voicegame.dialogue.session import Surroundings
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame.language.language import Language, load_language
from voicegame_models.capability import Capability
from voicegame_models.messages import Chat, SendChat


def chat_sent(talk):
    return [request.text for request in sent(talk, SendChat)]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("say 👎", "👎"),
        ("say Thanks, Zoë!!", "Thanks, Zoë!!"),
        ("say 👨‍👩‍👧 नमस्ते", "👨‍👩‍👧 नमस्ते"),
        ("\ufffcsay see you\ufffc at five \ufffc", "see you at five"),
        ("say \u200ehel\u00adlo\u200b \uf8ff\ufeffthere", "hello there"),
        ("gg\ufffc", "good game"),
        ("gg", "good game"),
        ("good game", "good game"),
    ],
)
def test_chat_is_what_was_typed(typed, text):
    talk = seated()
    talk.type(typed)
    assert chat_sent(talk) == [text]


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("say", "Type your message."),
        ("say \ufffc", "Type your message."),
        ("chat history", "Nobody has chatted yet."),
        ("say I <3 you", "cannot have angle brackets"),
        ("say " + "x" * 201, "at most 200"),
        ("say that slower", "words a minute"),
    ],
)
def test_or_else_nothing_is_sent_and_the_player_hears_why(typed, reply):
    talk = seated()
    assert reply in talk.type(typed)
    assert chat_sent(talk) == []


def test_a_message_that_was_asked_for_is_never_a_command():
    talk = seated()
    talk.type("say")
    assert talk.type("[start]").endswith("Type your message.")
    talk.type("start")
    assert chat_sent(talk) == ["start"]


def test_dictation_is_read_back_before_it_is_sent():
    talk = seated(status=WORKING.model_copy(update={"recognizer": "whisper"}))
    for answer in "no", "yes":
        assert talk.say("dictate") == "Say your message."
        assert talk.say("I'll be back at five") == 'Your message: "I\'ll be back at five". Send it?'
        assert chat_sent(talk) == []
        talk.say(answer)
    assert chat_sent(talk) == ["I'll be back at five"]


def test_without_dictation_the_set_phrases_are_offered():
    talk = seated()
    assert talk.say("dictate").endswith("or one moment. Other messages must be typed.")
    talk.say("well played")
    assert chat_sent(talk) == ["well played"]


def test_a_set_phrase_arrives_in_the_listeners_language(tmp_path):
    (tmp_path / "messages").mkdir()
    (tmp_path / "messages" / "chat.ftl").write_text(
        "chat-phrase = xx { $phrase }\nchat-from = { $name }: { $text }\n"
    )
    languages = {"en": load_language(), "xx": Language("xx", tmp_path, load_language())}
    talk = seated(surroundings=Surroundings(languages=languages), language="xx")
    assert talk.give(Chat(name="Ben", text="good luck")) == "Ben: xx good_luck"
    assert talk.give(Chat(name="Ben", text="good luck Ann")) == "Ben: good luck Ann"


async def test_history_and_muting_one_person(club):
    async with club:
        ann, ben, sue = await club.table("Ann", "Ben", "Sue")
        assert await ann.says("mute a player", "two") == 'Sue is muted. "Unmute" undoes it.'
        await sue.types("say hi all")
        assert (ann.news(), ben.news()) == ("", 'Chat from Sue: "hi all"')
        await ben.says("say good luck")
        assert await ann.says("chat history") == 'Latest chat. Ben said: "good luck". End of chat.'
        assert 'Sue said: "hi all"' in await ann.types("what did sue say")
        assert await ann.says("unmute") == "You will hear Sue again."
        await sue.types("gg")
        assert ann.news() == 'Chat from Sue: "good game"'


async def test_a_history_that_is_all_muted_is_not_called_empty(club):
    async with club:
        ann, ben = await club.table("Ann", "Ben")
        await ben.types("say hello")
        assert (await ann.types("mute Ben", "chat history")).startswith("Ben is muted.")


def test_a_placeholder_from_another_client_is_not_passed_on():
    assert SendChat(text="see you\ufffc").text == "see you"


@pytest.mark.parametrize("spoken", [False, True])
@pytest.mark.parametrize(
    ("language", "line", "text"),
    [
        ("en", "Tell Ben I said good luck", "good luck"),
        ("en", "could you tell ben that I'm back at five?", "Ben, I'm back at five?"),
        ("en", "tell Ben to play the king", "Ben, to play the king"),
        ("en", "tell everyone I am back", "I am back"),
        ("en", "tell him well played", "well played"),
        ("en", "tell Bem I said good luck", "good luck"),
        ("en", "thank Ben for me", "thank you"),
        ("en", "say hi to Ben", "hello"),
        ("en", "chat is annoying", "is annoying"),
        ("fr", "dis bonjour à Ben", "hello"),
        ("fr", "dis-lui que je reviens", "je reviens"),
        ("hi", "Ben को शुक्रिया कहो", "thank you"),
        ("es", "dile a Ben que buena suerte", "good luck"),
        ("es", "di que ya vuelvo", "ya vuelvo"),
        ("fr", "dis à Ben que je lui souhaite bonne chance", "good luck"),
        ("fr", "dites à Ben que je reviens", "Ben, je reviens"),
        ("hi", "Ben से कहो कि मैं अभी आया", "Ben, मैं अभी आया"),
        ("hi", "Ben को नमस्ते बोलो", "hello"),
    ],
)
def test_an_inferred_message_is_read_back_first(language, line, text, spoken):
    talk = seated(language=language, status=WORKING.model_copy(update={"recognizer": "whisper"}))
    asked = talk.say(line) if spoken else talk.type(line)
    assert talk.session.question.text.id == "chat-check" and chat_sent(talk) == [], asked
    talk.tap(talk.offers[0])
    assert chat_sent(talk) == [text]


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "can I talk to Ben"),
        ("en", "can I chat with Ben?"),
        ("en", "say something to Ben"),
        ("es", "¿puedo hablar con Ben?"),
        ("fr", "je peux parler à Ben ?"),
        ("hi", "मुझे Ben से बात करनी है"),
    ],
)
def test_asking_to_talk_sends_nothing_and_the_next_line_is_read_back(language, line):
    talk = seated(language=language)
    talk.type(line)
    assert talk.session.question.text.id == "chat-ask"
    assert "start" in talk.type("start") and chat_sent(talk) == []


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "say what the king does"),
        ("es", "di qué hace el rey"),
        ("fr", "dis ce que fait le roi"),
        ("hi", "बताओ बादशाह क्या करता है"),
    ],
)
def test_a_question_for_the_dealer_is_answered_and_not_sent(language, line):
    talk = seated(language=language)
    assert "13" in talk.type(line) and chat_sent(talk) == []


@pytest.mark.parametrize(
    ("language", "line"), [("en", "say whose turn it is"), ("es", "di de quién es el turno")]
)
def test_so_is_a_question_about_the_position(language, line):
    talk = playing(language=language)
    assert talk.type(line) == talk.give(Commanded(Command(Intent.TURN))) and chat_sent(talk) == []


@pytest.mark.parametrize("text", ["I will tell Ben later", "what a game", "how are you?"])
def test_what_is_typed_after_say_goes_at_once(text):
    talk = seated()
    talk.type(f"say {text}")
    assert chat_sent(talk) == [text]


def test_a_typed_wish_for_a_player_is_offered_as_chat():
    assert seated().type("Ben, good luck!") == 'Your message: "good luck". Send it?'
    assert '"gracias"' in seated(language="es").type("dale las gracias a Ben")


def test_a_phrase_that_was_only_overheard_is_not_sent_unasked():
    talk = seated(status=WORKING.model_copy(update={"recognizer": "whisper"}))
    assert talk.say("good luck") == 'Your message: "good luck". Send it?'
    talk.wait(11)
    talk.say("say well played")
    assert chat_sent(talk) == ["well played"]


@pytest.mark.parametrize("host", [Capability.PAGE, Capability.DESKTOP])
def test_at_the_prompt_every_line_is_a_message(host):
    lines = ["bye", "good night", "I have to go", "what?", "help", "menu", "stop", "cancel"]
    talk = seated(surroundings=Surroundings(host))
    for line in lines:
        talk.tap("Chat")
        talk.type(line)
    assert chat_sent(talk) == (lines if host is Capability.PAGE else lines[:-1])
