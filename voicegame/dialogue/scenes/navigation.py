"""Moving between the menu, games, the tutorial and online tables, and quitting."""

from dataclasses import dataclass
from functools import partial

from voicegame.dialogue.command import Command, Intent, Setup
from voicegame.dialogue.normalize import normalize
from voicegame.dialogue.numbers import in_words
from voicegame.dialogue.play.wording import counted
from voicegame.dialogue.question import Action, Option, Question, confirmation
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.scenes import online_entry, tutorial
from voicegame.dialogue.scenes.local_game import PLAYER, LocalGame, against_bots
from voicegame.dialogue.scenes.menu import Menu
from voicegame.dialogue.scenes.online_table import OnlineTable
from voicegame.dialogue.session import Session, Source
from voicegame_engine.game import arrange, new_game
from voicegame_models.cards import Card
from voicegame_models.game import MAX_SEATS, TOKEN_COUNTS, Level, Rules
from voicegame_models.settings import allowed_values
from voicegame_models.stored import Save, SavedGame

_OLDER_GAMES_LISTED = 9


@dataclass(frozen=True)
class Deal:
    """A game to start. With a hand or a total, the player moves first."""

    levels: tuple[Level, ...]
    rules: Rules
    seed: int | None = None
    total: int = 0
    hand: tuple[Card, ...] = ()


def handle(session: Session, command: Command) -> bool:
    online = isinstance(session.scene, OnlineTable)
    view = session.scene.view
    idle = not online and (view is None or view.winner is not None)
    match command.intent:
        case Intent.MENU if online:
            _if_sure(session, "Step away from the table?", partial(open_menu, session))
        case Intent.MENU | Intent.BACK:
            open_menu(session)
        case Intent.NEW_GAME:
            _new_game(session, command.setup or Setup(), remember=not command.value)
        case Intent.UNFINISHED if idle and normalize(session.input_text) == ["play"]:
            _new_game(session, Setup(), remember=False)
        case Intent.START if idle:
            _new_game(session, Setup(), remember=False)
        case Intent.CONTINUE | Intent.OLDER_GAME if not session.saves:
            session.remark('No game is waiting. Say "new game".')
        case Intent.CONTINUE if not online:
            resume(session, session.saves[0])
        case Intent.OLDER_GAME if not online:
            _choose_older(session)
        case Intent.TUTORIAL:
            start = partial(tutorial.start, session, command.value)
            _if_sure(session, "Leave this game for the tutorial?", start)
        case Intent.PLAY_OFFLINE | Intent.PLAY_ONLINE | Intent.HOST | Intent.JOIN if not online:
            if not isinstance(session.scene, Menu):
                session.enter(Menu(session))
            _from_menu(session, command)
        case Intent.QUIT if session.spoken or (session.source is Source.KEY and session.input_text):
            stay = partial(session.remark, "Staying.")
            session.ask(confirmation("Quit?", partial(close, session), stay))
        case Intent.QUIT:
            close(session)
        case _:
            return False
    return True


def open_menu(session: Session) -> None:
    if session.game_is_saved:
        session.say("Saved.")
    menu = Menu(session)
    session.enter(menu)
    menu.open()


def start_game(session: Session, deal: Deal) -> None:
    seed = session.chance.getrandbits(64) if deal.seed is None else deal.seed
    arranged = bool(deal.hand or deal.total)
    state = new_game(len(deal.levels) + 1, deal.rules, seed, PLAYER if arranged else None)
    if arranged:
        state = arrange(state, deal.total, {PLAYER: deal.hand} if deal.hand else {})
    for save in session.saves:
        if isinstance(save, SavedGame) and not save.record.moves:
            session.drop_save(save.id)  # A deal that nobody has played a card of.
    if any(isinstance(save, SavedGame) for save in session.saves):
        session.remark('Your unfinished game is kept, as "older game" in the menu.')
    game = LocalGame(
        session, SavedGame(id=session.new_id(), record=against_bots(deal.levels, state))
    )
    session.enter(game)
    game.begin()


def resume(session: Session, save: Save) -> None:
    if isinstance(save, SavedGame):
        kind = tutorial.CoachedGame if save.id == tutorial.COACHED_GAME else LocalGame
        game = kind(session, save)
        session.enter(game)
        game.resume()
    else:
        online_entry.rejoin(session, save)


def close(session: Session, hurried: bool = False) -> None:
    session.closing = True
    saved = session.game_is_saved
    learning = isinstance(session.scene, tutorial.LessonScene)
    session.enter(Scene())
    if hurried:
        session.speech.hush()
        session.say("Saved." if saved else "Goodbye.")
    elif learning:
        session.say('To come back, open Ninety-Nine and say "tutorial". Goodbye.')
    elif saved:
        session.say('Saved. To come back, open Ninety-Nine and say "continue". Goodbye.')
    else:
        session.say("To come back, open Ninety-Nine again. Goodbye.")


def _choose_older(session: Session) -> None:
    older = session.saves[1:] or session.saves
    if len(older) == 1:
        resume(session, older[0])
        return
    options = tuple(
        Option(f"{number}, {_describe(save)}", partial(resume, session, save), (in_words(number),))
        for number, save in enumerate(older[:_OLDER_GAMES_LISTED], 1)
    )
    labels = " ".join(f"{option.label}." for option in options)
    session.ask(Question(f"Say a number. Latest first: {labels}", options))


def _describe(save: Save) -> str:
    if not isinstance(save, SavedGame):
        return "an online table"
    bots = counted(len(save.record.players) - 1, "bot")
    return f"{bots}, after {counted(len(save.record.moves), 'play')}"


def _from_menu(session: Session, command: Command) -> None:
    match command.intent:
        case Intent.PLAY_ONLINE:
            online_entry.choose(session)
        case Intent.HOST:
            online_entry.with_a_name(session, partial(online_entry.host, session))
        case Intent.JOIN:
            online_entry.with_a_name(session, partial(online_entry.join, session, command.value))
        case _:
            session.scene.handle(command)


def _if_sure(session: Session, question: str, action: Action, vague: bool = False) -> None:
    """Asks first where a misheard word would break off a game."""
    online = isinstance(session.scene, OnlineTable)
    if session.scene.unfinished and (session.spoken or vague or online):
        session.ask(confirmation(question, action, partial(session.remark, "Staying.")))
    else:
        action()


def _new_game(session: Session, setup: Setup, remember: bool) -> None:
    settings = session.settings
    levels = setup.levels or settings.opponents
    count = len(levels) if setup.opponents is None else setup.opponents
    tokens = settings.tokens if setup.tokens is None else setup.tokens
    if not 0 < count < MAX_SEATS:
        session.remark(f"A game can have 1 to {MAX_SEATS - 1} opponents.")
        return
    if tokens not in TOKEN_COUNTS:
        session.remark(f"Tokens must be {allowed_values('tokens')}.")
        return
    levels = (levels + levels[-1:] * count)[:count]
    rising_only = settings.rising_only if setup.rising_only is None else setup.rising_only

    def start() -> None:
        if remember and setup != Setup():
            session.change_settings(opponents=levels, tokens=tokens)
        start_game(session, Deal(levels, Rules(tokens=tokens, rising_only=rising_only)))

    # "Hard" or "6 tokens" alone, in the middle of a game, may mean something else.
    vague = setup != Setup() and {"new", "play", "start"}.isdisjoint(normalize(session.input_text))
    _if_sure(session, "Start a new game?", start, vague)
