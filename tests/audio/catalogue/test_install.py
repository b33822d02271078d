"""Installing the model, from a loopback server and from files."""

import errno
import hashlib
import io
import shutil
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from filelock import FileLock

from tests.support.vosk_stand_in import stand_in_model
from voicegame.cli import main
from voicegame.language.language import load_language
from voicegame_audio.catalogue import archive as model_archive
from voicegame_audio.catalogue import download as model_download
from voicegame_audio.catalogue import install as model_install
from voicegame_audio.catalogue import trial as model_trial
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.catalogue.models import REPLACEABLE
from voicegame_models.phrase import PhrasedError

FILES = "am/final.mdl conf/mfcc.conf conf/model.conf graph/HCLr.fst graph/Gr.fst"
FILES += " graph/disambig_tid.int"


def zipped(content, extra=(), names=FILES):
    """A model's files with nothing real in them."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        for name in names.split():
            files.writestr(zipfile.ZipInfo(f"small-en/{name}"), content * 20_000)
        for name in extra:
            files.writestr(name, "x")
    return archive.getvalue()


NEW = zipped("new")


def install(home, source, progress):
    return model_install.install(InstalledModels(home, shared=False), "vosk", source, progress)


def installed_model(home):
    return InstalledModels(home, shared=False).find("vosk")


@contextmanager
def refused(reason):
    with pytest.raises(PhrasedError) as caught:
        yield
    assert reason in load_language().render(caught.value.phrase)


def contents(home):
    assert [path.name for path in home.iterdir() if path.is_dir()] == ["model"]
    return (installed_model(home) / "am/final.mdl").read_text()[:3]


def ignore(percent):
    pass


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Holds a model already. Vosk's own trial is left out, since these models are hollow."""
    monkeypatch.setattr(model_trial, "try_model", lambda *_: None)
    (tmp_path / "old.zip").write_bytes(zipped("old"))
    install(tmp_path / "Zoë's home", tmp_path / "old.zip", ignore)
    return tmp_path / "Zoë's home"


@pytest.fixture
def sources(monkeypatch):
    asked, over = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path[1:])
            if self.path == "/missing":
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Length", str(len(NEW)))
            self.end_headers()
            whole = zipped("bad") if self.path == "/altered" else NEW
            self.wfile.write(whole[:1000] if self.path in ("/cut", "/stalled") else whole)
            if self.path == "/stalled":
                over.wait()

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("NINETY_NINE_MODEL_SHA256", hashlib.sha256(NEW).hexdigest())

    def sources(*paths):
        urls = [f"http://127.0.0.1:{server.server_port}/{path}" for path in paths]
        monkeypatch.setenv("NINETY_NINE_MODEL_URLS", " ".join(urls))
        return asked

    yield sources
    over.set()
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize("first", ["good", "missing", "cut", "altered"])
def test_the_second_source_is_tried_only_if_the_first_fails(home, sources, first):
    asked, percents = sources(first, "second"), []
    assert install(home, None, percents.append) == installed_model(home)
    assert contents(home) == "new"
    assert asked == [first] + ["second"] * (first != "good")
    assert percents == sorted(set(percents))
    assert len(percents) > 2
    assert percents[-1] == 100


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("missing", "did not give"),
        ("cut", "cut off"),
        ("stalled", "cut off"),
        ("altered", "damaged"),
    ],
)
def test_a_failed_download_is_explained_and_costs_nothing(home, sources, monkeypatch, path, reason):
    if path == "stalled":
        monkeypatch.setattr(model_download, "STALL_SECONDS", 2)
    sources(path)
    with refused(reason):
        install(home, None, ignore)
    assert contents(home) == "old"


@pytest.mark.parametrize(
    ("limited", "limit", "allowed"),
    [(model_download, "SPARE_BYTES", -REPLACEABLE.files[0].size), (model_archive, "MOST_BYTES", 0)],
)
def test_size_is_limited(home, sources, monkeypatch, limited, limit, allowed):
    monkeypatch.setattr(limited, limit, allowed + len(NEW) // 2)
    sources("good")
    with refused("too large"):
        install(home, None, ignore)
    assert contents(home) == "old"


def link():
    member = zipfile.ZipInfo("small-en/link")
    member.external_attr = 0o120777 << 16
    return member


REFUSED = {
    "parent": (zipped("new", ["../../../escaped"]), "unsafe"),
    "backslashes": (zipped("new", ["a\\..\\..\\..\\..\\escaped"]), "unsafe"),
    "drive": (zipped("new", ["a/C:escaped"]), "unsafe"),
    "link": (zipped("new", [link()]), "unsafe"),
    "countless files": (zipped("new", map(str, range(1001))), "too large"),
    "truncated": (NEW[:-200], "damaged"),
    "altered": (NEW.replace(b"newnew", b"oldold", 1), "damaged"),
    "half a model": (zipped("new", names="am/final.mdl"), "partly"),
    "large model": (zipped("new", ["small-en/graph/HCLG.fst"]), "large"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_zip_file_is_refused(home, tmp_path, case):
    archive, reason = REFUSED[case]
    (tmp_path / "given.zip").write_bytes(archive)
    with refused(reason):
        install(home, tmp_path / "given.zip", ignore)
    assert contents(home) == "old"
    assert not list(tmp_path.rglob("*escaped"))


def test_a_full_disk_is_named(home, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfileobj", full)
    with refused("disk is full"):
        install(home, tmp_path / "old.zip", ignore)
    assert contents(home) == "old"


def test_two_installs_cannot_run_at_once(home, tmp_path):
    with FileLock(home / "model.lock"), refused("already"):
        install(home, tmp_path / "old.zip", ignore)


def test_a_kill_during_the_swap_loses_nothing_and_is_tidied_later(home, sources):
    (home / "model").rename(home / "model.replaced")
    (home / "model.unfinished" / "files").mkdir(parents=True)
    assert (installed_model(home) / "am/final.mdl").exists()
    sources("good")
    install(home, None, ignore)
    assert contents(home) == "new"


def test_the_command_installs_only_what_vosk_can_load(tmp_path, capsys, monkeypatch):
    home = tmp_path / "Zoë's home"
    monkeypatch.setenv("NINETY_NINE_HOME", str(home))
    (tmp_path / "hollow.zip").write_bytes(NEW)
    for source, reason in [("hollow.zip", "damaged"), ("nowhere", "no file or folder")]:
        assert main(["model", "install", str(tmp_path / source)]) == 1
        assert reason in capsys.readouterr().err
        assert installed_model(home) is None
    assert main(["model", "install", str(stand_in_model())]) == 0
    assert "is installed" in capsys.readouterr().out
    assert (installed_model(home) / "am/final.mdl").exists()
    shutil.rmtree(home)  # pytest keeps its folders, and this one is large.
