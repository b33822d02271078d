import json
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from pydantic import ValidationError

from tests.engine.positions import legal_moves
from tests.online.harness import REPLIES
from voicegame.online import refusals
from voicegame_engine.coach import safest_move
from voicegame_engine.game import new_game
from voicegame_engine.table import Table
from voicegame_models import messages as m
from voicegame_models.game import GameRecord, Player, Rules


def updates_of_a_game(seats, seed):
    players = tuple(Player(name=f"Player {seat}") for seat in range(seats))
    table = Table(GameRecord(players=players, start=new_game(seats, Rules(tokens=3), seed)))
    chance, events = Random(seed), table.events_since(None)
    while True:
        yield from (table.update(seat, events) for seat in [*range(seats), None])
        if table.state.winner is not None:
            return
        events = table.play(chance.choice(legal_moves(table.state.hands[table.state.turn])))


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_real_update_survives_the_wire(seats):
    for update in updates_of_a_game(seats, seed=seats):
        assert REPLIES.validate_json(update.model_dump_json()) == update


@pytest.mark.parametrize(
    "change",
    [
        {"names": ["Ann"]},
        {"view": {"seat": 2}},
        {"view": {"turn": -1}},
        {"view": {"winner": 5}},
        {"view": {"tokens": [3, 0]}},
        {"view": {"tokens": [3, 3, 3]}},
        {"view": {"total": 99}},
        {"view": {"hand": []}},
        {"view": {"hand": ["AS", "AS", "2C"]}},
        {"view": {"recent": [[0, 0, "KS", "double"]]}},
        {"events": [{"type": "skipped", "seat": 2}]},
        {"events": [{"type": "game-started", "tokens": [3], "leader": 0}]},
        {"events": [{"type": "round-started", "round": 2, "leader": 9}]},
    ],
)
def test_an_inconsistent_update_is_refused(change):
    sound = next(updates_of_a_game(2, seed=1)).model_dump(mode="json")
    changed = sound | change | {"view": sound["view"] | change.get("view", {})}
    with pytest.raises(ValidationError):
        REPLIES.validate_json(json.dumps(changed))


def test_the_coach_copes_with_any_view_that_is_accepted():
    chance, accepted = Random(99), 0
    updates = [update for update in updates_of_a_game(3, seed=1) if update.view.to_move]
    for _ in range(1500):
        update, other = (chance.choice(updates).model_dump(mode="json") for _ in range(2))
        for key in chance.sample(sorted(update["view"]), 3):
            odd = chance.choice([-1, 0, 2, 3, 98, 10**20, [], [0, 1, 1], None])
            update["view"][key] = chance.choice([other["view"][key], odd])
        try:
            view = REPLIES.validate_json(json.dumps(update)).view
        except ValidationError:
            continue
        if view.to_move:
            accepted += 1
            assert safest_move(view).card in view.hand
    assert accepted > 50


def test_the_protocol_page_covers_every_message_and_reason():
    page = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text()
    kinds = [kind for union in (m.Request, m.Reply) for kind in get_args(get_args(union)[0])]
    names = [kind.model_fields["type"].default for kind in kinds]
    names += [field for kind in kinds for field in kind.model_fields]
    names += [each.reason for each in vars(refusals).values() if isinstance(each, m.Refused)]
    assert [name for name in [*names, *m.NoticeKind] if f"`{name}`" not in page] == []
