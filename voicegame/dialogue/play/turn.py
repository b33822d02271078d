"""From a requested move to a played one: the questions and confirmations in between."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from voicegame.dialogue.command import Command, Intent, MoveRequest
from voicegame.dialogue.numbers import in_words
from voicegame.dialogue.play.answers import consequence, outcome_of, safe_moves
from voicegame.dialogue.play.resolve import LARGEST_STEP, Unplayable, resolve
from voicegame.dialogue.play.wording import (
    CHOICE_NAMES,
    capital,
    card_name,
    listing,
    move_name,
    short_move_name,
)
from voicegame.dialogue.question import Action, Option, Question, confirmation
from voicegame.dialogue.session import Session, Source
from voicegame_engine.scoring import legal_moves
from voicegame_models.cards import Card, Move
from voicegame_models.game import View


@dataclass
class Turn:
    """One turn of the player's. `play` takes the move, and whether it was confirmed."""

    session: Session
    view: View
    play: Callable[[Move, bool], None]
    warns: bool = True
    _asked: tuple[Question, Card] | None = None

    @property
    def asking_about(self) -> Card | None:
        """The card, while the open question is one of this turn's."""
        return self._asked[1] if self._asked and self._asked[0] is self.session.question else None

    def request(self, request: MoveRequest) -> None:
        moves = resolve(request, self.view.hand, self.view.total)
        if isinstance(moves, Unplayable):
            self._refuse(request, moves)
        elif len(moves) > 1:
            self._choose(moves)
        else:
            # "Eleven" or "hearts" alone points at a card without naming it.
            vague = request in (MoveRequest(number=request.number), MoveRequest(suit=request.suit))
            vague |= request == MoveRequest(number=1, explicit=True)  # Perhaps the first card.
            self._consider(moves[0], self._decline, vague or request.tentative)

    def offer(self, card: Card, otherwise: Action | None = None) -> None:
        self._confirm_card(f"{capital(card_name(card))}?", card, otherwise or self._decline)

    def _refuse(self, request: MoveRequest, refusal: Unplayable) -> None:
        if refusal.instead:
            text = f"{refusal.reason} {capital(card_name(refusal.instead))}?"
            rest = replace(request, suit=None)
            self._confirm_card(text, refusal.instead, self._decline, rest)
        elif request == MoveRequest(number=request.number) and (request.number or 0) > LARGEST_STEP:
            self.session.remark(f"To aim for a total, say make {request.number}.")
        else:
            self.session.remark(refusal.reason)

    def _confirm_card(
        self, text: str, card: Card, otherwise: Action, request: MoveRequest | None = None
    ) -> None:
        def accept() -> None:
            moves = resolve(request or MoveRequest(), [card], self.view.total)
            if isinstance(moves, Unplayable):
                self.session.remark(moves.reason)
            elif len(moves) > 1:
                self._choose(moves)
            elif self._needs_warning(moves[0]):
                self._consider(moves[0], self._decline)
            else:
                self.play(moves[0], True)

        self._ask(self._confirmation(text, accept, otherwise), card)

    def _confirmation(self, text: str, yes: Action, no: Action) -> Question:
        question = confirmation(text, yes, no)
        question.on_lapse = question.on_cancel = self._decline
        return question

    def _ask(self, question: Question, card: Card) -> None:
        self._asked = question, card
        self.session.ask(question)

    def _choose(self, moves: list[Move]) -> None:
        again = partial(self._choose, moves)
        one_card = len({move.card for move in moves}) == 1
        labels = [self._option_label(move, one_card) for move in moves]
        options = tuple(
            Option(capital(label), partial(self._consider, move, again))
            for label, move in zip(labels, moves, strict=True)
        )
        question = Question(f"{capital(', or '.join(labels))}?", options, on_cancel=self._decline)
        question.takes_card_keys = True
        if one_card:
            question.read = partial(self._read_choice, question, moves)
            results = [in_words(outcome_of(move, self.view).total) for move in moves]
            # Unless "what" is listened for, it is heard as "one".
            question.phrases = (*results, *_spoken_choices(moves), "what")
        else:
            question.text = f"{capital(listing(labels, 'or'))}?"
        self._ask(question, moves[0].card)

    def _option_label(self, move: Move, one_card: bool) -> str:
        if one_card and move.choice:
            return f"{CHOICE_NAMES[move.choice]} for {outcome_of(move, self.view).total}"
        return short_move_name(move)

    def _read_choice(
        self, question: Question, moves: list[Move], command: Command, text: str
    ) -> bool:
        request, card = command.move, moves[0].card
        if command.intent not in (Intent.MOVE, Intent.CORRECT) or request is None:
            return False
        bare = _bare_number(request)
        if request == MoveRequest(position=request.position) and "card" not in text.lower():
            chosen = [moves[min(request.position or 0, 1)]]
        elif bare is not None:
            found = resolve(MoveRequest(position=0, number=bare), [card], self.view.total)
            chosen = [] if isinstance(found, Unplayable) else found
            chosen = chosen if len(chosen) == 1 else self._making(bare, moves)
        elif request.position is None and request.rank in (None, card.rank):
            found = resolve(replace(request, position=0), [card], self.view.total)
            if isinstance(found, Unplayable):
                return False
            chosen = found
        else:
            return False
        if chosen and (len(chosen) == 1 or self._making(bare, moves) == chosen):
            self.session.close_question()
            # On 10, "eleven" is both what one choice adds and what the other makes.
            vague = request.tentative or self._making(bare, moves) not in ([], chosen)
            self._consider(chosen[0], partial(self._choose, moves), vague)
        else:
            self.session.remark(question.text)
        return True

    def _making(self, total: int | None, moves: list[Move]) -> list[Move]:
        return [move for move in moves if outcome_of(move, self.view).total == total]

    def _consider(self, move: Move, otherwise: Action, vague: bool = False) -> None:
        policy = self.session.settings.confirmation
        doubtful = self.session.source is Source.DOUBTFUL and policy != "never"
        if self._needs_warning(move):
            text = f"{consequence(move, self.view)}. Play it?"
        elif vague or doubtful or policy == "always":
            text = f"{capital(move_name(move))}?"
        else:
            self.play(move, False)
            return
        question = self._confirmation(text, partial(self.play, move, True), otherwise)
        question.read = partial(self._read_again, move)
        self._ask(question, move.card)

    def _read_again(self, move: Move, command: Command, text: str) -> bool:
        """Naming the same move again, clearly, is a yes."""
        if command.intent is not Intent.MOVE or command.move is None:
            return False
        same = resolve(command.move, self.view.hand, self.view.total) == [move]
        if same and self.session.source is not Source.DOUBTFUL and not command.move.tentative:
            self.session.close_question()
            self.play(move, True)
            return True
        return False

    def _needs_warning(self, move: Move) -> bool:
        costly = self.warns and outcome_of(move, self.view).mover_loses and safe_moves(self.view)
        return bool(costly) and self.session.spoken and self.session.settings.warnings

    def _decline(self) -> None:
        self.session.remark("Not played.")


def _bare_number(request: MoveRequest) -> int | None:
    if request.rank and request.rank.isdecimal() and request == MoveRequest(request.rank):
        return int(request.rank)
    return request.number if request == MoveRequest(number=request.number) else None


def _spoken_choices(moves: list[Move]) -> list[str]:
    names = [CHOICE_NAMES[move.choice] for move in legal_moves([moves[0].card]) if move.choice]
    spoken = [[in_words(int(w)) if w.isdecimal() else w for w in name.split()] for name in names]
    return [phrase for words in spoken for phrase in (" ".join(words), *words)]
