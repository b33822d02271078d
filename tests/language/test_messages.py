import pytest

from tests.support.messages import faults_in, phrases_in, phrases_used
from voicegame.language.language import LOCALES, language_codes

ENGLISH = LOCALES / "en" / "messages"


@pytest.mark.parametrize("code", language_codes())
def test_no_message_is_missing_or_unused_or_has_a_wrong_argument(code):
    faults = faults_in(LOCALES / code / "messages", phrases_used(), ENGLISH)
    assert not faults, "\n".join(faults)


def test_the_check_finds_each_kind_of_fault(tmp_path):
    source = 'Phrase("a-gone"), Phrase("a-one", total=1), Phrase("a-two", own=True)'
    english, other = tmp_path / "en", tmp_path / "xx"
    two = "a-two = { $own ->\n [yes] you\n *[no] they\n}\n"
    texts = {
        english: "a-gone = x\na-one = { $total }\n" + two,
        other: "a-one = { $totl }\na-two = they\na-spare = x\n}{",
    }
    for folder, text in texts.items():
        folder.mkdir()
        (folder / "a.ftl").write_text(text)
    assert faults_in(english, phrases_in(source)) == []
    assert faults_in(other, phrases_in(source), english) == [
        "a-gone is missing",
        "a-one leaves out total",
        "a-one needs $totl, which is not given",
        "a-spare is unused",
        "a-two lacks the case ('own', 'no')",
        "a-two lacks the case ('own', 'yes')",
        "a.ftl cannot be read at: '}{'",
    ]
