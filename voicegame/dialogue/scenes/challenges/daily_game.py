"""The deal of the day: one short game, which the date alone decides."""

from datetime import date
from functools import partial

from voicegame.dialogue.dates import day_name
from voicegame.dialogue.effects import Share
from voicegame.dialogue.menus import Offer
from voicegame.dialogue.play import coaching, past_games
from voicegame.dialogue.play.wording import rule_set_name
from voicegame.dialogue.records import daily
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scenes.local_game import (
    PLAYER,
    LocalGame,
    against_bots,
    ask_what_next,
    confirm_new_game,
    sit_down,
)
from voicegame.dialogue.scenes.main_menu import step_into_menu
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_engine.game import new_game
from voicegame_models.capability import Capability
from voicegame_models.cards import Move
from voicegame_models.game import GameRecord, Level, Rules
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.rule_set import BAAZI
from voicegame_models.stored import DailyScore, Result, SavedGame


def deal_of(day: date) -> GameRecord:
    """Every release must deal the same. Medium needs no numpy, so it plays alike on any device."""
    start = new_game(2, Rules(tokens=3), int(day.strftime("%m%d")) + 10_000 * day.year, PLAYER)
    return against_bots((Level.MEDIUM,), start)


class DailyGame(LocalGame):
    def __init__(self, session: Session, save: SavedGame, day: date) -> None:
        super().__init__(session, save)
        self.day = day
        self.counts = day not in daily.first_tries(session.memory.results)
        self._last_was_spoken = False

    @property
    def allows_hints(self) -> bool:
        return not self.counts

    @property
    def coached(self) -> bool:
        return super().coached and self.allows_hints

    @property
    def may_correct(self) -> bool:
        """A misheard card is put right even here."""
        return self._last_was_spoken or not self.counts

    def introduce(self) -> None:
        session = self.session
        first = not daily.first_tries(session.memory.results)
        kind = "practice" if not self.counts else "first" if first else "usual"
        rules = Phrase("rules-named", name=rule_set_name(BAAZI.name))
        usual = session.settings.rule_set.casefold() == BAAZI.name
        session.say(
            (Phrase("daily-new", day=day_name(self.day), kind=kind), "" if usual else rules)
        )

    def resume(self) -> None:
        self.session.say(Phrase("common-sentence", words=title_of(self.day)))
        super().resume()

    def options(self) -> tuple[Offer, ...]:
        barred = {Command(intent) for intent in _AIDS if self.counts}
        return tuple(offer for offer in super().options() if barred.isdisjoint(offer.commands))

    def send(self, move: Move, confirmed: bool) -> None:
        self._last_was_spoken = self.session.spoken
        super().send(move, confirmed)

    def count_result(self) -> None:
        if self.counts:
            super().count_result()
        else:
            past_games.keep(self.session, self.id, self.table.record())
            self.session.memory.drop_save(self.id)

    def result(self, game_id: str, level: Level | None) -> Result:
        return super().result(game_id, level).model_copy(update={"daily": self._score()})

    def summing_up(self) -> Argument:
        score = self._score()
        choices = Phrase("daily-choices", best=score.best, choices=score.choices)
        return choices, _streak(self.session, self.day) if self.counts else ""

    def what_next(self) -> tuple[Offer, ...]:
        return *self.session.offers(Intent.REVIEW), *_afterwards(self.session, self.day)

    def rematch(self) -> None:
        _deal(self.session, self.day)

    def _score(self) -> DailyScore:
        best, choices = coaching.best_choices(past_games.turns_at(self.table))
        left = self.table.state.tokens[PLAYER]
        return DailyScore(day=self.day, best=best, choices=choices, tokens=left)


_AIDS = (Intent.HINT, Intent.WHY, Intent.UNDO)


def title_of(day: date) -> Phrase:
    return Phrase("daily-title", day=day_name(day))


def open_day(session: Session, day: date) -> None:
    """Goes on with it if it is begun, and gives its result if it is done."""
    saves = (save for save in session.memory.saves if isinstance(save, SavedGame))
    if begun := next((save for save in saves if save.daily == day), None):
        game = DailyGame(session, begun, day)
        session.enter(game)
        game.resume()
    elif day in daily.first_tries(session.memory.results):
        step_into_menu(session)
        session.say((Phrase("daily-done"), _report(session, day), _streak(session, day)))
        ask_what_next(session, (*_afterwards(session, day), *session.offers(Intent.PUZZLE)))
    else:
        _deal(session, day)


def _deal(session: Session, day: date) -> None:
    save = SavedGame(id=session.new_id(), record=deal_of(day), daily=day)
    sit_down(DailyGame(session, save, day))


def _afterwards(session: Session, day: date) -> tuple[Offer, ...]:
    share = Offer(Phrase("daily-share"), partial(_share, session, day), (Command(Intent.SHARE),))
    replay = partial(_deal, session, day)
    return share, Offer(Phrase("daily-replay"), replay, also=Phrase("daily-replay.also"))


def _report(session: Session, day: date) -> Argument:
    result = daily.first_tries(session.memory.results)[day]
    assert result.daily
    left = Phrase("cards-tokens", tokens=result.daily.tokens)
    choices = Phrase("daily-choices", best=result.daily.best, choices=result.daily.choices)
    return Phrase("daily-outcome", won=result.won, left=left), choices


def _streak(session: Session, day: date) -> Argument:
    days = daily.streak(session.memory.results, day, session.surroundings.now())
    return Phrase("daily-streak", days=days)


def _share(session: Session, day: date) -> None:
    heading = Phrase("daily-share-heading", day=day_name(day), year=str(day.year))
    line = heading, _report(session, day), _streak(session, day)
    session.say(line)
    if Capability.PAGE in session.surroundings.capabilities:
        session.emit(Share(session.render(line)))


@handles(Intent.DAILY)
def _today(session: Session, _: Command) -> None:
    confirm_new_game(session, partial(open_day, session, session.surroundings.now().date()))


@handles(Intent.SHARE)
def _share_latest(session: Session, _: Command) -> None:
    if tries := daily.first_tries(session.memory.results):
        _share(session, next(reversed(tries)))
    else:
        session.remark(Phrase("daily-nothing-to-share"))


@handles(*_AIDS, at=DailyGame, when=lambda game, _: game.counts)
def _no_aids(game: DailyGame, _: Command) -> None:
    game.session.remark(Phrase("daily-no-aids"))
