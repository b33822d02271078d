"""The real Vosk library, and the faults that a model's folder can have."""

import subprocess
import sys

import pytest

from tests.listening.scene import HAND, feed, hearings, listener_for, voice
from tests.support.vosk_stand_in import korean_model, stand_in_model
from voicegame.dialogue.hearing.rehearsal import react
from voicegame_audio.listening.recognizers import RecognizerError, find_model, open_recognizer
from voicegame_audio.listening.recognizers.model_folder import WAY_ON

FILES = (
    "am/final.mdl",
    "conf/mfcc.conf",
    "conf/model.conf",
    "graph/HCLr.fst",
    "graph/Gr.fst",
    "graph/disambig_tid.int",
)


def folder_of(folder, names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("--not-a-model")
    return folder


def test_vosk_decodes_a_move_into_a_played_card(sphinx):
    vosk = open_recognizer("auto", stand_in_model())
    (heard,) = hearings(feed(listener_for(vosk), voice("play ace as eleven")))
    assert vosk.name == "vosk"
    assert heard.text.endswith("ace as eleven")  # The stand-in may lose the first word.
    assert heard.confidence > 0
    assert react([heard], HAND, 0)[1:] == ("play", "AS")


def test_vosk_works_alone_from_a_nested_folder_with_accents(tmp_path, monkeypatch):
    pytest.importorskip("vosk")
    folder = tmp_path / "modèles de Zoë"
    folder.mkdir()
    (folder / "small").symlink_to(stand_in_model(), target_is_directory=True)
    monkeypatch.setitem(sys.modules, "voicegame_audio.listening.recognizers.sphinx", None)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")  # The one system that needs a way round accents.
        vosk = open_recognizer("auto", folder)
    (heard,) = hearings(feed(listener_for(vosk), voice("play ace as eleven")))
    assert heard.text.endswith("ace as eleven")
    assert heard.guesses is None
    assert heard.transcript is not None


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
    with pytest.raises(RecognizerError, match=f"{cause}.*{WAY_ON}"):
        open_recognizer("vosk", folder_of(tmp_path, names))


def test_another_language_is_explained():
    with pytest.raises(RecognizerError, match="not for English"):
        open_recognizer("auto", korean_model())


def test_the_model_is_found_beside_other_folders(tmp_path):
    folder_of(tmp_path, ["__MACOSX/am/x", *(f"model/{name}" for name in FILES)])
    assert find_model(tmp_path) == find_model(tmp_path / "model") == tmp_path / "model"
    with pytest.raises(RecognizerError, match="not found"):
        find_model(tmp_path / "absent")


@pytest.mark.parametrize(("kind", "cause"), [("auto", "no built-in"), ("vosk", "no speech model")])
def test_with_nothing_to_recognize_with_the_way_on_is_given(monkeypatch, kind, cause):
    monkeypatch.setitem(sys.modules, "voicegame_audio.listening.recognizers.sphinx", None)
    with pytest.raises(RecognizerError, match=f"{cause}.*{WAY_ON}"):
        open_recognizer(kind, None)


def test_importing_the_recognizers_loads_no_library():
    script = "import sys, voicegame_audio.listening.recognizers; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"vosk", "pocketsphinx", "numpy"}.intersection(loaded)
