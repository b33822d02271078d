"""A player's end of an online table."""
