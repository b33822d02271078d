"""Hearing and speaking on the server, for pages."""
