"""What to listen for where a table's code may be said."""

from voicegame.dialogue.session import Session
from voicegame.language.language import ENGLISH
from voicegame_models.codes import CODE_WORDS
from voicegame_models.phrase import Phrase


def code_vocabulary(session: Session) -> tuple[str, ...]:
    """Another language's recognizer does not know the words, which are English."""
    language = session.language
    words = CODE_WORDS if language.code == ENGLISH else ()
    return (session.render(Phrase("online-join-word")), *language.words.digits, *words)
