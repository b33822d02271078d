"""The static site: the page's host and its ear, each in a worker of the player's own browser."""
