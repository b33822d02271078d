"""Online tables: the server, and the link that a player uses to reach it."""
