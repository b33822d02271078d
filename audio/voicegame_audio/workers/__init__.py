"""The child processes. Each has a `serve(link)`, and imports only what its own job needs."""
