"""Speaking and listening. Knows nothing about cards."""
