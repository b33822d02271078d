"""Changing the settings by voice or by keys."""
