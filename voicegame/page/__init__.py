"""The page: its files, what it shows and what it may send. It knows no server."""
