"""Where tables outlive the server."""
