"""Keeps the game from hearing itself."""
