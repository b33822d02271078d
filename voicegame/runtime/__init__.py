"""Runs one dialogue against ports."""
