"""Commands that mean the same wherever the player is."""

from voicegame.dialogue.effects import OnPage, Run
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scene import Place
from voicegame.dialogue.session import Session, Source
from voicegame.dialogue.speech import Line
from voicegame.language.command import Command
from voicegame.language.intents import Intent, Topic
from voicegame_models.capability import Capability
from voicegame_models.phrase import Phrase
from voicegame_models.sound import Earcon, Sound


@handles(Intent.STOP, Intent.SKIP)
def _stop(session: Session, _: Command) -> None:
    session.speech.hush()


@handles(Intent.REPEAT)
def _repeat(session: Session, _: Command) -> None:
    if not session.speech.repeat():
        session.say(session.scene.position())


@handles(Intent.EARLIER, Intent.LATER)
def _review(session: Session, command: Command) -> None:
    session.speech.review(1 if command.intent is Intent.EARLIER else -1)


@handles(Intent.HELLO)
def _hello(session: Session, _: Command) -> None:
    if not (session.question and session.scene.place is Place.MENU):  # Else it offers none of it.
        session.say(session.scene.position())
    session.say(session.question.text if session.question else Phrase("help-for-more"))


@handles(Intent.HELP, Intent.CONFUSED, Intent.DONT_KNOW)
def _help(session: Session, _: Command) -> None:
    if session.question and session.question.help:
        session.say(session.question.help)
        return
    if session.scene.view or not session.question:
        session.say(session.scene.help())
    if question := session.question:
        session.say(
            Phrase("common-question-help", question=question.text, yes_no=question.is_yes_or_no)
        )
    if session.given.source is Source.KEY:
        session.say(Phrase("keys-help", hand=session.scene.view is not None))


@handles(Intent.COMMANDS)
def _commands(session: Session, _: Command) -> None:
    lists = tuple(
        Phrase(
            "help-commands",
            topic=topic.value,
            examples=tuple(
                Phrase("common-quoted", words=entry.example)
                for entry in session.language.listed(topic)
                if session.can(entry.command)
            ),
        )
        for topic in (*sorted(session.scene.topics), Topic.ALWAYS, Topic.SETTINGS)
    )
    for line in lists:
        session.say(line)
    # They include the words that reset the speech, which need no wake word.
    session.attention.ignore_echo_of(session.render(lists), session.attention.reset_quoted)


@handles(Intent.SOUNDS)
def _sounds(session: Session, _: Command) -> None:
    for earcon in Earcon:
        meaning = Phrase("help-sound", sound=earcon.name.lower())
        session.speech.announce(Line(meaning, (Sound(earcon=earcon),), sound_first=True))


@handles(Intent.SLEEP)
def _sleep(session: Session, _: Command) -> None:
    if Capability.DEVICES not in session.surroundings.capabilities:
        # To wait for "start listening", a page would have to go on sending the room's sound.
        session.emit(OnPage.MICROPHONE_OFF)
        session.say(Phrase("web-microphone-closed", gestures=session.settings.output == "speech"))
        return
    how_to_wake = Phrase("help-asleep")
    session.attention.set_asleep(True)
    session.say(how_to_wake)
    session.attention.ignore_echo_of(session.render(how_to_wake))


@handles(Intent.WAKE)
def _wake(session: Session, _: Command) -> None:
    if Capability.DEVICES not in session.surroundings.capabilities and not session.listening:
        session.emit(OnPage.MICROPHONE_ON)
        return
    session.attention.set_asleep(False)
    session.say(Phrase("help-listening") if session.listening else Phrase("help-microphone-off"))


@handles(Intent.DOCTOR)
def _doctor(session: Session, _: Command) -> None:
    session.emit(Run.DOCTOR)


@handles(Intent.LAUNCHER)
def _launcher(session: Session, _: Command) -> None:
    session.emit(Run.LAUNCHER)
