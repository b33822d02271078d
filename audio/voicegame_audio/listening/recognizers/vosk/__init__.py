"""Vosk as a quick ear: it names one sentence of the grammar."""
