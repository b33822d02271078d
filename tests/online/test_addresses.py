import pytest

from voicegame.online.addresses import is_nearby, server_url


@pytest.mark.parametrize(
    ("given", "url"),
    [
        ("Cards.Example", "wss://cards.example"),
        ("8.8.8.8", "wss://8.8.8.8"),
        ("2600::1", "wss://[2600::1]"),
        ("ws://cards.example:9999", "ws://cards.example:9999"),
        ("den", "ws://den:9999"),
        ("den.local", "ws://den.local:9999"),
        ("den.internal:81", "ws://den.internal:81"),
        ("10.0.0.2", "ws://10.0.0.2:9999"),
        (" cards.example:81 ", "wss://cards.example:81"),
        ("192.168.1.5, port 4000", "ws://192.168.1.5:4000"),
        ("https://cards.example/play/", "wss://cards.example/play"),
        ("HTTP://cards.example:81", "ws://cards.example:81"),
        ("wss://cards.example", "wss://cards.example"),
        ("::1", "ws://[::1]:9999"),
        ("[fd00::2]:81", "ws://[fd00::2]:81"),
    ],
)
def test_addresses_as_people_give_them(given, url):
    assert server_url(given) == server_url(url) == url


@pytest.mark.parametrize(
    "given", ["", "ftp://a", "a b", "a:b", "a:0", "a:99999", "ws://", "[::1", "a..b", "me@a", "a\0"]
)
def test_bad_addresses(given):
    with pytest.raises(ValueError):
        server_url(given)


def test_only_distant_servers_go_through_a_proxy():
    assert all(map(is_nearby, ["ws://10.0.0.2", "ws://[::1]", "ws://localhost", "ws://den.local"]))
    assert not is_nearby("wss://cards.example")
