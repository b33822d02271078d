"""One player's game, as workers/site/game.js runs it."""

import asyncio
import json
import logging
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import get_args

from voicegame.browser import news
from voicegame.browser.microphone import Microphone
from voicegame.browser.sockets import BrowserSockets, Dial
from voicegame.browser.store import BrowserStore
from voicegame.browser.warm_up import warm_up
from voicegame.browser.words import site_words
from voicegame.dialogue.effects import Effect, InBrowser, Linking
from voicegame.dialogue.inputs import HomeScreenDue, SavingChanged, Tell
from voicegame.dialogue.scene import Place
from voicegame.dialogue.situation import MenuKind, Situation
from voicegame.page.host import PageHost
from voicegame.page.presenter import PagePresenter, Presentation, encode
from voicegame.page.requests import REQUESTS, MicrophoneSwitch, Ping
from voicegame.runtime.ports import LinkPort, Ports
from voicegame_models.capability import Capability
from voicegame_models.phrase import Phrase

_NEWS_TYPES = {get_args(kind.model_fields["type"].annotation)[0] for kind in get_args(news.News)}
_BETWEEN_STEPS = 0.005  # Seconds, in which a waiting tap gets its turn.

_log = logging.getLogger(__name__)


class BrowserGame:
    """`post` sends the page a message, once all that has been written is stored."""

    def __init__(self, home: str, post: Callable[[str], None], dial: Dial) -> None:
        self._post, self._dial = post, dial
        self._loop = asyncio.get_event_loop()
        self._store = BrowserStore(Path(home))
        self._host = PageHost(self._store, Capability.PAGE | Capability.SERVERS)
        self._microphone = Microphone(self._host, post)
        self._tables: LinkPort | None = None
        self._home_screen: HomeScreenDue | None = None  # It waits for a good moment.
        self._warm_language, self._knows_talk = "", False
        self._warming: Iterator[None] = iter(())

    def prepare(self, language: str) -> None:
        """Uses the idle time from now on."""
        if language != self._warm_language:
            self._warm_language = language
            self._start_warming()

    def learned_talk(self) -> None:
        """The languages' classifiers have arrived."""
        self._knows_talk = True
        self._start_warming()

    def _start_warming(self) -> None:
        if self._warm_language:
            self._warming = warm_up(self._warm_language, self._knows_talk)
            self._loop.call_later(_BETWEEN_STEPS, self._warm, self._warming)

    def receive(self, message: str) -> None:
        if json.loads(message)["type"] in _NEWS_TYPES:
            self._note(news.NEWS.validate_json(message))
        elif not isinstance(request := REQUESTS.validate_json(message), Ping | MicrophoneSwitch):
            self._host.act(request)

    # The runtime's ports for output and for tables.

    def present(self, effects: Sequence[Effect], situation: Situation) -> None:
        self._host.present(effects, situation)
        if InBrowser.FETCH_EAR in effects:
            self._microphone.fetch()
        if InBrowser.INSTALL in effects:
            self._post(encode(type="install"))
        self._microphone.follow(situation)
        self._offer_home_screen()
        self.prepare(situation.language.code)

    def apply(self, effect: Linking) -> None:
        if self._tables is None:
            from voicegame.runtime.link_keeper import RemoteConnection  # Most never need it.

            transport = BrowserSockets(self._dial)
            self._tables = RemoteConnection(transport, self._store.home, self._host.deliver)
        self._tables.apply(effect)

    def _note(self, item: news.News) -> None:
        host = self._host
        match item:
            case news.Open():
                host.usual_server = item.server
                host.presenter = host.presenter or PagePresenter(
                    self._send, item.address, words=site_words
                )
                host.greet(Ports(self, self._store, self._loop, link=self), item)
            case news.Storing(outcome=outcome):
                self._store.lasting = outcome == "works"
                host.deliver(SavingChanged(self._store.lasting))
                host.deliver(Tell(Phrase("site-storing", outcome=outcome)))
            case news.NotOffline(cause=cause):
                host.deliver(Tell(Phrase("site-not-offline", cause=cause)))
            case news.Keeping(risk=risk, installs=installs):
                self._home_screen = HomeScreenDue(risk, installs)
                self._offer_home_screen()
            case news.InstallSteps(way=way):
                has_games = bool(self._store.saves() or self._store.results())
                moving = Phrase("site-install-moving") if way == "iphone" and has_games else ""
                host.deliver(Tell(Phrase("site-install-steps", way=way, moving=moving)))
            case _ if host.situation:
                self._microphone.receive(item, host.situation)

    def _send(self, presented: Presentation) -> None:
        for message in presented.messages:
            self._post(message)

    def _offer_home_screen(self) -> None:
        """Where a week away loses everything, it comes before there is much to lose."""
        due, situation = self._home_screen, self._host.situation
        if not (due and situation and situation.takes_line):
            return
        places = (Place.MENU, Place.GAME, Place.LESSON) if due.risk == "week" else (Place.MENU,)
        asking = situation.menu is not None and situation.menu.kind is not MenuKind.STANDING
        if situation.place in places and not asking:
            self._home_screen = None
            self._post(encode(type="offered"))
            self._host.deliver(due)

    def _warm(self, steps: Iterator[None]) -> None:
        try:
            for _ in steps if steps is self._warming else ():
                self._loop.call_later(_BETWEEN_STEPS, self._warm, steps)
                break
        except Exception:
            _log.exception("Warming up failed")
