"""Who may fetch the page, and what comes with it."""

import gzip
import ssl
import subprocess
import sys
from http.client import HTTPConnection, HTTPSConnection

import pytest
import trustme
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.program import wait_for
from tests.web.support.bare_page import BarePage
from tests.web.support.server import WebServer
from voicegame.web.serving import addresses
from voicegame.web.serving.addresses import PageAddresses


def get(server, path="/", **headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    return response.status, response.headers, response.read()


def test_the_page_comes_with_a_strict_policy(server):
    status, headers, body = get(server, Accept_Encoding="gzip")
    assert status == 200 and b'<html lang="en">' in gzip.decompress(body)
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';") and "unsafe" not in policy
    assert get(server, If_None_Match=headers["ETag"])[0] == 304
    assert get(server, "/health")[0] == 200


@pytest.mark.parametrize(
    "path", ["/../site.py", "/scripts/../../site.py", "/index.html", "/scripts/", "/visitors"]
)
def test_nothing_but_the_page_is_served(server, path):
    assert get(server, path)[0] == 404


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:9999", 200),
        ("192.168.1.20:9999", 200),
        ("[::1]:9999", 200),
        ("CARDS.test", 200),
        ("other.test", 403),
        ("cards.test.other.test", 403),
        ("127.0.0.1; script-src *", 403),
        ("", 403),
    ],
)
def test_only_the_servers_own_names_are_answered(server, host, status):
    assert get(server, Host=host)[0] == status


@pytest.mark.parametrize("origin", [None, "null", "http://other.test", "http://127.0.0.1:1"])
def test_another_site_cannot_open_a_visit(server, origin):
    address = f"ws://127.0.0.1:{server.port}/visit"
    with pytest.raises(InvalidStatus, match="403"), connect(address, origin=origin, proxy=None):
        pass


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in browser is a shell script.")
def test_it_serves_https_and_opens_the_browser(tmp_path):
    authority, client = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(client)
    pem = tmp_path / "server.pem"
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    with WebServer(tmp_path, "--certificate", pem, browser=True, BROWSER=str(browser)) as server:
        assert wait_for(lambda: opened.exists() and opened.read_text()) == f"{server.url}\n"
        connection = HTTPSConnection("127.0.0.1", server.port, context=client)
        connection.request("GET", "/")
        assert connection.getresponse().status == 200
        with BarePage(server, server.regular(), ssl=client) as page:
            page.expect("Menu:")


def test_on_every_network_it_gives_the_address_for_phones(monkeypatch):
    monkeypatch.setattr(addresses, "own_addresses", lambda: ["192.168.1.20"])
    page = PageAddresses([], secure=False)
    page.listening("0.0.0.0", 9999)
    assert page.announcement()[:2] == [
        "The page is at http://127.0.0.1:9999/",
        "On a phone on the same network, open http://192.168.1.20:9999/",
    ]
    assert page.for_friends("http://localhost:9999") == "http://192.168.1.20:9999/"
    assert page.for_friends("http://den.local:9999") == "http://den.local:9999/"


def test_the_command_line_loads_no_sound_for_the_options_of_web():
    check = "import sys, voicegame.cli.web; sys.exit('voicegame_audio' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_the_cookie_adopts_a_secret_and_then_overrules_others(server):
    old, other = "a" * 64, "b" * 64
    _, headers, body = get(server, "/secret", X_Secret=old, Referer="https://cards.test/")
    cookie, *attributes = headers["Set-Cookie"].split("; ")
    assert (cookie, body.decode()) == (f"secret-{server.port}={old}", old)
    assert set(attributes) == {"Max-Age=34560000", "HttpOnly", "SameSite=Lax", "Secure"}
    assert get(server, "/secret", X_Secret=other, Cookie=cookie)[2].decode() == old
    status, headers, body = get(server, "/secret", Cookie=cookie)  # As another site would ask.
    assert status == 400 and old not in f"{headers}{body}"
