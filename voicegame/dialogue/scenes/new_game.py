"""Starting a game against bots: in one sentence, or by short questions."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import partial

from voicegame.dialogue.menus import Offer
from voicegame.dialogue.play.wording import level_name, rule_set_name
from voicegame.dialogue.question import Question
from voicegame.dialogue.registry import handles, unshared
from voicegame.dialogue.scenes.local_game import PLAYER, LocalGame, open_game
from voicegame.dialogue.scenes.main_menu import open_menu, step_into_menu
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings import rule_choice
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.details import Setup, Unfinished
from voicegame.language.intents import Intent
from voicegame_engine.bots import BOT_NAMES
from voicegame_engine.game import arrange, new_game
from voicegame_models.cards import Card
from voicegame_models.game import MAX_SEATS, OPPONENT_LEVELS, TOKEN_COUNTS, Level, Rules
from voicegame_models.phrase import Phrase
from voicegame_models.rule_set import MAX_TOKENS, RuleSet


@dataclass(frozen=True)
class Deal:
    """A game to start. With a hand or a total, the player moves first."""

    levels: tuple[Level, ...]
    rules: Rules
    seed: int | None = None
    total: int = 0
    hand: tuple[Card, ...] = ()


def start_game(session: Session, deal: Deal) -> None:
    if len(deal.hand) not in (0, size := deal.rules.rule_set.hand):
        session.remark(Phrase("rules-hand", cards=size))
        open_menu(session)
        return
    seed = session.chance.getrandbits(64) if deal.seed is None else deal.seed
    arranged = bool(deal.hand or deal.total)
    state = new_game(len(deal.levels) + 1, deal.rules, seed, PLAYER if arranged else None)
    if arranged:
        state = arrange(state, deal.total, {PLAYER: deal.hand} if deal.hand else {})
    open_game(session, deal.levels, state)


@handles(Intent.NEW_GAME)
def _new_game(session: Session, command: Command) -> None:
    setup, settings = command.of(Setup), session.settings
    if fault := _fault_in(setup):
        session.refuse(fault)
        return
    levels = setup.levels or settings.opponents
    count = len(levels) if setup.opponents is None else setup.opponents
    levels = (levels + levels[-1:] * count)[:count]
    chosen = _names_a_choice(setup)

    def deal(usual: Rules) -> None:
        tokens = setup.tokens or usual.tokens
        if chosen:
            session.memory.change_settings(opponents=levels, tokens=tokens)
        rules = usual.model_copy(update={"tokens": tokens})
        start_game(
            session, Deal(levels, rules.with_house_rule(True) if setup.rising_only else rules)
        )

    start = partial(rule_choice.with_rules, session, deal, setup.rule_set)

    # "Hard" or "6 tokens" alone, in the middle of a game, may mean something else.
    doubtful = session.spoken or command.loose or (chosen and not setup.explicit)
    scene = session.scene
    breaks_off = scene.unfinished or (command.loose and scene.under_way)
    session.confirm(Phrase("setup-confirm"), start, scene.shared or (breaks_off and doubtful))


def _names_a_choice(setup: Setup) -> bool:
    return replace(setup, explicit=False) != Setup()


def _means_the_same_again(game: LocalGame, command: Command) -> bool:
    vague = command.loose and not _names_a_choice(command.of(Setup))
    again = vague or (command.intent is Intent.START and not game.session.behind)
    return again and game.over and not game.opened.daily


@handles(Intent.NEW_GAME, Intent.START, at=LocalGame, when=_means_the_same_again)
def _another(game: LocalGame, _: Command) -> None:
    game.rematch()


def _is_idle(session: Session, command: Command) -> bool:
    view = session.scene.view
    meant = command.intent is Intent.START or command.of(Unfinished).only_the_verb
    elsewhere = session.scene.shared or (session.behind and command.intent is Intent.START)
    return meant and not elsewhere and (view is None or view.winner is not None)


@handles(Intent.START, Intent.UNFINISHED, when=_is_idle)
def _just_play(session: Session, _: Command) -> None:
    session.run(Command(Intent.NEW_GAME))


@handles(Intent.PLAY_OFFLINE, when=unshared)
def _play_offline(session: Session, _: Command) -> None:
    step_into_menu(session)
    _ask_opponents(session, Setup())


def _fault_in(setup: Setup) -> Phrase | None:
    count = len(setup.levels) or 1 if setup.opponents is None else setup.opponents
    if not 0 < count < MAX_SEATS:
        return Phrase("setup-bad-opponents", most=MAX_SEATS - 1)
    if setup.tokens is not None and not 0 < setup.tokens <= MAX_TOKENS:
        return Phrase("setup-bad-tokens", most=MAX_TOKENS)
    return None


def _ask_opponents(session: Session, so_far: Setup) -> None:
    setup = Setup(rule_set=so_far.rule_set)
    options = [_number(session, n, replace(setup, opponents=n)) for n in range(1, MAX_SEATS)]
    change = partial(_change_rules, session, setup, Command(Intent.RULE_SET))
    options.append(Offer(Phrase("setup-other-rules"), change))
    text = Phrase("setup-opponents", most=MAX_SEATS - 1)
    _ask(session, setup, text, options, partial(open_menu, session))


def _change_rules(session: Session, so_far: Setup, command: Command) -> None:
    def carry_on(source: str, rule_set: RuleSet) -> None:
        session.say(Phrase("rules-named", name=rule_set_name(rule_set.name)))
        ask = _ask_opponents if so_far.opponents is None and not so_far.levels else _go_on
        ask(session, replace(so_far, rule_set=source))

    rule_choice.choose(session, command, carry_on)


def _go_on(session: Session, setup: Setup) -> None:
    if fault := _fault_in(setup):
        session.refuse(fault)
    elif not setup.levels:
        several = (setup.opponents or 1) > 1
        options = _levels(setup, partial(_go_on, session))
        mix = partial(_ask_each_level, session, setup)
        options += [Offer(Phrase("setup-mixed"), mix, also=Phrase("setup-mixed.also"))] * several
        back = partial(_ask_opponents, session, setup)
        text = Phrase("setup-levels") if several else Phrase("setup-level")
        _ask(session, setup, text, options, back)
    elif setup.tokens is None:
        ask = partial(_ask_tokens, session, setup)
        if setup.rule_set:
            rule_choice.find(session, setup.rule_set, lambda _, rules: ask(rules.tokens))
        else:
            ask(session.settings.tokens)
    else:
        session.run(Command(Intent.NEW_GAME, setup))


def _ask_tokens(session: Session, setup: Setup, usual: int) -> None:
    counts = tuple(sorted({usual, *TOKEN_COUNTS}))
    options = [_number(session, n, replace(setup, tokens=n)) for n in counts]
    back = partial(_go_on, session, replace(setup, levels=()))
    _ask(session, setup, Phrase("setup-tokens", counts=counts), options, back)


def _levels(setup: Setup, then: Callable[[Setup], None]) -> list[Offer]:
    """Each adds one level to those chosen so far."""
    return [
        Offer(
            Phrase("common-label", words=level_name(level)),
            partial(then, replace(setup, levels=(*setup.levels, level))),
        )
        for level in OPPONENT_LEVELS
    ]


def _ask_each_level(session: Session, setup: Setup) -> None:
    if len(setup.levels) == setup.opponents:
        _go_on(session, setup)
        return
    ask = partial(_ask_each_level, session)

    def read(command: Command, _: str) -> bool:
        """A level in other words is still this bot's, and must not start a game."""
        named = command.of(Setup).levels
        if named:
            session.answer(partial(ask, replace(setup, levels=(*setup.levels, named[0]))))
        return bool(named)

    name = BOT_NAMES[len(setup.levels)]
    text = Phrase("setup-level-of", name=name, first=not setup.levels)
    question = Question(text, tuple(_levels(setup, ask)), read)
    earlier = replace(setup, levels=setup.levels[:-1])
    question.on_back = partial(ask, earlier) if setup.levels else partial(_go_on, session, setup)
    question.on_cancel = partial(open_menu, session)
    session.ask(question)


def _number(session: Session, number: int, then: Setup) -> Offer:
    label = Phrase("common-label", words=session.language.in_words(number))
    return Offer(label, partial(_go_on, session, then), number=number)


def _ask(session: Session, so_far: Setup, text: Phrase, options: list[Offer], back: Action) -> None:
    def read(command: Command, _: str) -> bool:
        """Takes a fuller answer than was asked for, such as "two hard bots"."""
        if command.intent in (Intent.RULE_SET, Intent.MAKE_RULES):
            session.answer(partial(_change_rules, session, so_far, command))
            return True
        if not isinstance(command.details, Setup):
            return False
        said = {each.name: getattr(command.of(Setup), each.name) for each in fields(Setup)}
        given = {name: value for name, value in said.items() if value != getattr(Setup(), name)}
        session.answer(partial(_go_on, session, replace(so_far, **given)))
        return True

    question = Question(text, tuple(options), read, on_back=back)
    question.on_cancel = partial(open_menu, session)
    as_usual = partial(session.run, Command(Intent.NEW_GAME, so_far))
    question.on_skip = question.on_unsure = as_usual
    session.ask(question)
