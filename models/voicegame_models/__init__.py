"""The data that every other package shares. No behaviour beyond validation."""
