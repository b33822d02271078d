"""One visitor's game, which outlives any one connection to their page."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from voicegame.dialogue.effects import Effect, Hush, Linking, Say
from voicegame.dialogue.inputs import Input, Tell
from voicegame.dialogue.situation import Situation
from voicegame.online.server.table_server import TableServer
from voicegame.page.host import NOT_LISTENING, PageHost, microphone_on, must_take_turns
from voicegame.page.presenter import PagePresenter, Presentation, encode, speaker_in
from voicegame.page.requests import Act, Arrival, MicrophoneSwitch, SentLine
from voicegame.runtime.connection import VisitorConnection
from voicegame.runtime.ports import Ports
from voicegame.web.sound.ear import VisitorEar
from voicegame.web.sound.microphones import Heard, Microphones
from voicegame.web.sound.natural_voices import ClipSender, NaturalVoices
from voicegame.web.visiting.folders import VisitorStore
from voicegame.web.visiting.page_socket import PageSocket
from voicegame.web.visiting.work_queues import Scheduler
from voicegame_audio.supervision.microphone_messages import MicrophoneReady
from voicegame_models.codes import normalize_code
from voicegame_models.hearing import VoiceEnded, VoiceStarted
from voicegame_models.phrase import Phrase
from voicegame_models.sound import SoundStatus

_MOST_BACKLOG = 200
_UNNOTICED_SECONDS = 5.0  # After the page has gone. Then a table learns that its player is away.
_SECONDS_A_LETTER = 0.0002


@dataclass(frozen=True)
class Facilities:
    """What all visits share."""

    server: TableServer
    scheduler: Scheduler
    microphones: Microphones
    voices: NaturalVoices


class Visit:
    """Its public methods are for the loop. The host is called only through the queue."""

    def __init__(self, facilities: Facilities, store: VisitorStore, address: str) -> None:
        self._voices = facilities.voices
        self._host = PageHost(store, missing_models=self._voices.missing)
        self._loop = asyncio.get_running_loop()
        self._queue = facilities.scheduler.queue_for(address)
        self._tables = VisitorConnection(facilities.server, address, self._deliver, store.home.name)
        self._ear = VisitorEar(facilities.microphones, self._heard, self._ear_changed)
        self._page: PageSocket | None = None
        self._noticing: asyncio.TimerHandle | None = None
        self._clips: ClipSender | None = None
        self._ports = Ports(self, store, self._queue, ears=self._ear, link=self)
        self._voice_offered = self._ended = self._hearing = False

    @property
    def address(self) -> str:
        return self._tables.address

    def can_go_on(self, invitation: str) -> bool:
        """A link to another table begins a new visit."""
        company = self._host.situation.company if self._host.situation else None
        return not invitation or (
            company is not None and company.code == normalize_code(invitation)
        )

    def attach(self, page: PageSocket, arrival: Arrival) -> None:
        self.dismiss_page()
        if self._noticing:
            self._noticing.cancel()
        self._tables.set_present(True)
        self._page, self._tables.address = page, page.address
        self._clips = ClipSender(self._voices, page.send_clip)
        send = partial(self._send_from_any_thread, page)
        self._host.presenter = PagePresenter(send, page.link, self._voices.languages)
        self._queue.run(partial(self._host.greet, self._ports, arrival))

    def detach(self, page: PageSocket) -> bool:
        """Returns whether it was still this visitor's page."""
        if page is not self._page:
            return False
        if self._clips:
            self._clips.hush()
        self._page = self._clips = self._host.presenter = None
        self._shut_ear()
        self._noticing = self._loop.call_later(_UNNOTICED_SECONDS, self._tables.set_present, False)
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
            self._queue.run(partial(self._host.act, request), letters * _SECONDS_A_LETTER)
        elif request.on:
            self._ear.open(page.language.code)
        else:
            self._shut_ear()

    async def close(self) -> None:
        """Every play is stored already, and a seat at a table stays the player's."""
        if page := self._page:
            page.hang_up()
            self.detach(page)
        if self._noticing:
            self._noticing.cancel()
        self._queue.run(self._host.close)
        await self._queue.drained()
        self._ended = True
        await self._tables.finish()
        await self._tables.close()

    # The runtime's ports for output and for tables, called on the queue.

    def present(self, effects: Sequence[Effect], situation: Situation) -> None:
        before = self._host.situation
        if self._hearing and Hush() in effects:  # Only a command silences the game.
            self._loop.call_soon_threadsafe(self._ear.note_use)
        if before and before.language is not situation.language:
            self._loop.call_soon_threadsafe(self._ear.follow_language, situation.language.code)
        self._host.present(effects, situation)

    def apply(self, effect: Linking) -> None:
        self._loop.call_soon_threadsafe(self._tables.apply, effect)

    def _take(self, given: Input) -> None:
        self._hearing = isinstance(given, VoiceEnded)
        self._host.deliver(given)
        self._hearing = False

    # Back on the loop.

    def _send_from_any_thread(self, page: PageSocket, presentation: Presentation) -> None:
        self._loop.call_soon_threadsafe(self._send, page, presentation)

    def _send(self, page: PageSocket, presented: Presentation) -> None:
        if page is not self._page or not self._clips:
            return
        page.language = presented.language
        for message in presented.messages:
            page.send(message)
        for effect in presented.effects:
            if isinstance(effect, Hush):
                self._clips.hush()
            elif isinstance(effect, Say) and presented.natural:
                self._clips.say(effect, presented.natural)

    def _deliver(self, given: Input) -> None:
        if not self._ended:
            self._queue.run(partial(self._take, given))

    def _shut_ear(self) -> None:
        if self._ear.close():
            self._deliver(NOT_LISTENING)

    def _heard(self, event: Heard) -> None:
        if self._page and self._ear.attentive and isinstance(event, VoiceStarted):
            self._page.send(encode(type="voice", speaking=True))
        elif self._page:
            self._page.send(encode(type="voice", speaking=False))
        self._deliver(event)

    def _ear_changed(self, outcome: MicrophoneReady | Phrase) -> None:
        page, situation = self._page, self._host.situation
        if page is None or situation is None:
            return
        if isinstance(outcome, Phrase):
            page.send(encode(type="deaf", text=page.language.render(outcome)))
            self._deliver(NOT_LISTENING)
            return
        speaker = speaker_in(situation, self._voices.languages)
        self._deliver(microphone_on(situation, speaker))
        could_talk_over = speaker == "device" and page.language.code in self._voices.languages
        if could_talk_over and must_take_turns(situation, speaker) and not self._voice_offered:
            self._voice_offered = True
            self._deliver(Tell(Phrase("web-natural-voice-offer")))
        self._deliver(SoundStatus(speaking=True, listening=True, **vars(outcome)))
