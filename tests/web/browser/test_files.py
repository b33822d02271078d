"""Backups, which leave and enter the page as files."""

from tests.support.program import run
from voicegame.dialogue.inputs import MAX_FILE_BYTES


def restore(player, name, content):
    with player.page.expect_file_chooser() as asking:
        player.tap("Settings", "Backups", "Restore a backup")
    asking.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_a_backup_carries_a_game_to_another_phone_and_to_a_computer(server, visit, tmp_path):
    old = visit(server.in_game(name="Zoë")).start()
    old.tap("Five of hearts, plus 5").hears("(?s)Robin plays.*Your turn")
    position = old.total, old.cards
    with old.page.expect_download() as saving:
        old.pick("Settings").tap("Backups", "Make a backup")
    old.hears(f"Your backup is {saving.value.suggested_filename}")
    saving.value.save_as(file := tmp_path / saving.value.suggested_filename)

    new = visit(server.regular()).start()
    restore(new, file.name, file.read_bytes())
    new.hears("Restored 1 saved game")
    new.tap("Menu", "Continue").hears("Your turn")
    assert (new.total, new.cards) == position

    assert "1 saved game" in run(tmp_path / "computer", "restore", file).stdout
    assert "Zoë" in (tmp_path / "computer/settings.toml").read_text("utf-8")


def test_a_file_that_is_no_backup_is_refused_by_name(server, visit):
    player = visit(server.regular()).start()
    for name, content, refusal in [
        ("photo.jpg", bytes(range(256)) * 100, "is not a Ninety-Nine backup"),
        ("empty.json", b"", "is not a Ninety-Nine backup"),
        ("film.mp4", bytes(MAX_FILE_BYTES + 1), r"is over \d+ megabytes"),
    ]:
        restore(player, name, content)
        player.hears(f"{name} {refusal}")
        player.tap("Menu")


def test_a_command_that_came_with_no_tap_waits_for_one(server, visit):
    """As a spoken one does, for which a browser would not save a file."""
    player = visit(server.regular()).start()
    player.hears("Menu:")
    player.page.evaluate("Object.defineProperty(navigator, 'userActivation', { value: {} })")
    player.type("make a backup")
    player.hears('tap "Save the file"')
    player.tap("Cancel").hears("Nothing was saved")
    player.type("make a backup")
    with player.page.expect_download() as saving:
        player.tap("Save the file")
    assert saving.value.path().stat().st_size
