"""Whisper as a careful ear: it scores the grammar's sentences, and transcribes what they lack."""
