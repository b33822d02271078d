"""The parts of one dialogue, and its means of acting. Each part changes only its own state."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from functools import partial
from random import Random

from voicegame.dialogue.attention import Attention
from voicegame.dialogue.downloads import Downloads
from voicegame.dialogue.effects import Cue, Effect
from voicegame.dialogue.inputs import Manner
from voicegame.dialogue.memory import Memory, Remembered
from voicegame.dialogue.menus import Further, Menu, MenuMaker, Offer
from voicegame.dialogue.open_menus import OpenMenus
from voicegame.dialogue.question import Question, confirmation
from voicegame.dialogue.rule_files import RuleFiles
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.speech import Line, Speech
from voicegame.dialogue.timers import Action, Alarm, Timers
from voicegame.dialogue.touch_wording import worded_for
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame.language.language import ENGLISH, Language, language_codes, load_language
from voicegame_models.capability import Capability
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.settings import Settings
from voicegame_models.sound import Earcon, Sound, SoundStatus

REMINDER_SECONDS = 45.0


@dataclass(frozen=True)
class Surroundings:
    """What the program around a dialogue offers it."""

    capabilities: Capability = Capability.DESKTOP
    languages: Mapping[str, Language] = field(
        default_factory=lambda: {code: load_language(code) for code in language_codes()}
    )
    local_language: str = ""  # The code of the system's or the browser's, for the first run.
    offer_launcher: bool = False  # For a copy that was only unzipped, and is hard to find again.
    taken_keys: frozenset[str] = frozenset()  # They never reach the game.
    manner: Manner = Manner.WORDS  # Until the player shows otherwise.
    now: Callable[[], datetime] = lambda: datetime.now().astimezone()  # In the player's time zone.


class Source(Enum):
    SPOKEN = auto()
    DOUBTFUL = auto()  # Spoken, and perhaps misheard.
    TYPED = auto()
    KEY = auto()  # Or a button.
    CHOSEN = auto()  # An offer, picked from its list.
    PIPED = auto()


@dataclass(frozen=True)
class Given:
    """The input now being answered."""

    source: Source
    command: Command | None = None


class Session:
    def __init__(
        self,
        remembered: Remembered,
        chance: Random,
        surroundings: Surroundings,
        emit: Callable[[Effect], None],
        run: Callable[[Command], None],
    ) -> None:
        self.chance = chance
        self.surroundings = surroundings
        self.emit = emit
        self.run = run
        self.memory = Memory(remembered, emit)
        self.downloads = Downloads(remembered.missing_models, emit)
        self.rule_files = RuleFiles(emit)
        self.timers = Timers(emit)
        self.speech = Speech(emit, self.render)
        self.attention = Attention(self.memory, self.timers, lambda: self.language)
        self.menus = OpenMenus(self._leave_menu)
        self.manner = surroundings.manner
        self._scene = Scene()
        self._behind: Scene | None = None
        self._key_catcher: Callable[[str], None] | None = None
        self._question: Question | None = None
        self._answered: Question | None = None  # By the input now being answered.
        self._given = Given(Source.TYPED)
        self._status: SoundStatus | None = None
        self._closing = self._reminded = False
        self._lapse = Alarm(self.timers, "lapse", patient=True)
        self._reminder = Alarm(self.timers, "reminder")

    @property
    def settings(self) -> Settings:
        return self.memory.settings

    @property
    def language(self) -> Language:
        languages = self.surroundings.languages
        return languages.get(self.settings.language) or languages[ENGLISH]

    @property
    def scene(self) -> Scene:
        return self._scene

    @property
    def behind(self) -> Scene | None:
        """An online table that waits for company, while the player does something else."""
        return self._behind

    @property
    def key_catcher(self) -> Callable[[str], None] | None:
        """Takes every key, while keys are being named or chosen."""
        return self._key_catcher

    @property
    def question(self) -> Question | None:
        """An open menu is a question too, which waits beneath any other."""
        return self._question or self.menus.innermost

    @property
    def layers(self) -> list[object]:
        """The scene, and whatever lies over it. Only the last is on offer."""
        return [self._scene, *self.menus.questions, *filter(None, [self._question])]

    @property
    def menu(self) -> Menu | None:
        """All that is on offer now, with its way out."""
        question, way_out = self.question, self.way_out
        if question is None or way_out is None:
            return self._scene.menu
        offers = question.offers if way_out in question.offers else (*question.offers, way_out)
        return Menu(question.title or question.text, offers)

    @property
    def way_out(self) -> Offer | None:
        return self.question.way_out(self.cancelled) if self.question else None

    @property
    def given(self) -> Given:
        return self._given

    @property
    def status(self) -> SoundStatus | None:
        """None until the sound system has started."""
        return self._status

    @property
    def closing(self) -> bool:
        return self._closing

    @property
    def spoken(self) -> bool:
        return self._given.source in (Source.SPOKEN, Source.DOUBTFUL)

    @property
    def listening(self) -> bool:
        return self._status is not None and self._status.listening

    @property
    def game_is_saved(self) -> bool:
        return self.scene.unfinished and bool(self.memory.saves) and self.memory.saving_works

    @property
    def just_confirmed(self) -> bool:
        return self._answered is not None and self._answered.lapse_seconds is not None

    def can(self, command: Command) -> bool:
        return command.needs in self.surroundings.capabilities

    def render(self, text: Argument) -> str:
        return self.language.render(worded_for(self.manner, text, self.language))

    def say(self, text: Argument) -> None:
        self.speech.announce(Line(text))

    def remark(self, text: Argument) -> None:
        """For errors and side news, which "repeat" passes over."""
        self.speech.remark(Line(text))

    def refuse(self, reason: Argument) -> None:
        """If what is refused was an answer, its question stays open."""
        self.remark(reason)
        if self._answered and not self._question:
            self._question = self._answered
            self.say(self._question.text)

    def cue(self, earcon: Earcon) -> None:
        self.emit(Cue(Sound(earcon=earcon)))

    def offer(self, label: Phrase, command: Command, also: Phrase | None = None) -> Offer:
        """An offer that stands for a command."""
        return Offer(label, lambda: self.run(command), (command,), also=also)

    def offers(self, *intents: Intent) -> tuple[Offer, ...]:
        """Those of them that work on this host, each by its usual name."""
        return tuple(
            self.offer(Phrase("menu-item", item=intent.key), Command(intent))
            for intent in intents
            if self.can(Command(intent))
        )

    def open_menu(self, make: MenuMaker) -> None:
        self.drop_question()
        self._open_further(make)

    def take(self, offer: Offer) -> None:
        if isinstance(offer.action, Further):
            self.close_question()
            self._open_further(offer.action.make)
        else:
            self.answer(offer.action)

    def ask(self, question: Question) -> None:
        self.withdraw_question()
        self._question = question
        self.say(question.text)

    def reopen(self, question: Question) -> None:
        """Without a word, since its answer is already known."""
        self._question = question

    def cancelled(self) -> None:
        self.remark(Phrase("common-cancelled"))

    def confirm(self, text: Argument, action: Action, needed: bool = True) -> None:
        """Asks first, unless that is not needed or has just been done."""
        if needed and not self.just_confirmed:
            question = confirmation(text, action, self.carry_on)
            question.read = partial(self._quit_again, self.given.command, action)
            self.ask(question)
        else:
            action()

    def _quit_again(self, asked: Command | None, action: Action, command: Command, _: str) -> bool:
        """A second goodbye is a yes, if typed. Heard, it could be the question's own echo."""
        typed = self.given.source is Source.TYPED
        if again := bool(typed and asked and asked.intent is command.intent is Intent.QUIT):
            self.answer(action)
        return again

    def carry_on(self) -> None:
        """Something was offered and not taken, so the player must hear where that leaves them."""
        self.remark((Phrase("common-staying"), self.scene.reminder()))

    def answer(self, action: Action) -> None:
        """Closes the open question, and does what its answer asks for."""
        self._answered = self._question
        if not self._question and action != self._leave_menu:
            self.menus.close_after_choice()
        self.close_question()
        try:
            action()
        finally:
            self._answered = None

    def close_question(self) -> None:
        if self._question:
            self.speech.withdraw(self._question.text)
        self._question = None
        self._lapse.cancel()

    def withdraw_question(self) -> None:
        """Something else takes its place before it was answered."""
        question = self._question
        self.close_question()
        if question and question.on_displaced:
            question.on_displaced()

    def drop_question(self) -> None:
        """And every open menu."""
        self.withdraw_question()
        self.menus.close_all()

    def enter(self, scene: Scene) -> None:
        self.drop_question()
        self._scene.leave()
        self._scene, self._answered = scene, None
        self._behind = None if scene is self._behind else self._behind

    def put_behind(self) -> None:
        """Steps out of the scene without leaving it. `enter` brings it back."""
        self.drop_question()
        self._scene, self._behind = Scene(), self._scene

    def leave_behind(self) -> None:
        behind, self._behind = self._behind, None
        if behind:
            behind.leave()

    def catch_keys(self, catcher: Callable[[str], None] | None) -> None:
        self._key_catcher = catcher

    def close(self) -> None:
        self._closing = True
        self.leave_behind()
        self.enter(Scene())

    def note_input(self, given: Given) -> None:
        self._given = given
        if given.source not in (Source.KEY, Source.CHOSEN):
            self.manner = Manner.WORDS
        self.put_off_reminder()

    def note_status(self, status: SoundStatus) -> None:
        self._status = status

    def put_off_reminder(self) -> None:
        """There is one reminder to each wait."""
        self._reminded = False
        self._reminder.cancel()

    def start_waiting(self) -> None:
        """Nothing is being said, and nothing will happen without the player."""
        question = self._question
        if question and question.lapse_seconds and (self.listening or question.always_lapses):
            self._lapse.ensure(question.lapse_seconds, self._let_lapse)
        else:
            self._lapse.cancel()
        if not self._reminded:
            self._reminder.ensure(REMINDER_SECONDS, self._remind)

    def new_id(self) -> str:
        return f"{self.chance.getrandbits(64):016x}"

    def _open_further(self, make: MenuMaker) -> None:
        self.menus.open(make)
        self.say(make().read_out)

    def _leave_menu(self) -> None:
        """One who has a focus to come back to does not need the whole list again."""
        self.menus.close_innermost()
        if (outer := self.menus.innermost) is None:
            self.say(self._scene.position())
        elif self.manner is Manner.WORDS:
            self.say(outer.text)
        else:
            self.say(Phrase("menu-heading", title=outer.title))

    def _let_lapse(self) -> None:
        question = self._question
        self.close_question()
        if question and question.on_lapse:
            question.on_lapse()

    def _remind(self) -> None:
        if self.speech.backlog or self.scene.busy:
            return
        self._reminded = True
        question = self.question
        text = question.text if question else self.scene.reminder()
        if text and not self.attention.asleep:
            self.remark(text)
