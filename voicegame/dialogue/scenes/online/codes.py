"""Saying a table's code, and taking one, as three words or as seven digits."""

from collections.abc import Callable
from functools import partial

from voicegame.dialogue.code_words import code_vocabulary
from voicegame.dialogue.menus import Offer
from voicegame.dialogue.question import Question
from voicegame.dialogue.scenes.online.invitations import link_in
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.details import TableCode
from voicegame.language.intents import Intent, Trait
from voicegame.language.language import Language
from voicegame_models.codes import (
    CODE_DIGITS,
    CODE_LENGTH,
    CODE_WORDS,
    code_digits,
    normalize_code,
)
from voicegame_models.phrase import Argument, Phrase

_LONGEST_CODE = 80


def announce(code: str) -> Phrase:
    return Phrase("online-code", words=code, digits=_grouped(code_digits(code)))


def both_forms(code: str) -> list[Phrase]:
    digits = _grouped(code_digits(code))
    return [announce(code)] + [Phrase("online-code-other", words=code, digits=digits)] * bool(
        digits
    )


def spell(code: str, language: Language) -> Argument:
    return tuple(
        Phrase("online-code-spelled", word=word, letters=language.spelled(word))
        for word in code.split()
    )


def take_code(session: Session, heard: str, accept: Callable[[str], None]) -> None:
    """Asks for whatever is still missing from it."""
    words = normalize_code(heard).split()
    known = [word for word in words if word in CODE_WORDS]
    digits = "" if known else session.language.digits_in(heard)
    if len(known) == CODE_LENGTH:
        accept(" ".join(known))
    elif len(digits) == CODE_DIGITS:
        accept(normalize_code(digits))
    elif len(words) == CODE_LENGTH and not digits:
        accept(" ".join(words)[:_LONGEST_CODE])
    elif 0 < len(digits) < CODE_DIGITS:
        _ask(session, Phrase("online-code-more", so_far=_grouped(digits)), digits, accept)
    elif 0 < len(words) < CODE_LENGTH and not digits:
        so_far = " ".join(words)
        _ask(session, Phrase("online-code-more", so_far=so_far), so_far, accept)
    else:
        _ask(session, Phrase("online-code-ask"), "", accept)


def _ask(session: Session, text: Phrase, so_far: str, accept: Callable[[str], None]) -> None:
    def read(command: Command, said: str) -> bool:
        if command.intent.has(Trait.ESCAPES) or link_in(said):
            return False
        if pad.matches(command, said, session.language):
            return False
        more = command.of(TableCode).code if command.intent is Intent.JOIN else said
        digits = session.language.digits_in(more)
        whole = len(digits) >= CODE_DIGITS if digits else len(more.split()) >= CODE_LENGTH
        session.close_question()
        take_code(session, more if whole else f"{so_far}, {more}", accept)
        return True

    pad = Offer(Phrase("online-code-pad"), partial(_offer_digits, session, accept))
    question = Question(text, (pad,), read, repeatable=code_vocabulary(session), free_text=True)
    question.on_cancel = partial(session.run, Command(Intent.MENU))
    session.ask(question)


def _offer_digits(session: Session, accept: Callable[[str], None], so_far: str = "") -> None:
    if len(so_far) == CODE_DIGITS:
        accept(normalize_code(so_far))
        return
    then = partial(_offer_digits, session, accept)
    offers = [
        Offer(Phrase("common-label", words=digit), partial(then, f"{so_far}{digit}"), number=digit)
        for digit in range(10)
    ]
    offers += [Offer(Phrase("spelling-delete"), partial(then, so_far[:-1]))] * bool(so_far)
    first = Phrase("online-code-first", count=CODE_DIGITS)
    text = Phrase("common-sentence", words=_grouped(so_far)) if so_far else first
    back = partial(take_code, session, "", accept)
    session.ask(Question(text, tuple(offers), on_back=back, on_cancel=back))


def _grouped(digits: str) -> str:
    """Digit by digit, with a breath as in a telephone number."""
    return ", ".join(" ".join(part) for part in (digits[:3], digits[3:]) if part)
