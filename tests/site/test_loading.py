"""Arriving, failing to arrive, and being replaced by a newer release."""

from static_site.contents import libraries
from static_site.page import whole_site
from tests.site.support import kept_for_offline


def without_folder(files, *stems):
    packs = {name.removeprefix("packs/"): pack for name, pack in files.items() if "packs/" in name}
    return {name: pack for name, pack in packs.items() if name.startswith(stems)}


def test_a_slow_load_speaks_at_once_and_a_broken_one_is_named_and_tried_again(host, phone):
    name = host.pack("libraries")
    whole, host.files[name] = host.files[name], host.files[name][:-1000]
    del host.files[host.pack("talk")]  # The first game does not wait for it.
    host.gate.clear()
    player = phone().regular().open().start()
    player.is_told("Loading the game")
    host.gate.set()
    player.is_told("did not arrive whole")
    host.files[name] = whole
    player.start().hears("Menu:")
    player.tap("New game").hears("Your turn")
    fetched = sum(len(host.files[name]) for name in set(host.sent))
    assert fetched <= 12_000_000


def test_a_browser_that_cannot_run_it_is_told_so(phone):
    device = phone()
    device.context.add_init_script("delete globalThis.WebAssembly")
    device.open().start().is_told("This browser cannot run the game")


def test_an_update_waits_for_the_next_visit_and_keeps_the_games(host, phone, site_files):
    def server_of(player):
        return player.page.evaluate("import('./release.js').then(({ SERVER }) => SERVER)")

    def is_waiting():
        return player.page.evaluate(
            "navigator.serviceWorker.getRegistration().then((it) => Boolean(it.waiting))"
        )

    device = phone().regular(hand="5H 6S KC", total=10)
    player = device.open().start()
    player.hears("Your turn")
    kept_for_offline(player)
    game = without_folder(site_files, "python", "libraries", "game", "talk")
    ear = without_folder(site_files, "listening", "whisper")
    host.files = whole_site(game, ear, {}, "wss://cards.test")
    player.page.reload()
    player.start().hears("Your turn")
    player.until(is_waiting)
    player.type("six")
    player.hears("Total 16(.|\n)*Your turn")
    total = player.total
    assert server_of(player) == ""

    player.page.close()
    player = device.open()
    player.until(lambda: server_of(player) == "wss://cards.test")
    player.start().hears(f"Total {total}")


def test_an_iphone_is_told_of_its_week_and_given_the_steps(phone):
    device = phone().regular()
    device.context.add_init_script(
        "navigator.standalone = false; localStorage.removeItem('home-screen-offered')"
    )
    player = device.open().start()
    player.hears("deletes your games after a week away")
    player.page.locator("#options button").first.tap()
    player.hears("Add to Home Screen")


def test_the_site_carries_every_kind_of_numbers_that_a_language_names():
    files = {f"unicode_rbnf/rbnf/{code}.xml": b"" for code in ("fr", "fr_CH", "de")}
    assert [*libraries(files)] == [*files][:2]
