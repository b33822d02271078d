"""How well the game listens, and the fitting of its probabilities."""
