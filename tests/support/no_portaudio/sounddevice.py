"""Fails as the real module does on a machine without PortAudio."""

raise OSError("PortAudio library not found")
