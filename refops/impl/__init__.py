"""What each op is, on any device: one module for each family."""
