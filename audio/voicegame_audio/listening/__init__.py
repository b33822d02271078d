"""From the microphone's samples to a `Hearing`."""
