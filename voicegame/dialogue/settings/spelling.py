"""Takes a name or an address: typed whole, spelled aloud, or chosen letter by letter."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase, digits

from voicegame.dialogue.menus import Menu, Offer
from voicegame.dialogue.question import Question, choice_from, yes_or_no
from voicegame.dialogue.quoted_words import quoted_in
from voicegame.dialogue.session import Session
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.details import Setting
from voicegame.language.intents import Intent, Trait
from voicegame_models.phrase import Argument, Phrase

_LETTERS_IN_A_ROW = 7


def spelled(session: Session, text: str) -> Phrase:
    marks = {mark: name for name, mark in reversed(session.language.words.marks.items())}
    return Phrase("spelling-letters", letters=tuple(marks.get(c, c.upper()) for c in text))


def is_an_answer(command: Command) -> bool:
    return command.loose or not command.intent.has(Trait.ESCAPES)


def ask_to_spell(
    session: Session,
    setting: str,
    accept: Callable[[str], None],
    otherwise: Action | None = None,
    cancel: Action | None = None,
) -> None:
    """With `otherwise`, something waits for the answer, which can then be skipped."""
    _Spelling(session, setting, accept, otherwise, cancel).ask()


class _Spelling:
    def __init__(
        self,
        session: Session,
        setting: str,
        accept: Callable[[str], None],
        skip: Action | None,
        cancel: Action | None,
    ) -> None:
        self._session, self._setting, self._accept = session, setting, accept
        self._skip, self._cancel = skip, cancel
        self._letters = ""
        self._is_a_name = setting in ("name", "rules")

    def ask(self) -> None:
        session, words = self._session, self._session.language.words
        by = session.manner.value
        question = Question(
            Phrase("spelling-ask", setting=self._setting, aloud=session.listening, by=by),
            (Offer(Phrase("spelling-choose"), self._offer_rows), *self._skipping),
            self._read,
            phrases=(words.list_alphabet,),
            repeatable=(*words.letters, words.delete, words.done),
            free_text=True,
        )
        question.on_skip, question.on_cancel = self._skip, self._cancel
        session.ask(question)

    @property
    def _skipping(self) -> tuple[Offer, ...]:
        return (Offer(Phrase("menu-way-out", way="skip"), self._skip),) if self._skip else ()

    def _read(self, command: Command, text: str) -> bool:
        session, language = self._session, self._session.language
        menu, words, plain = session.menu, language.words, language.normalizer.plain
        if not (text.strip() and is_an_answer(command)):  # A key or a button has no words.
            return False
        if menu and menu.offer_for(command, text, language):
            return False
        orders = (words.done, words.delete, words.list_alphabet)
        introduced = quoted_in(text, session.render(Phrase("online-own-name")))
        if introduced and self._setting == "name":
            self._take_text(introduced.words.strip(",.!\u0964"), session.spoken)
            return True
        if session.spoken or plain(text) in map(plain, orders):
            self._spell(language.spelling_words(text))
            return True
        return self._take_whole(command, text.strip())

    def _take_whole(self, command: Command, text: str) -> bool:
        session, named = self._session, command.of(Setting)
        if command.intent is Intent.SET and named.setting == self._setting:
            session.answer(partial(self._accept, str(named.value or "").strip()))
        elif command.loose or command.intent is Intent.UNKNOWN:
            self._take_text(text, doubted=False)
        elif command.move and not command.move.explicit and self._setting == "name":
            self._take_text(text, doubted=True)  # Jack is a name too.
        else:
            if self._skip is None:
                session.close_question()
            return False
        return True

    def _take_text(self, text: str, doubted: bool) -> None:
        """A name of several words may be no name, but a remark."""
        accept = partial(self._accept, text)
        if doubted or (self._setting == "name" and len(text.split()) > 2):
            self._session.ask(yes_or_no(Phrase("spelling-is-it", text=text), accept, self.ask))
        else:
            self._session.answer(accept)

    def _spell(self, said: list[str]) -> None:
        session, words = self._session, self._session.language.words
        for word in said:
            kept = self._letters[:-1] if word == words.delete else self._letters
            self._letters = kept + words.letters.get(word, "")
        if words.list_alphabet in said:
            alphabet, marks = tuple(words.alphabet), tuple(words.marks)
            session.say(Phrase("spelling-alphabet", alphabet=alphabet, marks=marks))
        elif words.done in said and self._letters:
            session.answer(self._finish)
        else:
            session.say(self._so_far)

    @property
    def _so_far(self) -> Argument:
        letters = self._letters
        return spelled(self._session, letters) if letters else Phrase("spelling-nothing")

    def _finish(self) -> None:
        letters, self._letters = self._letters, ""
        self._accept(letters.title() if self._is_a_name else letters)

    def _offer_rows(self, letters: str | None = None) -> None:
        """The rows are read out the first time, and after that only the letters so far."""
        self._letters = self._letters if letters is None else letters
        starts = range(0, len(ascii_lowercase), _LETTERS_IN_A_ROW)
        rows = [ascii_lowercase[start : start + _LETTERS_IN_A_ROW] for start in starts]
        offers = [self._row(row) for row in rows + [digits] * (not self._is_a_name)]
        if not self._is_a_name:
            marks = "".join(dict.fromkeys(self._session.language.words.marks.values()))
            offers.append(Offer(Phrase("spelling-marks"), partial(self._offer_letters, marks)))
        if self._letters:
            erase = partial(self._offer_rows, self._letters[:-1])
            offers += [Offer(Phrase("spelling-delete"), erase)]
            offers += [Offer(Phrase("spelling-done"), self._finish)]
        question = choice_from(Menu(Phrase("spelling-choose"), (*offers, *self._skipping)))
        if letters is not None:
            question.text = question.title = self._so_far
        question.on_skip, question.on_back = self._skip, self.ask
        self._session.ask(question)

    def _row(self, row: str) -> Offer:
        label = Phrase("spelling-row", first=row[0].upper(), last=row[-1].upper())
        return Offer(label, partial(self._offer_letters, row))

    def _offer_letters(self, row: str) -> None:
        offers = tuple(
            Offer(
                Phrase("common-verbatim", words=self._session.language.spelled(letter)),
                partial(self._offer_rows, self._letters + letter),
            )
            for letter in row
        )
        question = choice_from(Menu(Phrase("spelling-choose"), offers))
        question.on_back = question.on_cancel = partial(self._offer_rows, self._letters)
        self._session.ask(question)
