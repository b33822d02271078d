"""What the hard bot and the coach think with. Needs numpy, so import it only on first use."""
