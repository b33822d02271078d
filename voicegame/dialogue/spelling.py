"""Takes a name or an address letter by letter, or typed whole."""

from collections.abc import Callable
from string import ascii_lowercase

from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.numbers import in_words
from voicegame.dialogue.question import Action, Question
from voicegame.dialogue.session import Session

# B, D, E, G, P, T and V are too alike for a recognizer, so the radio alphabet is suggested.
_ALPHABET = (
    *("alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel", "india"),
    *("juliet", "kilo", "lima", "mike", "november", "oscar", "papa", "quebec", "romeo"),
    *("sierra", "tango", "uniform", "victor", "whiskey", "x ray", "yankee", "zulu"),
)
_MARKS = {"dot": ".", "dash": "-", "colon": ":", "slash": "/", "space": " "}
_CHARACTERS = (
    dict(zip(_ALPHABET, ascii_lowercase, strict=True))
    | {letter: letter for letter in ascii_lowercase}
    | {in_words(digit): str(digit) for digit in range(10)}
    | _MARKS
)
_NOT_TEXT = (Intent.CANCEL, Intent.BACK, Intent.STOP, Intent.REPEAT, Intent.HELP, Intent.QUIT)


def spelled(text: str) -> str:
    marks = {mark: name for name, mark in _MARKS.items()}
    return ", ".join(marks.get(character, character.upper()) for character in text)


def is_an_answer(command: Command) -> bool:
    return command.intent not in (*_NOT_TEXT, Intent.MENU, Intent.RESET_SPEECH)


def ask_to_spell(
    session: Session, what: str, accept: Callable[[str], None], otherwise: Action | None = None
) -> None:
    letters: list[str] = []

    def read(command: Command, text: str) -> bool:
        if not is_an_answer(command):
            return False
        words = text.lower().replace("x ray", "x").split()
        if not session.spoken and words not in (["done"], ["delete"], ["alphabet"]):
            given = command.value if command.setting in ("name", "server") else text
            letters[:], words = given.strip(), ["done"]
        for word in words:
            if word == "delete":
                del letters[-1:]
            letters.extend(_CHARACTERS.get(word, ""))
        if "alphabet" in words:
            session.say(f"{', '.join(_ALPHABET)}. Also digits, {', '.join(_MARKS)}.")
        elif "done" in words and letters:
            session.close_question()
            accept("".join(letters).title() if session.spoken else "".join(letters))
        else:
            session.say(f"{spelled(''.join(letters)) or 'Nothing yet'}.")
        return True

    text = f"Type {what}."
    if session.listening:
        text = (
            f'Type {what}, or spell it with letters or words like alpha, bravo. Then say "done".'
            ' "Delete" removes a letter, and "alphabet" lists the words.'
        )
    words = (*_CHARACTERS, "delete", "done")
    question = Question(text, read=read, phrases=("alphabet",), repeatable=words, free_text=True)
    question.on_cancel = question.on_skip = otherwise
    session.ask(question)
