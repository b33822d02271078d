import asyncio
import json
import re

from tests.online.harness import REPLIES, any_play, connect, gather_table, serving
from voicegame.online.server.storing.database import SqliteStore
from voicegame_engine.table import Table
from voicegame_models import messages as m

CARD = re.compile(r"\b(?:10|[2-9AJQK])[CDHS]\b")


async def listen(url, opening, frames, updates=None):
    """Plays over a bare socket, keeping each frame, for so many updates or to the end."""
    async with connect(url) as connection:
        await connection.send(opening.model_dump_json())
        async for frame in connection:
            frames.append(frame)
            if isinstance(update := REPLIES.validate_json(frame), m.Update):
                updates = updates and updates - 1
                if updates == 0 or update.view.winner is not None:
                    return
                if update.view.to_move:
                    await connection.send(any_play(update).model_dump_json())


def check_frames(frames, table, seat):
    states = [state for state, _, _ in table.replay()] + [table.state]
    for frame in frames:
        assert str(table.start.seed) not in frame
        message = json.loads(frame)
        message.pop("secret", None)
        events = message.pop("events", [])
        if "view" not in message:
            assert not CARD.search(json.dumps(message))
            continue
        revision = message["view"]["revision"]
        state = states[revision]
        own = () if seat is None else state.hands[seat]
        known = {*own, *state.discards, *(play.card for play in state.recent)}
        assert set(CARD.findall(json.dumps(message))) <= known
        revision -= sum(event["type"] == "played" for event in events)
        for event in events:
            revision += event["type"] == "played"
            known = set(() if seat is None else states[revision].hands[seat])
            if event["type"] == "played":
                known = {table.moves[revision - 1].card}
            assert set(CARD.findall(json.dumps(event))) <= known


async def test_no_frame_holds_a_hidden_card_the_seed_or_another_secret(tmp_path):
    own, watched = [], []
    async with serving(tmp_path) as url:
        players = await gather_table(url, url, url, options=m.TableOptions())
        code = players[0].welcome.code
        playing = asyncio.create_task(listen(url, m.Join(code=code, name="Zed"), own, updates=10))
        await players[0].next(m.Notice, name="Zed")
        for player in players:
            player.play_on()
        players[0].send(m.Start())
        await playing
        rejoin = m.Rejoin(code=code, secret=json.loads(own[0])["secret"])
        await asyncio.gather(
            listen(url, rejoin, own), listen(url, m.Join(code=code, name="Yan"), watched)
        )
    store = SqliteStore(tmp_path / "server.sqlite3")
    [stored] = store.load()
    store.close()
    table = Table(stored.current)
    assert table.state.winner is not None and table.start.seed.bit_length() > 200
    check_frames(own, table, seat=3)
    check_frames(watched, table, seat=None)
    everything = "".join(own + watched) + stored.model_dump_json()
    assert not any(player.welcome.secret in everything for player in players)
