"""Text to `Command`, and `Phrase` to text, for one `Language` at a time."""
