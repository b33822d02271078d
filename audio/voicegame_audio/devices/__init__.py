"""The sound card, its streams and the mixer."""
