"""All that is on the page."""

import string
from functools import lru_cache
from urllib.parse import urlencode

import segno

from voicegame.dialogue.keys.keymap import CHOICE_KEYS, FIXED_KEYS, KeyClaims, bindings
from voicegame.dialogue.scene import Place
from voicegame.dialogue.situation import ShownMenu, Situation
from voicegame.page.screen.table import Drawing, Render, draw_members, draw_seats, draw_table
from voicegame_models.codes import code_digits
from voicegame_models.keys import KeyAction
from voicegame_models.phrase import Phrase
from voicegame_models.settings import Settings

_QUIET_ZONE = 4  # Modules around a QR code, as its standard asks.


def draw_screen(situation: Situation, link: str, speaker: str) -> Drawing:
    render = situation.language.render
    board, company, menu = situation.board, situation.company, situation.menu
    at_table = company if situation.place is Place.ONLINE else None
    if at_table and not at_table.lobby.playing and board and board.view.winner is not None:
        board = None  # Between games, the next one matters more than the last.
    seats = draw_members(at_table, render) if at_table else []
    return {
        "heading": render(_heading(situation)),
        "voice": _voice(situation, speaker),
        "keys": _keys(situation.keys),
        "seats": draw_seats(board, at_table, render) if board else seats,
        "table": draw_table(board, render) if board else None,
        "menu": _menu(menu, render) if menu else None,
        "has_options": situation.has_options,
        "focus": situation.focus._asdict() if situation.focus else None,
        "can_back_out": situation.can_back_out,
        "invitation": _invitation(company.code, company.server, link) if company else None,
    }


def takes_turns(situation: Situation, speaker: str) -> bool:
    """Whether the page must shut its microphone to a voice that the listener cannot cancel.

    Beside a screen reader the wake word does this job, unless the player has turned it off.
    """
    settings = situation.settings
    return not settings.headphones and (speaker != "reader" or settings.listening == "open")


def _heading(situation: Situation) -> Phrase:
    board = situation.board
    if board and (winner := board.view.winner) is not None:
        return Phrase("web-won", name=board.names[winner], own=winner == board.view.seat)
    if board and board.paused:
        return Phrase("web-paused")
    return Phrase("web-heading", place=situation.place.value)


def _voice(situation: Situation, speaker: str) -> Drawing:
    settings = situation.settings
    return {
        "speaker": speaker,
        "language": situation.language.code,
        "rate": settings.rate,
        "volume": settings.speech_volume,
        "effects_volume": settings.effects_volume,
        "take_turns": takes_turns(situation, speaker),
        "chosen": situation.place is not Place.FIRST_RUN,
    }


def _keys(claims: KeyClaims) -> Drawing:
    chosen, quick = tuple(claims.settings.keys.items()), claims.settings.quick_keys
    return _claimed_keys(chosen, quick, claims.every_key, claims.spelling, claims.has_options)


@lru_cache(maxsize=256)
def _claimed_keys(chosen: tuple[tuple[KeyAction, str], ...], quick: bool, *state: bool) -> Drawing:
    """Asking about every key at every play took a third of the server's time."""
    claims = KeyClaims(Settings(keys=dict(chosen), quick_keys=quick), *state)
    bound = bindings(claims.settings)
    keys = [*FIXED_KEYS, *CHOICE_KEYS, *(key for each in bound.values() for key in each)]
    keys = list(dict.fromkeys([*keys, *string.ascii_lowercase]))
    return {
        "all": claims.every_key,
        "always": [key for key in keys if claims.wants(key, line_is_empty=False)],
        "on_empty_line": [key for key in keys if claims.wants(key, line_is_empty=True)],
        "talk": bound[KeyAction.TALK],
    }


def _menu(menu: ShownMenu, render: Render) -> Drawing:
    offers = [
        {**vars(offer), "label": render(offer.label), "value": render(offer.value)}
        for offer in menu.offers
    ]
    worded = {"title": render(menu.title), "read_out": render(menu.read_out)}
    return {**vars(menu), **worded, "offers": offers}


@lru_cache(maxsize=256)
def _invitation(code: str, server: str, page: str) -> Drawing:
    fields = {"table": code.replace(" ", "-")} | ({"server": server} if server else {})
    link = f"{page}?{urlencode(fields)}"
    symbol = segno.make_qr(link)
    strokes = [
        f"M{x} {y}.5h1"
        for y, row in enumerate(symbol.matrix_iter(border=_QUIET_ZONE))
        for x, dark in enumerate(row)
        if dark
    ]
    size = symbol.symbol_size(border=_QUIET_ZONE)[0]
    digits = code_digits(code)
    return {
        "code": code,
        "digits": f"{digits[:3]} {digits[3:]}",
        "link": link,
        "qr_size": size,
        "qr_path": "".join(strokes),
    }
