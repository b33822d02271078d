import logging

import pytest

from voicegame_models.logs import DiscreetFormatter
from voicegame_models.messages import Join

SECRET = "mango planet trumpet"


def refuse():
    Join.model_validate({"type": SECRET, SECRET: SECRET})


def look_up():
    try:
        int(SECRET)
    except ValueError:
        return {}[SECRET]


@pytest.mark.parametrize(("fail", "kind"), [(refuse, "ValidationError"), (look_up, "KeyError")])
def test_an_error_is_logged_by_its_kind_and_place_and_never_its_words(caplog, fail, kind):
    caplog.handler.setFormatter(DiscreetFormatter())
    try:
        fail()
    except (ValueError, KeyError) as error:
        logging.getLogger().exception("It failed: %s", error)
    assert caplog.text.count(kind) == 2 and f"in {fail.__name__}" in caplog.text
    assert "mango" not in caplog.text
