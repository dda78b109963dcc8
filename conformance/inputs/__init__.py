"""A case's arrays: the values that are drawn, and how they lie in memory."""
