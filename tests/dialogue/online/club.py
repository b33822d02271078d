"""Real dialogues around a real server, in one process."""

import asyncio

from tests.online.harness import UNHURRIED
from tests.support.conversation import Conversation, move_words
from voicegame.dialogue import openings
from voicegame.dialogue.effects import Linking
from voicegame.dialogue.inputs import Chose, Returned
from voicegame.dialogue.memory import Remembered
from voicegame.online.limits import Pace
from voicegame.online.server.storing.database import SqliteStore
from voicegame.online.server.table_server import ServerSettings, TableServer
from voicegame.runtime.connection import VisitorConnection
from voicegame_engine.coach import appraise


class Member(Conversation):
    """`types`, `says` and `picks` wait for the server, and give all that the player then heard."""

    def __init__(self, club, name, opening=None, **options):
        self._club, self._name, self._read = club, name, 0
        self.connection = VisitorConnection(club.server, name, self.give, name)
        usual = {"name": name, "server": "ws://club", "tokens": 3}
        super().__init__(opening or openings.Menu(), **usual | options)
        self.news()

    def news(self):
        unread, self._read = self.lines[self._read :], len(self.lines)
        return " ".join(unread)

    async def types(self, *lines):
        for line in lines:
            reply = await self._after(self.type, line)
        return reply

    async def says(self, *lines):
        for line in lines:
            reply = await self._after(self.say, line)
        return reply

    async def picks(self, label):
        """As a button on the page does."""
        assert label in self.offers
        return await self.does(Chose(self.situation.menu.number, label))

    async def goes_away(self, ended):
        """As a page that is put away does, or a program that ends with no goodbye."""
        await self._after(self.connection.set_present, False)
        if ended:
            self._club.members.remove(self)
            await self.connection.close()

    async def comes_back(self, opening=None):
        """Gives the player, who is a new one if their program ended, and what they heard."""
        if self in self._club.members:

            def attach(present):
                self.connection.set_present(present)
                self.give(Returned())

            return self, await self._after(attach, True)
        memory = self.session.memory
        remembered = Remembered(memory.settings, memory.progress, list(memory.saves))
        again = self._club.member(
            self._name, opening=opening or openings.Resume(), remembered=remembered
        )
        for member in self._club.members:
            member.news()
        await self._club.settle()
        return again, " ".join(again.lines)

    async def does(self, given):
        return await self._after(self.give, given)

    async def _after(self, act, given):
        for member in self._club.members:
            member.news()
        self.wait(2)
        act(given)
        await self._club.settle()
        return self.news()

    def _take(self, new):
        for effect in new:
            if isinstance(effect, Linking):
                self.connection.apply(effect)
        super()._take(new)


class Club:
    def __init__(self, home):
        self._home, self.members = home, []

    async def __aenter__(self):
        store = SqliteStore(self._home / "server.sqlite3")
        self.server = TableServer(store, ServerSettings(UNHURRIED, Pace()))
        self._now, hub = 0.0, self.server.hub
        hub.now = lambda: self._now
        hub._set_alarm = self._set_alarm
        return self

    def _set_alarm(self, room, due):
        self.server.hub._alarms.pop(room, None)
        if due is not None:
            self.server.hub._alarms[room] = due, None

    async def __aexit__(self, *_):
        for member in self.members:
            await member.connection.close()
        await self.server.close()

    def member(self, name, **options):
        self.members.append(Member(self, name, **options))
        return self.members[-1]

    async def table(self, *names, **options):
        """The first is the host."""
        host, *guests = [self.member(name, **options) for name in names]
        await host.types("host")
        for guest in guests:
            await guest.types(f"join {host.situation.company.code}")
        return host, *guests

    async def settle(self):
        """Until a whole round of sending, storing and delivering has changed nothing."""
        before = None
        while before != (before := sum(len(member.effects) for member in self.members)):
            for member in self.members:
                await member.connection.finish()
            await self.server.hub.journal.flush()
            await asyncio.sleep(0)
            await asyncio.sleep(0)

    async def pass_time(self, seconds):
        """On the server's clock, which otherwise stands still."""
        hub, end = self.server.hub, self._now + seconds
        while due := [(at, room) for room, (at, _) in hub._alarms.items() if at <= end]:
            at, room = min(due, key=lambda alarm: alarm[0])
            self._now = max(self._now, at)
            hub._ring(room)
            await asyncio.gather(*hub._thoughts)
            await self.settle()
        self._now = end

    async def play(self, *players, plays=1000):
        for _ in range(plays):
            if not (mover := next((p for p in players if p.view.to_move), None)):
                return
            await mover.types(move_words(appraise(mover.view)[-1].move))
            while mover.session.question:  # A warning, or who is next.
                await mover.picks(mover.offers[0])
