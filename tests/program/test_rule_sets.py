from tests.support.program import recorded, run

QUIET = ("--no-mic", "--output", "text")
OURS = 'name = "Grandma"\nbased_on = "classic"\n[cards]\nnine = "set 99"\n'


def test_a_rules_file_is_played_recorded_remembered_and_saved(home, tmp_path):
    rules, record = tmp_path / "our rules.toml", tmp_path / "game.jsonl"
    rules.write_text(OURS)
    position = ("--total", 20, "--hand", "9S 10H 4C", "--seed", 1)
    run(home, "play", *QUIET, *position, "--rules", rules, "--record", record, lines=["nine"])
    assert recorded(record, "start") == [{"event": "start", "tokens": [3, 3], "rules": "Grandma"}]
    assert (recorded(record)[0]["choice"], recorded(record)[0]["total"]) == (None, 99)
    assert "3 tokens each. Grandma rules." in run(home, *QUIET, lines=["new game"]).stdout
    rules.unlink()
    resumed = run(home, "resume", *QUIET, lines=["what does a nine do", "new game", "playroom"])
    assert "Nine makes the total 99." in resumed.stdout
    assert "I cannot open the rules file our rules.toml." in resumed.stdout
    assert "9 tokens each. Playroom rules." in resumed.stdout


def test_a_mistake_in_a_rules_file_is_named_with_its_line(home, tmp_path):
    rules = tmp_path / "ours.toml"
    rules.write_text(OURS + 'king = "plenty"\n')
    done = run(home, "play", *QUIET, "--rules", rules)
    assert done.returncode == 2
    assert "ours.toml has a mistake on line 5." in done.stderr
