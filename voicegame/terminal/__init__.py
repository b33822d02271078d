"""The game on the player's own computer: keyboard, pipes, transcript and sound."""
