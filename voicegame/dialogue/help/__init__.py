"""Commands that mean the same everywhere, and what the game explains about itself."""
