"""Playing with other people: getting to a table, and all that is said and done there."""
