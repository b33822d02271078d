"""What is served over plain HTTP, and to whom."""
