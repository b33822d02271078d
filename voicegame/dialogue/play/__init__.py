"""A seat at a table: its turn, the narration, answers and coaching."""
