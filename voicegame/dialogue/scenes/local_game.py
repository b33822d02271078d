"""A game against bots: pacing, saving, taking back, and what follows the end."""

from dataclasses import replace
from functools import partial
from itertools import groupby

from voicegame.dialogue.effects import RecordUndo
from voicegame.dialogue.menus import Further, Menu, Offer
from voicegame.dialogue.play import past_games
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.play.wording import card_name, level_name, rule_set_name, rules_named
from voicegame.dialogue.question import Question, confirmation, yes_or_no
from voicegame.dialogue.scene import Place
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings.rule_choice import with_rules
from voicegame.dialogue.timers import Alarm
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_engine.bots import BOT_NAMES
from voicegame_engine.game import new_game
from voicegame_engine.table import Table
from voicegame_models.cards import Move
from voicegame_models.events import Event
from voicegame_models.game import OPPONENT_LEVELS, GameRecord, GameState, Level, Player, Rules
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.stored import SavedGame

PLAYER = 0
_BOT_PAUSES = {"fast": 0.0, "normal": 0.4, "slow": 1.5}
_CORRECTION_SECONDS = 10.0


def against_bots(levels: tuple[Level, ...], start: GameState) -> GameRecord:
    bots = (Player(name=name, bot=level) for name, level in zip(BOT_NAMES, levels, strict=False))
    return GameRecord(players=(Player(name="Player"), *bots), start=start)


def opponents_at(table: Table) -> tuple[Phrase, ...]:
    by_level = groupby(table.players[1:], key=lambda player: player.bot or Level.MEDIUM)
    return tuple(
        Phrase("game-bots", names=tuple(bot.name for bot in bots), level=level_name(level))
        for level, bots in by_level
    )


class LocalGame(Seat):
    place = Place.GAME

    def __init__(self, session: Session, save: SavedGame) -> None:
        super().__init__(session)
        self.id = save.id
        self.opened = save  # As it was when the player sat down.
        self.table = Table(save.record)
        self.assisted = save.assisted
        self.just_played = False
        self._usual = _usual_table(session)
        self._bot_pause = Alarm(session.timers, "bot")
        self._correction = Alarm(session.timers, "correction")

    def begin(self) -> None:
        rules = self.table.state.rules
        self.session.memory.keep_for_review(())
        self._save()
        opponents = opponents_at(self.table)
        new = Phrase("game-new", opponents=opponents, tokens=rules.tokens, rising=rules.house_rule)
        self.session.say((new, *rules_named(rules)))
        self.show(self.table.update(PLAYER, self.table.events_since(None)))

    def resume(self) -> None:
        self._save()
        self.record(self.table.update(PLAYER, self.table.events_since(None)))
        self._reload()
        names = tuple(bot.name for bot in self.table.players[1:])
        last = self.commentary.past_play(self.plays[-1]) if self.plays else ""
        resumed = Phrase("game-resumed", names=names, round=self.table.state.round)
        self.session.say((resumed, *rules_named(self.table.state.rules), last))
        self.recap()

    @property
    def over(self) -> bool:
        return self.table.state.winner is not None

    @property
    def busy(self) -> bool:
        waiting = self.paused or self.session.question is not None
        return not self.over and self.table.state.turn != PLAYER and not waiting

    @property
    def unfinished(self) -> bool:
        return not self.over and self.table.state.tokens[PLAYER] > 0

    @property
    def menu(self) -> Menu | None:
        if self.over:
            return Menu("", (*self.what_next(), *self.session.offers(Intent.MENU)))
        return Menu("", self.session.offers(Intent.CONTINUE)) if self.paused else None

    def what_next(self) -> tuple[Offer, ...]:
        """On offer once the game is over. A plain yes takes the first."""
        again = Offer(Phrase("game-rematch"), self.rematch, also=Phrase("game-rematch.also"))
        return again, *self.session.offers(Intent.REVIEW)

    def options(self) -> tuple[Offer, ...]:
        own = [Intent.UNDO] * (not self.paused)
        own += [Intent.PAUSE] * (self.unfinished and not self.paused)
        own += [Intent.RESIGN] * self.unfinished
        return *super().options(), *self.session.offers(*own)

    def send(self, move: Move, confirmed: bool) -> None:
        self.just_played = True
        self._correction.cancel()
        self._play_out(move)

    def assist(self) -> None:
        if not self.assisted:
            super().assist()
            self._save()

    def advance(self) -> bool:
        session = self.session
        if not self.busy:
            if self.just_played:
                self._correction.ensure(_CORRECTION_SECONDS, self._forget_play)
            return False
        heard = session.speech.paced and session.status is not None and session.status.speaking
        pause = _BOT_PAUSES[session.settings.bot_pace] if heard else 0.0
        if pause:
            self._bot_pause.ensure(pause, self._bot_turn)
        else:
            self._bot_turn()
        return not pause

    def leave(self) -> None:
        self._bot_pause.cancel()
        self.session.speech.forget_unheard()

    def position(self) -> Argument:
        return Phrase("game-paused-mark") if self.paused else "", super().position()

    def key_advice(self) -> Argument:
        return super().key_advice(), self.help() if self.over else ""

    def reminder(self) -> Argument:
        return self.help() if self.over else super().reminder()

    def help(self) -> Argument:
        can_quit = self.session.can(Command(Intent.QUIT))
        if self.paused:
            return Phrase("game-help-paused", quit=can_quit)
        return super().help() if self.unfinished else Phrase("game-help-over", quit=can_quit)

    def pause(self) -> None:
        session = self.session
        self.paused, self.just_played = True, False
        self.end_turn()
        session.drop_question()
        session.say(Phrase("game-paused"))

    def go_on(self) -> None:
        self.paused = False
        self.session.drop_question()
        self.take_in(self.table.update(PLAYER, ()))
        self.recap()

    def offer_take_back(self) -> None:
        card = card_name(self.session.memory.own_moves[-1][1].card)
        accept = partial(self.take_back, assisted=False)
        self.session.ask(confirmation(Phrase("game-take-back", card=card), accept, self._keep_play))

    def take_back(self, assisted: bool) -> None:
        session, plays = self.session, len(self.table.moves)
        had_ended = not self.unfinished
        move = self.table.take_back(PLAYER)
        if move is None:
            session.remark(Phrase("game-nothing-to-undo"))
            return
        self.assisted |= assisted
        self.just_played = False
        session.drop_question()
        session.speech.forget_unheard()
        self._save()  # First, so that a kill leaves either the game or its result.
        if had_ended:
            session.memory.store_result(self.id, None)
        session.emit(RecordUndo(plays - len(self.table.moves)))
        self._reload()
        session.say(Phrase("game-took-back", card=card_name(move.card)))
        self.recap()

    def count_result(self) -> None:
        """The player has won, gone out or resigned."""
        levels = [bot.bot for bot in self.table.players if bot.bot in OPPONENT_LEVELS]
        level = max(levels, key=OPPONENT_LEVELS.index, default=Level.EASY)
        past_games.keep(self.session, self.id, self.table.record())
        self.session.memory.store_result(self.id, self.result(self.id, level))
        self.session.memory.drop_save(self.id)

    def after_game(self) -> None:
        session, memory = self.session, self.session.memory
        if memory.progress.brief_offered or session.settings.verbosity != "normal":
            self._ask_what_next()
            return

        def shorten() -> None:
            memory.change_settings(verbosity="short")
            session.say(Phrase("game-shortened"))
            self.after_game()

        memory.note_progress(brief_offered=True)
        session.ask(yes_or_no(Phrase("game-offer-short"), shorten, self.after_game))

    def rematch(self) -> None:
        """The same table, with whatever has been chosen for the next new game."""
        session, played = self.session, self.table.state.rules
        levels = tuple(player.bot for player in self.table.players if player.bot)

        def deal(usual: Rules) -> None:
            same = usual.named_set == played.named_set and self._usual == _usual_table(session)
            rules = played if same else usual
            if rules.is_baazi and not played.is_baazi:  # They would go without saying.
                session.say(Phrase("rules-named", name=rule_set_name(rules.rule_set.name)))
            open_game(
                session, levels, new_game(len(levels) + 1, rules, session.chance.getrandbits(64))
            )

        with_rules(session, deal)

    def _ask_what_next(self) -> None:
        offers = first, *others = self.what_next()
        (menu,) = self.session.offers(Intent.MENU)
        assert not isinstance(menu.action, Further)
        answers = (
            replace(first, commands=(*first.commands, Command(Intent.YES))),
            *others,
            replace(menu, commands=(*menu.commands, Command(Intent.NO))),
        )
        text = Phrase("game-what-next", offers=tuple(offer.label for offer in offers))
        self.session.ask(Question(text, answers, on_cancel=menu.action))

    def _forget_play(self) -> None:
        self.just_played = False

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
            self.count_result()
        if self.over:
            self.after_game()
        elif was_in and not self.unfinished:
            self._ask_when_out()

    def _save(self) -> None:
        now = self.session.surroundings.now()
        changes = {"record": self.table.record(), "assisted": self.assisted, "played": now}
        self.session.memory.store(self.opened.model_copy(update=changes))

    def _reload(self) -> None:
        self.take_in(self.table.update(PLAYER, self.table.events_since(None)))
        self.session.memory.keep_for_review(past_games.turns_at(self.table))

    def _keep_play(self) -> None:
        self.just_played = False
        whose = self.commentary.whose_turn() if self.turn else ""
        self.session.remark((Phrase("game-it-stands"), whose))
        if self.over:
            self.after_game()

    def _ask_when_out(self) -> None:
        listen = partial(self.session.remark, Phrase("game-listening-on"))
        options = (
            Offer(Phrase("game-listen-on"), listen, also=Phrase("game-listen-on.also")),
            Offer(Phrase("game-result"), self._skip_to_result, also=Phrase("game-result.also")),
            Offer(Phrase("game-another"), self.rematch, (Command(Intent.NEW_GAME),)),
        )
        self.session.ask(Question(Phrase("game-when-out"), options))

    def _skip_to_result(self) -> None:
        events: list[Event] = []
        while not self.over:
            events += self.table.play(self._bot_move())
        update = self.table.update(PLAYER, events)
        self.record(update)
        self.take_in(update)
        for line in self.commentary.narrate((events[-1],)):
            self.session.speech.announce(line)
        self.after_game()


def _usual_table(session: Session) -> tuple[int, bool]:
    return session.settings.tokens, session.settings.rising_only


def open_game(session: Session, levels: tuple[Level, ...], start: GameState) -> None:
    for save in session.memory.saves:
        if isinstance(save, SavedGame) and not save.record.moves:
            session.memory.drop_save(save.id)  # A deal that nobody has played a card of.
    if any(isinstance(save, SavedGame) for save in session.memory.saves):
        session.remark(Phrase("setup-older-is-kept"))
    game = LocalGame(session, SavedGame(id=session.new_id(), record=against_bots(levels, start)))
    session.enter(game)
    game.begin()
