"""A game against one of the rivals, and the ways of asking for one."""

from functools import partial
from random import Random

from voicegame.dialogue.menus import Menu, also_by_name, numbered
from voicegame.dialogue.play.wording import rules_named
from voicegame.dialogue.question import choice_from
from voicegame.dialogue.records import ladder
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scenes.challenges.remarks import moment_to_remark
from voicegame.dialogue.scenes.local_game import LocalGame, confirm_new_game, sit_down
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings.rule_choice import with_rules
from voicegame.dialogue.speech import Line
from voicegame.language.command import Command
from voicegame.language.details import WhichRival
from voicegame.language.intents import Intent
from voicegame_engine.game import new_game
from voicegame_engine.rivals import RIVALS, Rival, rival_named
from voicegame_engine.views import view_of
from voicegame_models.cards import Move
from voicegame_models.events import Played
from voicegame_models.game import GameRecord, Player, Rules
from voicegame_models.messages import Update
from voicegame_models.phrase import Phrase
from voicegame_models.settings import Verbosity
from voicegame_models.stored import SavedGame

_PITCHES = dict(zip(RIVALS, (5.0, 3.0, 2.0, -3.0, 4.0, -2.0, -4.0, -5.0), strict=True))


class RivalGame(LocalGame):
    def __init__(self, session: Session, save: SavedGame, rival: Rival) -> None:
        super().__init__(session, save)
        self.rival = rival
        self._remarked: set[str] = set()  # An undo takes them out of the game's history.

    def introduce(self) -> None:
        session, rules, results = self.session, self.table.state.rules, self.session.memory.results
        met = {result.rival for result in results if result.rival}
        if not met:
            session.say(Phrase("rival-ladder", count=len(RIVALS)))
        if self.rival.key in met:
            session.say(Phrase("rival-again", record=ladder.record_line(self.rival, results)))
        else:
            session.speech.announce(self.introduction())
        each = Phrase("cards-tokens", tokens=rules.tokens)
        tokens = Phrase("rival-tokens", tokens=each, rising=rules.house_rule)
        session.say((tokens, *rules_named(rules)))

    def introduction(self) -> Line:
        return Line(Phrase("rival-introduction", rival=self.rival.key), pitch=_PITCHES[self.rival])

    def describe(
        self, update: Update, prompt: bool, advice: Phrase | None, verbosity: Verbosity
    ) -> list[Line]:
        lines = super().describe(update, prompt, advice, verbosity)
        if remark := self._remark_on(update):
            lines.insert(1, remark)  # After the news, and before the player's turn.
        return lines

    def bot_move(self) -> Move:
        state = self.table.state
        chance = Random(f"{state.seed} rival {state.revision}")
        return self.rival.choose_move(view_of(state, state.turn), chance)

    def deal_again(self, rules: Rules) -> None:
        deal(self.session, self.rival, rules)

    def _remark_on(self, update: Update) -> Line | None:
        settings = self.session.settings
        is_news = any(isinstance(event, Played) and any(event.lost) for event in update.events)
        if not (is_news and settings.remarks) or settings.verbosity == "brief":
            return None
        moment = moment_to_remark(self.table)
        if moment is None or moment in self._remarked:
            return None
        self._remarked.add(moment)
        return Line(remark(self.rival, moment), pitch=_PITCHES[self.rival])


def remark(rival: Rival, moment: str) -> Phrase:
    return Phrase("rival-remark", name=rival.name, rival=rival.key, moment=moment)


def deal(session: Session, rival: Rival, rules: Rules) -> None:
    players = Player(name="Player"), Player(name=rival.name, bot=rival.level)
    record = GameRecord(players=players, start=new_game(2, rules, session.chance.getrandbits(64)))
    save = SavedGame(id=session.new_id(), record=record, rival=rival.key)
    sit_down(RivalGame(session, save, rival))


def _challenge(session: Session, rival: Rival) -> None:
    confirm_new_game(session, partial(with_rules, session, partial(deal, session, rival)))


@handles(Intent.RIVALS)
def _list(session: Session, _: Command) -> None:
    results = session.memory.results
    rivals = ladder.open_rivals(results)
    offers = numbered(
        [(ladder.record_line(r, results), partial(_challenge, session, r)) for r in rivals]
    )
    offers = also_by_name(offers, [rival.name for rival in rivals])
    title = Phrase("rival-list", open=len(rivals), count=len(RIVALS))
    session.ask(choice_from(Menu(title, offers)))


@handles(Intent.RIVAL)
def _play(session: Session, command: Command) -> None:
    wanted, results = command.of(WhichRival), session.memory.results
    top = ladder.open_rivals(results)[-1]
    if wanted.rival:
        rival = rival_named(wanted.rival)
    elif wanted.step == "next":
        rival = ladder.stepped(results, "next") or top
    else:
        rival = ladder.stepped(results, wanted.step)
    if rival in ladder.open_rivals(results):
        _challenge(session, rival or top)
    elif rival or (wanted.step == "harder" and top is not RIVALS[-1]):
        session.remark(Phrase("rival-not-yet", name=top.name))
    else:
        session.remark(Phrase("rival-no-other", easier=wanted.step == "easier"))


@handles(Intent.PLAYERS, at=RivalGame)
def _who(game: RivalGame, _: Command) -> None:
    game.session.speech.announce(game.introduction())
