"""The Windows download: how it is built, and how Wine stands in for Windows."""
