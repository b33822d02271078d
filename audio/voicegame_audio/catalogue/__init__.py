"""Which speech models exist, and fetching, checking and installing them."""
