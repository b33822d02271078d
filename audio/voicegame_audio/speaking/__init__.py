"""The queue of speech, the earcons and the voices."""
