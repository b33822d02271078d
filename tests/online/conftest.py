import asyncio
import inspect

import pytest

TEST_SECONDS = 300


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    monkeypatch.setenv("NINETY_NINE_INTERFACE", "127.0.0.1")


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr("voicegame.online.client.link.RETRY_SECONDS", 0.05)


def pytest_pyfunc_call(pyfuncitem):
    """Runs a coroutine test, and fails it if anything on its loop went wrong unseen."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    faults = []

    async def run():
        asyncio.get_running_loop().set_exception_handler(lambda _, fault: faults.append(fault))
        await asyncio.wait_for(test(**arguments), TEST_SECONDS)

    asyncio.run(run())
    assert not [fault for fault in faults if not _is_late_accept(fault)]
    return True


def _is_late_accept(fault):
    """On Windows, asyncio fails its own assertion if a client arrives just as a relay closes."""
    accepting = "BaseProactorEventLoop._start_serving" in fault["message"]
    return accepting and isinstance(fault.get("exception"), AssertionError)
