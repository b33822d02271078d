"""How long the narrator talks, measured from rendered audio: python -m benchmarks.speaking_time"""

from tests.support.conversation import Conversation, finish_game, move_words
from tests.support.rendering import render
from tests.support.voices import RATE
from voicegame.dialogue import openings
from voicegame.dialogue.scenes.lessons import lessons
from voicegame_engine.coach import appraise
from voicegame_models.game import Level
from voicegame_models.settings import Settings

GAMES = 10
THINKING_SECONDS = 5  # Allowed for each answer, on top of the speech.


def seconds(*lines: str) -> float:
    return sum(len(render(line, Settings().rate)) for line in lines if line) / RATE


def verbosity(bots: int) -> None:
    totals = {}
    for setting in ("normal", "short", "brief"):
        totals[setting] = 0.0
        for seed in range(GAMES):
            opening = openings.Play(levels=(Level.MEDIUM,) * bots, seed=seed)
            talk = Conversation(opening, verbosity=setting)
            finish_game(talk)
            totals[setting] += seconds(*talk.lines)
    normal, short, brief = (total / GAMES / 60 for total in totals.values())
    print(
        f"{bots + 1} seats, {GAMES} games: normal {normal:.1f} minutes a game,"
        f" short {short:.1f}, which is {short / normal:.0%},"
        f" brief {brief:.1f}, which is {brief / normal:.0%}."
    )


def tutorial() -> None:
    talk = Conversation(openings.Tutorial())
    stretches = [seconds(*talk.lines)]
    basics = 0.0
    for lesson in (lesson for lesson in lessons() if not lesson.rules):
        for step in lesson.steps:
            basics += (stretches[-1] + THINKING_SECONDS) * lesson.basics
            answer = step.expect[0].key if step.expect else move_words(step.solutions[0])
            stretches.append(seconds(talk.type(answer)))
            talk.wait(2)
    print(f"Tutorial: first action after {stretches[0]:.1f} s.")
    print(f"Longest stretch of listening in the lessons: {max(stretches):.1f} s.")
    print(f"The basics, with {THINKING_SECONDS} s for each answer: {basics / 60:.1f} minutes.")


def coached_games() -> None:
    stretches = []
    for seed in range(5 * GAMES):
        talk = Conversation(openings.Tutorial(lesson="coached-game"), seed=seed)
        while talk.session.scene.unfinished:
            talk.wait(2)
            # Good and bad moves in turn, so that the coach has something to say.
            move = appraise(talk.view)[-(len(stretches) % 2)].move
            stretches.append(seconds(talk.type(move_words(move))))
    over = sum(stretch > 25 for stretch in stretches)
    print(
        f"Longest stretch in {5 * GAMES} coached games: {max(stretches):.1f} s."
        f" Over 25 s: {over} of {len(stretches)}."
    )


if __name__ == "__main__":
    tutorial()
    coached_games()
    verbosity(1)
    verbosity(3)
