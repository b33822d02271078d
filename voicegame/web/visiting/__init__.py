"""A visitor's game, from the socket to the stored files."""
