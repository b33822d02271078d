"""Play, ask or ignore: from a hearing to a command."""
