"""Faulty files, and what other languages need of the parser, on altered copies of English."""

import shutil
import unicodedata

import pytest
import yaml

from tests.support.labelled import Labelled, Verdict
from voicegame.language.files import LanguageFileError
from voicegame.language.language import LOCALES, Language


def copy_of_english(folder):
    shutil.copytree(LOCALES / "en", folder, ignore=shutil.ignore_patterns("messages"))
    return folder


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("words.yaml", b"card_name:", b"card_nmae:", "words.yaml is faulty: card_name: Field req"),
        ("words.yaml", b"  K: king, kings, cowboy, cowboys\n", b"", "ranks: .* at least 13"),
        ("words.yaml", b"numbers: en", b"numbers: zz", "numbers: zz"),
        ("words.yaml", b"done: done", b"done: termin\xe9", "saved as UTF-8"),
        ("words.yaml", b"done: done", b"done: [done", r"line \d+"),
        ("commands/game.yaml", b"intent: pass", b"intent: psas", "there is no intent 'psas'"),
        ("commands/game.yaml", b"also: i pass", b"also: (i pass", r"'\(i pass', a bracket"),
        ("commands/game.yaml", b"also: i pass", b"also: i {pas}", "there is no list {pas}"),
        ("commands/game.yaml", b"say: pass", b"say: [pass]", "with / between them"),
    ],
)
def test_a_faulty_file_is_named_with_its_fault(tmp_path, name, old, new, message):
    path = copy_of_english(tmp_path / "xx") / name
    path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(old, new))
    with pytest.raises(LanguageFileError, match=message):
        Language("xx", tmp_path / "xx").parse("total")


@pytest.fixture(scope="module")
def mixture(tmp_path_factory):
    """A little Spanish, French and Hindi, saved as Notepad saves it."""
    folder = copy_of_english(tmp_path_factory.mktemp("languages") / "xx")
    words = yaml.load((folder / "words.yaml").read_text("utf-8"), yaml.BaseLoader)
    words |= {"numbers": "en, es, fr, hi", "elisions": "l, d", "patterns": {}}
    words["fillers"] += ", l, la, dis-moi"
    words["lists"]["phrase"]["well_played"] += ", bien joué"
    words["suits"]["H"] += ", cœur"
    words["ranks"]["A"] += ", इक्का"
    words["ranks"]["Q"] += ", reina, dama, बेग़म, रानी"
    words["ranks"]["J"] = "valet"
    words["related"]["worth"] += ", valent"
    words["suits"]["C"] += ", trèfle"
    words["ranks"]["5"] = "पंजा"
    words["variants"] = {"खेलो": "khelo", "पाँच": "paanch", "मत": "mat", "हटाओ": "hatao", "को": "ko"}
    words["variant_patterns"] = {"aa": "a"}
    words["synonyms"]["खेलो"] = "खेल दो"
    words["cues"]["negations"] += ", मत"
    words["move"]["verbs"] += ", juega, tiro, खेलो"
    words["accented_past"] = "tiró"
    words["move"]["aims"] += ", बनाओ"
    words["move"]["padding"] += ", de, से"
    words["levels"]["hard"] += ", difíciles"
    (folder / "words.yaml").write_text(yaml.dump(words), "utf-8-sig", newline="\r\n")
    (folder / "names.txt").write_text("Mélange\nहिंदी\n", "utf-8-sig", newline="\r\n")
    with (folder / "commands/online.yaml").open("a", encoding="utf-8") as file:
        file.write('- intent: remove\n  also: "{name} को हटाओ"\n')
        file.write("- intent: chat\n  also: dis {text}\n")
    return Language("xx", folder)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("juega una reina", "move rank=Q number=None"),
        ("¿la dama", "what_if rank=Q"),
        ("dos bots difíciles", "new_game opponents=2 levels=hard"),
        ("dos bots DIFICILES", "new_game opponents=2 levels=hard"),
        ("l\u2019ace de trèfle", "move rank=A suit=C"),
        ("make quatre-vingt-dix-neuf", "move result=99"),
        ("बेगम खेल दो", "move rank=Q number=None explicit=True"),
        ("इक्का ११ खेलो", "move rank=A number=11"),
        ("ace khelo", "move rank=A explicit=True"),
        ("तैंतीस बनाओ", "move result=33"),
        ("तैंतीस बनाओ पांच से", "move rank=5 result=33"),
        ("panch khelo", "move rank=5 explicit=True"),
        ("पंजा", "move rank=5"),
        ("5h", "move rank=5 suit=H"),
        ("ace mat khelo", "negated"),
        ("Paanchali ko hataao", "remove name=Paanchali"),
        ("प्रिया को हटाओ।", "remove name=प्रिया"),
        ("ace de coeur", "move rank=A suit=H"),
        ("dis bien joue", "chat set_phrase=well_played"),
        ("dis merci", "chat own_words=merci"),
        ("dis moi who is winning so far", "leader"),
        ("is the valet too risky", "what_if rank=J"),
        ("tiro la reina", "move rank=Q tentative=False"),
        ("tiró la reina", "move rank=Q tentative=True"),
        ("¿tiró la reina?", "what_if rank=Q"),
        ("melange", "language code=xx"),
        ("हिंदी", "language code=xx"),
        ("English", "language code=en"),
    ],
)
def test_other_scripts_and_word_orders_need_only_data(mixture, text, meaning, form):
    command = mixture.parse(unicodedata.normalize(form, text))
    assert Labelled(text, [meaning]).verdict(command) is Verdict.RIGHT, command
