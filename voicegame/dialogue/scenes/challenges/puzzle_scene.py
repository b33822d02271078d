"""One position to solve: a made one, or one from the player's own games."""

from functools import partial

from voicegame.dialogue.menus import Menu, Offer
from voicegame.dialogue.play import coaching
from voicegame.dialogue.play.moves import consequence
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.play.wording import rules_named
from voicegame.dialogue.question import yes_or_no
from voicegame.dialogue.records.puzzles import mistakes, puzzle_level
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scene import Place
from voicegame.dialogue.scenes.local_game import confirm_new_game
from voicegame.dialogue.scenes.main_menu import open_menu
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings.rule_choice import with_rules
from voicegame.dialogue.speech import Line
from voicegame.language.command import Command
from voicegame.language.intents import Intent, Topic
from voicegame_engine.bots import BOT_NAMES
from voicegame_engine.puzzles import HARDEST, Puzzle, Task, make_puzzle
from voicegame_models.cards import Move
from voicegame_models.game import Rules
from voicegame_models.messages import Update
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.practice import Attempt, Practice
from voicegame_models.sound import Earcon, Sound


class PuzzleScene(Seat):
    place = Place.PUZZLE
    warns = False  # A warning would give the answer away.
    remembers_moves = False

    def __init__(self, session: Session, puzzle: Puzzle, served: tuple[str, ...] = ()) -> None:
        """`served` names the mistakes of this sitting, ending with this one."""
        super().__init__(session)
        self.puzzle, self.served = puzzle, served

    def pose(self) -> None:
        session, view, before = self.session, self.puzzle.view, self.session.scene
        names = list(BOT_NAMES[: len(view.tokens) - 1])
        names.insert(view.turn, "Player")
        session.enter(self)
        self.take_in(Update(game=1, names=tuple(names), events=(), view=view))
        earlier = before.puzzle if isinstance(before, PuzzleScene) else None
        if earlier is None or earlier.level != self.puzzle.level:
            session.remark(Phrase("puzzle-heading", level=self.puzzle.level))
        if (earlier.view.rules if earlier else None) != view.rules and rules_named(view.rules):
            session.remark(rules_named(view.rules))
        session.speech.announce(Line(self.position(), (Sound(earcon=Earcon.YOUR_TURN),)))

    @property
    def another(self) -> Command:
        return Command(Intent.MISTAKES if self.served else Intent.PUZZLE)

    @property
    def menu(self) -> Menu | None:
        if self.turn:
            return None
        return Menu("", (self._next_offer(), *self.session.offers(Intent.MENU)))

    def options(self) -> tuple[Offer, ...]:
        answer = self.session.offer(Phrase("puzzle-answer"), Command(Intent.HINT))
        return *self.session.offers(Intent.REPEAT), answer, self._next_offer()

    def position(self) -> Argument:
        if not self.turn:
            return Phrase("puzzle-over")
        says = self.commentary
        standing = says.standing() if self.served else ""
        return (
            Phrase("puzzle-task", task=self.puzzle.task.value),
            says.total(),
            says.hand(),
            standing,
        )

    def recap(self) -> None:
        self.session.say(self.position())

    def refusal(self) -> Argument:
        return self.position()

    def help(self) -> Argument:
        return Phrase("puzzle-help") if self.turn else self.position()

    def send(self, move: Move, confirmed: bool) -> None:
        solved = self.puzzle.is_solved_by(move)
        if solved:
            sound, verdict = Earcon.HIT, Phrase("puzzle-right", reason=self.reason())
        else:
            played = consequence(move, self.puzzle.view)
            sound, verdict = Earcon.BUST, Phrase("puzzle-wrong", move=played, reason=self.reason())
        self.conclude(Line(verdict, (Sound(earcon=sound),)), solved and not self.assisted)

    def conclude(self, verdict: Line, solved: bool) -> None:
        session = self.session
        self.end_turn()
        self.topics |= {Topic.MENU}
        mistake, now = self.served[-1] if self.served else "", session.surroundings.now()
        attempt = Attempt(id=session.new_id(), made=now, solved=solved, mistake=mistake)
        session.memory.note_practice(Practice(attempts=(attempt,)))
        session.speech.announce(verdict)
        another = partial(session.run, self.another)
        question = yes_or_no(Phrase("puzzle-another"), another, partial(open_menu, session))
        question.read, question.on_skip = self._read_another, another
        session.ask(question)

    def _read_another(self, command: Command, text: str) -> bool:
        """Here, "another" is no new game, and "play that" is no yes."""
        session = self.session
        if self._next_offer().matches(command, text, session.language):
            session.take(self._next_offer())
        elif command.pointing:
            self.recap()
        else:
            return False
        return True

    def reason(self) -> Argument:
        view, task, answer, _ = self.puzzle
        move = consequence(answer.move, view)
        if task is Task.TRAP:
            return Phrase("puzzle-trap", move=move, percent=round(100 * answer.next_is_trapped))
        if task is Task.DENY:
            return Phrase("coach-hint", move=move, reason="denies", kept="")
        return coaching.hint(view)

    def _next_offer(self) -> Offer:
        return self.session.offer(Phrase("puzzle-next"), self.another, Phrase("puzzle-next.also"))


def open_puzzle(session: Session, seed: int | None = None) -> None:
    """A given seed sets the level too, so that it is the same puzzle for everyone."""

    def pose(rules: Rules) -> None:
        if seed is None:
            level = puzzle_level(session.memory.practice.attempts)
            puzzle = make_puzzle(rules, level, session.chance.getrandbits(64))
        else:
            puzzle = make_puzzle(rules, 1 + seed % HARDEST, seed)
        if puzzle:
            PuzzleScene(session, puzzle).pose()
        else:
            session.remark(Phrase("puzzle-none"))

    with_rules(session, pose)


def _open_mistake(session: Session) -> None:
    served = session.scene.served if isinstance(session.scene, PuzzleScene) else ()
    if found := next(mistakes(session.memory.practice, served), None):
        PuzzleScene(session, found[1], (*served, found[0])).pose()
        return
    why = "done" if served else "clean" if session.memory.practice.games else "unplayed"
    text = Phrase("puzzle-no-mistakes", why=why)
    session.ask(yes_or_no(text, partial(open_puzzle, session), partial(open_menu, session)))


@handles(Intent.PUZZLE)
def _puzzle(session: Session, _: Command) -> None:
    confirm_new_game(session, partial(open_puzzle, session), Phrase("puzzle-confirm"))


@handles(Intent.MISTAKES)
def _mistakes(session: Session, _: Command) -> None:
    confirm_new_game(session, partial(_open_mistake, session), Phrase("puzzle-confirm"))


@handles(Intent.HINT, Intent.WHY, Intent.DONT_KNOW, Intent.RESIGN, Intent.STOP_GAME, at=PuzzleScene)
def _give_the_answer(scene: PuzzleScene, _: Command) -> None:
    if scene.turn:
        scene.conclude(Line(scene.reason()), solved=False)
    else:
        scene.session.remark(coaching.why(scene.puzzle.view, scene.commentary.names))


@handles(Intent.CONTINUE, Intent.PAUSE, Intent.UNDO, Intent.REVIEW, at=PuzzleScene)
def _where(scene: PuzzleScene, _: Command) -> None:
    scene.recap()
