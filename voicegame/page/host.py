"""One player's game behind a page. A server runs one for each visitor, and a browser its own."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, timezone
from random import SystemRandom

from voicegame.dialogue import openings
from voicegame.dialogue.effects import Effect
from voicegame.dialogue.inputs import Input, Returned, Tell
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.scene import Place
from voicegame.dialogue.session import Surroundings
from voicegame.dialogue.situation import Situation
from voicegame.page.presenter import PagePresenter
from voicegame.page.requests import Act, Arrival, input_for
from voicegame.page.screen.whole import takes_turns
from voicegame.page.store import PageStore
from voicegame.page.upload import Upload
from voicegame.page.words import first_known
from voicegame.runtime.ports import Ports
from voicegame.runtime.runtime import Runtime
from voicegame.storage.backup.keeper import Backups
from voicegame.storage.rules_folder import RulesFolder
from voicegame.storage.settings_file import read_settings
from voicegame_models.capability import Capability
from voicegame_models.phrase import Phrase
from voicegame_models.sound import MissingModel, SoundStatus

NOT_LISTENING = SoundStatus(speaking=True)

_BROWSER_KEYS = frozenset({"ctrl+n", "ctrl+t", "ctrl+w", "tab"})
_RETURNS: dict[Place, openings.Opening] = {
    Place.GAME: openings.Resume(),
    Place.ONLINE: openings.Resume(),
    Place.LESSON: openings.Tutorial(),
}


@dataclass
class PageHost:
    """Any one thread at a time may call it. It goes on while there is no page to present to."""

    store: PageStore
    capabilities: Capability = Capability.PAGE
    missing_models: tuple[MissingModel, ...] = ()
    usual_server: str = ""  # For a player who has chosen none.
    presenter: PagePresenter | None = None
    situation: Situation | None = None
    _minutes_east: int = 0
    _runtime: Runtime | None = None
    _upload: Upload = field(default_factory=Upload)

    def greet(self, ports: Ports, arrival: Arrival) -> None:
        """A game begins at the first run, at the table of a link, or where the player left off."""
        self._minutes_east = arrival.minutes_east
        if self._runtime:
            self._runtime.deliver(Returned())
            return
        settings, faults = read_settings(self.store.home)
        settings = settings.changed(server=settings.server or self.usual_server)
        surroundings = Surroundings(
            self.capabilities,
            local_language=first_known(arrival.languages),
            taken_keys=_BROWSER_KEYS,
            manner=arrival.manner,
            now=self._now,
        )
        remembered = self.store.remembered(settings, self.missing_models)
        self._runtime = Runtime(Dialogue(remembered, SystemRandom(), surroundings))
        self._runtime.deliver(NOT_LISTENING)
        usual = _RETURNS.get(self.store.last_place(), openings.Menu())
        rules = RulesFolder(self.store.home, remote=True)
        ports = replace(ports, rules=rules, backups=Backups(self.store, self.capabilities))
        opening = openings.Invited(arrival.table) if arrival.table else usual
        self._runtime.start(ports, opening, faults)

    def act(self, act: Act) -> None:
        if self.situation and (given := input_for(act, self.situation, self._upload)):
            self.deliver(given)

    def deliver(self, given: Input) -> None:
        if self._runtime:
            self._runtime.deliver(given)

    def present(self, effects: Sequence[Effect], situation: Situation) -> None:
        """The runtime's output port."""
        self.situation = situation
        self.store.mark_place(situation.place)
        if presenter := self.presenter:
            presenter.present(effects, situation)

    def close(self) -> None:
        if self._runtime:
            self._runtime.close()

    def _now(self) -> datetime:
        return datetime.now(timezone(timedelta(minutes=self._minutes_east)))


def must_take_turns(situation: Situation, speaker: str) -> bool:
    """Only the natural voice is played by the page itself, and so can be talked over."""
    return speaker != "natural" and takes_turns(situation, speaker)


def microphone_on(situation: Situation, speaker: str) -> Tell:
    return Tell(Phrase("web-microphone-on", turns=must_take_turns(situation, speaker)))
