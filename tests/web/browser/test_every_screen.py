"""Every kind of screen that can be reached, in each language, in a wide font and at each size."""

import pytest

from tests.web.support import explorer as ways
from tests.web.support.explorer import Explorer
from tests.web.support.inspection import faults_on
from tests.web.support.player import SMALLEST
from voicegame_models.game import Rules
from voicegame_models.rule_set import built_in

LOOKS = {
    "en": {"color_scheme": "dark"},
    "es": {"color_scheme": "light"},
    "fr": {"forced_colors": "active"},
    "hi": {"color_scheme": "dark"},
}


def every_screen(server, player, code):
    explorer = Explorer(player, code)

    def sit_down(hand, rules):
        secret = server.in_game(hand, 22, rules, 5, name="Maximiliana Wolfgang", language=code)
        player.become(secret).start().page.wait_for_selector("#cards button")

    yield from ways.as_a_newcomer(explorer)
    yield from ways.in_a_lesson(explorer)
    yield from ways.through_the_challenges(explorer)
    sit_down("5S QD 4C KH 10C", Rules(tokens=20, rule_set=built_in("five-card")))
    yield "five cards"
    explorer.press("#cards button")
    yield "who is next"
    sit_down("2H 4S 10C", Rules())
    yield from ways.at_a_table(explorer)
    yield from ways.in_the_menus(explorer)
    yield from ways.in_company(explorer)


@pytest.mark.parametrize("code", LOOKS)
def test_nothing_is_cut_off_covered_or_out_of_reach(server, visit, code):
    player = visit(device=SMALLEST, locale=code, reduced_motion="reduce", **LOOKS[code])
    faults = list(faults_on(every_screen(server, player, code), player, thorough=code == "en"))
    assert not faults, "\n".join(faults)
