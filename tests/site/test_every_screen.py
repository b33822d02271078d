from tests.web.support import explorer as ways
from tests.web.support.explorer import Explorer
from tests.web.support.inspection import faults_on
from tests.web.support.player import SMALLEST


def every_screen(player):
    explorer = Explorer(player, "en")
    yield from ways.at_a_table(explorer)
    yield from ways.in_the_menus(explorer)


def test_nothing_is_cut_off_covered_or_out_of_reach(phone):
    device = phone(**SMALLEST, reduced_motion="reduce").regular(hand="2H 4S 10C")
    player = device.open().start()
    player.page.wait_for_selector("#cards button")
    faults = list(faults_on(every_screen(player), player))
    assert not faults, "\n".join(faults)
