"""The server as a process of its own: start-up, tuning, signals and the exit status."""

import argparse
import asyncio
import errno
import gc
import logging
import signal
import ssl
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from voicegame.online.addresses import url_of
from voicegame.online.limits import Limits, Pace
from voicegame.online.logs import describe
from voicegame.online.resets import is_peer_reset
from voicegame.online.server.site import Site
from voicegame.online.server.storing.database import SqliteStore, StoreError
from voicegame.online.server.table_server import ServerSettings, TableServer
from voicegame_models.logs import DiscreetFormatter

SPARE_FILES = 100
COLLECT_SECONDS = 0.1
LEAST_GARBAGE_BLOCKS = 20_000

log = logging.getLogger(__name__)


class StartError(Exception):
    """Its message is a sentence for the operator."""


def run_service(
    arguments: argparse.Namespace,
    limits: Limits,
    pace: Pace,
    database: Path,
    site: Callable[[TableServer], Site] | None = None,
) -> int:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    try:
        tls = _load_certificate(arguments.certificate, arguments.key)
        settings = ServerSettings(
            limits, pace, arguments.allow_origin, arguments.trusted_proxy, tls
        )
        asyncio.run(_serve(arguments.host, arguments.port, settings, database, site))
    except (StartError, StoreError) as error:
        print(error, file=sys.stderr, flush=True)
        return 1
    return 0


async def _serve(
    host: str,
    port: int,
    settings: ServerSettings,
    database: Path,
    site: Callable[[TableServer], Site] | None,
) -> None:
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(_log_fault)
    stop = _stop_on_signals(loop)
    server = TableServer(SqliteStore(database), settings)
    try:
        allow_open_files(2 * settings.limits.connections + SPARE_FILES)
        tables = server.resume()
        server.site = site(server) if site else None
        _tune_interpreter()
        addresses = await _listen(server, host, port)
        for address in addresses:
            print(f"Listening on {url_of(*address, 'wss' if settings.tls else 'ws')}", flush=True)
        if server.site:
            server.site.listening(addresses)
        log.info("Tables resumed from %s: %d.", database, tables)
        await stop.wait()
    finally:
        await server.close()
    if failure := server.hub.journal.failure:
        raise failure
    log.info("Stopped. Every table is stored.")


async def _listen(server: TableServer, host: str, port: int) -> list[tuple[str, int]]:
    try:
        return await server.listen([host], port)
    except (OSError, UnicodeError) as error:
        if isinstance(error, PermissionError):
            raise StartError(f"Port {port} is not allowed. Choose another with --port.") from error
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise StartError(f"Port {port} is in use. Choose another with --port.") from error
        raise StartError(f"{host} is not an address of this computer. Check --host.") from error


def _load_certificate(certificate: Path | None, key: Path | None) -> ssl.SSLContext | None:
    if certificate is None:
        if key:
            raise StartError("A key needs its certificate. Give --certificate too.")
        return None
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(certificate, key, password="")  # Never prompts.
    except ssl.SSLError as error:
        raise StartError(
            "The certificate and key cannot be used. "
            "They must be a matching pair in PEM format, with no passphrase."
        ) from error
    except OSError as error:
        raise StartError(
            f"The certificate or its key cannot be read: {error.strerror}. Check both paths."
        ) from error
    return context


def _stop_on_signals(loop: asyncio.AbstractEventLoop) -> asyncio.Event:
    stop = asyncio.Event()
    if sys.platform == "win32":
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGBREAK:
            signal.signal(
                number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set)
            )
    else:
        for number in signal.SIGINT, signal.SIGTERM:
            loop.add_signal_handler(number, stop.set)
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As it is under nohup.
            loop.add_signal_handler(signal.SIGHUP, stop.set)
    return stop


def allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < allowed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


def _tune_interpreter() -> None:
    gc.disable()
    gc.freeze()
    _collect_garbage(sys.getallocatedblocks(), LEAST_GARBAGE_BLOCKS)
    # Every acknowledgement waits on the storage thread, so that must not wait long for the GIL.
    sys.setswitchinterval(0.0005)


def _collect_garbage(frozen_blocks: int, full_at_blocks: int) -> None:
    """Little and often, since a collection stalls every table.

    Python's own schedule counts net growth, so it lets thousands of waiting connections' objects
    pile up and then walks them at once. Here all that came after start-up is walked only when
    it has doubled.
    """
    if sys.getallocatedblocks() - frozen_blocks > full_at_blocks:
        gc.collect()
        full_at_blocks = max(LEAST_GARBAGE_BLOCKS, 2 * (sys.getallocatedblocks() - frozen_blocks))
    else:
        gc.collect(1)
    asyncio.get_running_loop().call_later(
        COLLECT_SECONDS, _collect_garbage, frozen_blocks, full_at_blocks
    )


def _log_fault(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if is_peer_reset(context):
        return
    error = context.get("exception")
    log.error("Unexpected fault: %s.", describe(error) if error else "no cause given")
