"""From a requested move to a played one: the questions and confirmations in between."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from voicegame.dialogue.menus import Offer
from voicegame.dialogue.play.moves import consequence, fitting, outcome_of, safe_moves
from voicegame.dialogue.play.resolve import LARGEST_STEP, Unplayable, resolve
from voicegame.dialogue.play.second_thoughts import meant_instead
from voicegame.dialogue.play.wording import (
    card_name,
    choice_name,
    move_name,
    short_move_name,
    spoken_choice,
)
from voicegame.dialogue.question import Question, confirmation
from voicegame.dialogue.session import Session, Source
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.details import MoveRequest, Pick, Way
from voicegame.language.intents import Intent
from voicegame_models.cards import Card, Move
from voicegame_models.game import View
from voicegame_models.phrase import Argument, Phrase


def which_way(moves: list[Move], view: View) -> Phrase:
    """The question for a card that can be played in two ways."""
    first, second = (_way_name(move, view) for move in moves[:2])
    return Phrase("turn-which-way", first=first, second=second)


def _way_name(move: Move, view: View) -> Phrase:
    # On 0, "plus 1 for 1" would only say the number twice.
    total, choice = outcome_of(move, view).total, choice_name(move.choice)
    return (
        choice
        if move.choice in (f"+{total}", f"set {total}")
        else Phrase("turn-way", choice=choice, total=total)
    )


@dataclass
class Turn:
    """One turn of the player's. `play` takes the move, and whether it was confirmed."""

    session: Session
    view: View
    play: Callable[[Move, bool], None]
    warns: bool = True
    mentioned: Move | None = None  # By the latest hint or "what if": "play that" means it.
    advised: bool = False  # There was a hint, so "why" is about that.
    _asked: tuple[Question, Card] | None = None
    _confirming: Move | None = None  # If that question is about one move.

    @property
    def asking_about(self) -> Card | None:
        """The card, while the open question is one of this turn's."""
        return self._asked[1] if self._asked and self._asked[0] is self.session.question else None

    def correct(self, request: MoveRequest) -> None:
        """For "no, the king". Only as the answer to a question is it plain enough to play."""
        asked = self._confirming or Move(self.asking_about, None) if self.asking_about else None
        rejected = asked or self.mentioned
        meant = meant_instead(request, rejected, self.view) if rejected else []
        if len(meant) > 1:
            self._choose(meant)
        elif meant:
            self._consider(meant[0], self.decline, vague=not asked or bool(request.pick))
        else:
            self.request(replace(request, tentative=not asked))

    def request(self, request: MoveRequest) -> None:
        moves, self.mentioned = fitting(request, self.view), None
        if isinstance(moves, Unplayable):
            self._refuse(request, moves)
        elif len(moves) > 1:
            self._choose(moves)
        else:
            # "Eleven" or "hearts" alone points at a card without naming it.
            vague = request in (MoveRequest(number=request.number), MoveRequest(suit=request.suit))
            vague |= request == MoveRequest(number=1, explicit=True)  # Perhaps the first card.
            vague |= request == MoveRequest(effect=request.effect)
            halves = moves[0].choice == "halve" and request.way is not Way.HALVE
            vague |= halves and request.way is not None and not request.rank
            self._consider(moves[0], self.decline, vague or request.tentative or bool(request.pick))

    def mention(self, move: Move | None) -> None:
        """The "play that" which may follow must not confirm an earlier card."""
        self.mentioned, question = move, self.session.question
        confirming = question and question.lapse_seconds and self.asking_about
        if move and confirming and move != self._confirming:
            self.session.drop_question()

    def propose(self, move: Move) -> None:
        self.mentioned = None
        self._consider(move, self.decline, vague=True)

    def offer(self, card: Card, otherwise: Action | None = None) -> None:
        text = Phrase("turn-confirm", move=card_name(card))
        self._confirm_card(text, card, otherwise or self.decline)

    def decline(self) -> None:
        self.session.remark(Phrase("turn-not-played"))

    def _refuse(self, request: MoveRequest, refusal: Unplayable) -> None:
        if refusal.instead:
            text = (refusal.reason, Phrase("turn-confirm", move=card_name(refusal.instead)))
            self._confirm_card(text, refusal.instead, self.decline, replace(request, suit=None))
        elif request == MoveRequest(number=request.number) and (request.number or 0) > LARGEST_STEP:
            self.session.remark(Phrase("turn-say-make", total=request.number or 0))
        else:
            self.session.remark(refusal.reason)

    def _moves_of(self, card: Card, request: MoveRequest) -> list[Move] | Unplayable:
        return resolve(request, [card], self.view.total, self.view.rules)

    def _confirm_card(
        self, text: Argument, card: Card, otherwise: Action, request: MoveRequest | None = None
    ) -> None:
        def accept() -> None:
            moves = self._moves_of(card, request or MoveRequest())
            if isinstance(moves, Unplayable):
                self.session.remark(moves.reason)
            elif len(moves) > 1:
                self._choose(moves)
            elif self._needs_warning(moves[0]):
                self._consider(moves[0], self.decline)
            else:
                self.play(moves[0], True)

        self.ask(self._confirmation(text, accept, otherwise), card)

    def _confirmation(self, text: Argument, yes: Action, no: Action) -> Question:
        question = confirmation(text, yes, no)
        question.on_lapse = question.on_cancel = self.decline
        return question

    def ask(self, question: Question, card: Card, move: Move | None = None) -> None:
        self._asked, self._confirming = (question, card), move
        self.session.ask(question)

    def _choose(self, moves: list[Move]) -> None:
        again = partial(self._choose, moves)
        one_card = len({move.card for move in moves}) == 1
        names = tuple(self._option_name(move, one_card) for move in moves)
        options = tuple(
            Offer(Phrase("common-label", words=name), partial(self._consider, move, again))
            for name, move in zip(names, moves, strict=True)
        )
        question = Question(Phrase("turn-which-move", moves=names), options, on_cancel=self.decline)
        question.takes_card_keys = True
        if one_card:
            question.text = which_way(moves, self.view)
            question.read = partial(self._read_choice, question, moves)
            question.phrases = self._spoken_answers(moves)
        self.ask(question, moves[0].card)

    def _option_name(self, move: Move, one_card: bool) -> Phrase:
        if one_card:
            return _way_name(move, self.view)
        return short_move_name(move, self.view.rules)

    def _spoken_answers(self, moves: list[Move]) -> tuple[str, ...]:
        language = self.session.language
        results = (language.in_words(outcome_of(move, self.view).total) for move in moves)
        ways = (
            *(spoken_choice(move.choice, language.in_words) for move in moves),
            Phrase("turn-decoys"),
        )
        return (*results, *(w.strip() for way in ways for w in language.render(way).split("|")))

    def _read_choice(
        self, question: Question, moves: list[Move], command: Command, text: str
    ) -> bool:
        request, card, bare = command.move, moves[0].card, command.bare_number
        if command.intent not in (Intent.MOVE, Intent.CORRECT) or request is None:
            return False
        if request.pick is Pick.OTHER:
            return False
        if request.ordinal:
            chosen = [moves[0 if request.position == 0 else 1]]
        elif bare is not None:
            found = self._moves_of(card, MoveRequest(position=0, number=bare))
            chosen = [] if isinstance(found, Unplayable) else found
            chosen = chosen if len(chosen) == 1 else self._making(bare, moves)
        elif request.position is None and request.rank in (None, card.rank):
            found = self._moves_of(card, replace(request, position=0))
            if isinstance(found, Unplayable):
                return False
            chosen = found
        else:
            return False
        if chosen and (len(chosen) == 1 or self._making(bare, moves) == chosen):
            self.session.close_question()
            # On 10, "eleven" is both what one choice adds and what the other makes.
            vague = request.tentative and not (request.ordinal or request.pick)
            vague |= self._making(bare, moves) not in ([], chosen)
            self._consider(chosen[0], partial(self._choose, moves), vague)
        else:
            self.session.remark(question.text)
        return True

    def _making(self, total: int | None, moves: list[Move]) -> list[Move]:
        return [move for move in moves if outcome_of(move, self.view).total == total]

    def _consider(self, move: Move, otherwise: Action, vague: bool = False) -> None:
        session = self.session
        policy = session.settings.confirmation
        doubtful = session.given.source is Source.DOUBTFUL
        doubtful |= session.spoken and session.language.words.confirm_moves
        if self._needs_warning(move):
            text = Phrase("turn-warning", consequence=consequence(move, self.view))
        elif vague or (doubtful and policy != "never") or policy == "always":
            text = Phrase("turn-confirm", move=move_name(move))
        else:
            self.play(move, False)
            return
        question = self._confirmation(text, partial(self.play, move, True), otherwise)
        question.read = partial(self._read_again, move)
        self.ask(question, move.card, move)

    def _read_again(self, move: Move, command: Command, text: str) -> bool:
        """Naming the same move again, clearly, is a yes."""
        if command.intent is not Intent.MOVE or command.move is None:
            return False
        clear = self.session.given.source is not Source.DOUBTFUL and not command.move.tentative
        if clear and fitting(command.move, self.view) == [move]:
            self.session.close_question()
            self.play(move, True)
            return True
        return False

    def _needs_warning(self, move: Move) -> bool:
        costly = self.warns and outcome_of(move, self.view).mover_loses and safe_moves(self.view)
        return bool(costly) and self.session.spoken and self.session.settings.warnings
