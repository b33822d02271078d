"""The steps by which the parser reads a sentence."""
