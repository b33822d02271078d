"""Draws up the `Situation`, which is all that a host may know of its dialogue."""

from voicegame.dialogue.focus import Focus
from voicegame.dialogue.hearing.ears import Ears
from voicegame.dialogue.keys.keymap import KeyClaims
from voicegame.dialogue.menus import Further
from voicegame.dialogue.scene import Place
from voicegame.dialogue.session import Session
from voicegame.dialogue.situation import MenuKind, ShownMenu, ShownOffer, Situation
from voicegame.dialogue.touch_wording import worded_for


class Showing:
    def __init__(self, session: Session, ears: Ears, focus: Focus) -> None:
        self._session, self._ears, self._focus = session, ears, focus
        self._layer: object = None
        self._number = 0

    def is_current(self, number: int) -> bool:
        """Whether the menu that was shown under this number is still the one on offer."""
        return number == self._number and self._layer is self._session.layers[-1]

    def situation(self) -> Situation:
        session, scene, menu = self._session, self._session.scene, self._menu()
        spelling = menu is not None and menu.free_text
        browses = menu is not None and bool(menu.offers)
        return Situation(
            language=session.language,
            settings=session.settings,
            place=scene.place,
            menu=menu,
            has_options=scene.has_options,
            focus=self._focus.spot,
            can_back_out=session.question is not None or scene.place is not Place.MENU,
            board=scene.board,
            company=(session.behind or scene).company,
            context=self._ears.context() if session.listening else None,
            attentive=session.attention.attentive,
            keys=KeyClaims(session.settings, session.key_catcher is not None, spelling, browses),
            takes_line=session.status is not None and not (scene.busy or session.closing),
            downloading=bool(session.downloads.under_way),
            closing=session.closing,
            finished=session.closing and not session.speech.backlog,
        )

    def _menu(self) -> ShownMenu | None:
        session, menu, question = self._session, self._session.menu, self._session.question
        if (layer := session.layers[-1]) is not self._layer:
            self._layer, self._number = layer, self._number + 1
        if menu is None:
            return None
        way_out = session.way_out
        offers = tuple(
            ShownOffer(each.label, each.value, isinstance(each.action, Further), each == way_out)
            for each in menu.offers
        )
        kind = MenuKind.STANDING
        if question:
            kind = (
                MenuKind.LIST
                if question.title and not question.takes_card_keys
                else MenuKind.QUESTION
            )
        free_text = question is not None and question.free_text
        title, read_out = (
            worded_for(session.manner, text, session.language)
            for text in (menu.title, question.text if question else menu.read_out)
        )
        return ShownMenu(self._number, title, read_out, offers, kind, free_text)
