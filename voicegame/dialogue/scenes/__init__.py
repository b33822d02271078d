"""The places where a player can be."""
