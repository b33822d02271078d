import re
import shutil
from collections import defaultdict
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest

from tests.support.voices import synthesize
from voicegame_models.codes import CODE_LENGTH, CODE_WORDS, code_digits, normalize_code

pocketsphinx = pytest.importorskip("pocketsphinx")

GAME_WORDS = """ace two three four five six seven eight nine ten jack queen king clubs diamonds
hearts spades zero one eleven twelve thirteen fifteen twenty thirty forty fifty sixty seventy eighty
ninety plus minus double halve play join host code start cancel repeat help hint undo quit leave
stop total tokens hand status settings faster slower online offline server spell yes no"""


@pytest.fixture(scope="module")
def sounds():
    dictionary = Path(pocketsphinx.get_model_path()) / "en-us" / "cmudict-en-us.dict"
    found = defaultdict(list)
    for word, *phones in map(str.split, dictionary.read_text().splitlines()):
        found[word.partition("(")[0]].append(phones)
    return dict(found)


def edits(first, second):
    row = list(range(len(second) + 1))
    for done, phone in enumerate(first, 1):
        above, row = row, [done]
        for place, other in enumerate(second):
            row.append(min(above[place + 1] + 1, row[-1] + 1, above[place] + (phone != other)))
    return row[-1]


def closer_than(least, pairs, sounds):
    return [
        (one, other)
        for one, other in pairs
        if any(edits(*ways) < least for ways in product(sounds[one], sounds[other]))
    ]


@pytest.mark.parametrize("text", ["Mango-ORANGE,pizza", "  mango,  orange\tpizza. "])
def test_any_way_of_writing_a_code(text):
    assert normalize_code(text) == "mango orange pizza"


def test_a_code_and_its_digits_are_one():
    assert code_digits("academy academy adventure") == "0000001"
    assert normalize_code("939 39-30") == normalize_code("९३९३९३०") == "workshop workshop workshop"
    assert (normalize_code("9393931"), code_digits("no such words")) == ("9393931", "")
    chance = Random(99)
    for code in (" ".join(chance.sample(CODE_WORDS, CODE_LENGTH)) for _ in range(500)):
        assert normalize_code(code_digits(code)) == code


def test_the_words_are_many_long_and_far_apart(sounds):
    assert len(CODE_WORDS) ** CODE_LENGTH > 8_000_000
    for word in CODE_WORDS:
        assert all(len(re.findall(r"\b[AEIOU]", " ".join(way))) >= 2 for way in sounds[word])
    assert not closer_than(4, combinations(CODE_WORDS, 2), sounds)
    assert not closer_than(3, product(CODE_WORDS, GAME_WORDS.split()), sounds)


@pytest.mark.skipif(not shutil.which("flite"), reason="needs flite")
def test_pocketsphinx_tells_spoken_codes_apart():
    decoder = pocketsphinx.Decoder(lm=None, loglevel="FATAL")
    rules = f"public <code> = {'<word> ' * CODE_LENGTH}; <word> = {' | '.join(CODE_WORDS)};"
    decoder.add_jsgf_string("code", f"#JSGF V1.0; grammar code; {rules}")
    decoder.activate_search("code")
    chance, misheard = Random(99), []
    for voice in ["slt", "rms", "awb", "kal16"] * 4:
        code = " ".join(chance.sample(CODE_WORDS, CODE_LENGTH))
        decoder.start_utt()
        decoder.process_raw(
            (synthesize(code, voice) * 32767).astype("<i2").tobytes(), full_utt=True
        )
        decoder.end_utt()
        if not decoder.hyp() or decoder.hyp().hypstr != code:
            misheard.append(code)
    assert len(misheard) <= 1
