"""Single keys: what each does, and browsing with the arrows."""
