"""One online table, with no I/O and no clock."""
