"""Drives the real dialogue on a pretend clock, with no sound and no files."""

from random import Random

from tests.support import hearings
from voicegame.dialogue import effects, openings
from voicegame.dialogue.inputs import Chose, KeyPressed, RulesRead, TimerFired, Typed
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.memory import Remembered
from voicegame.dialogue.play.wording import short_move_name
from voicegame.dialogue.situation import Situation
from voicegame.language.language import load_language
from voicegame_engine.coach import appraise
from voicegame_models.cards import parse_cards
from voicegame_models.events import Played
from voicegame_models.game import Level
from voicegame_models.hearing import VoiceEnded, VoiceStarted
from voicegame_models.settings import Settings
from voicegame_models.sound import SoundStatus, SpeechFinished
from voicegame_models.stored import Progress

WORKING = SoundStatus(
    speaking=True,
    listening=True,
    recognizer="sphinx",
    voices=("Ada", "Ben"),
    speakers=("Laptop", "Headset"),
    microphones=("Built in", "Headset"),
)


class Conversation:
    """Each method returns what was said in reply. With `patient`, speech ends and bots move."""

    def __init__(
        self,
        opening,
        remembered=None,
        status=WORKING,
        patient=True,
        seed=0,
        surroundings=None,
        rules_folder=None,
        **settings,
    ):
        usual = Remembered(Settings(**settings), Progress(introduced=True, brief_offered=True))
        self.dialogue = Dialogue(remembered or usual, Random(seed), surroundings)
        self.session = self.dialogue.session
        self.patient, self.rules_folder = patient, rules_folder
        self.effects, self.lines, self.speaking = [], [], []
        self.timers, self.now = {}, 0.0
        self._take(self.dialogue.open(opening))
        self.give(status)

    @property
    def plays(self):
        recorded = (effect.events for effect in self.of_kind(effects.Record))
        return [event for events in recorded for event in events if isinstance(event, Played)]

    @property
    def own_plays(self):
        return [f"{p.card} {p.choice or ''}".strip() for p in self.plays if p.seat == 0]

    @property
    def view(self):
        return self.session.scene.view

    @property
    def offers(self):
        menu = self.situation.menu
        return [self.session.render(offer.label) for offer in menu.offers] if menu else []

    def tap(self, *labels):
        replies = []
        for label in labels:
            assert label in self.offers, self.offers
            replies.append(self.give(Chose(self.situation.menu.number, label)))
        return " ".join(replies).strip()

    def of_kind(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def give(self, given):
        start = len(self.lines)
        self._take(self.dialogue.handle(given))
        if self.patient:
            self.listen()
        return " ".join(self.lines[start:])

    def type(self, text):
        return self.give(Typed(text))

    def hear(self, hearing):
        self._take(self.dialogue.handle(VoiceStarted()))
        return self.give(VoiceEnded(hearing=hearing))

    def say(self, text, **details):
        return self.hear(hearings.clear(text, **details))

    def mumble(self, text):
        return self.hear(hearings.doubtful(text))

    def garble(self):
        return self.say("purple umbrella")

    def press(self, *keys):
        return " ".join(self.give(KeyPressed(key)) for key in keys).strip()

    def listen(self):
        start = len(self.lines)
        while self.speaking or "bot" in self.timers:
            if self.speaking:
                self._take(self.dialogue.handle(SpeechFinished(number=self.speaking.pop(0))))
            else:
                del self.timers["bot"]
                self._take(self.dialogue.handle(TimerFired("bot")))
        return " ".join(self.lines[start:])

    def wait(self, seconds):
        start, end = len(self.lines), self.now + seconds
        while due := [(at, name) for name, at in self.timers.items() if at <= end]:
            self.now, name = min(due)
            del self.timers[name]
            self.give(TimerFired(name))
        self.now = end
        return " ".join(self.lines[start:])

    def _take(self, new):
        self.effects += [effect for effect in new if not isinstance(effect, Situation)]
        for effect in new:
            if isinstance(effect, Situation):
                self.situation = effect
            elif isinstance(effect, effects.Say):
                self.lines.append(effect.text)
                self.speaking.append(effect.number)
            elif isinstance(effect, effects.Hush):
                self.speaking.clear()
            elif isinstance(effect, effects.SetTimer):
                self.timers[effect.name] = self.now + effect.seconds
        for request in new:
            if isinstance(request, effects.RulesRequest) and self.rules_folder:
                answer = self.rules_folder.answer(request, self.situation.language)
                self._take(self.dialogue.handle(answer))
            elif isinstance(request, effects.ReadRules):
                self._take(self.dialogue.handle(RulesRead()))


def said(phrase, language="en"):
    return load_language(language).render(phrase)


def move_words(move, language="en"):
    return said(short_move_name(move), language)


def game(hand="AS 5H KC", total=22, bots=1, tokens=9, seed=1, **options):
    levels, cards = (Level.MEDIUM,) * bots, parse_cards(hand)
    opening = openings.Play(levels=levels, tokens=tokens, seed=seed, total=total, hand=cards)
    return Conversation(opening, **options)


def finish_game(talk, choose=None):
    """Plays typed moves until the player is out or has won."""
    while talk.session.scene.unfinished:
        talk.wait(1)
        move = choose(talk.view) if choose else appraise(talk.view)[0].move
        talk.type(talk.session.render(short_move_name(move)))
