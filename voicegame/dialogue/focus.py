"""The one focus, over the cards and whatever is on offer. Arrows and swipes both move it."""

from collections.abc import Callable, Hashable

from voicegame.dialogue.inputs import Manner, Spot, SpotKind
from voicegame.dialogue.menus import Offer
from voicegame.dialogue.play.moves import preview
from voicegame.dialogue.session import Given, Session, Source
from voicegame.language.command import Command
from voicegame.language.details import MoveRequest
from voicegame.language.intents import Intent
from voicegame_models.phrase import Argument, Phrase

_OPTIONS = Spot(SpotKind.OPTIONS)


class Focus:
    def __init__(self, session: Session, obey: Callable[[Command], None]) -> None:
        self._session = session
        self._obey = obey
        # What was reached in the scene, and in each menu or question over it. A mark names the
        # thing and not its place, so that nothing else can slide under the focus.
        self._marks: dict[object, Hashable] = {}

    @property
    def spot(self) -> Spot | None:
        mark = self._marks.get(self._session.layers[-1])
        return next((spot for spot, name in self._spots().items() if name == mark), None)

    def settle(self) -> None:
        """Forgets what has gone, and any card that something now lies over."""
        layers = self._session.layers
        if self.spot is None:
            self.clear()
        self._marks = {
            layer: mark
            for layer, mark in self._marks.items()
            if layer is layers[-1] or (layer in layers and isinstance(mark, Phrase))
        }

    def clear(self) -> None:
        self._marks.pop(self._session.layers[-1], None)

    def move_to(self, spot: Spot) -> None:
        self._marks[self._session.layers[-1]] = self._spots().get(spot)

    def step(self, step: int, aloud: bool = True) -> None:
        """The first step forward lands on the first thing, and back on the last."""
        session, ring, now = self._session, list(self._spots()), self.spot
        if session.manner is Manner.KEYS and Spot(SpotKind.CARD) in ring:
            ring = [spot for spot in ring if spot != _OPTIONS]  # It has a key of its own.
        if not ring:
            session.say(session.scene.position())
            return
        spot = ring[(ring.index(now) + step if now in ring else min(step, 0)) % len(ring)]
        self.move_to(spot)
        if aloud:
            session.speech.aside(self._description(spot))

    def take(self) -> None:
        session, spot, view = self._session, self.spot, self._session.scene.view
        if spot is None:
            self._advise()
        elif spot.kind is SpotKind.OFFER:
            session.note_input(Given(Source.CHOSEN))
            session.take(self._offers[spot.place])
        elif spot.kind is SpotKind.OPTIONS:
            self._obey(Command(Intent.OPTIONS))
        elif view:
            self.clear()
            card = view.hand[spot.place]
            self._obey(Command(Intent.MOVE, MoveRequest(card.rank, card.suit, explicit=True)))

    @property
    def _offers(self) -> tuple[Offer, ...]:
        return menu.offers if (menu := self._session.menu) else ()

    def _spots(self) -> dict[Spot, Hashable]:
        session, scene, view = self._session, self._session.scene, self._session.scene.view
        spots: dict[Spot, Hashable] = {}
        if view and view.holds_cards and not (session.question or scene.paused):
            spots |= {Spot(SpotKind.CARD, n): (c, view.revision) for n, c in enumerate(view.hand)}
        spots |= {Spot(SpotKind.OFFER, n): offer.label for n, offer in enumerate(self._offers)}
        if scene.has_options and not session.question:
            spots[_OPTIONS] = Phrase("menu-options")
        return spots

    def _description(self, spot: Spot) -> Argument:
        view = self._session.scene.view
        if spot.kind is SpotKind.CARD and view:
            return preview(view.hand[spot.place], view)
        if spot.kind is SpotKind.OFFER:
            return self._offers[spot.place].description
        return Phrase("common-sentence", words=Phrase("menu-options"))

    def _advise(self) -> None:
        session, scene, question = self._session, self._session.scene, self._session.question
        by = session.manner.value
        if question:
            session.remark((question.text, Phrase("keys-choose-option", by=by)))
        elif scene.awaits_move and not scene.menu:
            session.remark(Phrase("keys-choose-card", by=by))
        elif scene.menu:
            session.remark((scene.position(), Phrase("keys-choose-option", by=by)))
        elif not scene.busy:
            session.remark(scene.key_advice())
