"""The server: sockets, limits and storage around the tables."""
