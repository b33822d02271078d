"""What to listen for where a table's code may be said."""

from voicegame.dialogue.session import Session
from voicegame_models.codes import CODE_WORDS
from voicegame_models.phrase import Phrase


def code_vocabulary(session: Session) -> tuple[str, ...]:
    return (session.render(Phrase("table-join-word")), *CODE_WORDS)
