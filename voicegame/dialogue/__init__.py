"""The conversation: inputs in, effects out, and no I/O."""
