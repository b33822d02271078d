"""The real Vosk library, and the faults that a model's folder can have."""

import subprocess
import sys

import pytest

from tests.audio.listening.scene import feed, hearings, listener_for, react, voice
from tests.support.vosk_stand_in import korean_model, stand_in_model
from voicegame.language.language import load_language
from voicegame_audio.listening.recognizers import RecognizerError
from voicegame_audio.listening.recognizers.engines import Engines
from voicegame_audio.listening.recognizers.vosk.folder import find_model
from voicegame_audio.listening.recognizers.vosk.word_list import WordList
from voicegame_models.hearing import Grammar

FILES = (
    "am/final.mdl",
    "conf/mfcc.conf",
    "conf/model.conf",
    "graph/HCLr.fst",
    "graph/Gr.fst",
    "graph/disambig_tid.int",
)


def opened(kind, folder, language="en"):
    return Engines(kind, language, {"vosk": folder} if folder else {})


def refusal(action, *arguments):
    with pytest.raises(RecognizerError) as raised:
        action(*arguments)
    words = load_language().render(raised.value.phrase)
    assert words.endswith("choose improve recognition in the menu.")
    return words


def folder_of(folder, names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("--not-a-model")
    return folder


def test_vosk_decodes_a_move_into_a_played_card(sphinx):
    vosk = opened("auto", stand_in_model())
    (heard,) = hearings(feed(listener_for(vosk), voice("play ace as eleven")))
    assert vosk.name == "vosk+sphinx"
    assert heard.text.endswith("ace as eleven")  # The stand-in may lose the first word.
    assert react([heard])[1:] == ("play", "AS")


def test_vosk_works_alone_from_a_nested_folder_with_accents(tmp_path, monkeypatch):
    pytest.importorskip("vosk")
    folder = tmp_path / "modèles de Zoë"
    folder.mkdir()
    (folder / "small").symlink_to(stand_in_model(), target_is_directory=True)
    monkeypatch.setitem(sys.modules, "voicegame_audio.listening.recognizers.sphinx.model", None)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")  # The one system that needs a way round accents.
        vosk = opened("auto", folder)
    (heard,) = hearings(feed(listener_for(vosk), voice("play ace as eleven")))
    assert heard.text.endswith("ace as eleven")
    assert vosk.name == "vosk"


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ((), "is empty"),
        (("notes.txt",), "holds no Vosk"),
        (FILES[:4], "partly unpacked"),
        ((*FILES, "ivector/final.ie"), "partly unpacked"),
        ((*FILES[:3], "graph/HCLG.fst"), "large speech model"),
        (FILES, "damaged"),
    ],
)
def test_a_bad_folder_is_explained(tmp_path, names, cause):
    assert cause in refusal(opened, "vosk", folder_of(tmp_path, names))


def test_another_language_is_explained():
    assert "not for English" in refusal(opened, "auto", korean_model())


def test_a_model_is_the_quick_ear_of_its_own_language_only():
    assert opened("auto", korean_model(), "ko").name == "vosk"
    refusal(opened, "auto", stand_in_model(), "fr")


def test_homophones_are_listed_as_one_word_and_come_back_as_the_sentence():
    grammar = Grammar(
        sentences={"no": 1, "go to two": 1, "halve it": 1},
        decoys=("know", "have", "too", "tree"),
        spellings={"no": ("know",), "two": ("to", "too", "2"), "halve": ("have",)},
    )
    words = WordList(grammar, knows=lambda word: word != "halve")
    assert words.phrases == ["[unk]", "go two two", "have", "have it", "no", "tree", "two"]
    decoded = ["no", "go two two", "have it", "tree", "it have"]
    assert list(map(words.sentence, decoded)) == ["no", "go to two", "halve it", "", ""]


def test_the_model_is_found_beside_other_folders(tmp_path):
    folder_of(tmp_path, ["__MACOSX/am/x", *(f"model/{name}" for name in FILES)])
    assert find_model(tmp_path) == find_model(tmp_path / "model") == tmp_path / "model"
    assert "not found" in refusal(find_model, tmp_path / "absent")


@pytest.mark.parametrize(("kind", "cause"), [("auto", "no built-in"), ("vosk", "no speech model")])
def test_with_nothing_to_recognize_with_the_way_on_is_given(monkeypatch, kind, cause):
    monkeypatch.setitem(sys.modules, "voicegame_audio.listening.recognizers.sphinx.model", None)
    assert cause in refusal(opened, kind, None)


def test_importing_the_recognizers_loads_no_library():
    engines = "voicegame_audio.listening.recognizers.engines"
    script = f"import sys, {engines}; {engines}.drivers(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"vosk", "pocketsphinx", "onnxruntime", "numpy"}.intersection(loaded)
