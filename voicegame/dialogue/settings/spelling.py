"""Takes a name or an address letter by letter, or typed whole."""

from collections.abc import Callable
from functools import partial

from voicegame.dialogue.question import Question
from voicegame.dialogue.session import Session
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.details import Setting
from voicegame.language.intents import Trait
from voicegame_models.phrase import Phrase


def spelled(session: Session, text: str) -> Phrase:
    marks = {mark: name for name, mark in reversed(session.language.words.marks.items())}
    return Phrase("spelling-letters", letters=tuple(marks.get(c, c.upper()) for c in text))


def is_an_answer(command: Command) -> bool:
    return command.loose or not command.intent.has(Trait.ESCAPES)


def ask_to_spell(
    session: Session, setting: str, accept: Callable[[str], None], otherwise: Action | None = None
) -> None:
    words, letters = session.language.words, list[str]()

    def read(command: Command, text: str) -> bool:
        if not (text.strip() and is_an_answer(command)):  # A key or a button has no words.
            return False
        plain, said = session.language.normalizer.plain, session.language.spelling_words(text)
        orders = (words.done, words.delete, words.list_alphabet)
        if not session.spoken and plain(text) not in map(plain, orders):
            named = command.of(Setting)
            given = str(named.value or "") if named.setting == setting else text
            session.answer(partial(accept, given.strip()))
            return True
        for word in said:
            if word == words.delete:
                del letters[-1:]
            letters.extend(words.letters.get(word, ""))
        so_far = "".join(letters)
        if words.list_alphabet in said:
            alphabet, marks = tuple(words.alphabet), tuple(words.marks)
            session.say(Phrase("spelling-alphabet", alphabet=alphabet, marks=marks))
        elif words.done in said and letters:
            letters.clear()
            session.answer(partial(accept, so_far.title() if session.spoken else so_far))
        else:
            session.say(spelled(session, so_far) if letters else Phrase("spelling-nothing"))
        return True

    question = Question(
        Phrase("spelling-ask", setting=setting, aloud=session.listening),
        read=read,
        phrases=(words.list_alphabet,),
        repeatable=(*words.letters, words.delete, words.done),
        free_text=True,
    )
    question.on_cancel = question.on_skip = otherwise
    session.ask(question)
