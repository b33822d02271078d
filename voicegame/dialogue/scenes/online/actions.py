"""What a player can do at a table just now, as offers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voicegame.dialogue.effects import OnPage
from voicegame.dialogue.menus import Further, Menu, Offer
from voicegame.dialogue.play.wording import level_name, rule_set_name
from voicegame.dialogue.question import Question
from voicegame.dialogue.scenes.online.remote_seat import RemoteSeat
from voicegame.dialogue.scenes.online.wording import is_alone
from voicegame.language.command import Command
from voicegame.language.details import BotLevel, Muting, Setting, Switch, TurnTimer
from voicegame.language.intents import Intent, Trait
from voicegame_models.capability import Capability
from voicegame_models.game import OPPONENT_LEVELS
from voicegame_models.phrase import Phrase

_Offers = tuple[Offer, ...]


def while_connecting(seat: RemoteSeat) -> _Offers:
    return (seat.session.offer(Phrase("menu-way-out", way="cancel"), Command(Intent.CANCEL)),)


def between_games(seat: RemoteSeat) -> _Offers:
    lobby, session, view = seat.lobby, seat.session, seat.view
    ready, played = seat.name in lobby.company.willing, bool(view and view.seat is not None)
    start = session.offer(Phrase("table-do-rematch"), Command(Intent.START))
    return (
        *_offer(seat, Intent.DEAL_IN, seat.is_watching),
        *((start,) if seat.is_host and view else _offer(seat, Intent.START)),
        *_offer(seat, Intent.READY, not (seat.is_host or seat.is_watching), Switch(not ready)),
        *session.offers(*[Intent.REVIEW] * played),
        *_offer(seat, Intent.PLAY_OFFLINE, is_alone(lobby)),
        *[Offer(Phrase("table-choose-bot"), partial(_ask_level, seat))] * seat.is_host,
        *_invitations(seat),
        *_offer(seat, Intent.CHAT, seat.people()),
        *_submenus(seat),
        *_offer(seat, Intent.LEAVE),
    )


def without_cards(seat: RemoteSeat) -> _Offers:
    """For one who listens to a game."""
    return (
        *_offer(seat, Intent.DEAL_IN, seat.is_watching or not seat.asked_to_play),
        *_offer(seat, Intent.CHAT, seat.people()),
    )


def during_a_game(seat: RemoteSeat) -> _Offers:
    timed = seat.lobby.options.turn_seconds and seat.awaits_move
    return (
        *_offer(seat, Intent.MORE_TIME, timed),
        *_offer(seat, Intent.CHAT, seat.people()),
        *_offer(seat, Intent.DEAL_IN, seat.is_watching),
        *_submenus(seat),
        *_offer(seat, Intent.END_GAME),
        *_offer(seat, Intent.LEAVE),
    )


def while_playing_bots(seat: RemoteSeat, go_back: Callable[[], None]) -> _Offers:
    stop = seat.session.offer(Phrase("table-do-stop-waiting"), Command(Intent.LEAVE))
    return Offer(Phrase("table-do-go-back"), go_back), stop


def _ask_level(seat: RemoteSeat) -> None:
    labels = {level: Phrase("common-label", words=level_name(level)) for level in OPPONENT_LEVELS}
    offers = tuple(
        seat.session.offer(label, Command(Intent.ADD_BOT, BotLevel(level)))
        for level, label in labels.items()
    )
    seat.session.ask(Question(Phrase("setup-level"), offers))


def _submenus(seat: RemoteSeat) -> _Offers:
    people = Offer(Phrase("table-people"), Further(partial(_people, seat)))
    setup = Offer(Phrase("table-setup"), Further(partial(_setup, seat)))
    return (people, setup) if seat.is_host else (people,)


def _people(seat: RemoteSeat) -> Menu:
    lobby, others = seat.lobby, seat.people()
    offers = (
        *_offer(seat, Intent.PLAYERS),
        *(_invitations(seat) if lobby.playing else ()),
        *_offer(seat, Intent.STANDINGS, lobby.company.standings),
        *_offer(seat, Intent.CHAT_HISTORY, others or seat.chat.speakers()),
        *_offer(seat, Intent.WATCH, not seat.is_watching),
        *_offer(seat, Intent.MUTE, set(others) - seat.chat.muted),
        *_offer(seat, Intent.MUTE, seat.chat.muted, Muting(on=False)),
        *_offer(seat, Intent.REPLACE, others and lobby.playing),
        *_offer(seat, Intent.HAND_OVER, others),
        *_offer(seat, Intent.REMOVE, len(lobby.members) > 1),
    )
    return Menu(Phrase("table-people"), offers)


def _setup(seat: RemoteSeat) -> Menu:
    options, company, between = seat.lobby.options, seat.lobby.company, not seat.lobby.playing
    rules = _offer(seat, Intent.RULE_SET, between)
    tokens = _offer(seat, Intent.ASK_FOR, between, Setting("tokens"))
    offers = (
        *(replace(each, value=rule_set_name(options.rules.rule_set.name)) for each in rules),
        *(replace(each, value=options.rules.tokens) for each in tokens),
        *_offer(seat, Intent.TIMER, True, TurnTimer(not options.turn_seconds)),
        *_offer(seat, Intent.TABLE_HINTS, True, Switch(not options.hints)),
        *_offer(seat, Intent.OPEN_TO_ALL, True, Switch(not company.open_to_all)),
        *_offer(seat, Intent.LOCK, True, Switch(not company.locked)),
    )
    return Menu(Phrase("table-setup"), offers)


def _invitations(seat: RemoteSeat) -> _Offers:
    session = seat.session
    share = Offer(Phrase("table-do-share"), partial(session.emit, OnPage.SHARE_INVITATION))
    has_link = Capability.PAGE in session.surroundings.capabilities
    return *_offer(seat, Intent.CODE), *[share] * has_link


def _offer(
    seat: RemoteSeat,
    intent: Intent,
    applies: object = True,
    details: Switch | Muting | TurnTimer | Setting | None = None,
) -> _Offers:
    if not applies or (intent.has(Trait.HOST_ONLY) and not seat.is_host):
        return ()
    on = details is None or isinstance(details, Setting) or details.on
    label = Phrase("table-action", action=intent.key, on=on)
    return (seat.session.offer(label, Command(intent, details)),)
