"""Getting to an online table, and sitting at it."""
