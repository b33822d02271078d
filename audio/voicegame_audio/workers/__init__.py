"""The jobs of the child processes. Each has a `serve(pipe)`, and imports only what it needs."""
