"""A game against bots: pacing, saving, taking back, and what follows the end."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from voicegame.dialogue.effects import RecordUndo
from voicegame.dialogue.menus import Menu, Offer
from voicegame.dialogue.play import past_games
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.play.wording import card_name, level_name, rule_set_name, rules_named
from voicegame.dialogue.question import Question, yes_or_no
from voicegame.dialogue.records import achievements, ladder
from voicegame.dialogue.records.story import blows_at, turning_point
from voicegame.dialogue.scene import Place
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings.rule_choice import with_rules
from voicegame.dialogue.speech import Line
from voicegame.dialogue.timers import Action, Alarm
from voicegame.language.command import Command
from voicegame.language.details import WhichRival
from voicegame.language.intents import Intent, Topic
from voicegame_engine.bots import BOT_NAMES, hard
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
_BEFORE_PREPARING, _BETWEEN_STEPS = 0.3, 0.005  # The first words, and any input, come first.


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
        self._preparing = Alarm(session.timers, "preparing")

    def begin(self) -> None:
        self.session.memory.keep_for_review(())
        self._save()
        self.introduce()
        self.show(self.table.update(PLAYER, self.table.events_since(None)))
        self._prepare_search()

    def introduce(self) -> None:
        rules, opponents = self.table.state.rules, opponents_at(self.table)
        new = Phrase("game-new", opponents=opponents, tokens=rules.tokens, rising=rules.house_rule)
        self.session.say((new, *rules_named(rules)))

    def resume(self) -> None:
        self._save()
        self.record(self.table.update(PLAYER, self.table.events_since(None)))
        self._reload()
        names = tuple(bot.name for bot in self.table.players[1:])
        last = self.commentary.past_play(self.plays[-1]) if self.plays else ""
        resumed = Phrase("game-resumed", names=names, round=self.table.state.round)
        self.session.say((resumed, *rules_named(self.table.state.rules), last))
        self.recap()
        self._prepare_search()

    def _prepare_search(self) -> None:
        """For the bots and the hints. The built-in rules come solved."""

        def take(steps: Iterator[None]) -> None:
            for _ in steps:
                self._preparing.set(_BETWEEN_STEPS, partial(take, steps))
                break

        state = self.table.state
        if not state.rules.named_set.is_built_in:
            steps = hard.preparing(state.rules, sum(map(bool, state.tokens)))
            self._preparing.set(_BEFORE_PREPARING, partial(take, steps))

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
        usual = again, *self.session.offers(Intent.REVIEW)
        if (advice := self._advice) is None:
            return usual
        wanted = Command(Intent.RIVAL, WhichRival(step=advice.step))
        rival = self.session.offer(Phrase("rival-step", step=advice.step), wanted)
        climbs = self.opened.rival and self.table.state.winner == PLAYER
        return (rival, *usual) if climbs or advice.step != "next" else (*usual, rival)

    @property
    def may_correct(self) -> bool:
        """Whether a "no" just after a play can take it back."""
        return True

    @property
    def _advice(self) -> ladder.Suggestion | None:
        return None if self.opened.daily else ladder.suggestion(self.session.memory.results)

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
        self._preparing.cancel()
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

    def take_back(self, assisted: bool, recap: bool = True) -> None:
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
        if recap:
            self.recap()

    def count_result(self) -> None:
        """The player has won, gone out or resigned."""
        memory = self.session.memory
        levels = [bot.bot for bot in self.table.players if bot.bot in OPPONENT_LEVELS]
        result = self.result(self.id, max(levels, key=OPPONENT_LEVELS.index, default=Level.EASY))
        game = achievements.Game(result.won, self.table.start.tokens[PLAYER], blows_at(self.table))
        earned = achievements.newly_earned(memory.results, result, game)
        past_games.keep(self.session, self.id, self.table.record())
        memory.store_result(
            self.id, result.model_copy(update={"rival": self.opened.rival, "earned": earned})
        )
        memory.drop_save(self.id)

    def announce_achievements(self) -> None:
        memory = self.session.memory
        earned = (name for r in memory.results if r.id == self.id for name in r.earned)
        # Taking the last play back withdraws the result, but not the hearing of it.
        if names := [name for name in earned if memory.first_time(f"achievement {name}")]:
            self.session.speech.announce(Line(achievements.announcement(names), owed=True))

    def summing_up(self) -> Argument:
        """Follows the turning point."""
        return ""

    def after_game(self) -> None:
        session, memory = self.session, self.session.memory
        self.topics |= {Topic.MENU}
        if memory.progress.brief_offered or session.settings.verbosity != "normal":
            run = self._advice.step if self._advice else "next"
            why = "" if run == "next" else Phrase("rival-run", won=run == "harder")
            ask_what_next(session, self.what_next(), why)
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

        def deal(usual: Rules) -> None:
            same = usual.named_set == played.named_set and self._usual == _usual_table(session)
            rules = played if same else usual
            if rules.is_baazi and not played.is_baazi:  # They would go without saying.
                session.say(Phrase("rules-named", name=rule_set_name(rules.rule_set.name)))
            self.deal_again(rules)

        with_rules(session, deal)

    def deal_again(self, rules: Rules) -> None:
        levels = tuple(player.bot for player in self.table.players if player.bot)
        seed = self.session.chance.getrandbits(64)
        open_game(self.session, levels, new_game(len(levels) + 1, rules, seed))

    def _sum_up(self) -> None:
        session, winner = self.session, self.table.state.winner
        told = winner is not None and session.settings.verbosity != "brief"
        story = turning_point(blows_at(self.table), winner or 0, self.commentary) if told else []
        if session.render(text := (*story, self.summing_up())):
            session.say(text)

    def _forget_play(self) -> None:
        self.just_played = False

    def bot_move(self) -> Move:
        return self.table.bot_move(self.table.players[self.table.state.turn].bot or Level.MEDIUM)

    def _bot_turn(self) -> None:
        if self.busy and not self.session.speech.backlog:
            self._play_out(self.bot_move())

    def _play_out(self, move: Move) -> None:
        was_in = self.unfinished
        events = self.table.play(move)
        if self.unfinished:
            self._save()
        self.show(self.table.update(PLAYER, events))
        if was_in and not self.unfinished:
            self.count_result()
        if self.over:
            self._sum_up()
            self.announce_achievements()
            self.after_game()
        elif was_in and not self.unfinished:
            self.announce_achievements()
            self._ask_when_out()

    def _save(self) -> None:
        now = self.session.surroundings.now()
        changes = {"record": self.table.record(), "assisted": self.assisted, "played": now}
        self.session.memory.store(self.opened.model_copy(update=changes))

    def _reload(self) -> None:
        self.take_in(self.table.update(PLAYER, self.table.events_since(None)))
        self.session.memory.keep_for_review(past_games.turns_at(self.table))

    def keep_play(self) -> None:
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
            events += self.table.play(self.bot_move())
        update = self.table.update(PLAYER, events)
        self.record(update)
        self.take_in(update)
        for line in self.commentary.narrate((events[-1],)):
            self.session.speech.announce(line)
        self.after_game()


def _usual_table(session: Session) -> tuple[int, bool]:
    return session.settings.tokens, session.settings.rising_only


def open_game(session: Session, levels: tuple[Level, ...], start: GameState) -> None:
    sit_down(LocalGame(session, SavedGame(id=session.new_id(), record=against_bots(levels, start))))


def sit_down(game: LocalGame) -> None:
    """At a game that has just been dealt."""
    session = game.session
    for save in session.memory.saves:
        if isinstance(save, SavedGame) and not save.record.moves:
            session.memory.drop_save(save.id)  # A deal that nobody has played a card of.
    kept = any(isinstance(save, SavedGame) for save in session.memory.saves)
    if kept and session.memory.first_time("an older game is kept"):
        session.remark(Phrase("setup-older-is-kept"))
    session.enter(game)
    game.begin()


def confirm_new_game(session: Session, start: Action, question: Argument = "") -> None:
    """Asks first where other people are here, or where a mishearing would break off a game."""
    command = session.given.command
    doubtful = session.spoken or (command is not None and command.loose)
    needed = session.scene.shared or (session.scene.unfinished and doubtful)
    session.confirm(question or Phrase("setup-confirm"), start, needed)


def ask_what_next(session: Session, offers: tuple[Offer, ...], reason: Argument = "") -> None:
    """A plain yes takes the first, and a no leads to the menu."""
    first, *others = offers
    leave = partial(session.run, Command(Intent.MENU))
    answers = (
        replace(first, commands=(*first.commands, Command(Intent.YES))),
        *others,
        Offer(Phrase("menu-item", item="menu"), leave, (Command(Intent.NO),)),
    )
    text = reason, Phrase("game-what-next", offers=tuple(offer.label for offer in offers))
    session.ask(Question(text, answers, on_cancel=leave))
