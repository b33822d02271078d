"""One table, with time in the test's hands."""

from itertools import count
from types import SimpleNamespace

from tests.engine.positions import legal_moves
from tests.online.harness import SHORT_GAME, any_play
from voicegame.online.limits import Pace
from voicegame.online.tables.room import Room
from voicegame_models import messages as m
from voicegame_models.stored_tables import StoredMember, StoredTable

PACE = Pace()


class Scene:
    def __init__(self, *guests, seconds=None):
        options = SHORT_GAME.model_copy(update={"turn_seconds": seconds})
        stored = StoredTable(
            code="a b c", members=(StoredMember(name="Ann"),), host="Ann", options=options
        )
        self.room = Room(stored, PACE, count().__next__)
        self.now, self.mail, self.updates, self.changes = 0.0, {}, {}, []
        self.thinks_at_once, self.question = True, None
        self.connect("Ann")
        for name in guests:
            self.join(name)

    def settle(self):
        effects = self.room.settle(self.now)
        self.changes += effects.changes
        for person, reply in effects.letters:
            self.mail.setdefault(person.name, []).append(reply)
            if isinstance(reply, m.Update):
                self.updates[person.name] = self.latest = reply
            elif isinstance(reply, m.Lobby):
                self.lobby = reply
        self.question = effects.question or self.question
        if effects.question and self.thinks_at_once:
            self.answer()

    def answer(self):
        self.room.answer(self.question, legal_moves(self.question.view.hand)[0])
        self.settle()

    def join(self, name, address=None, visitor=""):
        caller = SimpleNamespace(address=address or name, visitor=visitor, extended_rules=True)
        if refusal := self.room.refuse_newcomer(name, caller, self.now):
            return refusal
        person = self.room.join(name, name, caller)
        self.connect(person.name, caller=caller)
        return person

    def connect(self, name, *position, caller=None):
        caller = caller or SimpleNamespace(address=name, visitor="", extended_rules=True)
        self.room.connect(self.room.roster.named(name), caller, "secret", *position)
        self.settle()

    def drop(self, name):
        self.room.disconnect(self.room.roster.named(name), self.now)
        self.settle()

    def do(self, name, request):
        self.mail.clear()
        self.room.handle(self.room.roster.named(name), request, self.now)
        self.settle()
        return self.mail.get(name, [])

    def wait(self, seconds):
        self.mail.clear()
        end = self.now + seconds
        while not self.room.closed and self.room.due is not None and self.room.due <= end:
            self.now = max(self.now, self.room.due)
            self.room.tick(self.now)
            self.settle()
        self.now = end

    def start(self):
        self.do(self.room.roster.host.name, m.Start())
        return self

    @property
    def mover(self):
        return self.latest.names[self.latest.view.turn]

    @property
    def other(self):
        return next(name for name in self.latest.names if name != self.mover)

    def step(self):
        person = self.room.roster.named(self.mover)
        if person and person.connected and not person.watching:
            self.do(self.mover, any_play(self.updates[self.mover]))
        else:
            self.wait(PACE.bot_pause)

    def finish(self):
        while self.latest.view.winner is None:
            self.step()

    def notices(self, name):
        return [(n.kind, n.name) for n in self.mail.get(name, []) if isinstance(n, m.Notice)]
