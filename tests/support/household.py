"""One player's real folder, opened again and again by the real dialogue, on a pretend calendar."""

from datetime import UTC, datetime, timedelta

from tests.support.conversation import Conversation
from voicegame.dialogue import effects, openings
from voicegame.dialogue.play.moves import legal_moves, outcome_of
from voicegame.dialogue.session import Surroundings
from voicegame.storage.settings_file import read_settings
from voicegame.storage.store import Store


class Household:
    def __init__(self, home, **settings):
        self.home, self.now = home, datetime(2027, 3, 1, 19, 30, tzinfo=UTC)
        self.runs = 0
        Store(home).apply(effects.StoreProgress({"introduced": True, "brief_offered": True}))
        Store(home).apply(effects.StoreSettings(settings))

    def wait(self, **time):
        self.now += timedelta(**time)

    def open(self, opening=None, **options):
        self.runs += 1
        store = Store(self.home)
        remembered = store.remembered(read_settings(self.home)[0])
        surroundings = Surroundings(now=lambda: self.now)
        options = {"seed": self.runs, "surroundings": surroundings} | options
        return _Storing(store, opening or openings.Menu(), remembered, **options)


class _Storing(Conversation):
    """With `writes_left` set, the program is as good as killed after that many more writes."""

    def __init__(self, store, *arguments, **options):
        self.store, self.writes_left = store, float("inf")
        super().__init__(*arguments, **options)

    def _take(self, new):
        for effect in new:
            if isinstance(effect, effects.Storing) and self.writes_left > 0:
                self.writes_left -= 1
                assert self.store.apply(effect), self.store.take_faults()
        super()._take(new)


def recklessly(view):
    return max(legal_moves(view), key=lambda move: outcome_of(move, view).mover_loses)
