import errno
import json
import os
import shutil
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

from tests.support.conversation import game
from voicegame.dialogue.effects import StoreProgress, StoreResult, StoreSave
from voicegame.storage.store import Store
from voicegame_engine.table import Table
from voicegame_models.stored import Result

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "home-v1"


@pytest.fixture
def save():
    talk = game()
    talk.type("five")
    return talk.session.saves[0]


@pytest.fixture
def told():
    return []


@pytest.fixture
def store(tmp_path, told):
    return Store(tmp_path, told.append)


def test_a_save_comes_back_whole_with_its_shuffle(store, save):
    store.apply(StoreSave(save))
    assert store.saves() == [save]


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda text: text[:100], "is damaged"),
        (lambda text: "", "is damaged"),
        (lambda text: "[" * 100_000, "is damaged"),
        (lambda text: text.replace('["5H",null]', '["QD",null]'), "is damaged"),
        (lambda text: text.replace('"turn":0', '"turn":7'), "is damaged"),
        (lambda text: text.replace('"version":1', '"version":2'), "newer version"),
    ],
)
def test_a_damaged_or_newer_save_is_kept_aside_and_explained(store, save, told, spoil, fault):
    store.apply(StoreSave(save))
    (path,) = (store.home / "saves").iterdir()
    path.write_text(spoiled := spoil(path.read_text()))
    assert store.saves() == store.saves() == []
    assert len(told) == 1 and fault in told[0]
    assert [kept.read_text() for kept in path.parent.iterdir()] == [spoiled]


def test_a_full_disk_is_reported_once_and_spares_the_last_save(store, save, told, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    store.apply(StoreSave(save))
    monkeypatch.setattr(os, "fsync", full)
    store.apply(StoreSave(save.model_copy(update={"assisted": True})))
    store.apply(StoreProgress({"introduced": True}))
    assert told == ["The disk is full, so nothing is being saved. You can play on."]
    assert store.saves() == [save]
    assert len(list((store.home / "saves").iterdir())) == 1


def test_a_folder_that_cannot_be_written_is_reported_once(tmp_path, save, told):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "home", told.append)
    assert (store.saves(), store.results()) == ([], [])
    store.apply(StoreSave(save))
    store.apply(StoreProgress({"introduced": True}))
    assert len(told) == 1 and "cannot be written" in told[0]


def test_a_replace_that_windows_refuses_for_a_moment_is_tried_again(store, save, monkeypatch):
    refusals, replace = [PermissionError()] * 3, Path.replace

    def held_by_a_scanner(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held_by_a_scanner)
    store.apply(StoreSave(save))
    assert store.saves() == [save]


def test_two_copies_at_once_lose_no_result(store):
    results = [
        Result(id=f"{number:016x}", level=None, won=True, assisted=False, hits=(0, 0, 0))
        for number in range(40)
    ]
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as copies:
        list(copies.map(Store(store.home, print).apply, [StoreResult(r.id, r) for r in results]))
    assert sorted(store.results(), key=lambda result: result.id) == results


def test_what_version_1_stored_still_opens(tmp_path, told):
    store = Store(shutil.copytree(VERSION_1, tmp_path / "home"), told.append)
    local, seat = sorted(store.saves(), key=lambda save: save.kind)
    expected = json.loads((VERSION_1 / "expected-position.json").read_text())
    assert Table(local.record).state.model_dump(mode="json", include=set(expected)) == expected
    assert (seat.code, seat.revision) == ("mango planet trumpet", 12)
    assert [(result.level, result.won) for result in store.results()] == [("hard", True)]
    assert store.progress().lesson == "choices"
    assert told == []
