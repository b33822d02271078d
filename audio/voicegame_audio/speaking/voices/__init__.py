"""Whatever can turn text into speech."""
