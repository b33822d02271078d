"""Child processes: starting them, talking to them, and starting them again."""
