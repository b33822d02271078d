"""The player's seat at a table. Local games, lessons and online games all build on it."""

from collections import Counter, deque
from functools import partial

from voicegame.dialogue.effects import Record
from voicegame.dialogue.menus import Offer
from voicegame.dialogue.play import choosing, coaching
from voicegame.dialogue.play.narration import Commentary
from voicegame.dialogue.play.recent import Recent
from voicegame.dialogue.play.turn import Turn
from voicegame.dialogue.play.wording import rank_name
from voicegame.dialogue.scene import Board, Scene
from voicegame.dialogue.session import Session, Source
from voicegame.dialogue.speech import Line
from voicegame.dialogue.timers import Action, Interval
from voicegame.language.command import Command
from voicegame.language.details import MoveRequest
from voicegame.language.intents import Intent, Topic
from voicegame_models.cards import Card, Move
from voicegame_models.events import Eliminated, GameStarted, Played, Reshuffled, RoundStarted
from voicegame_models.game import MAX_SEATS, Level, View
from voicegame_models.messages import Update
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.settings import Verbosity
from voicegame_models.stored import COUNTED_HITS, Result

HASTE_SECONDS = 0.8
TRAILING_SECONDS = 1.5


class Seat(Scene):
    topics = frozenset({Topic.GAME})
    warns = True
    remembers_moves = True

    def __init__(self, session: Session) -> None:
        self.session = session
        self.update: Update | None = None
        self.turn: Turn | None = None
        self.plays: deque[Played] = deque(maxlen=2 * MAX_SEATS)
        self.recent = Recent()
        self.hands_buried = 0  # Of players who went out since the last shuffle.
        self.assisted = False
        self._hits: Counter[int] = Counter()
        self._haste = Interval(session.timers, "haste")
        self._trailing = Interval(session.timers, "trailing_words", patient=True)
        self._last_command: Command | None = None

    def send(self, move: Move, confirmed: bool) -> None:
        """Passes the player's move to the table."""
        raise NotImplementedError

    def is_dealt(self, _: Command) -> bool:
        return self.update is not None

    @property
    def view(self) -> View | None:
        return self.update.view if self.update else None

    @property
    def board(self) -> Board | None:
        last = self.plays[-1] if self.plays else None
        update = self.update
        return Board(update.view, update.names, last, self.paused) if update else None

    @property
    def commentary(self) -> Commentary:
        assert self.update
        return Commentary(self.update.names, self.update.view, self.session.settings.verbosity)

    @property
    def coached(self) -> bool:
        return self.session.settings.coach

    @property
    def awaits_move(self) -> bool:
        return self.turn is not None

    @property
    def asking_about(self) -> Card | None:
        return self.turn.asking_about if self.turn else None

    @property
    def just_took_spoken_move(self) -> bool:
        return self._trailing.holds

    def take_in(self, update: Update) -> None:
        """Learns the new position without a word."""
        self.update = update
        if self.turn is None or self.turn.view != update.view:
            self.end_turn()
            if update.view.to_move:
                self.turn = Turn(self.session, update.view, self._play, self.warns)
        for event in update.events:
            if isinstance(event, GameStarted):
                self.plays.clear()
                self._hits.clear()
                self.recent = Recent()
            self.recent.note(event)
            if isinstance(event, GameStarted | RoundStarted | Reshuffled):
                self.hands_buried = 0
            elif isinstance(event, Eliminated):
                self.hands_buried += 1
            elif isinstance(event, Played):
                self.plays.append(event)
                if event.hit and event.seat == update.view.seat:
                    self._hits[event.hit] += 1

    def end_turn(self) -> None:
        """A question about a move must not outlive the position that it was asked in."""
        if self.asking_about:
            self.session.drop_question()
        self.turn = None

    def show(self, update: Update, prompt: bool = True) -> None:
        before = self.view
        self.take_in(update)
        self.record(update)
        advice = self._note_own_move(before, update) if self.remembers_moves else None
        for line in self.describe(update, prompt, advice, self.session.settings.verbosity):
            self.session.speech.announce(line)

    def record(self, update: Update) -> None:
        self.session.emit(Record(update.events, update.view.rules.rule_set.name))

    def describe(
        self, update: Update, prompt: bool, advice: Phrase | None, verbosity: Verbosity
    ) -> list[Line]:
        lines = Commentary(update.names, update.view, verbosity).narrate(update.events, prompt)
        return [*lines[:1], Line(advice), *lines[1:]] if advice else lines

    def recap(self) -> None:
        commentary = Commentary(self.commentary.names, self.commentary.view)
        if commentary.view.to_move:
            self.session.speech.announce(commentary.turn())
        else:
            self.session.say(self.position())

    def request(self, request: MoveRequest) -> None:
        """The player names a move."""
        if self.turn is None:
            self.session.remark(self.refusal())
        elif self._haste.holds and self.session.given.command == self._last_command:
            self.session.remark(Phrase("turn-came-twice"))
            self.recap()
        else:
            self.turn.request(request)

    def assist(self) -> None:
        """The player has had a hint or an undo, so this game is counted apart."""
        self.assisted = True

    def result(self, game_id: str, level: Level | None) -> Result:
        view = self.commentary.view
        low, middle, high = (self._hits[milestone] for milestone in COUNTED_HITS)
        return Result(
            id=game_id,
            level=level,
            won=view.winner == view.seat,
            assisted=self.assisted,
            hits=(low, middle, high),
            other_hits=tuple(hit for hit in self._hits.elements() if hit not in COUNTED_HITS),
            rule_set=view.rules.rule_set.name,
            ended=self.session.surroundings.now(),
        )

    def refusal(self) -> Argument:
        """Why the player cannot move now."""
        view = self.commentary.view
        waiting = Phrase("turn-not-yet") if view.holds_cards else ""
        return waiting, self.commentary.whose_turn()

    def offer_each_card(self, afterwards: Action, place: int = 0) -> None:
        if self.turn and place < len(self.turn.view.hand):
            following = partial(self.offer_each_card, afterwards, place + 1)
            self.turn.offer(self.turn.view.hand[place], following)
        else:
            afterwards()

    def position(self) -> Argument:
        says = self.commentary
        if says.view.winner is not None:
            return says.whose_turn()
        hand = "" if says.view.seat is None else says.hand()
        return says.whose_turn(), says.total(), hand, says.standing()

    def help(self) -> Argument:
        hand = self.commentary.view.hand
        play = Phrase("game-help-card", rank=rank_name(hand[0].rank)) if hand else ""
        return play, Phrase("game-help", quit=self.session.can(Command(Intent.QUIT)))

    def key_advice(self) -> Argument:
        return self.commentary.whose_turn()

    def options(self) -> tuple[Offer, ...]:
        view = self.view
        if view is None:
            return ()
        playing = [Intent.STATUS, Intent.HINT, Intent.WHY] * (not self.paused)
        now = playing if view.winner is None else [Intent.REVIEW]
        return self.session.offers(Intent.REPEAT, Intent.LAST_PLAYS, *now)

    def reminder(self) -> Argument:
        return Phrase("play-still-your-turn", total=self.turn.view.total) if self.turn else ""

    def _play(self, move: Move, confirmed: bool) -> None:
        turn, send = self.turn, partial(self._send, confirmed=confirmed)
        names = self.commentary.names
        if turn and (question := choosing.who_is_next(move, turn.view, names, send, turn.decline)):
            turn.ask(question, move.card)
        else:
            send(move)

    def _send(self, move: Move, confirmed: bool) -> None:
        session = self.session
        session.drop_question()
        if session.given.source in (Source.TYPED, Source.KEY):
            self._last_command = session.given.command
            self._haste.begin(HASTE_SECONDS)
        elif session.spoken:
            self._trailing.begin(TRAILING_SECONDS)
        self.recent.own_play_came_last = self.remembers_moves
        self.send(move, confirmed)

    def _note_own_move(self, before: View | None, update: Update) -> Phrase | None:
        """Keeps the move for the review, and gives the coach's remark on it, if any."""
        play = next((event for event in update.events if isinstance(event, Played)), None)
        if not (before and play and before.to_move and play.card in before.hand):
            return None
        move, memory = play.move, self.session.memory
        memory.keep_for_review((*memory.own_moves, (before, move)))
        return coaching.remark(before, move) if self.coached else None
