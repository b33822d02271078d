"""What is rendered ahead is how the real replies begin."""

import pytest

from tests.support.conversation import game, move_words
from voicegame.dialogue.play.likely_replies import likely_replies
from voicegame.dialogue.play.moves import legal_moves
from voicegame_audio.speaking.sentences import sentences


@pytest.mark.parametrize("verbosity", ["normal", "short", "brief"])
@pytest.mark.parametrize(("hand", "total"), [("AS 5H KC", 22), ("10D 2C JS", 56)])
def test_every_move_and_the_usual_questions_are_foreseen(hand, total, verbosity):
    def start():
        return game(hand, total, verbosity=verbosity)

    talk = start()
    likely = likely_replies(talk.situation.board, verbosity)
    foreseen = {sentences(talk.session.render(reply))[0] for reply in likely}
    moves = [move_words(move) for move in legal_moves(talk.view)]
    for line in (*moves, "play the first card", "total", "tokens", "my hand"):
        assert sentences(start().type(line))[0] in foreseen, line
