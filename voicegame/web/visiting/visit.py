"""One visitor's game, which outlives any one connection to their page."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from voicegame.dialogue.effects import Effect, Hush, Linking
from voicegame.dialogue.inputs import Input, Returned, Tell
from voicegame.dialogue.scene import Place
from voicegame.dialogue.situation import Situation
from voicegame.online.server.table_server import TableServer
from voicegame.page.requests import Act, MicrophoneSwitch, SentLine, input_for
from voicegame.page.screen.whole import takes_turns
from voicegame.runtime.connection import VisitorConnection
from voicegame.runtime.ports import Ports
from voicegame.runtime.runtime import Runtime
from voicegame.web.sound.ear import VisitorEar
from voicegame.web.sound.microphones import Heard, Microphones
from voicegame.web.sound.natural_voices import NaturalVoices
from voicegame.web.visiting.arrival import dialogue_for, opening_for
from voicegame.web.visiting.folders import VisitorStore
from voicegame.web.visiting.page_socket import PageSocket, encode
from voicegame.web.visiting.presenter import PagePresenter, speaker_in
from voicegame.web.visiting.work_queues import Scheduler
from voicegame_audio.supervision.microphone_messages import MicrophoneReady
from voicegame_models.codes import normalize_code
from voicegame_models.hearing import VoiceEnded, VoiceStarted
from voicegame_models.phrase import Phrase
from voicegame_models.sound import SoundStatus

_MOST_BACKLOG = 200
_SECONDS_A_LETTER = 0.0002
_NOT_LISTENING = SoundStatus(speaking=True)


@dataclass(frozen=True)
class Facilities:
    """What all visits share."""

    server: TableServer
    scheduler: Scheduler
    microphones: Microphones
    voices: NaturalVoices


class Visit:
    """Its public methods are for the loop. The runtime is touched only through the queue."""

    def __init__(self, facilities: Facilities, store: VisitorStore, address: str) -> None:
        self._voices, self._store = facilities.voices, store
        self._loop = asyncio.get_running_loop()
        self._queue = facilities.scheduler.queue_for(address)
        self._tables = VisitorConnection(facilities.server, address, self._deliver)
        self._ear = VisitorEar(facilities.microphones, self._heard, self._ear_changed)
        self._page: PageSocket | None = None
        self._presenter: PagePresenter | None = None
        self._runtime: Runtime | None = None
        self._situation: Situation | None = None
        self._voice_offered = self._ended = self._hearing = False

    @property
    def address(self) -> str:
        return self._tables.address

    @property
    def at_table(self) -> bool:
        """Also while playing bots beside an open table, where a stranger may sit down."""
        situation = self._situation
        return situation is not None and (
            situation.place is Place.ONLINE or situation.company is not None
        )

    def can_go_on(self, invitation: str) -> bool:
        """A link to another table begins a new visit."""
        company = self._situation.company if self._situation else None
        return not invitation or (
            company is not None and company.code == normalize_code(invitation)
        )

    def attach(self, page: PageSocket, language: str, invitation: str) -> None:
        self.dismiss_page()
        self._page, self._tables.address = page, page.address
        self._presenter = PagePresenter(page, self._voices)
        self._queue.run(partial(self._greet, language, invitation))

    def detach(self, page: PageSocket) -> bool:
        """Returns whether it was still this visitor's page."""
        if page is not self._page:
            return False
        if self._presenter:
            self._presenter.close()
        self._page = self._presenter = None
        self._shut_ear()
        return True

    def dismiss_page(self) -> None:
        if page := self._page:
            page.dismiss(Phrase("web-elsewhere"))
            self.detach(page)

    def receive(self, page: PageSocket, request: Act | MicrophoneSwitch | bytes) -> None:
        if page is not self._page:
            return
        if isinstance(request, bytes):
            self._ear.feed(request)
        elif len(self._queue.jobs) > _MOST_BACKLOG:
            page.dismiss(Phrase("web-too-fast"))
        elif not isinstance(request, MicrophoneSwitch):
            letters = len(request.text) if isinstance(request, SentLine) else 0
            self._queue.run(partial(self._act, request), letters * _SECONDS_A_LETTER)
        elif request.on:
            self._ear.open(page.language.code)
        else:
            self._shut_ear()

    async def close(self) -> None:
        """Every play is stored already, and a seat at a table stays the player's."""
        if page := self._page:
            page.hang_up()
            self.detach(page)
        self._queue.run(self._stop)
        await self._queue.drained()
        self._ended = True
        await self._tables.finish()
        await self._tables.close()

    # The runtime's ports for output and for tables, called on the queue.

    def present(self, effects: Sequence[Effect], situation: Situation) -> None:
        before, self._situation = self._situation, situation
        self._store.mark_place(situation.place)
        if self._hearing and Hush() in effects:  # Only a command silences the game.
            self._loop.call_soon_threadsafe(self._ear.note_use)
        if before and before.language is not situation.language:
            self._loop.call_soon_threadsafe(self._ear.follow_language, situation.language.code)
        if presenter := self._presenter:
            presenter.present(effects, situation)

    def apply(self, effect: Linking) -> None:
        self._loop.call_soon_threadsafe(self._tables.apply, effect)

    def _greet(self, language: str, invitation: str) -> None:
        if self._runtime:
            self._runtime.deliver(Returned())
            return
        dialogue, faults = dialogue_for(self._store, language, self._voices.missing)
        self._runtime = Runtime(dialogue)
        self._runtime.deliver(_NOT_LISTENING)
        ports = Ports(self, self._store, self._queue, ears=self._ear, link=self)
        self._runtime.start(ports, opening_for(self._store.last_place(), invitation), faults)

    def _act(self, act: Act) -> None:
        if self._situation and (given := input_for(act, self._situation)):
            self._take(given)

    def _take(self, given: Input) -> None:
        self._hearing = isinstance(given, VoiceEnded)
        if self._runtime:
            self._runtime.deliver(given)
        self._hearing = False

    def _stop(self) -> None:
        if self._runtime:
            self._runtime.close()

    # Back on the loop.

    def _deliver(self, given: Input) -> None:
        if not self._ended:
            self._queue.run(partial(self._take, given))

    def _shut_ear(self) -> None:
        if self._ear.close():
            self._deliver(_NOT_LISTENING)

    def _heard(self, event: Heard) -> None:
        if self._page and self._ear.attentive and isinstance(event, VoiceStarted):
            self._page.send(encode(type="voice", speaking=True))
        elif self._page:
            self._page.send(encode(type="voice", speaking=False))
        self._deliver(event)

    def _ear_changed(self, outcome: MicrophoneReady | Phrase) -> None:
        page, situation = self._page, self._situation
        if page is None or situation is None:
            return
        if isinstance(outcome, Phrase):
            page.send(encode(type="deaf", text=page.language.render(outcome)))
            self._deliver(_NOT_LISTENING)
            return
        speaker = speaker_in(situation, self._voices)
        turns = speaker != "natural" and takes_turns(situation, speaker)
        self._deliver(Tell(Phrase("web-microphone-on", turns=turns)))
        could_talk_over = speaker == "device" and page.language.code in self._voices.languages
        if could_talk_over and turns and not self._voice_offered:
            self._voice_offered = True
            self._deliver(Tell(Phrase("web-natural-voice-offer")))
        self._deliver(SoundStatus(speaking=True, listening=True, **vars(outcome)))
