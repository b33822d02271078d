"""What a player can do at a table just now, as a menu for the keys and as buttons for a screen."""

from voicegame.dialogue.scenes.online.wording import is_alone
from voicegame.language.command import Command
from voicegame.language.details import Muting, Setting, Switch, TurnTimer
from voicegame.language.intents import Intent, Trait
from voicegame_models.messages import Lobby
from voicegame_models.phrase import Phrase

Offer = tuple[Phrase, Command]


def table_actions(lobby: Lobby, me: str, has_muted: bool) -> tuple[Offer, ...]:
    company = lobby.company
    host, between = lobby.host == me, not lobby.playing
    ready, watching = me in company.willing, me in company.watching
    people = sum(not member.bot for member in lobby.members) > 1
    timed, hints = bool(lobby.options.turn_seconds), lobby.options.hints
    offers = [
        (between, Command(Intent.START)),
        (between and not host, Command(Intent.READY, Switch(not ready))),
        (between, Command(Intent.ADD_BOT)),
        (timed and not between, Command(Intent.MORE_TIME)),
        (True, Command(Intent.CODE)),
        (True, Command(Intent.PLAYERS)),
        (people, Command(Intent.CHAT)),
        (people, Command(Intent.CHAT_HISTORY)),
        (between and not people, Command(Intent.PLAY_OFFLINE)),
        (company.standings, Command(Intent.STANDINGS)),
        (True, Command(Intent.DEAL_IN if watching else Intent.WATCH)),
        (True, Command(Intent.OPEN_TO_ALL, Switch(not company.open_to_all))),
        (True, Command(Intent.LOCK, Switch(not company.locked))),
        (host and between, Command(Intent.RULE_SET)),
        (host and between, Command(Intent.ASK_FOR, Setting("tokens"))),
        (True, Command(Intent.TIMER, TurnTimer(not timed))),
        (True, Command(Intent.TABLE_HINTS, Switch(not hints))),
        (people, Command(Intent.MUTE)),
        (has_muted, Command(Intent.MUTE, Muting(on=False))),
        (people and not between, Command(Intent.REPLACE)),
        (people, Command(Intent.HAND_OVER)),
        (not is_alone(lobby), Command(Intent.REMOVE)),
        (not between, Command(Intent.END_GAME)),
        (True, Command(Intent.LEAVE)),
    ]
    return tuple(
        (Phrase("table-action", action=command.intent.key, on=_turns_on(command)), command)
        for offered, command in offers
        if offered and (host or not command.intent.has(Trait.HOST_ONLY))
    )


def _turns_on(command: Command) -> bool:
    return command.of(Switch).on and command.of(Muting).on and command.of(TurnTimer).on
