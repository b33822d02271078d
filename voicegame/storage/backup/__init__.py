"""One file that carries everything of a player from one place to another."""
