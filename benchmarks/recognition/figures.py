"""The recognition benchmark's rows for recordings, each heard afresh with no narrator."""

from collections.abc import Iterable

from benchmarks.recognition.corpus import Corpus, Sample
from benchmarks.recognition.outcomes import Outcome, of_commands, of_sentences, of_talk, outcome
from benchmarks.recognition.setup import Contender, Figures, context_for
from voicegame.dialogue.hearing.meaning import meaning_of


def people(contender: Contender, corpus: Corpus) -> Figures:
    groups = {
        "Real people naming a held card": corpus.cards(narrow=False),
        "The same with room echo and noise": corpus.in_room(corpus.cards(narrow=False)),
        "Real people at 8 kHz": corpus.cards(narrow=True),
        "Real people saying yes, no, stop and the like": corpus.words(),
    }
    return {name: of_commands(_heard(contender, samples)) for name, samples in groups.items()}


def talk(contender: Contender, corpus: Corpus) -> Figures:
    groups = {
        "Unrelated words": corpus.unrelated_words(),
        "Talk and noise, whole": corpus.talk(),
        "Talk and noise, in pieces": corpus.pieces(5),
        "Short remarks, synthetic": corpus.remarks(),
    }
    heard = {name: _heard(contender, samples) for name, samples in groups.items()}
    return {name: of_talk(outcomes) for name, outcomes in heard.items() if outcomes}


def near(contender: Contender, corpus: Corpus) -> Figures:
    return {"Sentences that resemble a move": of_talk(_heard(contender, corpus.near_moves()))}


def commands(contender: Contender, corpus: Corpus) -> Figures:
    groups = {
        "Whole commands, synthetic": corpus.commands(),
        "The same with room echo and noise": corpus.in_room(corpus.commands()),
    }
    if corpus.language == "en":
        groups["Tables' codes and the menu, synthetic"] = corpus.menu()
    return {name: of_commands(_heard(contender, samples)) for name, samples in groups.items()}


def everyday(contender: Contender, corpus: Corpus, sentences: list[str]) -> Figures:
    """Right means that the game did as it would for the same words typed."""
    return {"Everyday sentences": of_sentences(_heard(contender, corpus.sentences(sentences)))}


def _heard(contender: Contender, samples: Iterable[Sample]) -> list[Outcome]:
    """Words that are no command when typed are the parser's miss, and are left out."""
    language = contender.language
    return [
        outcome(contender.hear(sound, hand), text, hand, language)
        for _, sound, text, hand in samples
        if not text or meaning_of(text, context_for(hand, language), free=True)
    ]
