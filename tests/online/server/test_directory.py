"""Open tables, and finding a game."""

from tests.online.harness import Player, gather_table, serving
from voicegame.online import refusals
from voicegame_models import messages as m
from voicegame_models.codes import code_digits
from voicegame_models.game import Rules
from voicegame_models.rule_set import built_in

CLASSIC = m.TableOptions(rules=Rules(rule_set=built_in("classic")))


async def listing(url):
    return await Player(url, m.ListTables()).next(m.TableList)


async def code_found(url, name, **fields):
    return (await Player(url, m.FindGame(name=name, **fields)).next(m.Welcome)).code


async def test_only_open_attended_tables_are_listed_and_never_a_code(tmp_path):
    async with serving(tmp_path) as url:
        [ann], _ = await gather_table(url), await gather_table(url)
        assert (await listing(url)).total == 0
        ann.send(m.OpenToAll())
        await ann.next(m.Notice, kind=m.NoticeKind.OPEN_TO_ALL)
        listed = await listing(url)
        [table] = listed.tables
        assert (table.host, table.people, listed.total) == ("Ann", 1, 1)
        assert not any(word in listed.model_dump_json() for word in ann.welcome.code.split())
        assert await code_found(url, "Ben", table=table.id) == ann.welcome.code
        for request, refusal in (m.Lock(), "locked"), (m.OpenToAll(on=False), "not-open"):
            ann.send(request)
            ann.send(m.ListTables())
            assert (await ann.next(m.TableList)).total == 0
            await Player(url, m.FindGame(name="Cat", table=table.id)).next(
                m.Refused, reason=refusal
            )


async def test_finding_a_game_takes_a_free_seat_or_opens_a_table(tmp_path):
    async with serving(tmp_path) as url:
        [private] = await gather_table(url)
        ann = Player(url, m.FindGame(name="Ann"))
        assert (await ann.next(m.Lobby)).company.open_to_all
        assert ann.welcome.code != private.welcome.code
        for _ in range(2):
            assert await code_found(url, "Ben", secret="s" * 32) == ann.welcome.code
        ann.send(m.Start())
        assert (await ann.next(m.Update)).names == ("Ann", "Ben")
        assert await code_found(url, "Cat") != ann.welcome.code


async def test_a_players_own_rules_are_preferred_and_a_removed_one_goes_elsewhere(tmp_path):
    async with serving(tmp_path) as url:
        hosts = [(await gather_table(url))[0], (await gather_table(url, options=CLASSIC))[0]]
        for host in hosts:
            host.send(m.OpenToAll())
            await host.next(m.Notice)
        assert await code_found(url, "Ben", options=CLASSIC) == hosts[1].welcome.code
        hosts[1].send(m.Remove(name="Ben"))
        await hosts[1].next(m.Notice, kind=m.NoticeKind.REMOVED)
        assert await code_found(url, "Ben", options=CLASSIC) == hosts[0].welcome.code
        by_digits = m.Join(code=code_digits(hosts[1].welcome.code), name="Ben")
        assert await Player(url, by_digits).next(m.Refused) == refusals.BARRED


async def test_a_table_plays_its_own_rules_across_a_restart(tmp_path):
    options = m.TableOptions(rules=Rules(tokens=3, rule_set=built_in("playroom")))
    async with serving(tmp_path) as url:
        [ann] = await gather_table(url, options=options)
        ann.send(m.AddBot(level="medium"))
        ann.send(m.Start())
        await ann.next(m.Update)
        await ann.link.close()
    async with serving(tmp_path) as url:
        ann = Player(url, m.Rejoin(code=ann.welcome.code, secret=ann.welcome.secret), autoplay=True)
        await ann.game_over()
    assert (ann.update.view.rules, ann.all(m.Refused)) == (options.rules, [])
