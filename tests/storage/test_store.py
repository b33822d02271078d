import errno
import json
import os
import shutil
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime
from multiprocessing import get_context
from pathlib import Path

import pytest

from tests.engine.positions import legal_moves
from voicegame.dialogue.effects import DropSave, StoreProgress, StoreResult, StoreSave
from voicegame.language.language import load_language
from voicegame.storage.rules_folder import RulesFolder
from voicegame.storage.settings_file import read_settings
from voicegame.storage.store import Store
from voicegame_engine.game import arrange, new_game
from voicegame_engine.table import Table
from voicegame_models.cards import Move, parse_cards
from voicegame_models.game import GameRecord, Player, Rules
from voicegame_models.settings import Settings
from voicegame_models.stored import Result, SavedGame

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "home-v1"
VERSION_2 = VERSION_1.with_name("home-v2")


@pytest.fixture
def save():
    start = arrange(new_game(2, Rules(), 1, 0), 22, {0: parse_cards("5H 6S KC")})
    players = (Player(name="Player"), Player(name="Robin", bot="medium"))
    table = Table(GameRecord(players=players, start=start))
    table.play(Move(*parse_cards("5H"), None))
    return SavedGame(id="0123456789abcdef", record=table.record(), played=datetime.now(UTC))


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def told(store):
    return list(map(load_language().render, store.take_faults()))


def played_on(save, plays, pick=0):
    table = Table(save.record)
    for _ in range(plays):
        state = table.state
        table.play(legal_moves(state.hands[state.turn])[pick])
    return save.model_copy(update={"record": table.record()})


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
        (lambda text: text.replace('"version":3', '"version":9'), "newer version"),
    ],
)
def test_a_damaged_or_newer_save_is_kept_aside_and_explained(store, save, spoil, fault):
    store.apply(StoreSave(save))
    (path,) = (store.home / "saves").iterdir()
    path.write_text(spoiled := spoil(path.read_text()))
    assert store.saves() == store.saves() == []
    assert [fault in text for text in told(store)] == [True]
    assert [kept.read_text() for kept in path.parent.iterdir()] == [spoiled]


def test_a_full_disk_is_reported_once_and_spares_the_last_save(store, save, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    store.apply(StoreSave(save))
    monkeypatch.setattr(os, "fsync", full)
    store.apply(StoreSave(save.model_copy(update={"assisted": True})))
    store.apply(StoreProgress({"introduced": True}))
    assert told(store) == ["The disk is full, so nothing is being saved. You can play on."]
    assert store.saves() == [save]
    assert len(list((store.home / "saves").iterdir())) == 1


def test_a_folder_that_cannot_be_written_is_reported_once(tmp_path, save):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "home")
    assert (store.saves(), store.results()) == ([], [])
    store.apply(StoreSave(save))
    store.apply(StoreProgress({"introduced": True}))
    assert ["cannot be written" in text for text in told(store)] == [True]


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
        list(copies.map(Store(store.home).apply, [StoreResult(r.id, r) for r in results]))
    assert sorted(store.results(), key=lambda result: result.id) == results


def test_what_the_first_release_stored_still_opens(tmp_path):
    store = Store(shutil.copytree(VERSION_1, tmp_path / "home"))
    local, seat = sorted(store.saves(), key=lambda save: save.kind)
    expected = json.loads((VERSION_1 / "expected-position.json").read_text())
    assert Table(local.record).state.model_dump(mode="json", include=set(expected)) == expected
    assert (seat.code, seat.revision) == ("mango planet trumpet", 12)
    assert [(result.level, result.won) for result in store.results()] == [("hard", True)]
    assert store.progress().lesson == "choices"
    assert told(store) == []


def test_what_the_second_release_stored_still_opens(tmp_path):
    store = Store(shutil.copytree(VERSION_2, tmp_path / "home"))
    states = [Table(save.record).state for save in store.saves()]
    found = {(s.rules.rule_set.name, s.rules.rule_set.rising_only, s.total) for s in states}
    assert found == {tuple(each) for each in json.loads((VERSION_2 / "expected.json").read_text())}
    assert [result.rule_set for result in store.results()] == ["baazi", "classic"]
    assert str(RulesFolder(store.home).load("family").cards["K"]) == "set 50"
    assert read_settings(store.home) == (Settings(rule_set="family", tokens=9, rate=250), [])
    assert told(store) == []


@pytest.fixture
def other(store, save):
    """A second copy of the game, opened on the same save."""
    store.apply(StoreSave(save))
    other = Store(store.home)
    assert other.saves() == [save]
    return other


def test_a_copy_that_is_behind_neither_rewinds_nor_drops_the_save(store, other, save):
    store.apply(StoreSave(ahead := played_on(save, 3)))
    other.apply(StoreSave(save))
    other.apply(DropSave(save.id))
    assert Store(store.home).saves() == [ahead]
    assert ["moved on in another window" in text for text in told(other)] == [True]


def test_a_game_that_two_copies_play_on_becomes_two_games(store, other, save):
    result = Result(id=save.id, level=None, won=True, assisted=False, hits=(0, 0, 0))
    for plays in (1, 2, 3):
        store.apply(StoreSave(played_on(save, plays)))
        other.apply(StoreSave(played_on(save, plays, pick=-1)))
    kept = {each.record for each in Store(store.home).saves()}
    assert kept == {played_on(save, 3).record, played_on(save, 3, pick=-1).record}
    assert (len(told(store)), len(told(other))) == (0, 1)
    for copy in (store, other):
        copy.apply(StoreResult(save.id, result))
        copy.apply(DropSave(save.id))
    assert (len(store.results()), store.saves()) == (2, [])


def test_a_move_taken_back_is_stored_as_the_same_game(store, save):
    for step in (save, played_on(save, 2), save):
        store.apply(StoreSave(step))
    assert (store.saves(), told(store)) == ([save], [])


def test_damaged_saves_do_not_hide_an_older_good_one(store, save):
    store.apply(StoreSave(save))
    for number in range(25):
        (store.home / "saves" / f"{number:016x}.json").touch()
    assert store.saves() == [save]
