"""A game against bots: pacing, saving, taking back, and what follows the end."""

from functools import partial
from itertools import groupby

from voicegame.dialogue.command import Command, Intent, Setup
from voicegame.dialogue.effects import Record, RecordUndo
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.play.wording import card_name, listing
from voicegame.dialogue.question import Option, Question, confirmation, yes_or_no
from voicegame.dialogue.session import Session, Timer
from voicegame_engine.bots import BOT_NAMES
from voicegame_engine.table import Table
from voicegame_engine.views import view_of
from voicegame_models.cards import Move
from voicegame_models.events import Event
from voicegame_models.game import OPPONENT_LEVELS, GameRecord, GameState, Level, Player
from voicegame_models.stored import SavedGame

PLAYER = 0
_BOT_PAUSES = {"fast": 0.0, "normal": 0.4, "slow": 1.5}
_CORRECTION_SECONDS = 10.0
_NOT_WHILE_PAUSED = (Intent.MOVE, Intent.PASS, Intent.UNDO, Intent.CORRECT, Intent.HINT, Intent.WHY)


def against_bots(levels: tuple[Level, ...], start: GameState) -> GameRecord:
    bots = (Player(name=name, bot=level) for name, level in zip(BOT_NAMES, levels, strict=False))
    return GameRecord(players=(Player(name="Player"), *bots), start=start)


class LocalGame(Seat):
    def __init__(self, session: Session, save: SavedGame) -> None:
        super().__init__(session)
        self.id = save.id
        self.table = Table(save.record)
        self.assisted = save.assisted
        self.paused = False
        self._just_played = False

    def begin(self) -> None:
        session, rules = self.session, self.table.state.rules
        session.own_moves = []
        self._save()
        by_level = groupby(self.table.players[1:], key=lambda player: player.bot)
        opponents = ", ".join(
            f"{listing([bot.name for bot in bots])} on {level}" for level, bots in by_level
        )
        house_rule = ", rising only" * rules.rising_only
        session.say(f"New game against {opponents}. {rules.tokens} tokens each{house_rule}.")
        self.show(self.table.update(PLAYER, self.table.events_since(None)))

    def resume(self) -> None:
        self._save()
        self.session.emit(Record(tuple(self.table.events_since(None))))
        self._reload()
        opponents = listing([bot.name for bot in self.table.players[1:]])
        last = f" {self.narrator.past_play(self.plays[-1])}" if self.plays else ""
        self.session.say(f"Continuing against {opponents}. Round {self.table.state.round}.{last}")
        self.recap()

    @property
    def busy(self) -> bool:
        state = self.table.state
        waiting = self.paused or self.session.question is not None
        return state.winner is None and state.turn != PLAYER and not waiting

    @property
    def unfinished(self) -> bool:
        return self.table.state.winner is None and self.table.state.tokens[PLAYER] > 0

    def send(self, move: Move, confirmed: bool) -> None:
        self._just_played = True
        self.session.cancel(Timer.CORRECTION)
        self._play_out(move)

    def advance(self) -> bool:
        session = self.session
        if not self.busy:
            if self._just_played and not session.running(Timer.CORRECTION):
                session.after(Timer.CORRECTION, _CORRECTION_SECONDS, self._forget_play)
            return False
        heard = session.speech.paced and session.status is not None and session.status.speaking
        pause = _BOT_PAUSES[session.settings.bot_pace] if heard else 0.0
        if not pause:
            self._bot_turn()
            return True
        if not session.running(Timer.BOT):
            session.after(Timer.BOT, pause, self._bot_turn)
        return False

    def leave(self) -> None:
        self.session.cancel(Timer.BOT)
        self.session.speech.forget_unheard()

    def handle(self, command: Command) -> bool:
        session = self.session
        match command.intent:
            case Intent.PAUSE if self.unfinished:
                self.paused, self._just_played = True, False
                self.end_turn()
                resume = partial(session.run, Command(Intent.CONTINUE))
                self.menu = Question("", (Option("Continue", resume),))
                session.drop_question()
                session.say('Paused. Say "continue".')
            case Intent.CONTINUE if self.table.state.winner is None:
                self.paused, self.menu = False, None
                session.drop_question()
                self.take_in(self.table.update(PLAYER, ()))
                self.recap()
            case intent if self.paused and intent in _NOT_WHILE_PAUSED:
                session.remark('The game is paused. Say "continue".')
            case Intent.UNDO:
                self._take_back(assisted=True)
            case Intent.NO if self._just_played and not session.question:
                self._offer_take_back()
            case Intent.CORRECT if self._just_played and not (self.turn and self.turn.asking_about):
                self._offer_take_back()
            case Intent.BACK if not session.question and not self.paused:
                undo = Option("Undo", partial(self._take_back, assisted=True))
                again = Option("Hear it again", self._retell, ("again", "repeat"))
                session.ask(Question("Undo, or hear it again?", (undo, again)))
            case _:
                was_assisted = self.assisted
                handled = super().handle(command)
                if self.assisted != was_assisted:
                    self._save()
                return handled
        return True

    def position(self) -> str:
        return "Paused. " * self.paused + super().position()

    def help(self) -> str:
        if self.paused:
            return 'Say "continue", "menu" or "quit".'
        if not self.unfinished:
            return 'Say "new game", "review", "statistics", "menu" or "quit".'
        return super().help()

    def _forget_play(self) -> None:
        self._just_played = False

    def _bot_move(self) -> Move:
        return self.table.bot_move(self.table.players[self.table.state.turn].bot or Level.MEDIUM)

    def _bot_turn(self) -> None:
        if self.busy and not self.session.speech.backlog:
            self._play_out(self._bot_move())

    def _play_out(self, move: Move) -> None:
        was_in = self.unfinished
        events = self.table.play(move)
        if self.unfinished:
            self._save()
        self.show(self.table.update(PLAYER, events))
        if was_in and not self.unfinished:
            levels = [bot.bot for bot in self.table.players if bot.bot in OPPONENT_LEVELS]
            level = max(levels, key=OPPONENT_LEVELS.index, default=Level.EASY)
            self.session.store_result(self.id, self.result(self.id, level))
            self.session.drop_save(self.id)
        if self.table.state.winner is not None:
            self.after_game()
        elif was_in and not self.unfinished:
            self._ask_when_out()

    def _save(self) -> None:
        self.session.store(
            SavedGame(id=self.id, record=self.table.record(), assisted=self.assisted)
        )

    def _reload(self) -> None:
        self.take_in(self.table.update(PLAYER, self.table.events_since(None)))
        self.session.own_moves = [
            (view_of(state, PLAYER), move)
            for state, move, _ in self.table.replay()
            if state.turn == PLAYER
        ]

    def _retell(self) -> None:
        self.handle(Command(Intent.LAST_PLAYS))
        self.recap()

    def _offer_take_back(self) -> None:
        card = card_name(self.session.own_moves[-1][1].card)
        accept = partial(self._take_back, assisted=False)
        self.session.ask(confirmation(f"Take back {card}?", accept, self._keep_play))

    def _keep_play(self) -> None:
        self._just_played = False
        self.session.remark("It stands.")
        if self.table.state.winner is not None:
            self.after_game()

    def _take_back(self, assisted: bool) -> None:
        session, plays = self.session, len(self.table.moves)
        had_ended = not self.unfinished
        move = self.table.take_back(PLAYER)
        if move is None:
            session.remark("You have no move to take back.")
            return
        self.assisted |= assisted
        self._just_played = False
        session.drop_question()
        session.speech.forget_unheard()
        if had_ended:
            session.store_result(self.id, None)
        self._save()
        session.emit(RecordUndo(plays - len(self.table.moves)))
        self._reload()
        session.say(f"Took back {card_name(move.card)}.")
        self.recap()

    def _ask_when_out(self) -> None:
        options = (
            Option("Listen on", partial(self.session.remark, "Listening on."), ("listen",)),
            Option("Hear the result", self._skip_to_result, ("result", "skip")),
            Option("New game", self._play_again),
        )
        self.session.ask(Question("Listen on, hear the result, or new game?", options))

    def _skip_to_result(self) -> None:
        events: list[Event] = []
        while self.table.state.winner is None:
            events += self.table.play(self._bot_move())
        self.session.emit(Record(tuple(events)))
        self.take_in(self.table.update(PLAYER, events))
        for line in self.narrator.narrate((events[-1],)):
            self.session.speech.announce(line)
        self.after_game()

    def after_game(self) -> None:
        session = self.session
        to_menu = partial(session.run, Command(Intent.MENU))
        if session.progress.brief_offered or session.brief:
            session.ask(yes_or_no("Play again?", self._play_again, to_menu))
            return

        def be_brief() -> None:
            session.change_settings(verbosity="brief")
            session.say('Brief. Say "normal" to hear more.')
            self.after_game()

        session.note_progress(brief_offered=True)
        offer = "I can be briefer, with no suits or effects. Do you want that?"
        session.ask(yes_or_no(offer, be_brief, self.after_game))

    def _play_again(self) -> None:
        levels = tuple(player.bot for player in self.table.players if player.bot)
        rules = self.table.state.rules
        setup = Setup(len(levels), levels, rules.tokens, rules.rising_only)
        self.session.run(Command(Intent.NEW_GAME, setup=setup, value="again"))
