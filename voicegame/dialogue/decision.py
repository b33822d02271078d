"""Play, ask or ignore: how far the dialogue may trust what a recognizer heard."""

from voicegame.dialogue.context import Certainty, Context, Verdict
from voicegame.dialogue.vocabulary import sayable
from voicegame_models.hearing import Grammar, Hearing


def grammar_for(context: Context) -> Grammar:
    return Grammar(sentences=dict.fromkeys(sayable(context), 1.0))


def judge(hearing: Hearing, context: Context) -> Verdict:
    return Verdict(Certainty.SURE if hearing.text else Certainty.IGNORE, hearing.text)
