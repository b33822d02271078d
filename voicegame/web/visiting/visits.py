"""Lets visitors in, gives each their own visit, and ends the visits of those who have gone."""

import asyncio
import logging
import time
from pathlib import Path

from websockets.asyncio.server import ServerConnection

from voicegame.language.language import ENGLISH, load_language
from voicegame.online.server.address_limits import Allowances
from voicegame.online.server.table_server import TableServer
from voicegame.page.requests import Hello
from voicegame.page.words import first_known
from voicegame.web.limits import VisitorLimits
from voicegame.web.sound.microphones import Microphones
from voicegame.web.sound.natural_voices import NaturalVoices
from voicegame.web.visiting.folders import VisitorFolders, folder_name
from voicegame.web.visiting.page_socket import PageSocket
from voicegame.web.visiting.visit import Facilities, Visit
from voicegame.web.visiting.work_queues import Scheduler
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_models.phrase import Phrase

# A visit outlives its page by this long, so that even an open question survives a locked phone.
_KEPT_SECONDS = 600.0
_SECONDS_PER_NEWCOMER = 60
_SWEEP_SECONDS = 3600

log = logging.getLogger(__name__)


class Visits:
    def __init__(self, server: TableServer, home: Path, limits: VisitorLimits) -> None:
        models = InstalledModels(home)
        self._facilities = Facilities(
            server,
            Scheduler(),
            Microphones(models, limits),
            NaturalVoices(models),
        )
        self._settings, self._limits = server.settings, limits
        self._folders = VisitorFolders(home / "visitors", limits)
        self._visits: dict[str, Visit] = {}
        self._absent: dict[str, asyncio.TimerHandle] = {}  # The longest gone first.
        self._ending: dict[str, asyncio.Task[None]] = {}
        per_address = server.settings.limits.connections_per_address
        self._newcomers = Allowances(per_address, 1 / _SECONDS_PER_NEWCOMER)
        self._arrivals = Allowances(2 * per_address, per_address / 10)
        self._sweeper = asyncio.create_task(self._sweep())
        self._closed = False

    async def converse(self, connection: ServerConnection, address: str, link: str) -> None:
        page = PageSocket(connection, address, link, self._settings.limits)
        try:
            if hello := await page.hello(self._settings.pace.opening):
                await self._attend(page, hello)
        finally:
            await page.closed()

    async def close(self) -> None:
        self._closed = True
        self._sweeper.cancel()
        for name in list(self._visits):
            self._end(name)
        await asyncio.gather(*self._ending.values())
        await self._facilities.microphones.close()
        self._facilities.voices.close()

    async def _attend(self, page: PageSocket, hello: Hello) -> None:
        name, language = folder_name(hello.secret), first_known(hello.languages)
        page.language = load_language(language or ENGLISH)
        if not self._arrivals.of(page.address, now := time.monotonic()).spend(now):
            return page.dismiss(Phrase("web-too-fast"))
        if (visit := self._visits.get(name)) and not visit.can_go_on(hello.table):
            visit.dismiss_page()
            self._end(name)
        if not self._folders.knows(name) and not await self._admit_newcomer(page.address):
            return self._refuse(page)
        while ending := self._ending.get(name):  # Two games must never share a folder.
            await asyncio.wait([ending])
        if self._closed:
            return None
        if name not in self._visits:
            unstorable = self._folders.full and not self._folders.knows(name)
            if unstorable or not self._make_room(page.address):
                return self._refuse(page)
            store = self._folders.store_for(name)
            if not hello.lasting:
                store.forgotten_by_browser()
            self._visits[name] = Visit(self._facilities, store, page.address)
        visit = self._visits[name]
        if timer := self._absent.pop(name, None):
            timer.cancel()
        visit.attach(page, hello)
        try:
            async for request in page.requests():
                visit.receive(page, request)
        finally:
            if visit.detach(page) and self._visits.get(name) is visit:
                loop = asyncio.get_running_loop()
                self._absent[name] = loop.call_later(_KEPT_SECONDS, self._end, name)
        return None

    def _refuse(self, page: PageSocket) -> None:
        log.info("Refused %s: too many visitors.", page.address)
        page.dismiss(Phrase("web-full"))

    async def _admit_newcomer(self, address: str) -> bool:
        now = time.monotonic()
        if not self._newcomers.of(address, now).spend(now):
            return False
        if self._folders.full:
            for name in await asyncio.to_thread(self._folders.dispensable):
                if self._folders.full:
                    self._delete(name)
        return True

    def _make_room(self, address: str) -> bool:
        """The absent make way for those who are here."""
        near = [other for other, visit in self._visits.items() if visit.address == address]
        crowded = len(near) >= self._settings.limits.connections_per_address
        if crowded or len(self._visits) >= self._limits.visitors:
            spare = next((other for other in self._absent if not crowded or other in near), None)
            if spare is None:
                return False
            self._end(spare)
        return True

    def _end(self, name: str, delete: bool = False) -> None:
        if timer := self._absent.pop(name, None):
            timer.cancel()
        ending = self._wind_up(self._visits.pop(name, None), name, delete)
        self._ending[name] = asyncio.create_task(ending)

    async def _wind_up(self, visit: Visit | None, name: str, delete: bool) -> None:
        try:
            if visit:
                await visit.close()
            if delete:
                await asyncio.to_thread(self._folders.delete, name)
        finally:
            del self._ending[name]

    def _delete(self, name: str) -> None:
        """Unless the visitor is here."""
        if name not in self._ending and (name in self._absent or name not in self._visits):
            self._folders.forget(name)
            self._end(name, delete=True)

    async def _sweep(self) -> None:
        while True:
            for name in await asyncio.to_thread(self._folders.expired):
                self._delete(name)
            await asyncio.sleep(_SWEEP_SECONDS)
